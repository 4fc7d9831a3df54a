"""A word as the rules see it, whatever its language."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rashomon.guard.lexicon import listed

Tag = Literal["known", "stranger", "noun", "verb", "modifier", "grammar"]
THINGS: tuple[Literal["person", "place", "object"], ...] = ("person", "place", "object")


class Word(NamedTuple):
    text: str
    start: int
    tag: Tag
    """A name is `known` or a `stranger`."""
    forms: frozenset[str]
    """How a source might write it: its base forms, or the names that it is short for."""
    senses: frozenset[str] = frozenset()
    past: bool = False
    article: Literal["definite", "indefinite", ""] = ""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def means(self, kind: str) -> frozenset[str]:
        return of_kind(self.senses, kind)

    def among(self, *lists: str) -> bool:
        return any(not self.forms.isdisjoint(listed(name)) for name in lists)


def of_kind(senses: Iterable[str], *kinds: str) -> frozenset[str]:
    return frozenset(sense for sense in senses if sense.partition(":")[0] in kinds)
