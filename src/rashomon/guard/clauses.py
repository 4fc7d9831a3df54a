"""Cuts a text into clauses, and tells what each asserts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rashomon.guard import chinese, english
from rashomon.guard.cast import Cast
from rashomon.guard.lexicon import pattern, sayings_in
from rashomon.guard.word import Word

Mood = Literal["statement", "question", "guess", "plan"]
# A longer sentence is cut at a space if it has one, which keeps the work on any text linear.
_PIECE = r"(?:\b(?:Mrs?|Ms|Dr|St|Prof|Capt|Lt|Sgt)\.|[^.!?。\n])"
_SENTENCE = re.compile(rf"(?:{_PIECE}{{1,300}}(?![^\W\d])|{_PIECE}{{1,300}})[.!?。]{{0,9}}")
_PAUSE = re.compile(r"[,;:—–()“”\"]| - ")
_INITIALS = re.compile(r"\b([A-Z])\.([A-Z])\.")
_CLOSERS = ' .!?。"”)'
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("’‘…_\u00a0", "''.  ")


@dataclass(frozen=True)
class Clause:
    text: str
    start: int
    mood: Mood
    words: tuple[Word, ...]
    """Those that are meant literally, and all names."""
    asserted: tuple[Word, ...]
    """The words before the first that hedges, plans or denies."""
    rest: tuple[Word, ...]
    """The words of the sentence's later clauses."""
    denied: bool
    past: bool

    def matches(self, name: str) -> bool:
        return pattern(name).search(self.text) is not None

    def within(self, line: str) -> str:
        """As the line wrote it."""
        return line[self.words[0].start : self.start + len(self.text)].strip(' ,.;:!"“”，。；：！')


def plain(text: str) -> str:
    """The text with one form of each mark, and every character in its place."""
    return _INITIALS.sub(r"\1\2  ", text.translate(_PLAIN))


def words(text: str, cast: Cast) -> list[Word]:
    return sorted((*english.read(text, cast), *chinese.read(text, cast)), key=lambda word: word.start)


def clauses(text: str, cast: Cast) -> Iterator[Clause]:
    for match in _SENTENCE.finditer(plain(text)):
        yield from _sentence(match.group(), match.start(), cast)


@lru_cache(maxsize=2**10)
def reading(text: str, cast: Cast) -> tuple[Clause, ...]:
    """The clauses of a text that is met again and again."""
    return tuple(clauses(text, cast))


def _sentence(text: str, offset: int, cast: Cast) -> Iterator[Clause]:
    literal = [word._replace(start=word.start + offset) for word in _literal(text, cast)]
    turns = {match.start() for match in pattern("turn").finditer(text)}
    cuts = {match.start() for match in pattern("joint").finditer(text) if " " in text[: match.start()].strip()} | set(
        map(re.Match.end, _PAUSE.finditer(text.rstrip(_CLOSERS)))
    )
    starts = sorted({0, *turns, *cuts} - {len(text)})
    spans = list(zip(starts, [*starts[1:], len(text)], strict=True))
    asks = _question(text, spans)
    guessed = throughout = bool(pattern("afterthought").search(text))
    for start, end in spans:
        inside = tuple(word for word in literal if start <= word.start - offset < end)
        if not inside:
            continue
        part, rest = text[start:end], tuple(word for word in literal if word.start - offset >= end)
        guessed = guessed and (throughout or start not in turns)
        guess, plan = pattern("guess").search(part), pattern("plan").search(part)
        command = inside[0].tag == "verb" and inside[0].text.isascii() and len(inside[0].forms) == 1
        mood: Mood = "guess" if guessed or guess else "plan" if plan or command else "statement"
        denials = [word.start for word in inside if word.among("denial")]
        stops = [offset + start + mark.start() for mark in (guess, plan) if mark] + denials
        limit = 0 if guessed or command or start >= asks else min(stops, default=offset + end)
        asserted = tuple(word for word in inside if word.start < limit)
        past = any(word.past for word in asserted) or bool(pattern("bygone").search(part))
        yield Clause(
            part, offset + start, "question" if start >= asks else mood, inside, asserted, rest, bool(denials), past
        )
        guessed = guessed or bool(guess)


def _literal(text: str, cast: Cast) -> Iterator[Word]:
    """The words outside figures of speech. A name in one still counts, unless the saying itself supplies it."""
    idioms, proverbs = (
        {at for match in pattern(name).finditer(text) for at in range(*match.span())} for name in ("idiom", "proverb")
    )
    low = text.lower()
    for saying in sayings_in(low):
        start = low.index(saying)
        if not (saying.isascii() and low[start - 1 : start].isalpha()):  # "on track" is not in "wagon track"
            idioms.update(range(start, start + len(saying)))
    for word in words(text, cast):
        figurative = word.start in proverbs or (word.start in idioms and word.tag not in ("stranger", "known"))
        if word.text[-1].isalnum() and not figurative:
            yield word


def _question(text: str, spans: list[tuple[int, int]]) -> int:
    """Where the sentence starts to ask: at its first question word, or else in its last clause."""
    if "?" not in text:
        return len(text)
    opening = (start for start, end in spans if pattern("question").search(text[start:end]))
    return 0 if pattern("tag").search(text) else next(opening, spans[-1][0])
