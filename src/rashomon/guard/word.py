"""A word as the rules see it, whatever its language."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rashomon.guard.lexicon import listed

Tag = Literal["known", "stranger", "noun", "verb", "modifier", "grammar"]
Article = Literal["definite", "indefinite", ""]
Thing = Literal["person", "place", "object"]
THINGS: tuple[Thing, ...] = ("person", "place", "object")


class Word(NamedTuple):
    text: str
    start: int
    tag: Tag
    """A name is `known` or a `stranger`."""
    forms: frozenset[str]
    """How a source might write it: its base forms, or the names that it is short for."""
    senses: frozenset[str] = frozenset()
    past: bool = False
    article: Article = ""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def thing(self) -> Thing | None:
        return next((kind for kind in THINGS if self.means(kind)), None)

    @property
    def telling(self) -> bool:
        """Whether it carries some of what a clause is about."""
        return self.tag == "noun" or (self.tag != "grammar" and not self.means("inward", "presence"))

    def means(self, *kinds: str) -> frozenset[str]:
        """Its senses of these kinds."""
        return of_kind(self.senses, *kinds)

    def among(self, *lists: str) -> bool:
        return not self.forms.isdisjoint(listed(*lists))


NOTHING = Word("", 0, "grammar", frozenset())


@lru_cache(maxsize=2**14)
def of_kind(senses: frozenset[str], *kinds: str) -> frozenset[str]:
    return frozenset(sense for sense in senses if sense.startswith(kinds))
