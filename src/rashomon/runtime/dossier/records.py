"""The parts of a dossier. Every time is on the story's clock, and every text in the run's language."""

from dataclasses import dataclass
from typing import Literal

from rashomon.beliefs import Source, Standing
from rashomon.core.events import Value
from rashomon.llm import Call, Message
from rashomon.runtime.tracing import LinkKind


@dataclass(frozen=True)
class SpeltNotion:
    """A claim, a goal or an insight."""

    predicate: str
    subject: SpeltNotion | str | None
    object: Value
    conditions: dict[str, Value]
    holds: bool


@dataclass(frozen=True)
class Recalled:
    number: int
    """In the character's own count."""
    seq: int
    clock: int
    text: str
    source: Literal["seen", "heard", "inferred"]
    teller: str | None
    importance: float
    layer: Literal["working", "episodic", "long-term"]


@dataclass(frozen=True)
class MemoryPage:
    memories: list[Recalled]
    exact: int
    """How many of them, from the first, hold every word that was sought. The rest are only called to mind."""
    more: bool


@dataclass(frozen=True)
class KnownFacts:
    subject: str
    facts: dict[str, Value]
    text: str


@dataclass(frozen=True)
class KnownClue:
    clue: str
    loop: int
    meta: bool
    text: str


@dataclass(frozen=True)
class LivedLoop:
    number: int
    chapter: str | None
    result: str
    lasted: int
    events: list[str]
    learnt: list[str]
    knowledge: list[str]
    text: str


@dataclass(frozen=True)
class HeldBelief:
    claim: SpeltNotion
    key: str
    """The claim as one value, by which it is traced."""
    confidence: float
    """In the claim. Below a half, the character leans to its denial."""
    standing: Standing
    source: Source
    teller: str | None
    origin: str | None
    teller_name: str | None
    origin_name: str | None
    text: str
    leaning: str
    """The claim or its denial, whichever the character finds likelier."""
    true: bool | None
    """Of the leaning. None where the log cannot tell."""


@dataclass(frozen=True)
class HeldInsight:
    insight: SpeltNotion
    cites: list[int]
    cited: list[Recalled]
    text: str


@dataclass(frozen=True)
class FeelingChange:
    feeling: str
    by: float
    value: float
    because: Value
    claim: SpeltNotion | None
    memory: int
    text: str
    recalled: Recalled
    cause: Reason | None


@dataclass(frozen=True)
class Relationship:
    who: str
    trust: float
    fear: float
    suspicion: float
    impression: str
    unlocked: list[str]
    unlocked_names: list[str]
    history: list[FeelingChange]
    text: str


@dataclass(frozen=True)
class PlanEntry:
    goal: SpeltNotion | None
    origin: Literal["wanted", "agreed", "given", "own"]
    done: int
    steps: int
    blocked: str | None
    text: str
    aim: str
    next: str | None
    pursued: bool
    """Whether the character's last decision served it."""


@dataclass(frozen=True)
class Briefing:
    """What the character is told outright."""

    persona: str
    role: str
    goal: str
    body: list[str]


@dataclass(frozen=True)
class Profile:
    """A `Portrait`, with who the character is, and with the event behind each memory."""

    id: str
    character: str
    seq: int
    name: str
    role: str | None
    role_name: str | None
    faction: str | None
    faction_name: str | None
    alive: bool
    place: str | None
    persona: str
    secret: str
    brief: Briefing
    temperament: dict[str, float]
    body: dict[str, float]
    knowledge: list[KnownClue | KnownFacts]
    beliefs: list[HeldBelief]
    memories: list[Recalled]
    insights: list[HeldInsight]
    relationships: list[Relationship]
    plan: list[PlanEntry]
    timeline: list[LivedLoop]
    archive: list[LivedLoop]
    profile: dict[str, str | int]


@dataclass(frozen=True)
class NeedCurve:
    id: str
    name: str | None
    """None where the scenario gives it none."""
    levels: list[float]
    """One for each of the times."""


@dataclass(frozen=True)
class BodyCurves:
    times: list[int]
    """Log time, which runs on when the story goes back. A sudden change is two levels at one time."""
    clocks: list[int]
    needs: list[NeedCurve]


@dataclass(frozen=True)
class Decided:
    seq: int
    clock: int
    verb: str
    targets: list[str]
    text: str
    thought: str | None
    """None once it has been erased."""
    plain: bool
    """Whether the engine worded the thought, for a mind that gave none."""
    outcome: str
    """What it said there and then, or why it failed."""


@dataclass(frozen=True)
class ActPage:
    acts: list[Decided]
    more: bool


@dataclass(frozen=True)
class Reason:
    """A link of a chain of reasons. It explains the nearest before it that is less deep."""

    depth: int
    kind: LinkKind
    text: str
    seq: int | None
    clock: int | None


@dataclass(frozen=True)
class Weighed:
    text: str
    appeal: float
    chosen: bool


@dataclass(frozen=True)
class Exchange:
    call: Call
    prompt: list[Message] | None
    """None once it has been erased."""
    reply: str | None
    reply_is_erased: bool


@dataclass(frozen=True)
class Deliberation:
    mind: str
    """The one that plays the character now. A save does not say which did earlier."""
    exchange: Exchange | None
    """The last in which a model decided for it."""
    decided: Decided | None
    offers: list[Weighed]
    """What it could choose from in that decision, the most appealing first."""
    offers_left_out: int


@dataclass(frozen=True)
class NamedRule:
    kind: Literal["verb", "device", "phase", "ending"]
    id: str
    name: str
    about: str


@dataclass(frozen=True)
class InterviewAnswer:
    text: str
    voice: Literal["built-in", "model", "fallback"]
    """With `fallback` a model was asked, and the built-in wording stands because its answers were of no use."""
    memories: list[Recalled]
