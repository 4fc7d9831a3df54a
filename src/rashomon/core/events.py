"""The records of the log: what happened, and what each audience perceived of it."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

type Value = Any
"""Anything JSON can hold. An entity is its id, and an unknown fact is None."""
type Change = tuple[str, str, Value]
"""Entity, fact, new value."""

WORLD = "world"
EVERYONE = "@everyone"
AT_PLACE = "@at:"
IN_TEAM = "@team:"
STARTLING = 0.5
SHOCK = "shock"
"""What a device listens for, to hear of any event whose salience is above `STARTLING`."""

ENGINE_EVENTS: Mapping[str, tuple[str, ...]] = {
    "began": (),
    "dealt": ("who", "role", "team"),
    "revised": (),
    "scheduled": (),
    "phase_change": ("phase", "round"),
    "asked": (),
    "decided": ("verb", "targets", "goal", "progress", "grounds", "thought"),
    "started": ("verb", "targets"),
    "acted": ("verb", "targets"),
    "passed": (),
    "failed": ("verb", "why", "target"),
    "lost_in_thought": ("reason", "instinct"),
    "interrupted": ("verb", "by"),
    "said": (
        *("act", "text", "gesture", "to", "volume", "claims", "origin", "question", "stance", "goal"),
        *("lies", "talk", "round", "screened"),
    ),
    "talk_closed": ("talk", "outcome", "rounds", "speakers", "members", "goal", "party"),
    "concluded": ("outcome", "speakers", "goal", "claim", "doubt"),
    "evidence": ("holders", "claim", "source", "teller", "origin"),
    "retracted": ("claim",),
    "faded": (),
    "forgot": (),
    "pooled": (),
    "common": ("kind", "claim", "author", "was", "instead", "count", "sources", "confidence", "by"),
    "traced": ("kind", "claim", "giver"),
    "amended": (),
    "task": ("kind", "tasks"),
    "gate": ("kind", "gate", "option"),
    "clue": ("kind",),
    "chapter": ("kind",),
    "loop_began": ("kind", "who"),
    "loop_ending": ("kind",),
    "loop_ended": ("kind",),
    "judged": ("claim", "confidence", "standing", "source", "teller", "origin"),
    "caught_lying": ("liar", "claim"),
    "felt": ("kind", "feeling", "toward", "by", "value", "because", "claim"),
    "reflected": (),
    "insight": ("insight", "cites", "text"),
    "planned": (),
    "achieved": ("goal",),
    "changed": ("of", "fact", "value"),
    "learned": (),
    "left": ("to",),
    "arrived": ("from", "kind"),
    "blocked": ("door",),
    "died": ("who", "cause", "by"),
    "published": ("event",),
    "intended": ("tool", "arguments"),
    "returned": ("tool", "status", "result"),
    "intervened": ("kind", "who", "text", "claims", "goal", "devices"),
    "went_back": ("kind", "step", "remember"),
    "erased": ("events",),
    "ended": ("ending", "winner"),
}
"""The types that only the engine logs, with their fields. A scenario adds its own."""
EVENT_HEAD = frozenset({"actor", "place", "type", "time", "public", "salience"})
"""What rules can read of every event."""
INNER_EVENTS = frozenset({"concluded", "judged", "caught_lying", "felt", "insight", "achieved"})
"""The percepts that come from within."""


class Audience(NamedTuple):
    """Some perceivers and their share of an event. A character in several audiences gets the first."""

    who: tuple[str, ...]
    """Characters and groups. A group means its members just before the event."""
    fields: tuple[str, ...] | None
    """Which of actor, place, data and texts they perceive. None teaches facts and leaves no memory."""
    learns: tuple[Change, ...] = ()


class Timer(NamedTuple):
    due: int
    """Story time, in milliseconds."""
    kind: str
    data: Mapping[str, Value]


class Event(NamedTuple):
    seq: int
    step: int
    time: int
    """Log time in milliseconds. It never decreases, even when the story goes back."""
    type: str
    actor: str | None
    place: str | None
    data: Mapping[str, Value]
    audiences: tuple[Audience, ...]
    changes: tuple[Change, ...]
    timers: tuple[tuple[str, Timer | None], ...]
    """Timers set, or cancelled with None, by key."""
    texts: Mapping[str, str]
    """Free text. It can be erased, so no rule reads it."""
    salience: float = 0


class Percept(NamedTuple):
    """The part of an event that someone perceived."""

    time: int
    """Story time, in milliseconds."""
    type: str
    data: Mapping[str, Value]
    """Holds `actor` and `place` too, if they were perceived."""
    texts: Mapping[str, str]
    salience: float = 0

    def record(self) -> dict[str, Value]:
        """As rules read it."""
        return {**self.data, "type": self.type, "time": self.time / 1000, "salience": self.salience}

    def mentions(self, entity: str) -> bool:
        quoted = json.dumps(entity, ensure_ascii=False)
        values = [part for value in self.data.values() for part in (value if isinstance(value, list) else [value])]
        return any(part == entity or (isinstance(part, str) and part[:1] == "@" and quoted in part) for part in values)


def fields_of(event: Event) -> dict[str, Value]:
    return {"actor": event.actor, "place": event.place, **event.data}


def record_of(event: Event) -> dict[str, Value]:
    """The event as rules read it."""
    head = {"type": event.type, "time": event.time / 1000, "public": is_public(event), "salience": event.salience}
    return {**fields_of(event), **head}


def is_public(event: Event) -> bool:
    return any(EVERYONE in audience.who and audience.fields is not None for audience in event.audiences)


def percept_of(event: Event, fields: tuple[str, ...], story_time: int) -> Percept:
    data = {key: value for key, value in fields_of(event).items() if key in fields}
    texts = {key: text for key, text in event.texts.items() if key in fields}
    return Percept(story_time, event.type, data, texts, event.salience)


def variant_of(type_: str, data: Mapping[str, Value]) -> str | None:
    """A narrower name for an event, such as `died.poison`, which wording and devices may use."""
    field = _VARIANT_FIELDS.get(type_, "kind")
    return f"{type_}.{data[field]}" if isinstance(data.get(field), str) else None


def triggers_of(happening: Event | Percept) -> tuple[str, ...]:
    """The names under which a rule can listen for it."""
    type_, shock = happening.type, SHOCK if happening.salience > STARTLING else ""
    return type_, variant_of(type_, happening.data) or "", shock


_VARIANT_FIELDS = {
    "said": "act",
    "died": "cause",
    "phase_change": "phase",
    "ended": "ending",
    "failed": "why",
    "changed": "fact",
    "started": "verb",
    "acted": "verb",
    "interrupted": "verb",
    "dealt": "role",
    "returned": "status",
    "talk_closed": "outcome",
    "concluded": "outcome",
    "judged": "standing",
}
