"""A scenario, compiled and ready to judge by."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from rashomon.core.registry import Registry
from rashomon.rules import schema
from rashomon.rules.atlas import Atlas
from rashomon.rules.forms import Lines
from rashomon.rules.inner.rules import InnerRules
from rashomon.rules.language.expressions import Expression, Vocabulary
from rashomon.rules.language.scope import Scope
from rashomon.rules.loops.rules import LoopRules

if TYPE_CHECKING:
    from rashomon.rules.play.stage import Stage

type Effect = Callable[["Stage", Scope], None]


class Listeners(NamedTuple):
    who: Expression
    hidden: frozenset[str]


class Target(NamedTuple):
    name: str
    among: Expression
    where: Expression


type Voice = tuple[tuple[Lines, Expression], ...]
"""Groups of lines, each with its condition."""


@dataclass(frozen=True)
class Speech:
    to: Expression
    asserts: Expression
    cites: Expression
    asks: Expression
    goal: Expression
    blanks: Mapping[str, Expression]
    lines: Voice
    voices: Mapping[str, Voice]
    """The lines of particular people, which come first."""


@dataclass(frozen=True)
class Verb:
    id: str
    spec: schema.Verb
    needs_ability: bool
    condition: Expression
    targets: tuple[Target, ...]
    checks: tuple[Expression, ...]
    audience: tuple[Listeners, ...]
    reported: bool
    until: Expression
    do: Effect
    appeal: Expression
    thinks: Voice
    speech: Speech | None


@dataclass(frozen=True)
class Practice:
    id: str
    spec: schema.Practice
    condition: Expression
    verbs: Mapping[str, Verb]


@dataclass(frozen=True)
class Phase:
    id: str
    spec: schema.Phase
    condition: Expression
    who: Expression
    verbs: Mapping[str, Verb]
    """Its usual verbs, and those of its practices."""
    usual: Mapping[str, Verb]
    practices: tuple[Practice, ...]
    start: Effect
    end: Effect
    walk: str | None
    """The verb by which people go to a place."""


@dataclass(frozen=True)
class Device:
    id: str
    spec: schema.Device
    condition: Expression
    do: Effect


@dataclass(frozen=True)
class Ending:
    id: str
    spec: schema.Ending
    when: Expression
    winner: Expression


@dataclass(frozen=True)
class Question:
    spec: schema.Question
    about: Expression | None
    truth: Expression
    belief: Expression
    """Reads one character's knowledge."""


@dataclass(frozen=True)
class Rulebook:
    scenario: schema.Scenario
    registry: Registry
    vocabulary: Vocabulary
    atlas: Atlas
    opens_at: int
    verbs: Mapping[str, Verb]
    phases: Mapping[str, Phase]
    devices: Mapping[str, Device]
    triggers: Mapping[str, tuple[Device, ...]]
    gates: Mapping[str, tuple[Effect, ...]]
    """What each option does."""
    endings: Mapping[str, Ending]
    metrics: Mapping[str, Expression]
    questions: Mapping[str, Question]
    inner: InnerRules
    loops: LoopRules
    fleeting: tuple[str, ...]
    delayed: Mapping[str, Effect]
    """The bodies of `after` effects, by a name that their timers hold."""
    mentions: Mapping[str, frozenset[str]]
    """The blanks in each event's wording, in any language."""
    reflects: bool = True
    dice: str | None = None
    """Stands for the seed in every throw of chance, so that a fork goes another way. The deal and whims stay."""
