"""What a speaker's sources mention, and what each statement mentions together."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rashomon.guard.cast import cast_of
from rashomon.guard.clauses import plain, words
from rashomon.guard.lexicon import pattern, senses
from rashomon.guard.sources import Sources
from rashomon.guard.word import THINGS, Word, of_kind


class Fact(NamedTuple):
    text: str
    keys: frozenset[str]
    """The base forms and the senses of its words."""
    names: tuple[str, ...] = ()
    personal: bool = False
    """It says "you" or "I", which may be the speaker."""

    def holds(self, word: Word) -> bool:
        return self.spells(word) or not self.keys.isdisjoint(of_kind(word.senses, *THINGS, "happening", "role"))

    def spells(self, word: Word) -> bool:
        return any(form in (self.keys if form.isascii() else self.text) for form in word.forms)


@lru_cache(maxsize=2**13)
def fact(statement: str) -> Fact:
    text = plain(statement)
    found = words(text, cast_of(()))
    keys = {key for word in found for key in word.forms | word.senses}
    for word in found:  # a source is read generously: every sense counts, and those of each Chinese character
        pieces = word.forms if word.text.isascii() else () if word.tag == "stranger" else word.text
        keys.update(*map(senses, pieces))
    if pattern("quotation").search(text):
        keys |= senses("say")
    names = tuple(word.text for word in found if word.tag == "stranger")
    return Fact(text.casefold(), frozenset(keys), names, any(word.among("me", "you") for word in found))


def merged(facts: Iterable[Fact]) -> Fact:
    facts = list(facts)
    return Fact("\n".join(fact.text for fact in facts), frozenset[str]().union(*(fact.keys for fact in facts)))


@lru_cache(maxsize=64)
def _roster(names: tuple[str, ...]) -> Fact:
    return merged(map(fact, names))


class Knowledge:
    def __init__(self, sources: Sources) -> None:
        names = (sources.speaker, *sources.names)
        self.facts = [fact(statement) for statement in sources.statements]
        self.open = merged([_roster(names), *self.facts])
        """All that the speaker may say, as one."""
        self.secret = merged(map(fact, sources.private))
        self.cast = cast_of((*names, *sorted({name for fact in self.facts for name in fact.names} - {*names})))
        self.speaker = frozenset(cast_of((sources.speaker,)).parts)

    def is_speaker(self, word: Word) -> bool:
        return word.among("me") or (word.tag == "known" and not word.forms.isdisjoint(self.speaker))

    def concerns(self, fact: Fact, word: Word) -> bool:
        if self.is_speaker(word):
            return fact.personal or fact.spells(word._replace(forms=self.speaker))
        return fact.spells(word) if word.tag == "known" and not word.senses else fact.holds(word)
