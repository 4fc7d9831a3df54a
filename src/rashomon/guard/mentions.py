"""Finds common nouns for people, places and objects that no source mentions."""

from collections.abc import Iterator

from rashomon.guard.clauses import Clause
from rashomon.guard.dictionary import entry
from rashomon.guard.knowledge import Fact, Knowledge
from rashomon.guard.lexicon import akin, letters
from rashomon.guard.sources import Flag
from rashomon.guard.word import NOTHING, Word


def things(clause: Clause, known: Knowledge, secret: Fact, line: str) -> Iterator[Flag]:
    padded = (NOTHING, NOTHING, *clause.words, NOTHING)
    for owner, before, word, after in zip(padded, padded[1:], clause.words, padded[3:], strict=False):
        part = before.among("possessive") and known.is_named(owner) and owner.thing == "object"  # the cart's wheel
        if word.tag != "noun" or part or (clause.denied and secret.holds(word)):
            continue
        if _marked(before, word, known) and _particular(clause, word):
            yield Flag(word.thing or "object", line[before.start : word.end])
        elif not _mentioned(word, known) and _solid(clause, word, after, known) and _particular(clause, word):
            yield Flag(word.thing or "object", line[word.start : word.end])


def _mentioned(word: Word, known: Knowledge) -> bool:
    """A robbery implies robbers."""
    return known.open.holds(word) or (word.thing == "person" and any(known.open.spells(akin(f)) for f in word.forms))


def _marked(before: Word, word: Word, known: Knowledge) -> bool:
    """A silver key is not the brass key, nor a mail car the dining car, and a bloody shirt is no everyday thing."""
    if word.start - before.end > 1 or known.open.holds(before):
        return False
    if before.among("marks"):
        return bool(word.means("object", "prop") or not word.senses)
    if word.among("rooms"):
        return before.tag == "noun"
    compound = before.tag == "noun" and len(before.text) > 1 and not before.means("everyday:time", "prop")
    return compound and (bool(word.means("object", "place")) or word.among("records")) and len(word.text) > 1


def _solid(clause: Clause, word: Word, after: Word, known: Knowledge) -> bool:
    """Whether a noun names something that could be met or touched, and is not found everywhere."""
    if word.means("everyday", "prop", "role", "innocent"):
        return False
    if word.thing:
        return True
    if word.senses or (after.tag == "noun" and after.start <= word.end + 1 and word.text.isascii()):
        return False
    if word.text.isascii():  # most unlisted nouns are concrete, except those made from verbs and adjectives
        only_noun = entry(word.text.casefold()).parts <= {"NOUN"}
        reported = clause.past and word in clause.asserted and clause.words[0].tag == "known"
        solid = clause.matches("tangible") or (only_noun if word.article == "definite" else reported)
        return solid if word.article else only_noun and clause.matches("contained")
    shared = any(char in known.open.text for char in word.text[-1:] if char not in letters("common"))
    return len(word.text) > 1 and not shared and (bool(word.article) or _handled(clause, word))


def _handled(clause: Clause, word: Word) -> bool:
    """把号角放在…, 捡到火折子, 他的拂尘不见了, 去星巴克."""
    taken = any(other.end == word.start and other.among("handling", "possessive") for other in clause.words)
    visited = len(word.text) > 2 and any(other.start < word.start and other.among("going") for other in clause.words)
    return visited or (taken and clause.matches("tangible"))


def _particular(clause: Clause, word: Word) -> bool:
    """Whether a noun points at one thing in this world, not at its kind."""
    before = [other for other in clause.words if other.start < word.start]
    verbs = [other for other in before if other.tag == "verb"]
    pointed = word.article == "definite" or any(other.tag == "known" or other.among("possessive") for other in before)
    if clause.matches("habit") and not clause.past and not pointed:
        return False
    if before and before[-1].among("lacking"):  # 没生人进来
        return False
    if word.among("anybody"):  # "that man" is someone already spoken of
        if before and before[-1].among("possessive") and word.among("elders"):  # 看门的大爷
            return True
        met = word.article == "indefinite" or not (word.text.isascii() or (before and before[-1].among("that")))
        return met and clause.past and word in clause.asserted and (not verbs or bool(verbs[-1].means("presence")))
    if word.article == "definite" or (word.thing == "place" and len(word.text) > 2 and not word.text.isascii()):
        return True
    heads = [NOTHING, *(other for other in before if other.tag == "verb" or other.among("copula", "locative"))]
    if heads[-1].among("copula") and not clause.matches("exists") and (word.text.isascii() or not pointed):
        return False  # "I am no doctor", "you're a treasure"
    anchored = clause.past or any(other.tag == "known" or other.among("me", "you", "others") for other in clause.words)
    if not word.text.isascii():  # Chinese has no articles, so a bare noun may be particular
        return len(word.text) > 1 or bool(word.article) or (anchored and word in clause.asserted)
    if clause.matches("exists") and not clause.denied:
        return clause.mood != "question"
    gesture = clause.words[0].tag == "verb"
    return word in clause.asserted and (anchored or gesture) and (clause.past or bool(word.article))
