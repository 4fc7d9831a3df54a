"""What a mind is given, and what it gives back."""

from collections.abc import Collection, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from rashomon.core.chance import Chance
from rashomon.core.events import Percept, Value
from rashomon.core.inner import Act, Inner, Memory
from rashomon.core.loops import Life
from rashomon.core.wording import Wording

WAIT, REPLY = "wait", "reply"


class Proposal(NamedTuple):
    verb: str
    targets: tuple[str, ...] = ()
    words: str = ""
    """What to say, for a verb of speech. Left empty, the character says one of the verb's own lines."""
    thought: str = ""
    """Private: it is logged, and nobody perceives it."""
    gesture: str = ""
    """What the speaker is seen to do, apart from the words."""
    claims: tuple[str, ...] = ()
    """What the words assert, besides what the verb does."""
    origin: str | None = None
    """Whose word those claims are said to be. With none, they are hearsay."""
    question: str | None = None
    """Whom or what the words ask about."""
    screened: Literal["", "asked_again", "replaced"] = ""
    """What the speech guard did about the words."""
    then: tuple[Act, ...] = ()
    """Acts to follow this one, which become an item of the plan."""
    aim: str = ""
    """What those acts are for."""
    insight: Reflection | None = None


class Reflection(NamedTuple):
    """An insight of the mind's own. It is dropped unless the memories that it cites exist, and bear on it."""

    key: str
    cites: tuple[int, ...]
    words: str = ""


class Offer(NamedTuple):
    """An act that looks possible to the character. It may still fail for a reason that the character cannot see."""

    verb: str
    targets: tuple[str, ...] = ()
    appeal: float = 0
    speech: bool = False
    claims: tuple[str, ...] = ()
    """What it would assert."""
    goal: str | None = None
    """The key of the plan item that it would serve."""

    def accept(self, words: str = "", thought: str = "", gesture: str = "") -> Proposal:
        return Proposal(self.verb, self.targets, words, thought, gesture)


class Lapse(NamedTuple):
    """A mind's failure to decide. The character is lost in thought, and is asked again."""

    reason: str
    cure: str = ""
    replies: tuple[str, ...] = ()
    """Keys of the stored replies that were of no use."""


@dataclass(frozen=True)
class Brief:
    """What a character is told outright, in the run's language."""

    premise: str
    persona: str
    role: str
    cue: str
    """The question put to it when it may speak."""
    goal: str
    phase: str
    verbs: Mapping[str, str]
    secrets: tuple[str, ...]
    """The parts of all this that it keeps to itself."""
    impressions: Mapping[str, str]
    """What it thought of others when the story began."""
    body: tuple[str, ...]
    """The needs that it can feel, in words."""
    lessons: tuple[str, ...]
    """The kinds of insight that can be had about a person."""


class Recollection(Protocol):
    """A character's memories as they stood at one moment."""

    def working(self, tokens: int) -> list[Memory]:
        """The last minutes and the latest conversation, oldest first."""

    def recall(
        self, query: str, tokens: int, without: Collection[int] = (), *, only_relevant: bool = False
    ) -> list[Memory]:
        """What bears most on the query, leaving out the memories with those numbers. Oldest first."""

    def numbered(self, number: int) -> Memory | None: ...


class Recollected(NamedTuple):
    """What a character brings with it from loop to loop."""

    clues: tuple[str, ...]
    timeline: tuple[Life, ...]


class Script(NamedTuple):
    line: str
    to: str
    is_small_talk: bool
    """Whether it only fills a silence, so that other words would do as well."""
    bio: str
    """All that may be told of the speaker. Its secret is left out."""


@dataclass(frozen=True)
class Glance:
    """As much of a View as the built-in minds read. All that their character knows has gone into the offers."""

    me: str
    clock: int
    """Milliseconds since the midnight before the story began."""
    offers: tuple[Offer, ...]
    luck: int
    """Drawn from the run's seed, which would itself give away the deal."""

    @property
    def may_speak(self) -> bool:
        return any(offer.speech for offer in self.offers)

    def chance(self) -> Chance:
        """Randomness that comes out the same whenever this moment is played again."""
        return Chance(self.luck, self.clock)


@dataclass(frozen=True)
class View(Glance):
    """Everything that one character knows at one moment, and nothing else."""

    now: int
    """Milliseconds since the story began, as percepts count them."""
    brief: Brief
    facts: Mapping[str, Mapping[str, Value]]
    """What it believes of the world, of itself, and of whoever and whatever is at hand."""
    memories: tuple[Percept, ...]
    """Its latest percepts, oldest first."""
    perceived: int
    """The number of the last of them, in the character's own count."""
    memory: Recollection = field(compare=False)
    inner: Inner
    temperament: Mapping[str, float]
    at_leisure: bool
    """Whether it acts in its own time and is in no conversation, so that it can plan ahead."""
    by_reflex: bool
    """Whether the choice is one that a model leaves to instinct."""
    in_stride: Offer | None
    """The next step of what it was just doing, if nothing has happened to make it think again."""
    habits: frozenset[str]
    """The keys of the goals that it may follow without a thought, as long as nothing has stirred it."""
    past: Recollected
    script: Script | None
    """Set when all that it has to do is to say a line that the rules have chosen."""
    wording: Wording

    def label(self, offer: Offer) -> str:
        return " ".join([offer.verb, *map(self.wording.name, offer.targets)])


type Decision = Proposal | Lapse


class Mind(Protocol):
    def decide(self, view: View) -> Decision | Future[Decision] | None:
        """Answer now, answer later with a future, or leave the answer to a person with None."""
