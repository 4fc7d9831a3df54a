"""The shape of a resolved scenario. A save holds one as JSON."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, PlainValidator

from rashomon.core.clock import parse_duration, parse_time_of_day, show_time
from rashomon.core.wording import Language
from rashomon.rules.problems import Word

MAX_PEOPLE = 20_000


def _id(value: object) -> str:
    if isinstance(value, dict | list) or value is None:
        raise ValueError("Expected a single name here.")
    text = value if isinstance(value, str) else str(value).lower()
    for mark, name in (("：", "colon"), ("，", "comma"), ("、", "comma")):
        if mark in text:
            raise ValueError(f"'{text}' holds a full-width {name} '{mark}'. Use a plain {name} and a space.")
    if not text.strip() or text.startswith("@"):
        raise ValueError("A name cannot be empty or begin with '@'.")
    return text


def _line(value: object) -> str:
    if isinstance(value, dict | list):
        raise ValueError("Expected text here. If it starts with { or holds ': ', put it in quotes.")
    return value if isinstance(value, Word) else str(value)


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _in_both_languages(value: object) -> object:
    return value if isinstance(value, dict | BaseModel) else {"en": value}


def _parsed(parse: Callable[[str], int]) -> BeforeValidator:
    return BeforeValidator(lambda value: parse(str(value)))


Id: TypeAlias = Annotated[str, PlainValidator(_id), PlainSerializer(str)]
Ids: TypeAlias = Annotated[list[Id], BeforeValidator(_listed)]
Line: TypeAlias = Annotated[str, PlainValidator(_line), PlainSerializer(str)]
Duration: TypeAlias = Annotated[int, _parsed(parse_duration), PlainSerializer(lambda ms: f"{ms / 1000:.3f}s")]
TimeOfDay: TypeAlias = Annotated[int, _parsed(parse_time_of_day), PlainSerializer(show_time)]
Source: TypeAlias = Any
"""An expression as written: text, a number, true or false, or a list of those."""
Effects: TypeAlias = Annotated[list[Any], BeforeValidator(_listed)]
Kind: TypeAlias = Literal["person", "place", "item", "team"]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True, allow_inf_nan=False)


class Translations(Part):
    """One or more wordings in each language. A missing language borrows the other's."""

    en: Annotated[list[Line], BeforeValidator(_listed)] = []
    zh: Annotated[list[Line], BeforeValidator(_listed)] = []

    def all(self, lang: Language) -> list[str]:
        return getattr(self, lang) or self.en or self.zh

    def one(self, lang: Language) -> str:
        return " ".join(self.all(lang)).strip()


Text: TypeAlias = Annotated[Translations, BeforeValidator(_in_both_languages)]
UNSAID = Translations()


class Lines(Translations):
    condition: Source = Field(None, alias="if")


class Thing(Part):
    name: Text = UNSAID
    about: Text = UNSAID
    facts: dict[Id, Any] = {}


class Person(Thing):
    bio: Text = UNSAID
    secret: Text = UNSAID
    goal: Text = UNSAID
    mbti: Line = ""
    place: Id | None = None


class Path(Part):
    takes: Duration = 60_000
    door: Id | None = None


class Place(Thing):
    adjacent: dict[Id, Path] = {}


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
    abilities: Ids = []
    count: Annotated[int, Field(ge=0, le=MAX_PEOPLE)] = 0
    rest: bool = False


class Seat(Part):
    role: Id
    team: Id | None = None
    abilities: Ids | None = None


class Fact(Part):
    of: Annotated[list[Literal["world", "people", "places", "items", "teams"]], BeforeValidator(_listed)] = ["world"]
    start: Any = None
    known: Literal["everyone", "here", "team", "self", "nobody"] | None = None
    label: Text = UNSAID
    shown: bool = True


class Target(Part):
    kind: Id = "person"
    among: Source = None
    where: Source = None


class Check(Part):
    that: Source
    otherwise: Text = Field(UNSAID, alias="else")


class Verb(Part):
    name: Text = UNSAID
    about: Text = UNSAID
    ability: bool | None = None
    during: Ids = []
    condition: Source = Field(None, alias="if")
    targets: dict[Id, Target] = {}
    takes: Duration = 0
    focus: float = 0.5
    cooldown: Duration = 0
    check: Annotated[list[Check], BeforeValidator(_listed)] = []
    do: Effects = []
    report: Text = UNSAID
    audience: Source = None
    salience: float = 0
    speech: bool = False
    to: Source = None
    lines: Annotated[list[Annotated[Lines, BeforeValidator(_in_both_languages)]], BeforeValidator(_listed)] = []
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
    secret: bool = False
    think: Annotated[Duration, Field(ge=1)] = 5000
    pause: Annotated[Duration, Field(ge=1)] = 300_000
    start: Effects = []
    end: Effects = []


class Device(Part):
    when: Ids = []
    at: TimeOfDay | None = None
    every: Annotated[Duration, Field(ge=1000)] | None = None
    condition: Source = Field(None, alias="if")
    after: Duration = 0
    once: bool = False
    do: Effects


class Ending(Part):
    when: Source = None
    after: Duration | None = None
    winner: Source = None
    report: Text = UNSAID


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
    fixed: dict[Id, Seat] = {}
    facts: dict[Id, Fact] = {}
    define: dict[Line, Source] = {}
    routines: dict[Id, Effects] = {}
    verbs: dict[Id, Verb] = {}
    phases: Ids = []
    phase_rules: dict[Id, Phase] = {}
    devices: dict[Id, Device] = {}
    endings: dict[Id, Ending] = {}
    win_condition: Source = None
    max_rounds: Annotated[int, Field(ge=1)] = 100
    life_goes_on: bool = False
    metrics: dict[Id, Source] = {}
    names: dict[Id, Text] = {}
    wording: dict[Id, Text] = {}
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
