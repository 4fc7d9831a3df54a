"""Cuts Chinese into words, and says what the words around a span expect of it."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from rashomon.guard.cast import Cast
from rashomon.guard.lexicon import HAN, letters, listed, pattern, senses
from rashomon.guard.word import THINGS, of_kind

LONGEST = 8
"""The most characters in a name."""
_HAN = re.compile(f"[{HAN}]")


class Slot(IntEnum):
    """What the words around a span expect of it."""

    NONE = 0
    SUBJECT = 1
    PERSON = 2


class Run(NamedTuple):
    """A text as the dictionary cuts it."""

    text: str
    tokens: dict[int, tuple[str, str]]
    """The word and the part of speech that start at each offset. Those of names begin with nr, of places with ns."""
    hunches: frozenset[tuple[int, int]]
    """The spans that the segmenter's statistics take for names."""

    def after(self, name: str, start: int) -> bool:
        """Whether this offset follows one of a list's words."""
        return any(self.text[max(0, start - size) : start] in listed(name) for size in (1, 2))

    def slot(self, start: int, end: int) -> Slot:
        before, after = self.text[max(0, start - 1) : start], self.text[end : end + 1]
        if self.after("summons", start) and (not after.isalpha() or after in letters("grammar")):
            return Slot.PERSON
        if before.isalpha() and not self.after("lead", start):
            return Slot.NONE
        paired = after in letters("with") and self.tokens.get(end + 1, ("", ""))[1] == "known"
        if paired or pattern("human").match(self.text, end):
            return Slot.PERSON
        acts = not before.isalpha() and end - start == 2  # 豆豆放学了
        acts = acts and self.tokens.get(end, ("", ""))[1] in ("v", "d")
        return Slot.SUBJECT if acts or pattern("follow").match(self.text, end) else Slot.NONE


def _cut(text: str, offset: int, guess: bool = False) -> Iterator[tuple[int, tuple[str, str]]]:
    import rjieba  # loads a dictionary

    # Its guesses at unknown words glue names to their neighbours, so they serve only as a second opinion.
    for word, part in rjieba.tag(text, guess):
        yield offset, (word, part or "x")
        offset += len(word)


def segment(text: str, cast: Cast) -> Run:
    """Known names are cut out first, or the dictionary would join them to their neighbours."""
    tokens: dict[int, tuple[str, str]] = {}
    done = 0
    for start in map(re.Match.start, _HAN.finditer(text)):
        spans = (text[start : start + size] for size in range(LONGEST, 1, -1))
        if start >= done and (name := next((span for span in spans if span in cast.parts), None)):
            tokens.update(_cut(text[done:start], done))
            tokens[start], done = (name, "known"), start + len(name)
    tokens.update(_cut(text[done:], done))
    _join_endings(tokens)
    guessed = _cut(text, 0, guess=True)
    return Run(text, tokens, frozenset((at, at + len(word)) for at, (word, part) in guessed if part.startswith("nr")))


def _join_endings(tokens: dict[int, tuple[str, str]]) -> None:
    """信号 and 房 are one noun."""
    for (start, (stem, part)), (at, (ending, kind)) in pairwise(list(tokens.items())):
        nominal = len(stem) == 2 and part in ("n", "v", "vn", "nz") and kind in ("n", "ng", "k", "zg")
        if (
            nominal
            and any(ending in letters(name) for name in THINGS)
            and not of_kind(senses(stem), "presence", "inward")
        ):
            tokens[start] = (stem + ending, "n")
            del tokens[at]
