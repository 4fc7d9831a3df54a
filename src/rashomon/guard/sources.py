"""What a speaker has to go on, and what is found in its words that goes beyond that."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class Sources:
    names: Sequence[str]
    """The people, places and things that the speaker knows of."""
    statements: Sequence[str]
    """Sentences that it may draw on: its background, what it perceived and heard, and the claims that it asserts."""
    private: Sequence[str] = ()
    """What it would not say aloud: its secret, a hidden role, its thought."""
    speaker: str = ""


class Flag(NamedTuple):
    kind: Literal["person", "place", "object", "happening", "private"]
    words: str
    """The part of the line that has no source."""
