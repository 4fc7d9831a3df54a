"""The names that a speaker knows, and the parts and nicknames by which it may call them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rashomon.guard.lexicon import HAN, letters, listed, nicknames, senses
from rashomon.guard.word import of_kind

_CHINESE = re.compile(f"[{HAN}]+")
_SPELT = re.compile(rf"[^\W\d_{HAN}]+")


class Cast:
    def __init__(self, names: tuple[str, ...], guessed: tuple[str, ...] = ()) -> None:
        """Names `guessed` from statements may be wrongly cut, so they are not looked for in a line."""
        self.parts: dict[str, set[str]] = defaultdict(set)
        """Each word that is a name wherever it is met, with the forms in which sources give that name."""
        self.short: dict[str, set[str]] = defaultdict(set)
        """The same for words that count only where they are plainly somebody's name."""
        for table, group in ((self.parts, names), (self.short, guessed)):
            for name in group:
                for form, whole, sure in _forms(name):
                    (table if sure else self.short)[form].update(whole)

    def called(self, word: str) -> frozenset[str]:
        return frozenset(self.parts.get(word) or self.short.get(word) or ())


cast_of = lru_cache(maxsize=64)(Cast)


@lru_cache(maxsize=2**12)
def _forms(name: str) -> list[tuple[str, list[str], bool]]:
    spelt = [word.casefold() for word in _SPELT.findall(name) if not word.islower() or word == name]
    proper = [word for word in spelt if word not in listed("function") and word not in listed("ranks")] or spelt
    found = [(form, proper, form == word) for word in proper for form in (word, *_short_english(word))]
    return found + [(form, [run], len(form) > 1) for run in _CHINESE.findall(name) for form in _short_chinese(run)]


def _short_english(name: str) -> Iterator[str]:
    yield from nicknames().get(name, ())
    yield from (name + "s", name + "y", name + "ie")
    for stem in (name[:size] for size in range(2, min(len(name), 8) + 1)):
        yield stem
        if len(stem) >= 3:
            yield from (stem + stem[-1] + end for end in ("y", "ie"))
        if len(stem) >= 4 or stem[-1] == stem[-2]:  # Mary is not short for Marcus
            yield from (stem + end for end in ("y", "ie"))


def _short_chinese(name: str) -> Iterator[str]:
    """The name and, if it can be a person's, the surname, the given name and its characters."""
    yield name
    surnamed = name[0] in letters("surnames") or name[0] in letters("doubtful")
    thing = name[-1] in letters("place") or name[-1] in letters("object") or of_kind(senses(name), "place", "object")
    if len(name) > 4 or (thing and not (surnamed and name[-1] in letters("given"))):
        return
    if name[:2] in listed("compound_surnames"):
        yield from filter(None, (name[:2], name[2:]))
    elif (surnamed or name[-1] in letters("given")) and len(name) == 3 and name[1:] not in listed("titles"):
        yield from (name[1:], name[::2])
    yield from name
