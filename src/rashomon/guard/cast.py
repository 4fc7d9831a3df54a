"""The names that a speaker knows, and the parts and nicknames by which it may call them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rashomon.guard.lexicon import HAN, letters, listed, nicknames, senses
from rashomon.guard.word import of_kind

_PART = re.compile(rf"([{HAN}]+)|([^\W\d_{HAN}]+)")


class Cast:
    def __init__(self, names: tuple[str, ...]) -> None:
        parts: dict[str, set[str]] = defaultdict(set)
        short: dict[str, set[str]] = defaultdict(set)
        for name in names:
            found = _PART.findall(name)
            spelt = [word.casefold() for _, word in found if word[:1].isupper() or name.isalpha()]
            spelt = [word for word in spelt if word not in listed("function") or name.casefold() == word]
            proper = [word for word in spelt if word not in listed("ranks")] or spelt
            for word in filter(None, proper):
                parts[word].update(proper)
                for form in _short_english(word):
                    short[form].update(proper)
            for run in (run for run, _ in found if run):
                parts[run].add(run)
                for form in _short_chinese(run):
                    (parts if len(form) > 1 else short)[form].add(run)
        self.parts = {part: frozenset(whole) for part, whole in parts.items()}
        """Each word that stands for a name wherever it is met, with the forms in which sources give that name."""
        self.short = {form: frozenset(whole) for form, whole in short.items()}
        """The same for forms that count only where they are plainly a name."""

    def called(self, word: str) -> frozenset[str]:
        return self.parts.get(word) or self.short.get(word, frozenset())


cast_of = lru_cache(maxsize=64)(Cast)


def _short_english(name: str) -> Iterator[str]:
    yield from nicknames().get(name, ())
    yield from (full for full, short in nicknames().items() if name in short and full[:3] == name[:3])
    yield from (name + "s", name + "y", name + "ie")
    for size in range(2, min(len(name), 8) + 1):
        stem = name[:size]
        yield stem
        if size >= 3:
            yield from (stem + stem[-1] + end for end in ("y", "ie"))
        if size >= 4 or stem[-1] == stem[-2]:
            yield from (stem + end for end in ("y", "ie"))


def _short_chinese(name: str) -> Iterator[str]:
    """The surname, the given name and its characters, if this can be a person's name."""
    surnamed = name[0] in letters("surnames") or name[0] in letters("doubtful")
    thing = name[-1] in letters("place") or name[-1] in letters("object") or of_kind(senses(name), "place", "object")
    if len(name) > 5 or (thing and not (surnamed and name[-1] in letters("given"))):
        return
    if name[:2] in listed("compound_surnames"):
        yield from (name[:2], name[2:])
    elif surnamed and len(name) == 3 and name[1:] not in listed("titles"):
        yield name[1:]
    yield from name
