"""What a comparison of two runs tells. The run that was asked is `here`, and the other `there`."""

from dataclasses import dataclass
from typing import Literal

type Likeness = Literal["same", "moved", "only", "beyond"]
"""The other run has the line at much the same time, at another time, or not at all; or it has not got that far."""


@dataclass(frozen=True)
class Excerpt:
    """Which rows to give."""

    start: int = 0
    most: int = 100
    same: bool = True
    minor: bool = True


@dataclass(frozen=True)
class WorldlineLine:
    seq: int
    clock: int
    type: str
    text: str
    minor: bool
    likeness: Likeness


@dataclass(frozen=True)
class WorldlineRow:
    clock: int
    here: WorldlineLine | None
    there: WorldlineLine | None


@dataclass(frozen=True)
class WorldlineEnd:
    """How one run stands now."""

    lang: str
    seq: int
    clock: int
    over: bool
    ending: str | None
    """In words."""
    winners: dict[str, str]
    """People or teams, with their names."""
    alive: list[str]
    dead: list[str]


@dataclass(frozen=True)
class BeliefGap:
    """Who believes a weighty claim, or its denial, in one run and not in the other."""

    claim: str
    text: str
    here: list[str]
    there: list[str]


@dataclass(frozen=True)
class Comparison:
    relation: Literal["identical", "ahead", "behind", "parted"]
    """This run is `ahead` when the other's log is the beginning of its own."""
    shared: int
    """How many events the logs have in common. They part at the next."""
    clock: int
    """When they part."""
    before: list[WorldlineLine]
    """The last lines that they share."""
    rows: list[WorldlineRow]
    total: int
    """How many rows there are, of the kinds that were asked for."""
    here: WorldlineEnd
    there: WorldlineEnd
    beliefs: list[BeliefGap]
    more_beliefs: int
