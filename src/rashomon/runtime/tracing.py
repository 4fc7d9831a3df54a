"""Walks from an act or a belief back through its grounds and tellers to the first event."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rashomon.beliefs import Evidence
from rashomon.core.events import INNER_EVENTS, Event, Percept, Value, fields_of
from rashomon.core.inner import Item
from rashomon.core.notions import claim_in, notion
from rashomon.core.state import State
from rashomon.core.view import View
from rashomon.minds import describing

MOST_REASONS = 12
"""Under one link. The latest are shown."""
MOST_MEMORIES = 4
_TOLD_ELSEWHERE = {*INNER_EVENTS, "arrived", "left", "dealt"}
LinkKind = Literal[
    "act", "thought", "plan", "belief", "evidence", "relationship", "feeling", "insight", "memory", "event"
]


class Link(NamedTuple):
    depth: int
    kind: LinkKind
    text: str
    seq: int | None = None
    """The event in the log."""
    clock: int | None = None


@dataclass
class Tracer:
    """`view` and `state` are as they were at the moment in question."""

    view: View
    state: State
    event: Callable[[int], Event]
    clock: Callable[[Event], int]
    _shown: set[int] = field(default_factory=set)

    def decision(self, decided: Event) -> Iterator[Link]:
        view, words, data = self.view, self.view.wording, decided.data
        act = words.phrase("why_act", name=words.name(view.me), act=words.act(data["verb"], data["targets"]))
        yield self._at(0, "act", act, decided)
        if thought := decided.texts.get("thought"):
            yield Link(1, "thought", words.phrase("thinks", name=words.name(view.me), thought=thought))
        for item in view.inner.plan:
            if item.key == data.get("goal"):
                yield Link(
                    1,
                    "plan",
                    words.phrase(f"why_plan_{item.origin}", item=describing.plan_item(view, item, for_a_menu=False)),
                )
                if item.origin == "given" and (cause := self._intervention_behind(item)):
                    yield from self._told(cause, 2)
                yield from self.grounds(item.grounds, 2)
                yield from self._memories(
                    lambda percept: percept.type == "said" and percept.data.get("goal") == data["goal"], 2
                )
        yield from self.grounds(data["grounds"], 1)
        people = [target for target in data["targets"] if target in view.facts and target != view.me]
        yield from self._memories(
            lambda percept: percept.type not in _TOLD_ELSEWHERE and any(map(percept.mentions, people)), 1
        )

    def clue(self, clue: str) -> Iterator[Link]:
        stream = self.state.memories.stream(self.view.me)
        yield Link(0, "belief", self.view.wording.descriptions.get(clue, clue))
        # A meta clue outlives the memory of learning it.
        for percept, seq in zip(stream.percepts, stream.events, strict=True):
            if percept.type == "clue" and percept.data["kind"] == clue and (cause := self.event(seq).data["cause"]):
                yield from self._told(self.event(cause), 1)

    def grounds(self, keys: Iterable[str], depth: int) -> Iterator[Link]:
        inner, insights = self.view.inner, {insight.key: insight for insight in self.view.inner.insights}
        for key in sorted(keys, key=lambda key: key not in inner.bonds):
            if key in inner.stances:
                yield Link(depth, "belief", describing.belief(self.view, inner.stances[key]))
                claim = claim_in(key)
                held = self.state.testimony.record.held(self.view.me, claim)
                yield from self._evidence([e for e in held if e.bearing(claim, [claim.predicate])], depth + 1)
            elif key in insights:
                yield Link(depth, "insight", describing.insight(self.view, insights[key]))
                for number in insights[key].cites:
                    yield from self._memory(number, depth + 1)
            elif key in inner.bonds:
                yield Link(depth, "relationship", describing.opinion(self.view, key))
                yield from self._feelings(key, depth + 1)

    def _intervention_behind(self, item: Item) -> Event | None:
        """The one in whose step the goal joined the plan. Several may share that instant."""
        stream = self.state.memories.stream(self.view.me)
        for seq, percept in zip(stream.events, stream.percepts, strict=True):
            if percept.type == "intervened" and percept.time == item.since:
                cause = self.event(seq)
                for event in map(self.event, range(seq + 1, self.state.seq + 1)):
                    if event.step != cause.step:
                        break
                    plan = event.data["plan"] if event.type == "planned" and event.actor == self.view.me else ()
                    if any(entry["goal"] == item.goal and entry["since"] == item.since for entry in plan):
                        return cause
        return None

    def _evidence(self, held: Iterable[Evidence], depth: int) -> Iterator[Link]:
        words, record = self.view.wording, self.state.testimony.record
        # Of one teller's repetitions the first is shown, unless a later one names a source.
        tellings = {(e.teller or e.id, e.claim, e.supports, e.said_origin): e for e in reversed(list(held))}
        for evidence in sorted(tellings.values(), key=lambda evidence: evidence.id)[-MOST_REASONS:]:
            event = self.event(int(evidence.event)) if evidence.event else None
            blanks = {
                "holder": evidence.holder,
                "teller": evidence.teller,
                "claim": notion(evidence.claim, evidence.supports),
            }
            came_later = evidence.source == "given" and event and event.step > self.event(1).step
            key = "why_given_later" if came_later else f"why_{evidence.source}"
            text = words.phrase(key, **{name: words.name(value) for name, value in blanks.items()})
            is_new = event is None or event.seq not in self._shown
            yield (
                self._at(depth, "evidence", words.sentence(text), event)
                if event
                else Link(depth, "evidence", words.sentence(text))
            )
            if event and is_new:
                yield from self._told(event, depth + 1)
            if is_new or evidence.source == "inferred":
                yield from self._evidence((record.evidence[id_] for id_ in evidence.grounds), depth + 1)

    def _feelings(self, other: str, depth: int) -> Iterator[Link]:
        stream = self.state.memories.stream(self.view.me)
        changes = [
            self.event(seq)
            for seq, percept in zip(stream.events, stream.percepts, strict=True)
            if percept.type == "felt" and percept.data["toward"] == other
        ]
        for change in changes[-MOST_REASONS:]:
            yield from self._told(change, depth, "feeling")
            if (cause := change.data["cause"]) and cause not in self._shown:
                yield from self._with_its_cause(self.event(cause), depth + 1)

    def _with_its_cause(self, event: Event, depth: int) -> Iterator[Link]:
        yield from self._told(event, depth)
        if event.type == "caught_lying":
            record = self.state.testimony.record
            lie = record.evidence[event.data["evidence"]]
            proof = (
                e
                for e in record.held(lie.holder, lie.claim)
                if e.teller is None and e.bearing(lie.claim, [lie.claim.predicate])
            )
            yield from self._evidence([lie, *proof], depth + 1)

    def _memories(self, bears: Callable[[Percept], bool], depth: int) -> Iterator[Link]:
        first = self.view.perceived - len(self.view.memories) + 1
        numbers = [
            n for n, percept in enumerate(self.view.memories, first) if bears(percept) and self.view.memory.numbered(n)
        ]
        events = self.state.memories.stream(self.view.me).events
        for number in [number for number in numbers if events[number - 1] not in self._shown][-MOST_MEMORIES:]:
            yield from self._memory(number, depth)

    def _memory(self, number: int, depth: int) -> Iterator[Link]:
        seq = self.state.memories.stream(self.view.me).events[number - 1]
        if memory := self.view.memory.numbered(number):
            self._shown.add(seq)
            yield Link(depth, "memory", memory.text, seq, memory.clock)

    def _told(self, event: Event, depth: int, kind: Literal["event", "feeling"] = "event") -> Iterator[Link]:
        self._shown.add(event.seq)
        if text := self.view.wording.report(event.type, fields_of(event), event.texts):
            yield self._at(depth, kind, text, event)

    def _at(self, depth: int, kind: Value, text: str, event: Event) -> Link:
        return Link(depth, kind, text, event.seq, self.clock(event))
