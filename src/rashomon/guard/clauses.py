"""Cuts a text into clauses, and tells which of them assert something."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rashomon.guard import chinese, english
from rashomon.guard.cast import Cast
from rashomon.guard.lexicon import pattern
from rashomon.guard.word import Word

Mood = Literal["statement", "question", "guess", "plan"]
# No sentence of speech is longer; the bound keeps the work on any text linear.
_SENTENCE = re.compile(r"(?:\b(?:Mrs?|Ms|Dr|St|Prof|Capt|Lt|Sgt)\.|[^.!?。\n]){1,400}[.!?。]{0,9}")
_PAUSE = re.compile(r"[,;:—–()“”\"]| - ")
_PLAIN = str.maketrans("’‘，！？；：（）…_", "'',!?;:(). ") | {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


@dataclass(frozen=True)
class Clause:
    text: str
    start: int
    words: tuple[Word, ...]
    """Those that are meant literally, and all names."""
    mood: Mood
    asserted: tuple[Word, ...]
    """The words up to the first that hedges, plans or denies."""
    denied: bool
    past: bool


def plain(text: str) -> str:
    """The text with one form of each mark, and every character in its place."""
    return text.translate(_PLAIN)


def words(text: str, cast: Cast) -> list[Word]:
    found = {word.start: word for word in (*english.read(text, cast), *chinese.read(text, cast))}
    return [found[start] for start in sorted(found)]


def clauses(text: str, cast: Cast) -> Iterator[Clause]:
    for match in _SENTENCE.finditer(plain(text)):
        yield from _sentence(match.group(), match.start(), cast)


def _sentence(text: str, offset: int, cast: Cast) -> Iterator[Clause]:
    figures = {at for match in pattern("idiom").finditer(text) for at in range(*match.span())}
    literal = [word for word in words(text, cast) if word.start not in figures or word.tag in ("stranger", "known")]
    turns = {match.start() for match in pattern("turn").finditer(text)}
    cuts = turns | {match.start() for match in pattern("joint").finditer(text)}
    cuts |= {match.end() for match in _PAUSE.finditer(text)}
    starts = sorted({0, *cuts} - {len(text)})
    spans = list(zip(starts, [*starts[1:], len(text)], strict=True))
    asks = _question(text, spans)
    guessed = whole = bool(pattern("afterthought").search(text))
    for start, end in spans:
        part = text[start:end]
        inside = tuple(word._replace(start=word.start + offset) for word in literal if start <= word.start < end)
        guessed = guessed and (whole or start not in turns)
        guess, plan = pattern("guess").search(part), pattern("plan").search(part)
        mood: Mood = "question" if start >= asks else "guess" if guessed or guess else "plan" if plan else "statement"
        denials = [word.start for word in inside if word.among("denial")]
        stops = [offset + start + mark.start() for mark in (guess, plan) if mark] + denials
        limit = 0 if guessed or start >= asks else min(stops, default=offset + end)
        asserted = tuple(word for word in inside if word.start < limit)
        past = any(word.past for word in asserted) or bool(pattern("bygone").search(part))
        if inside:
            yield Clause(part, offset + start, inside, mood, asserted, bool(denials), past)
        guessed = guessed or bool(guess)


def _question(text: str, spans: list[tuple[int, int]]) -> int:
    """Where the sentence starts to ask."""
    if "?" not in text:
        return len(text)
    opening = (start for start, end in spans if pattern("question").search(text[start:end]))
    return 0 if pattern("tag").search(text) else next(opening, 0)
