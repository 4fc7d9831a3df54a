"""What a dictionary and the word lists say of an English word."""

import re
from functools import lru_cache
from typing import NamedTuple

from rashomon.guard.lexicon import listed, pattern, senses
from rashomon.guard.word import THINGS, of_kind

_AFFIX = re.compile(r"^(?:un|mis|over|under|non)|(?:ly|ness|less|ful)$")


class Entry(NamedTuple):
    parts: frozenset[str]
    """Its possible parts of speech. A word that has none is not English, or is a name."""
    forms: frozenset[str]
    senses: frozenset[str]
    past: bool

    @property
    def inflected(self) -> bool:
        return len(self.forms) > 1


@lru_cache(maxsize=2**14)
def entry(word: str) -> Entry:
    from lemminflect import getAllLemmas  # loads a dictionary

    lemmas: dict[str, tuple[str, ...]] = getAllLemmas(word)
    if not lemmas and (root := next(filter(senses, (word, word.removesuffix("s"))), None)):
        lemmas = {"NOUN": (root,)}
    elif not lemmas and len(word) > 7 and getAllLemmas(_AFFIX.sub("", word)):
        lemmas = {"ADJ": (word,)}
    forms = frozenset({word}.union(*lemmas.values()))
    meant = frozenset[str]().union(*map(senses, forms))
    if lemmas and not of_kind(meant, *THINGS, "everyday", "prop"):
        meant |= _by_ending(forms, lemmas.get("NOUN", ()))
    changed = any(lemma != word for lemma in lemmas.get("VERB", ()))
    past = (changed and not word.endswith(("s", "ing"))) or word in listed("unchanged")
    return Entry(frozenset(lemmas), forms, meant, past)


def _by_ending(forms: frozenset[str], nouns: tuple[str, ...]) -> set[str]:
    if any(map(pattern("notion_ending").search, forms)):
        return {"everyday:notion"}
    kinds = ("person", "place")
    return {f"{kind}:{noun}" for kind in kinds for noun in nouns if pattern(f"{kind}_ending").search(noun)}
