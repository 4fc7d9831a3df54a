"""One character's inner life: what it believes, feels, has concluded and means to do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from rashomon.beliefs import Source, Standing
from rashomon.core.events import Value
from rashomon.core.notions import affirmed, denied, holds

FEELINGS = ("trust", "fear", "suspicion")
AXES = ("extraversion", "intuition", "feeling", "judging")
MOST_INSIGHTS = 5
WORTH_A_LINE = 0.3
"""The importance below which a conclusion is left out of a prompt."""
FIRST_HAND = ("witnessed", "given")
AIM = "aim"
type Act = Sequence[str]
"""A verb and its targets."""


class Stance(NamedTuple):
    """Where a character stands on a claim, as the engine last judged it."""

    claim: str
    confidence: float
    standing: Standing
    source: Source
    """How it came by its best reason."""
    teller: str | None
    origin: str | None
    """Whose word it is, as far as the character has been told. None if it is its own."""

    @property
    def leaning(self) -> str:
        """The claim or its denial, whichever it finds likelier."""
        return self.claim if self.confidence >= 0.5 else denied(self.claim)


class Bond(NamedTuple):
    trust: float = 0.5
    fear: float = 0
    suspicion: float = 0


class Insight(NamedTuple):
    key: str
    cites: Sequence[int]
    """The numbers of the memories that it rests on."""
    times: int
    ripe: bool
    """Whether it has evidence enough to be held."""


class Item(NamedTuple):
    """One line of a plan."""

    goal: str | None
    """None for the steps that a mind set itself."""
    origin: Literal["wanted", "agreed", "given", "own"]
    since: int
    steps: int = 0
    done: int = 0
    next: Act | None = None
    on_the_way: bool = False
    """Whether the next act only walks to where the step is taken."""
    blocked: Mapping[str, Value] | None = None
    """The data of a `failed` event, which words the reason."""
    retry: int = 0
    acts: Sequence[Act] = ()
    grounds: Sequence[str] = ()

    @property
    def key(self) -> str:
        return self.goal or AIM


class Memory(NamedTuple):
    number: int
    """In the character's own count."""
    clock: int
    text: str
    source: Literal["seen", "heard", "inferred"]
    teller: str | None
    importance: float
    layer: Literal["working", "episodic", "long-term"]


@dataclass(slots=True)
class Inner:
    stances: dict[str, Stance] = field(default_factory=dict)
    """By claim, the latest judged last."""
    bonds: dict[str, Bond] = field(default_factory=dict)
    caught: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The lies that it has found out, by liar."""
    hunches: tuple[Insight, ...] = ()
    """Insights held and in the making, the strongest first."""
    reflected: tuple[int, int] = (0, 0)
    """When it last reflected, and on how many memories."""
    musing: bool = False
    """Whether it has had new insights since it last decided anything."""
    own_words: dict[str, str] = field(default_factory=dict)
    """How its mind worded an insight, or under `AIM` its own plan."""
    body: dict[str, tuple[float, int]] = field(default_factory=dict)
    """Each need's level when it was last set, and the time of that."""
    plan: tuple[Item, ...] = ()
    finished: dict[str, int] = field(default_factory=dict)
    pursuing: str | None = None
    """The key of the plan item that its last decision served."""

    @property
    def insights(self) -> list[Insight]:
        return [hunch for hunch in self.hunches if hunch.ripe][:MOST_INSIGHTS]

    def confidence(self, claim: str) -> float:
        stance = self.stances.get(affirmed(claim))
        return 0.5 if stance is None else stance.confidence if holds(claim) else 1 - stance.confidence

    def believes(self, claim: str) -> bool:
        stance = self.stances.get(affirmed(claim))
        return stance is not None and stance.standing == ("adopted" if holds(claim) else "rejected")

    def bond(self, other: str) -> Bond:
        return self.bonds.get(other, _STRANGER)

    def copy(self) -> Inner:
        tables = ("stances", "bonds", "caught", "own_words", "body", "finished")
        return replace(self, **{name: getattr(self, name).copy() for name in tables})


_STRANGER = Bond()
