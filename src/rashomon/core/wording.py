"""Puts ids and percepts into the words of one language."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from rashomon.core.clock import DAY, show_time
from rashomon.core.events import Value, variant_of
from rashomon.core.notions import claim_in, holds, is_notion, notion

type Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = ("en", "zh")
DENYING = "not "
"""A cue that begins so stands for the denial, as `not innocent` does among the cues of `guilty`."""
BLANK = re.compile(r"\{(\w+)\}")


@cache
def phrases(lang: Language) -> Mapping[str, str]:
    """The engine's own phrases. Those of a world are in its scenario."""
    parts = (part for part in (files("rashomon.core") / "phrases").iterdir() if part.name.endswith(f"{lang}.toml"))
    return {key: text for part in parts for key, text in tomllib.loads(part.read_text(encoding="utf-8")).items()}


@cache
def blanks_in(template: str) -> tuple[str, ...]:
    return tuple(BLANK.findall(template))


@cache
def gist(template: str) -> str:
    """Its longest run of fixed words, by which it is known whatever fills its blanks."""
    return max(BLANK.split(template)[::2], key=len).strip()


def tokens_in(text: str) -> int:
    """On the safe side, in English and in Chinese."""
    return (len(text.encode()) + 2) // 3


class Qualifier(NamedTuple):
    """One thing that a claim may depend on."""

    values: Sequence[str]
    says: str
    otherwise: str


