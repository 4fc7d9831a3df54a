"""The kinds of value that a scenario is written in: names, text in two languages, durations and expressions."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, PlainValidator

from rashomon.core.clock import parse_duration, parse_time_of_day, show_time
from rashomon.core.wording import Language
from rashomon.rules.problems import Word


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


type Id = Annotated[str, PlainValidator(_id), PlainSerializer(str)]
type Ids = Annotated[list[Id], BeforeValidator(_listed)]
type Line = Annotated[str, PlainValidator(_line), PlainSerializer(str)]
type Duration = Annotated[int, _parsed(parse_duration), PlainSerializer(lambda ms: f"{ms / 1000:.3f}s")]
type TimeOfDay = Annotated[int, _parsed(parse_time_of_day), PlainSerializer(show_time)]
type Source = Any
"""An expression as written: text, a number, true or false, or a list of those."""
type Effects = Annotated[list[Any], BeforeValidator(_listed)]
Listed = BeforeValidator(_listed)
type Share = Annotated[float, Field(ge=0, le=1)]
type Kind = Literal["person", "place", "item", "team"]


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


type Text = Annotated[Translations, BeforeValidator(_in_both_languages)]
UNSAID = Translations()


class Lines(Translations):
    condition: Source = Field(None, alias="if")


type Voice = Annotated[list[Annotated[Lines, BeforeValidator(_in_both_languages)]], Listed]


class Check(Part):
    that: Source
    otherwise: Text = Field(UNSAID, alias="else")
