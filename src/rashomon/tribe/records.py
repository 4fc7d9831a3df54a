"""What is told of a tribe. Text is in the run's language, and a turn is a day, counted from 1."""

from dataclasses import dataclass
from typing import Literal

from rashomon.beliefs import Footing, Standing
from rashomon.runtime.gates import GateChoice, OpenGate
from rashomon.runtime.scene.records import Named

type Form = Literal["explorer", "recorder", "verifier", "guide"]
type Chapter = Literal["learning", "lull", "first_rumour", "between", "second_rumour", "ended"]
type Kind = Literal["where", "returns", "effect"]
type Milestone = Literal[
    "birth", "discovery", "adopted", "rumour", "hurt", "disputed", "traced", "narrowed", "dropped", "lesson", "form",
    "left", "cut", "joined", "ending",
]  # fmt: skip


@dataclass(frozen=True)
class Square:
    id: str
    name: str
    x: int
    y: int
    """Across and down, from 0 in the north-west."""
    region: str
    thing: str | None


@dataclass(frozen=True)
class Resource:
    id: str
    name: str
    shape: Literal["berries", "crystal", "moss"]
    """What it is drawn as."""


@dataclass(frozen=True)
class Land:
    squares: list[Square]
    camp: str
    """The square of the campfire, which everyone leaves in the morning and comes back to."""
    regions: list[Named]
    things: list[Resource]
    skies: list[Named]


@dataclass(frozen=True)
class Outing:
    square: str
    thing: str | None
    """What was tried there. None if it was only a look around."""
    gain: int
    """Energy from it, which is negative for harm."""
    for_a_task: bool
    text: str


@dataclass(frozen=True)
class Held:
    """One forager's own belief."""

    claim: str
    text: str
    kind: Kind
    standing: Standing
    confidence: float
    seen: int
    heard: int
    """Pieces of evidence for it: at first hand, and otherwise."""
    teacher: str | None
    """The forager who handed it over, or who put it forward for the tribe."""


@dataclass(frozen=True)
class Forager:
    id: str
    name: str
    present: bool
    energy: int
    """From 0 to 100."""
    form: Form
    contributed: int
    """Pieces of its evidence on which common knowledge was adopted."""
    retests: int
    authored: int
    """Rules of its own that the tribe adopted."""
    seen: list[str]
    """Squares."""
    trials: dict[str, int]
    """How many it has made, by region."""
    outing: Outing | None
    """That day's. None if it rested."""
    beliefs: list[Held]


@dataclass(frozen=True)
class Hearsay:
    teller: str
    listener: str
    claim: str
    words: str


@dataclass(frozen=True)
class Shortfall:
    what: Literal["confidence", "evidence", "sources", "situations"]
    has: float
    needs: float


@dataclass(frozen=True)
class Lore:
    """A claim before the whole tribe. Its figures are those on which it was adopted, or else those of the day."""

    claim: str
    text: str
    kind: Kind
    status: Footing
    since: int
    author: str | None
    confidence: float
    evidence: int
    sources: list[str]
    lacking: list[Shortfall]
    true: bool | None
    """None unless the truth was asked for."""


@dataclass(frozen=True)
class Task:
    key: str
    kind: Literal["survive", "verify", "investigate"]
    text: str
    since: int
    priority: int
    """1, and one more each time that it went unclaimed and was announced again."""
    claimant: str | None


@dataclass(frozen=True)
class Trial:
    who: str
    turn: int
    sky: str
    region: str
    good: bool
    retest: bool
    """Whether it came after the dispute began."""


@dataclass(frozen=True)
class Case:
    """A dispute over what something does."""

    claim: str
    text: str
    opened: int
    closed: int | None
    skies: list[str]
    regions: list[str]
    """The situations that the claim covers."""
    trials: list[Trial]
    outcome: Literal["open", "narrowed", "refuted", "upheld", "struck"]
    repair: str | None
    """The narrower rule, in words."""
    retracted: list[str]
    """Who has taken it back, in order."""
    planted: bool | None
    """Whether it was a rumour, and no natural error. None unless the truth was asked for."""


@dataclass(frozen=True)
class Attack:
    """What was measured of one rumour. None stands for what has not happened."""

    rumour: str
    planted: int
    reached: list[str]
    """Who has believed it, in the order of the cast."""
    detected: int | None
    """The turn of the attack, from 1, on which the tribe disputed it."""
    repaired: int | None
    """Turns from the first counter-example until nobody held it."""
    wrong: int
    """Acts on its word that did harm, outside any task."""
    situations: int
    """How many of those that it covers were tested for a task before the tribe adopted a verdict."""
    over: bool


@dataclass(frozen=True)
class Postcard:
    turn: int
    kind: Milestone
    text: str
    who: str | None
    square: str | None
    sky: str


@dataclass(frozen=True)
class Secrets:
    rule: str
    zeros: list[str]
    """In whom each rumour was planted."""


@dataclass(frozen=True)
class Destiny:
    id: str
    """`wary`, `gong`, `far_walking`, `timid`, `forgetful` or `muddled`, unless the scenario has others."""
    name: str
    text: str


@dataclass(frozen=True)
class Day:
    """The tribe at the end of one turn, or as far as that turn has been played. Turn 0 is the birth."""

    turn: int
    turns: int
    """The latest turn played."""
    seq: int
    chapter: Chapter
    sky: str
    """`clear` or `rain`."""
    cut: bool
    """Whether the foragers cannot communicate."""
    bare: list[str]
    """Squares that have been picked, and have not grown back."""
    foragers: list[Forager]
    tellings: list[Hearsay]
    """That evening's."""
    news: list[str]
    """What the tribe as a whole did that day."""
    lore: list[Lore]
    growth: list[int]
    """How many claims were common knowledge, for each turn from 0."""
    tasks: list[Task]
    cases: list[Case]
    rules: list[str]
    """The rules of cooperation in force, in words."""
    meta_beliefs: list[str]
    attacks: list[Attack]
    postcards: list[Postcard]
    """All so far."""
    choices: list[GateChoice]
    gate: OpenGate | None
    """The one that waits for the player."""
    ending: Destiny | None
    secrets: Secrets | None
    """None unless the truth was asked for."""


@dataclass(frozen=True)
class Passing:
    giver: str | None
    """None for the tribe's common knowledge."""
    taker: str
    turn: int


@dataclass(frozen=True)
class Hunt:
    """The search for patient zero of the first rumour. Its three kinds of line never mix."""

    rumour: str
    suspects: list[str]
    handed: list[Passing]
    """Who really told whom."""
    claimed: list[Passing]
    """From whom each says that they first had it."""
    tested: list[Trial]
    state: Literal["ready", "running", "player_won", "tribe_won"]
    seconds: float
    """On the player's clock, penalties included."""
    penalty: int
    wrong: list[str]
    """The guesses so far."""
    inquiries: list[str]
    """The steps of the tribe's own inquiry that the clock has reached."""
    tribe_takes: int | None
    """Seconds. None if the tribe never found out."""
    zero: str | None
    """None until one side has won."""


@dataclass(frozen=True)
class Measure:
    """One measure of both attacks, in words. What was not measured says so."""

    name: str
    first: str
    second: str


@dataclass(frozen=True)
class Card:
    ending: Destiny
    """Its id names the totem."""
    seed: int
    turns: int
    choices: list[GateChoice]
    measures: list[Measure]
    rules: list[str]
    notes: list[str]
    """Which minds played, and what was not measured."""
    protocol: str
    """JSON, which `Policy.read` loads."""
    qr: list[str]
    """The protocol itself as a QR code: rows of 0 and 1, with no quiet zone."""
