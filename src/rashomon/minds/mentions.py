"""Finds the people, things and predicates that typed words name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rashomon.core.view import View
from rashomon.core.wording import DENYING, LANGUAGES, phrases


class Mention(NamedTuple):
    start: int
    end: int
    entity: str


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def any_of(words: Iterable[str]) -> re.Pattern[str]:
    """The longest first, and a Latin word only where it stands whole."""
    spellings = sorted({folded(word) for word in words if word.strip()}, key=lambda word: (-len(word), word))
    whole = (f"{'(?<![a-z0-9])' * w[0].isascii()}{re.escape(w)}{'(?![a-z0-9])' * w[-1].isascii()}" for w in spellings)
    return re.compile("|".join(whole) or "(?!)")


@cache
def listed(key: str) -> re.Pattern[str]:
    """One of the engine's word lists. People mix languages, so it holds every language's."""
    return any_of(word for lang in LANGUAGES for word in phrases(lang)[f"typed_{key}"].split("|"))


class Names:
    """Each by its name or id, and by any one word of its name that no other shares."""

    def __init__(self, view: View) -> None:
        words = view.wording
        terms = (term for saying in words.sayings.values() for term in (*saying.subjects, *saying.objects))
        entities = [
            entity for entity in dict.fromkeys([*view.facts, *terms]) if entity in words.names or entity in view.facts
        ]
        names = {
            entity: listed("articles").sub("", folded(words.name(entity))).strip()
            for entity in entities
            if entity != "world"
        }
        parts = [(part, entity) for entity, name in names.items() for part in set(name.split()) if len(part) > 2]
        shared = Counter(part for part, _ in parts)
        self._entities = {part: entity for part, entity in parts if shared[part] == 1}
        self._entities |= {folded(entity).replace("_", " "): entity for entity in names}
        self._entities |= {name: entity for entity, name in names.items()}
        self._pattern = any_of(self._entities)

    def within(self, text: str) -> list[Mention]:
        """`text` must be folded."""
        return [Mention(*found.span(), self._entities[found[0]]) for found in self._pattern.finditer(text)]


def cues_in(view: View, text: str) -> list[tuple[Mention, bool]]:
    """Each predicate that the folded text hints at, and whether the hint is of its denial."""
    found = []
    for predicate, saying in view.wording.sayings.items():
        denials = {folded(cue.removeprefix(DENYING)) for cue in saying.cues if cue.startswith(DENYING)}
        for cue in any_of(cue.removeprefix(DENYING) for cue in saying.cues).finditer(text):
            found.append((Mention(*cue.span(), predicate), cue[0] in denials))
    # "is ill" within "is ill-treated" belongs to the longer cue alone.
    return [(cue, denies) for cue, denies in found if not any(_holds_more(other, cue) for other, _ in found)]


def _holds_more(one: Mention, other: Mention) -> bool:
    return one.start <= other.start and other.end <= one.end and one.end - one.start > other.end - other.start
