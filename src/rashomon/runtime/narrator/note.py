"""What the narrator keeps of an event until a passage tells it."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rashomon.core.wording import Language, phrases

NOTABLE = 1
"""Anything lighter brings no passage nearer, and is told only to go with something else."""
IMPORTANT = 3
"""Anything as heavy is never left out."""
SUBJECT = "\0"
"""Stands for the people in a sentence that several share."""


class Quote(NamedTuple):
    speaker: str
    to: tuple[str, ...]
    words: str
    manner: str
    """What the scenario says of the line that its words do not, such as `accusing Bo`."""
    is_announced: bool
    is_a_lie: bool


@dataclass(frozen=True)
class Note:
    events: tuple[int, ...]
    start: int
    end: int
    place: str | None
    kind: str
    """The event's variant, or else its type."""
    weight: float
    major: bool
    subjects: tuple[str, ...]
    people: frozenset[str]
    wordings: tuple[str, ...]
    """Sentences that each tell it."""
    shared: tuple[str, ...] = ()
    """The same for several subjects at once, if it can be put that way."""
    quote: Quote | None = None
    """Speech whose tag depends on the line before it."""
    is_speech: bool = False
    is_a_walk: bool = False
    is_verbatim: bool = True
    """Whether its wordings hold the event's free text unchanged."""

    @property
    def is_important(self) -> bool:
        return self.major or self.weight >= IMPORTANT


@cache
def listed(lang: Language, key: str) -> tuple[str, ...]:
    """The entries of one of the narrator's phrases."""
    return tuple(filter(None, phrases(lang)[f"tale_{key}"].split("|")))
