"""The parts of a scene. Every time is on the story's clock, and every text in the run's language."""

from dataclasses import dataclass
from typing import Literal

from rashomon.core.wording import Wording

type Pose = Literal["idle", "walk", "talk", "work", "think", "sleep", "dead"]


@dataclass(frozen=True)
class Named:
    id: str
    name: str


def named(id_: str, words: Wording) -> Named:
    return Named(id_, words.name(id_))


@dataclass(frozen=True)
class Walk:
    """One leg of a walk. Until it arrives, the figure's place is the one that it left."""

    onward: str
    goal: str
    departs: int
    arrives: int


@dataclass(frozen=True)
class Stop:
    place: str
    left: int


@dataclass(frozen=True)
class Bubble:
    text: str
    """Words only. It is empty for a whisper that was seen and not heard."""
    volume: str
    to: list[str]
    since: int
    until: int


@dataclass(frozen=True)
class Figure:
    id: str
    place: str | None
    """None if whoever is looking has no idea."""
    alive: bool
    in_sight: bool
    """False where the place is only where it was last seen."""
    pose: Pose
    status: str
    """What it is doing, or why it is standing still."""
    gesture: str | None
    bubble: Bubble | None
    walk: Walk | None
    trail: list[Stop]
    """The places that it has lately left, oldest first."""
    role: Named | None
    team: Named | None
    holds: list[str]
    lamp: bool
    facts: list[str]
    """Whatever else the scenario shows of it."""


@dataclass(frozen=True)
class Thing:
    id: str
    name: str
    place: str


@dataclass(frozen=True)
class Scene:
    eyes: str | None
    """The character whose picture this is, or None for the truth."""
    clock: int
    phase: Named | None
    round: int | None
    weather: Named | None
    blackout: bool
    figures: list[Figure]
    things: list[Thing]
    locked: list[list[str]]
    """The two ends of each path with a locked door."""
    descriptions: dict[str, str]
    """By place. A character has that of the place where it stands."""
    ballots: dict[str, str]
    """By voter, in a vote that is open."""
    ending: str | None
    winners: list[Named]
