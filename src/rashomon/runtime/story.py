"""The log as people and programs read it: whole, or as one character lived it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rashomon.core.events import AT_PLACE, INNER_EVENTS, Audience, Event, Value, fields_of, is_public, percept_of
from rashomon.core.fold import Hearing
from rashomon.core.notions import spelt_out
from rashomon.core.wording import Wording


class Line(NamedTuple):
    type: str
    """The event's type, or `thought`."""
    clock: int
    text: str
    private: bool
    inner: bool = False
    """Whether it is the engine's account of what goes on inside a character."""


@dataclass(frozen=True)
class Moment:
    """An event, with who perceived it and when it fell in the story."""

    event: Event
    hearings: Sequence[Hearing]
    clock: int
    wording: Wording
    people: Collection[str]
    """Everyone who was in the story by then."""
    ends_step: bool = True
    """Whether it is the last event of its step. A character's share never says."""

    def audience(self) -> list[str]:
        if any(members is None for _, members in self.hearings):
            return list(self.people)
        return [member for _, members in self.hearings for member in members or ()]

    def audience_of(self, who: str) -> Audience | None:
        if who not in self.people:
            return None
        return next((audience for audience, members in self.hearings if members is None or who in members), None)

    def as_perceived_by(self, who: str, number: int) -> Moment | None:
        """The character's share of it, under the character's own number, or None if it left no memory."""
        audience = self.audience_of(who)
        if audience is None or audience.fields is None:
            return None
        _, type_, data, texts, salience = percept_of(self.event, audience.fields, 0)
        rest = {key: value for key, value in data.items() if key not in ("actor", "place")}
        actor, place = data.get("actor"), data.get("place")
        event = Event(number, 0, self.event.time, type_, actor, place, rest, (), (), (), texts, salience)
        return Moment(event, [Hearing(audience, [who])], self.clock, self.wording, self.people)

    def record(self) -> dict[str, Value]:
        event = self.event
        head = {"seq": event.seq, "time": event.time / 1000, "type": event.type, "actor": event.actor}
        erased = {"text": ""} if event.type == "said" else {}
        return {
            **head,
            "place": event.place,
            "audience": self.audience(),
            "data": {**spelt_out(dict(event.data)), **erased, **event.texts},
        }

    def lines(self) -> Iterator[Line]:
        event, words = self.event, self.wording
        if "thought" in event.texts:
            thought = words.phrase("thinks", name=words.name(event.actor), thought=event.texts["thought"])
            yield Line("thought", self.clock, thought, True, bool(event.data.get("plain")))
        text: str | None
        if event.type == "lost_in_thought":
            key = "acts_on_instinct" if event.data["instinct"] else "lost_in_thought"
            text = words.phrase(
                key, name=words.name(event.actor), reason=event.texts.get("reason") or words.phrase("erased")
            )
        elif event.audiences and (event.type == "left" or not any(a.fields is not None for a in event.audiences)):
            return  # the arrival tells of the walk, and a silent event has nothing to tell
        elif event.type == "arrived" and "kind" in event.data and (event.audiences or self.audience() == [event.actor]):
            return  # passing through matters only to someone who watches it
        else:
            text = words.report(event.type, fields_of(event), event.texts)
        if text:
            in_view = "talk" in event.data or any(w.startswith(AT_PLACE) for a in event.audiences for w in a.who)
            private = bool(event.audiences) and not (in_view or is_public(event))
            yield Line(event.type, self.clock, text, private, event.type in INNER_EVENTS)


def as_lived_by(moments: Iterable[Moment], who: str, after: int = 0) -> Iterator[Moment]:
    for moment in moments:
        if share := moment.as_perceived_by(who, after + 1):
            after += 1
            yield share