class Saying(NamedTuple):
    """How a predicate, a goal or an insight is put into words, and how it is known in typed ones."""

    says: str
    denies: str = ""
    i_say: str = ""
    i_deny: str = ""
    importance: float = 0.5
    cues: Sequence[str] = ()
    subjects: Sequence[str] = ()
    objects: Sequence[str] = ()
    per: int = 0
    is_distinct: bool = False
    """Whether a cue alone says enough to tell which claim is meant."""
    conditions: Mapping[str, Qualifier] = {}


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
    sayings: Mapping[str, Saying]
    idioms: Sequence[tuple[str, str]] = ()
    """What a template gives, such as "in the stairs", and what to say instead."""
    cues: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Further words by which a verb or a target is known in typed text, in every language."""
    own_phrases: Mapping[str, str] = field(default_factory=dict)
    """Those of a prompt template, which take the place of the engine's."""

    def phrase(self, key: str, **blanks: object) -> str:
        return (self.own_phrases.get(key) or phrases(self.lang)[key]).format(**blanks)

    def name(self, value: Value, speaker: str | None = None) -> str:
        if isinstance(value, str):
            return self._notion(value, speaker) if is_notion(value) else self.names.get(value, value)
        if isinstance(value, list | tuple):
            *first, last = [self.name(part, speaker) for part in value] or [self.phrase("none")]
            return self.phrase("and", first=self.join(first), last=last) if first else last
        if isinstance(value, dict):
            return self.join(f"{self.name(key)} {self.name(part)}" for key, part in value.items())
        if isinstance(value, bool):
            return self.phrase("yes" if value else "no")
        return self.phrase("none") if value is None else f"{round(value, 2):.12g}"

    def is_claim(self, key: str) -> bool:
        """Whether a value from outside is a claim that this world can make."""
        try:
            claim = claim_in(key)
            saying = self.sayings[claim.predicate]
        except ValueError, TypeError, KeyError, AttributeError:
            return False
        allowed = {(name, value) for name, qualifier in saying.conditions.items() for value in qualifier.values}
        others = [(name, type(value)) for name, value in claim.conditions if (name, str(value)) not in allowed]
        timed = others == [("time", int)] * bool(saying.per)
        in_range = claim.subject in saying.subjects and (
            claim.object in saying.objects if saying.objects else claim.object is None
        )
        return timed and in_range and key == notion(claim, holds(key))

    def importance(self, key: str) -> float:
        saying = self.sayings.get(claim_in(key).predicate)
        return saying.importance if saying else 0

    def act(self, verb: str, targets: Sequence[str]) -> str:
        name = self.phrase("wait") if verb == "wait" else self.name(verb)
        return self.phrase("act_on", verb=name, targets=self.join(map(self.name, targets))) if targets else name

    def sentence(self, clause: str) -> str:
        ended = clause.rstrip('”"')[-1:] in ".!?。！？…"
        return _capitalised(clause if ended else clause + self.phrase("stop"))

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
                return self._annotated(sentence, data, texts) if sentence and type_ == "said" else sentence or None
        return None

    def fill(
        self, template: str, data: Mapping[str, Value], texts: Mapping[str, str], speaker: str | None = None
    ) -> str | None:
        if not all(blank in texts or data.get(blank) not in (None, []) for blank in blanks_in(template)):
            return None

        def filling(blank: re.Match[str]) -> str:
            if blank[1] in texts:
                return texts[blank[1]]
            name = self.name(data[blank[1]], speaker)
            if (actor := data.get("actor")) and "{actor}" in template[: blank.start()]:
                whose = self.phrase("whose", name=self.name(actor))
                name = name.replace(whose, self.phrase("own"), 1) if name.startswith(whose) else name
            opens_sentence = template[: blank.start()][-2:] in ("", ". ", "? ", "! ")
            return _capitalised(name) if opens_sentence and name != data[blank[1]] else name

        return self.idiomatic(BLANK.sub(filling, template))

    def idiomatic(self, text: str) -> str:
        for usual, own in self.idioms:
            text = text.replace(usual, own)
        return text

    def _annotated(self, sentence: str, data: Mapping[str, Value], texts: Mapping[str, str]) -> str:
        """A line of speech, with whatever was conveyed that its words do not show."""
        shown, notes = sentence.casefold(), []
        if (gesture := texts.get("gesture")) and gesture.casefold() not in shown:
            notes.append(gesture)
        if unsaid := self._unsaid(data.get("claims", ()), data.get("actor"), shown):
            notes.append(self.phrase("asserting", claims=self.name(unsaid)))
        if (origin := data.get("origin")) not in (None, data.get("actor")) and self.name(
            origin
        ).casefold() not in shown:
            notes.append(self.phrase("citing", origin=self.name(origin)))
        if data.get("lies"):
            notes.append(self.phrase("lying"))
        return (
            self.phrase("with_note", sentence=sentence, note=self.phrase("semicolon").join(notes))
            if notes
            else sentence
        )

    def _unsaid(self, claims: Sequence[str], speaker: str | None, shown: str) -> list[str]:
        """ "I was in the hall, with Bo" says of Bo what it says of the speaker."""
        said = [claim for claim in claims if self.name(claim, speaker).casefold() in shown]
        matters = {replace(claim_in(claim), subject="") for claim in said}
        return [
            claim
            for claim in claims
            if claim not in said
            and not (
                replace(parts := claim_in(claim), subject="") in matters
                and self.name(parts.subject).casefold() in shown
            )
        ]

    def _notion(self, key: str, speaker: str | None) -> str:
        """A clause with no capital and no full stop, so that it can stand inside a sentence."""
        claim = claim_in(key)
        saying = self.sayings.get(claim.predicate) or Saying(str(claim))
        own = (saying.i_say if holds(key) else saying.i_deny) if claim.subject == speaker else ""
        template = own or (saying.says if holds(key) else saying.denies or self.phrase("untrue", claim=saying.says))
        blanks: dict[str, Value] = {"subject": claim.subject, "about": claim.subject, "object": claim.object}
        if speaker and speaker == claim.object != claim.subject:
            template = template.replace("{object}", self.phrase("me"))
        blanks |= {name: show_time(int(str(at)) * 1000) if name == "time" else at for name, at in claim.conditions}
        for name, qualifier in saying.conditions.items():
            template = template.replace(f"{{{name}}}", qualifier.says if name in blanks else qualifier.otherwise)
        clause = self.idiomatic(BLANK.sub(lambda blank: self.name(blanks.get(blank[1])), template))
        return clause.replace(self.phrase("whose", name=self.name(speaker)), self.phrase("my")) if speaker else clause


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
