"""What the studio sends about a run. Clocks are milliseconds since the midnight before the story began."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict

from rashomon import Checkpoint, Meter, Mistake, Moment, OpenGate, Scene
from rashomon.server.player import Doing
from rashomon.server.spending import Spike


class Body(BaseModel):
    """A request's JSON. A misspelt key is refused, not ignored."""

    model_config = ConfigDict(extra="forbid", str_max_length=2000, allow_inf_nan=False)


@dataclass(frozen=True)
class Sentence:
    text: str
    private: bool
    inner: bool


@dataclass(frozen=True)
class Entry:
    """An event as `rashomon log --json` gives it, with its words."""

    seq: int
    time: float
    type: str
    actor: str | None
    place: str | None
    audience: list[str]
    data: dict[str, Any]
    clock: int
    lines: list[Sentence]

    @classmethod
    def of(cls, moment: Moment) -> Entry:
        lines = [Sentence(line.text, line.private, line.inner) for line in moment.lines()]
        return cls(**moment.record(), clock=moment.clock, lines=lines)


@dataclass(frozen=True)
class Stretch:
    first: int
    last: int


@dataclass(frozen=True)
class Frame:
    """A scene as the creator sees it."""

    seq: int
    time: int
    """Log time, in milliseconds."""
    until: int
    """The clock at which something is next due."""
    scene: Scene
    mistakes: list[Mistake]
    undone: list[Stretch]
    """What rollbacks have undone by then."""


@dataclass(frozen=True)
class Gauge:
    meter: Meter
    model: str | None
    """None while only built-in minds and people play."""
    fallbacks: int
    budget: float | None
    spike: Spike | None


@dataclass(frozen=True)
class Status:
    run: str
    world: str | None
    """Its name in the studio's catalogue."""
    seed: int
    doing: Doing
    reason: str | None
    seq: int
    actions: int
    clock: int
    """It runs on between steps."""
    speed: float
    rate: float
    """The speed just now: lower during talk, higher in a lull, and 0 while time stands still."""
    seats: list[str]
    """The characters that people play."""
    waiting_for: list[str]
    gate: OpenGate | None
    """The choice that the story waits for."""
    gauge: Gauge
    checkpoints: list[Checkpoint]
