"""What is told of a claim's lineage. It spans the whole log, and each part says how it stood at the moment asked."""

from dataclasses import dataclass
from typing import Literal

from rashomon.beliefs import Source, Standing

type Fate = Literal["held", "withdrawn", "undone", "ahead"]
"""Evidence is `withdrawn` when retracted or forgotten, `undone` by going back in time, and `ahead` until it comes."""
type Attribution = Literal["origin", "relay", "false"]
"""The source that a teller named began it, only passed it on, or had no part in how it reached the teller."""
type LineKind = Literal["told", "cited", "witnessed", "given", "inferred"]


@dataclass(frozen=True)
class HeldClaim:
    claim: str
    text: str
    true: bool | None
    """None where the log cannot tell."""
    holders: int
    tellings: int


@dataclass(frozen=True)
class ClaimIndex:
    claims: list[HeldClaim]
    total: int


@dataclass(frozen=True)
class LineageNode:
    id: str
    kind: Literal["person", "thing", "witnessed", "given", "inferred"]
    text: str
    """A name; for a first-hand source, what happened; for an inference, its premises."""
    clock: int
    """When it first came into the matter."""
    parent: str | None
    """Where it first had the claim from."""
    reached: str | None
    """Of what is not a person, who first had the claim from it."""
    present: bool
    alive: bool
    standing: Standing | None
    confidence: float | None
    premise: str | None
    """A claim that an inference rests on."""


@dataclass(frozen=True)
class LineageLine:
    """A `cited` line runs from the source that was named to the teller who named it, who may be the same."""

    kind: LineKind
    source: str
    target: str
    supports: bool
    count: int
    lies: int
    overheard: int
    withdrawn: bool
    """Whether all of it is."""
    attribution: Attribution | None
    """Of a `cited` line, the worst."""
    seq: int
    """Of the latest."""


@dataclass(frozen=True)
class LineageStep:
    """One telling, sighting, inference or retraction."""

    seq: int
    clock: int
    source: Source | Literal["retracted"]
    teller: str | None
    hearers: list[str]
    overhearers: list[str]
    others: int
    """How many more it reached than are named."""
    asserted: str
    """The claim, its denial, or another that bears on it."""
    supports: bool
    words: str | None
    """As spoken, if there is a teller who spoke. Otherwise what happened, or the premises."""
    lie: bool
    origin: str | None
    attribution: Attribution | None
    fate: Fate


@dataclass(frozen=True)
class Lineage:
    claim: str
    text: str
    true: bool | None
    standings: dict[str, int]
    """How many people stand each way, drawn or not."""
    nodes: list[LineageNode]
    """Of the whole log, in order of appearance, so that a layout can stay put while time moves."""
    lines: list[LineageLine]
    people: int
    """How many it touches in the whole log, drawn or not."""
    left_out: int
    """How many nodes are not drawn."""
    steps: list[LineageStep]
    earlier: int
    later: int
    """How many steps are left out at each end."""
    names: dict[str, str]
    """Of everyone and everything in the steps."""
