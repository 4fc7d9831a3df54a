"""What the report holds. Each `text` is in the run's language, and every other string is an id or a notion."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from rashomon.core.events import Value


@dataclass(frozen=True)
class Section[T]:
    rows: tuple[T, ...]
    left_out: int

    def each[U](self, make: Callable[[T], U]) -> Section[U]:
        return Section(tuple(map(make, self.rows)), self.left_out)


def capped[T](rows: Sequence[T], most: int) -> Section[T]:
    return Section(tuple(rows[:most]), max(0, len(rows) - most))


@dataclass(frozen=True)
class Crowd:
    ids: tuple[str, ...]
    """The first few."""
    count: int
    text: str


@dataclass(frozen=True)
class Occasion:
    seq: int
    clock: int
    """Milliseconds since the first midnight."""
    place: str | None
    text: str
    """The time, with the day if the story is longer than one."""


@dataclass(frozen=True)
class Ending:
    id: str | None
    """None while the story is unfinished."""
    winner: Value
    at: Occasion
    survivors: Crowd
    text: str


@dataclass(frozen=True)
class LoopLived:
    number: int
    result: str
    learnt: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Death:
    who: str
    cause: str
    by: Value
    at: Occasion
    text: str


@dataclass(frozen=True)
class Tragedy:
    data: dict[str, Value]
    at: Occasion
    text: str


@dataclass(frozen=True)
class Reply:
    """One answer, and all who gave it."""

    value: Value
    verdict: Literal["right", "wrong", "no_idea"]
    people: Crowd
    text: str


@dataclass(frozen=True)
class Question:
    id: str
    about: Value
    truth: Value
    truth_text: str
    replies: Section[Reply]
    text: str


@dataclass(frozen=True)
class Matter:
    """A weighty claim."""

    claim: str
    true: bool | None
    """None where the log cannot tell."""
    believed: Crowd
    disbelieved: Crowd
    unsure: Crowd
    never_heard: Crowd
    text: str


@dataclass(frozen=True)
class Telling:
    """An occasion on which a lie reached someone new."""

    teller: str | None
    """None where the hearers drew a conclusion from it."""
    claim: str
    """The lie, or what was concluded from it."""
    hearers: Crowd
    overhearers: Crowd
    at: Occasion
    text: str
    onward: tuple[Telling, ...]


@dataclass(frozen=True)
class Discovery:
    people: Crowd
    at: Occasion


@dataclass(frozen=True)
class Lie:
    liar: str
    claim: str
    true: bool | None
    """A lie may happen to be true, or come true."""
    at: Occasion
    times: int
    reached: Crowd
    tellings: Section[Telling]
    """The liar's own, each the root of a tree. `left_out` counts those at any depth."""
    believed: Crowd
    found_out: Section[Discovery]
    text: str


@dataclass(frozen=True)
class Deed:
    """One reason for which trust moved."""

    because: str | None
    claim: str | None
    times: int
    at: Occasion
    text: str


@dataclass(frozen=True)
class Trust:
    who: str
    toward: str
    before: float
    after: float


@dataclass(frozen=True)
class Tie:
    """An alliance or a rift."""

    people: Crowd
    trust: tuple[Trust, ...]
    deeds: Section[Deed]
    text: str


@dataclass(frozen=True)
class Aim:
    who: str
    goal: str
    secret: bool
    outcome: Literal["achieved", "blocked", "unfinished", "dropped", "died"]
    at: Occasion | None
    """When it was achieved."""
    obstacle: str | None
    """Worded."""
    text: str


@dataclass(frozen=True)
class Report:
    ending: Ending
    loops: Section[LoopLived]
    deaths: Section[Death]
    tragedies: Section[Tragedy]
    questions: Section[Question]
    claims: Section[Matter]
    lies: Section[Lie]
    alliances: Section[Tie]
    rifts: Section[Tie]
    aims: Section[Aim]
