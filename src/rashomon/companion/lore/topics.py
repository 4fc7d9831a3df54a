"""Finds the words of a question that carry its meaning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rashomon.companion.lore.names import Names
from rashomon.companion.lore.wording import UNSPACED_RUN, Key, key, keys, listed, paraphrases, pattern
from rashomon.guard.dictionary import entry
from rashomon.recall.terms import UNSPACED

LONGEST_NAME = 8

type Role = Literal["name", "noun", "other", "light"]
"""A light word is one like "get" or "thing", which an answer seldom repeats."""

_PIECE = re.compile(rf"[{UNSPACED}]+|[^\W_{UNSPACED}]+(?:'[a-z]+)?")
_LIGHT_TAGS = "cdfmpruy"  # conjunctions, adverbs, directions, numbers, prepositions, pronouns and particles


@dataclass(frozen=True)
class Topic:
    word: str
    key: Key
    role: Role

    @property
    def is_name(self) -> bool:
        return self.role == "name"

    @property
    def is_light(self) -> bool:
        return self.role == "light"


def topics_in(text: str, names: Names) -> list[Topic]:
    found = []
    for piece in _PIECE.findall(pattern("frame").sub(" ", text)):
        for word, role in _chinese(piece, names) if UNSPACED_RUN.match(piece) else _english(piece, names):
            if key(word) and word not in listed("grammar") and word not in listed("empty"):
                found.append(Topic(word, key(word), "light" if key(word) in keys("light") else role))
    return found


def _english(word: str, names: Names) -> Iterator[tuple[str, Role]]:
    word = word.removesuffix("'s")
    if any(map(names.is_name, key(word))):
        yield word, "name"
    else:
        yield word, "light" if entry(word).parts == {"ADV"} else "other"


def _chinese(run: str, names: Names) -> Iterator[tuple[str, Role]]:
    """Names are cut out first, or the dictionary would join them to their neighbours."""
    done = 0
    for start in range(len(run)):
        spans = (run[start : start + size] for size in range(LONGEST_NAME, 1, -1))
        if start >= done and (name := next(filter(names.is_name, spans), None)):
            yield from (*_segmented(run[done:start], names), (name, "name"))
            done = start + len(name)
    yield from _segmented(run[done:], names)


def _segmented(run: str, names: Names) -> list[tuple[str, Role]]:
    """Joins what the dictionary leaves in pieces and the lore uses as one word."""
    import rjieba  # loads a dictionary

    words: list[tuple[str, Role]] = []
    for word, tag in rjieba.tag(run, False):
        last, part = words[-1][0] if words else "", (tag or "x")[0]
        if last and min(len(last), len(word)) == 1 and names.is_coined(last + word):
            is_name = names.is_term_of_art(last + word) and (len(last + word) > 2 or words[-1][1] != "other")
            words[-1] = last + word, "name" if is_name else words[-1][1]
        else:
            is_light = part in _LIGHT_TAGS and key(word) not in paraphrases()  # the dictionary's tags are often wrong
            words.append((word, "light" if is_light else "noun" if part == "n" else "other"))
    return words
