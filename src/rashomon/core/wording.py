"""Puts ids and percepts into the words of one language."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal, TypeAlias

from rashomon.core.clock import DAY, show_time
from rashomon.core.events import Value, variant_of

Language: TypeAlias = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")
BLANK = re.compile(r"\{(\w+)\}")


@cache
def phrases(lang: Language) -> Mapping[str, str]:
    """The engine's own phrases. Those of a world are in its scenario."""
    return tomllib.loads((files("rashomon.core") / "phrases" / f"{lang}.toml").read_text(encoding="utf-8"))


@cache
def blanks_in(template: str) -> tuple[str, ...]:
    return tuple(BLANK.findall(template))


@dataclass(frozen=True)
class Wording:
    lang: Language
    names: Mapping[str, str]
    reports: Mapping[str, Sequence[str]]
    """Templates by event type. The first whose blanks can all be filled is used."""
    labels: Mapping[str, str]
    """The facts worth showing, with what to call them."""
    descriptions: Mapping[str, str]
    """How places and items look."""

    def phrase(self, key: str, **blanks: object) -> str:
        return phrases(self.lang)[key].format(**blanks)

    def name(self, value: Value) -> str:
        if isinstance(value, str):
            return self.names.get(value, value)
        if isinstance(value, list | tuple):
            *first, last = [self.name(part) for part in value] or [self.phrase("none")]
            return self.phrase("and", first=self.join(first), last=last) if first else last
        if isinstance(value, dict):
            return self.join(f"{self.name(key)} {self.name(part)}" for key, part in value.items())
        if isinstance(value, bool):
            return self.phrase("yes" if value else "no")
        return self.phrase("none") if value is None else f"{round(value, 2):.12g}"

    def when(self, clock: int) -> str:
        return self.phrase("when", day=clock // DAY + 1, time=show_time(clock))

    def sentences(self, *parts: str) -> str:
        return self.phrase("space").join(filter(None, parts))

    def join(self, parts: Iterable[str]) -> str:
        return self.phrase("comma").join(parts)

    def templates(self, type_: str, data: Mapping[str, Value]) -> Sequence[str]:
        if type_ == "published":
            return self.templates(data["event"], data)
        return [*self.reports.get(variant_of(type_, data) or "", ()), *self.reports.get(type_, ())]

    def report(self, type_: str, data: Mapping[str, Value], texts: Mapping[str, str]) -> str | None:
        """A sentence for an event or a percept, or None if it has no wording."""
        for template in self.templates(type_, data):
            if (sentence := self.fill(template, data, texts)) is not None:
                if sentence and "gesture" in texts and "gesture" not in blanks_in(template):
                    return self.phrase("with_gesture", sentence=sentence, gesture=texts["gesture"])
                return sentence or None
        return None

    def fill(self, template: str, data: Mapping[str, Value], texts: Mapping[str, str]) -> str | None:
        if not all(blank in texts or data.get(blank) not in (None, []) for blank in blanks_in(template)):
            return None
        return BLANK.sub(lambda blank: texts[blank[1]] if blank[1] in texts else self.name(data[blank[1]]), template)
