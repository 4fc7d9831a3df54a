"""The parts of a scenario that describe inner life and conversation."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from rashomon.beliefs import Policy
from rashomon.core.inner import FEELINGS
from rashomon.rules.forms import UNSAID, Check, Duration, Id, Ids, Listed, Part, Share, Source, Text, Translations

MINUTE = 60_000

type NamedPolicy = Annotated[
    Policy, BeforeValidator(lambda value: Policy.named(value) if isinstance(value, str) else value)
]


class Sighting(Part):
    """An event that shows a claim to whoever perceives the fields that it reads."""

    when: Id
    subject: Source
    object: Source = None


class Condition(Part):
    """Something that a claim may depend on."""

    among: Annotated[Ids, Field(min_length=2, max_length=16)]
    says: Text = UNSAID
    otherwise: Text = Field(UNSAID, alias="else")


class Predicate(Part):
    name: Text = UNSAID
    subject: Ids = ["person"]
    object: Ids = []
    single: bool = False
    per: Duration = 0
    conditions: Annotated[dict[Id, Condition], Field(max_length=3)] = {}
    says: Text
    denies: Text = UNSAID
    i_say: Text = UNSAID
    i_deny: Text = UNSAID
    cues: Text = UNSAID
    distinct: bool = False
    importance: Share = 0.5
    deed: bool = False
    damning: bool = False
    lasting: bool = True
    known: Source = None
    truth: Source = None
    seen: Annotated[list[Sighting], Listed] = []


class Step(Part):
    verb: Id | None = None
    target: Source = None
    at: Source = None
    until: Source = None


class Goal(Part):
    says: Text
    who: Ids = []
    about: Source = None
    condition: Source = Field(None, alias="if")
    secret: bool = False
    filler: bool = False
    habit: bool = False
    steps: Annotated[list[Step], Listed] = []
    check: Annotated[list[Check], Listed] = []
    done: Source = None
    again: Duration | None = None
    expires: Duration | None = None
    appeal: Source = 1


class Insight(Part):
    says: Text
    when: Ids = []
    about: Source = None
    condition: Source = Field(None, alias="if")
    holds: Source = Field(None, alias="while")
    least: Annotated[int, Field(ge=1)] = 1
    weight: float = 1
    personal: bool = False


class CommonKnowledge(Part):
    about: Ids = []
    kept_on: Id | None = None
    memory: Duration | None = None
    patience: Duration = 10 * 24 * 60 * MINUTE
    raise_after: Annotated[int, Field(ge=1)] = 3


class Task(Part):
    says: Text
    about: Source


class Reflection(Part):
    every: Annotated[Duration, Field(ge=1000)] = 180 * MINUTE


class Level(Translations):
    above: Share


class Need(Part):
    start: Share = 0
    per_hour: float = 0
    levels: list[Level] = []


class Temperament(Part):
    extraversion: Share | None = None
    intuition: Share | None = None
    feeling: Share | None = None
    judging: Share | None = None


class Threshold(Part):
    trust: Share | None = None
    fear: Share | None = None
    suspicion: Share | None = None

    def levels(self) -> dict[str, float]:
        return {feeling: getattr(self, feeling) for feeling in FEELINGS if getattr(self, feeling) is not None}


class Tie(Threshold):
    impression: Text = UNSAID


class Conversation(Part):
    rounds: Annotated[int, Field(ge=1, le=1000)] = 6
    think: Annotated[Duration, Field(ge=1)] = 10_000
    react_within: Duration = 90_000
