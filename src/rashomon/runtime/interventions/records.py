"""The kinds of intervention, and what reading one gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rashomon.core.events import Value
from rashomon.rules.play.stage import Stage
from rashomon.runtime.loading import Game


@dataclass(frozen=True, kw_only=True)
class Carrying:
    """`claims` and `goal` are expressions, such as `dead(bo)`. Each takes the place of what the words would give."""

    claims: str | Sequence[str] = ()
    goal: str | None = None
    words_only: bool = False
    """Read nothing into the words, and send them even if only a model or a person can act on them."""


@dataclass(frozen=True)
class Happening(Carrying):
    words: str
    place: str | None = None
    """With none, it happens everywhere."""


@dataclass(frozen=True)
class Weather(Carrying):
    kind: str


@dataclass(frozen=True)
class WorldGoal(Carrying):
    words: str


@dataclass(frozen=True)
class Whisper(Carrying):
    who: str
    words: str


@dataclass(frozen=True)
class NewDevice:
    """One device, or several under `devices`, as in a scenario. It replaces any that has its id."""

    rule: str | Mapping[str, Value]
    source: str = "device"
    """What to call the text in the positions of its faults."""


@dataclass(frozen=True)
class RemoveDevice:
    id: str


type Intervention = Happening | Weather | WorldGoal | Whisper | NewDevice | RemoveDevice | Sequence[Mapping[str, Value]]


class Preview(NamedTuple):
    """How the engine reads an intervention."""

    lines: tuple[str, ...] = ()
    """All of it in words, for a person."""
    reached: tuple[str, ...] = ()
    """Those who perceive it whole."""
    claims: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()


class Prepared(NamedTuple):
    preview: Preview
    cause: Callable[[Stage], None]
    revised: Game | None = None
    """The rules from its step on, if it changes them."""
