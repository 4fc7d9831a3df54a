"""Finds people, places and objects that no source mentions."""

from collections.abc import Iterator
from itertools import groupby

from rashomon.guard.clauses import Clause
from rashomon.guard.knowledge import Knowledge
from rashomon.guard.lexicon import letters, pattern
from rashomon.guard.sources import Flag
from rashomon.guard.word import THINGS, Word


def mentions(clause: Clause, known: Knowledge, line: str) -> Iterator[Flag]:
    new = {word.start for word in clause.words if word.tag == "stranger" and not known.open.spells(word)}
    for invented, group in groupby(clause.words, lambda word: word.start in new):
        if invented:
            name = list(group)
            kind = next((kind for kind in THINGS if name[-1].means(kind)), "person")
            yield Flag(kind, line[name[0].start : name[-1].end])
    for at, word in enumerate(clause.words):
        if word.tag == "noun" and _invented(clause, at, known):
            yield Flag(next((kind for kind in THINGS if word.means(kind)), "object"), word.text)


def _invented(clause: Clause, at: int, known: Knowledge) -> bool:
    word = clause.words[at]
    if known.open.holds(word) or word.means("everyday") or word.means("role") or word.means("innocent"):
        return False
    if clause.denied and known.secret.holds(word):
        return False
    if any(map(word.means, THINGS)):
        return _particular(clause, word)
    # An unlisted noun may be anything, so the words around it must show that it can be touched.
    if word.senses or not word.article or any(after.tag == "noun" for after in clause.words[at + 1 : at + 2]):
        return False
    if not word.text.isascii():
        return len(word.text) > 1 and not any(
            char in known.open.text for char in word.text if char not in letters("common")
        )
    return bool(pattern("tangible").search(clause.text)) and _particular(clause, word)


def _particular(clause: Clause, word: Word) -> bool:
    """Whether a noun points at one thing in this world, not at its kind."""
    if pattern("habit").search(clause.text) and not clause.past:
        return False
    if word.article == "definite":
        return True
    anchored = clause.past or any(other.tag == "known" or other.among("me", "you", "others") for other in clause.words)
    if not word.text.isascii():
        placed = any(other.among("locative") for other in clause.words) or clause.mood != "statement"
        return (anchored or placed or bool(word.article) or len(word.text) > 1) and not (
            clause.denied and len(word.text) == 1
        )
    if word not in clause.asserted:
        return False
    verbs = [other for other in clause.words if other.tag == "verb" and other.start < word.start]
    described = (
        word.means("person")
        and not verbs
        and any(other.among("being") for other in clause.words if other.start < word.start)
    )
    if pattern("exists").search(clause.text):
        return True
    return anchored and not described and (clause.past or bool(word.article))
