"""The records of the log: what happened, and what each audience perceived of it."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

Value: TypeAlias = Any
"""Anything JSON can hold. An entity is its id, and an unknown fact is None."""
Change: TypeAlias = tuple[str, str, Value]
"""Entity, fact, new value."""

WORLD = "world"
EVERYONE = "@everyone"
AT_PLACE = "@at:"
IN_TEAM = "@team:"

ENGINE_EVENTS: Mapping[str, tuple[str, ...]] = {
    "began": (),
    "dealt": ("who", "role", "team"),
    "revised": (),
    "scheduled": (),
    "phase_change": ("phase", "round"),
    "asked": (),
    "started": ("verb", "targets", "thought"),
    "acted": ("verb", "targets", "thought"),
    "passed": ("thought",),
    "failed": ("verb", "why", "thought"),
    "lost_in_thought": ("reason", "instinct"),
    "interrupted": ("verb", "by"),
    "said": ("act", "text", "gesture", "to"),
    "changed": ("of", "fact", "value"),
    "learned": (),
    "left": ("to",),
    "arrived": ("from",),
    "blocked": ("door",),
    "died": ("who", "cause", "by"),
    "published": ("event",),
    "intended": ("tool", "arguments"),
    "returned": ("tool", "status", "result"),
    "intervened": (),
    "went_back": ("kind", "step", "remember"),
    "erased": ("events",),
    "ended": ("ending", "winner"),
}
"""The types that only the engine logs, with their fields. A scenario adds its own."""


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


class Percept(NamedTuple):
    """The part of an event that someone perceived."""

    time: int
    """Story time, in milliseconds."""
    type: str
    data: Mapping[str, Value]
    """Holds `actor` and `place` too, if they were perceived."""
    texts: Mapping[str, str]


def fields_of(event: Event) -> dict[str, Value]:
    return {"actor": event.actor, "place": event.place, **event.data}


def record_of(event: Event) -> dict[str, Value]:
    """The event as rules read it."""
    return {**fields_of(event), "type": event.type, "time": event.time / 1000, "public": is_public(event)}


def is_public(event: Event) -> bool:
    return any(EVERYONE in audience.who and audience.fields is not None for audience in event.audiences)


def percept_of(event: Event, fields: tuple[str, ...], story_time: int) -> Percept:
    data = {key: value for key, value in fields_of(event).items() if key in fields}
    return Percept(story_time, event.type, data, {key: text for key, text in event.texts.items() if key in fields})


def variant_of(type_: str, data: Mapping[str, Value]) -> str | None:
    """A narrower name for an event, such as `died.poison`, which wording and devices may use."""
    field = _VARIANT_FIELDS.get(type_, "kind")
    return f"{type_}.{data[field]}" if isinstance(data.get(field), str) else None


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
}
