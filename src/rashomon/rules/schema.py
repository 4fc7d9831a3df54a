"""The shape of a resolved scenario. A save holds one as JSON."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import Field

from rashomon.beliefs import Policy
from rashomon.core.clock import parse_time_of_day
from rashomon.core.wording import Language
from rashomon.rules.forms import (
    UNSAID,
    Check,
    Duration,
    Effects,
    Id,
    Ids,
    Kind,
    Line,
    Listed,
    Part,
    Source,
    Text,
    TimeOfDay,
    Voice,
)
from rashomon.rules.inner.schema import (
    CommonKnowledge,
    Conversation,
    Goal,
    Insight,
    NamedPolicy,
    Need,
    Predicate,
    Reflection,
    Task,
    Temperament,
    Threshold,
    Tie,
)
from rashomon.rules.looks import Look, Scenery
from rashomon.rules.loops.schema import Clue, Loop, Reply
from rashomon.rules.telling import Narration

MAX_PEOPLE = 20_000


class Thing(Part):
    name: Text = UNSAID
    about: Text = UNSAID
    facts: dict[Id, Any] = {}


class Person(Thing):
    bio: Text = UNSAID
    secret: Text = UNSAID
    goal: Text = UNSAID
    mbti: Line = ""
    temperament: Temperament = Temperament()
    place: Id | None = None
    relationships: dict[Id, Tie] = {}
    knows: Source = None
    hides: Source = None
    lines: dict[Id, Voice] = {}
    look: Look = Look()


class Path(Part):
    takes: Duration = 60_000
    door: Id | None = None


class Place(Thing):
    adjacent: dict[Id, Path] = {}
    at: Text = UNSAID
    """How to say that something happens there, as in `on the dock`."""
    position: tuple[float, float] | None = None
    look: Scenery | None = None


class Item(Thing):
    place: Id | None = None


class Team(Thing):
    goal: Text = UNSAID


class Role(Part):
    name: Text = UNSAID
    brief: Text = UNSAID
    cue: Text = UNSAID
    goal: Text = UNSAID
    team: Id | None = None
    secret: bool = False
    abilities: Ids = []
    count: Annotated[int, Field(ge=0, le=MAX_PEOPLE)] = 0
    rest: bool = False
    to: Id | None = None


class Seat(Part):
    role: Id
    team: Id | None = None
    abilities: Ids | None = None


class Fact(Part):
    of: Annotated[list[Literal["world", "people", "places", "items", "teams"]], Listed] = ["world"]
    start: Any = None
    known: Literal["everyone", "here", "team", "self", "nobody"] | None = None
    label: Text = UNSAID
    shown: bool = True
    fleeting: bool = False
    follows: Source = None


class Target(Part):
    kind: Id = "person"
    among: Source = None
    where: Source = None


class Verb(Part):
    name: Text = UNSAID
    about: Text = UNSAID
    ability: bool | None = None
    during: Ids = []
    condition: Source = Field(None, alias="if")
    targets: dict[Id, Target] = {}
    takes: Duration = 0
    lingers: Duration = 0
    costs: Annotated[int, Field(ge=0)] = 1
    until: Source = None
    focus: float = 0.5
    asleep: bool = False
    needs: Threshold = Threshold()
    cooldown: Duration = 0
    check: Annotated[list[Check], Listed] = []
    do: Effects = []
    report: Text = UNSAID
    audience: Source = None
    salience: float = 0
    speech: bool = False
    passes_for: Id | None = None
    volume: Literal["whisper", "talk", "announce", "shout"] = "talk"
    to: Source = None
    asserts: Source = None
    cites: Source = None
    asks: Source = None
    stance: Literal["propose", "assign", "agree", "refuse", "shelve", "break"] | None = None
    goal: Source = None
    lines: Voice = []
    thinks: Voice = []
    blanks: dict[Id, Source] = Field({}, alias="with")
    appeal: Source = 0


class Phase(Part):
    name: Text = UNSAID
    about: Text = UNSAID
    report: Text = UNSAID
    condition: Source = Field(None, alias="if")
    at: TimeOfDay | None = None
    lasts: Duration | None = None
    who: Source = "living"
    verbs: Ids = []
    other_verbs: bool = False
    turns: Literal["together", "in_order", "free"] = "together"
    rounds: Annotated[int, Field(ge=1, le=1000)] = 1
    optional: bool = False
    reflex: bool = False
    secret: bool = False
    think: Annotated[Duration, Field(ge=1)] = 5000
    pause: Annotated[Duration, Field(ge=1)] = 300_000
    start: Effects = []
    end: Effects = []


class Practice(Part):
    about: Text = UNSAID
    cue: Text = UNSAID
    condition: Source = Field(alias="if")
    verbs: Ids = []


class Device(Part):
    when: Ids = []
    at: TimeOfDay | None = None
    every: Annotated[Duration, Field(ge=1000)] | None = None
    condition: Source = Field(None, alias="if")
    after: Duration = 0
    once: bool = False
    do: Effects


class Option(Part):
    name: Text
    about: Text = UNSAID
    do: Effects = []


class Gate(Part):
    """A choice that is the player's, and no character's."""

    name: Text = UNSAID
    asks: Text
    chosen: Annotated[int, Field(ge=1)] | None = None
    options: Annotated[list[Option], Field(min_length=1)]


class Ending(Part):
    when: Source = None
    after: Duration | None = None
    winner: Source = None
    report: Text = UNSAID


class Question(Part):
    """Something that the final report asks of the truth, and of each character."""

    asks: Text
    about: Source = None
    truth: Source
    belief: Source


class Wards(Part):
    """Copies of some places, one set for so many extras, so that a world grows and does not only fill."""

    hold: Annotated[int, Field(ge=10)]
    places: Annotated[Ids, Field(min_length=1, max_length=40)]
    """Extras start in the first, which also has the path to another ward."""
    apart: Duration = 600_000


class Extras(Part):
    """Names for the people who fill empty seats. Each list runs in step with its translation."""

    given: Text
    family: Text
    bios: Text = UNSAID
    wards: Wards | None = None


class Parameter(Part):
    default: Any
    about: Text = UNSAID
    min: float | None = None
    max: float | None = None
    choices: list[Any] = []


class Scenario(Part):
    name: Line
    title: Text = UNSAID
    premise: Text = UNSAID
    lang: Language | None = None
    starts: TimeOfDay | None = None
    parameters: dict[Id, Parameter] = {}
    people: Annotated[dict[Id, Person], Field(max_length=MAX_PEOPLE)] = {}
    places: dict[Id, Place] = {}
    items: dict[Id, Item] = {}
    teams: dict[Id, Team] = {}
    roles: dict[Id, Role] = {}
    seats: Annotated[int, Field(ge=1, le=MAX_PEOPLE)] | None = None
    extras: Extras | None = None
    fixed: dict[Id, Seat] = {}
    facts: dict[Id, Fact] = {}
    predicates: dict[Id, Predicate] = {}
    policy: NamedPolicy = Policy()
    commons: CommonKnowledge = CommonKnowledge()
    tasks: dict[Id, Task] = {}
    goals: dict[Id, Goal] = {}
    insights: dict[Id, Insight] = {}
    reflection: Reflection = Reflection()
    body: dict[Id, Need] = {}
    conversation: Conversation = Conversation()
    define: dict[Line, Source] = {}
    routines: dict[Id, Effects] = {}
    verbs: dict[Id, Verb] = {}
    phases: Ids = []
    phase_rules: dict[Id, Phase] = {}
    practices: dict[Id, Practice] = {}
    devices: dict[Id, Device] = {}
    loop: Loop | None = None
    clues: dict[Id, Clue] = {}
    replies: dict[Id, Annotated[list[Reply], Listed]] = {}
    cues: dict[Id, Text] = {}
    gates: dict[Id, Gate] = {}
    endings: dict[Id, Ending] = {}
    win_condition: Source = None
    max_rounds: Annotated[int, Field(ge=1)] = 100
    life_goes_on: bool = False
    requires: dict[Id, Check] = {}
    metrics: dict[Id, Source] = {}
    names: dict[Id, Text] = {}
    wording: dict[Id, Text] = {}
    narration: Narration = Narration()
    questions: dict[Id, Question] = {}
    game: Literal["tribe", "mystery", "companion"] | None = None
    """Set by the part of the library that has pages of its own."""
    aliases: dict[Id, Id] = {}
    """For each of the scenario's own people whom another cast replaced, who took the seat."""

    def things(self) -> dict[Kind, dict[str, Thing]]:
        return {"person": {**self.people}, "place": {**self.places}, "item": {**self.items}, "team": {**self.teams}}

    def deck(self) -> list[str]:
        """The counted roles that fixed seats have not already taken."""
        seated = Counter(seat.role for seat in self.fixed.values())
        return [name for name, role in self.roles.items() for _ in range(role.count - seated[name])]

    def roles_to_deal(self) -> list[str]:
        """One for each person without a fixed seat, as far as the roles go."""
        free = len(self.people) - len(self.fixed)
        return (self.deck() + [name for name, role in self.roles.items() if role.rest][:1] * free)[:free]

    def clock_at_start(self) -> int:
        first = self.phase_rules[self.phases[0]].at
        return next(time for time in (self.starts, first, parse_time_of_day("08:00")) if time is not None)
