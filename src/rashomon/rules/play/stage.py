"""One step in the making: logs each event, folds it at once, and notes what must follow from it."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rashomon.core.agenda import PERSON
from rashomon.core.chance import Chance
from rashomon.core.events import (
    AT_PLACE,
    EVERYONE,
    IN_TEAM,
    STARTLING,
    WORLD,
    Audience,
    Change,
    Event,
    Timer,
    Value,
    triggers_of,
    variant_of,
)
from rashomon.core.fold import Hearing
from rashomon.core.notions import claim_in, is_notion
from rashomon.core.state import State
from rashomon.rules.language.scope import Insides, Scope, as_list
from rashomon.rules.problems import fault
from rashomon.rules.rulebook import Device, Listeners, Rulebook

MAX_EFFECTS = 20_000
"""In one step, with a further hundred for each person."""


class ToolCall(NamedTuple):
    key: str
    tool: str
    arguments: Mapping[str, Value]


def picture_scope(rules: Rulebook, state: State, seed: int, who: str) -> Scope:
    """Reads only what this character has perceived."""
    chance, memories = Chance(rules.dice or seed, "picture", who, state.now), partial(state.memories.recent, who)
    picture, clock = state.pictures.of(who), rules.opens_at + state.now
    insides = Insides(state, who)
    return Scope(picture, rules.atlas, seed, chance, state.now, clock, insides, {"me": who}, memories=memories, memo={})


def truth_scope(rules: Rulebook, state: State, seed: int, chance: Chance, names: Mapping[str, Value]) -> Scope:
    clock = rules.opens_at + state.now
    return Scope(state.world, rules.atlas, seed, chance, state.now, clock, Insides(state), dict(names), state)


class Stage:
    def __init__(self, rules: Rulebook, state: State, seed: int, purpose: str, delay: int = 0) -> None:
        self.rules, self.state, self.seed, self.world = rules, state, seed, state.world
        self.step = state.step + 1
        # Moving the clock with no event folds the same way as the first event of the step would.
        state.time += delay
        state.now += delay
        self._chance = Chance(rules.dice or seed, purpose, state.now)
        self._effects_left = MAX_EFFECTS + 100 * len(rules.scenario.people)
        self.events: list[tuple[Event, list[Hearing]]] = []
        self.triggered: deque[tuple[Device, Event, list[Hearing], int]] = deque()
        self.unweighed = 0
        """The first of the events that have yet to reach beliefs and plans."""
        self.cause: int | None = None
        """The event that the rule now running answers to."""
        self.depth = 0
        """How many devices stand between the step's cause and what is happening now."""
        self.startled: list[tuple[str, str, float]] = []
        """Who perceived something salient, its type, and how salient."""
        self.changed: set[str] = {"now"}
        self.tool_calls: list[ToolCall] = []
        self.ending: str | None = None
        self.loop_result: str | None = None
        self.leaving: tuple[str | None] | None = None
        """Set to close the phase: with the phase to jump to, or with None to end it as usual."""

    def scope(self, **names: Value) -> Scope:
        return truth_scope(self.rules, self.state, self.seed, self._chance, names)

    def picture_scope(self, who: str) -> Scope:
        return picture_scope(self.rules, self.state, self.seed, who)

    def note(self, fact: str) -> Value:
        """A fact of the world. The engine's own begin with an underscore, and nobody perceives them."""
        return self.world.get(WORLD, fact)

    def spend(self, culprit: object) -> None:
        self._effects_left -= 1
        if self._effects_left < 0:
            raise fault(
                culprit, f"One step ran over {MAX_EFFECTS:,} effects, the limit. Do devices trigger each other?"
            )

    def emit(
        self,
        type_: str,
        audiences: Sequence[Audience],
        *,
        actor: str | None = None,
        place: str | None = None,
        data: Mapping[str, Value] | None = None,
        changes: Sequence[Change] = (),
        timers: Sequence[tuple[str, Timer | None]] = (),
        texts: Mapping[str, str] | None = None,
        salience: float = 0,
    ) -> None:
        """`audiences` has no default: whoever logs an event must say who perceives it, even if that is nobody."""
        state, data = self.state, data or {}
        if actor and not place:
            place = self.world.get(actor, "place")
        event = Event(
            *(state.seq + 1, self.step, state.time, type_, actor, place, data),
            tuple([audience for audience in audiences if audience.who]),
            *(tuple(changes), tuple(timers), texts or {}, salience),
        )
        hearings = state.apply(event)
        self.events.append((event, hearings))
        self.changed.update([change[1] for change in changes])
        for trigger in triggers_of(event):
            for device in self.rules.triggers.get(trigger, ()):
                self.triggered.append((device, event, hearings, self.depth + 1))
        # A conversation wakes its members by giving them the floor.
        if salience > (STARTLING if "talk" in data and type_ == "said" else 0):
            self.startled += [(who, type_, salience) for who in self.witnesses(hearings) if who != actor]

    def witnesses(self, hearings: Sequence[Hearing]) -> list[str]:
        everyone = self.world.of_kind("person")
        reached = (
            everyone if members is None else members for audience, members in hearings if audience.fields is not None
        )
        return list(dict.fromkeys(who for members in reached for who in members))

    def schedule(self, *timers: tuple[str, Timer | None], notes: Mapping[str, Value] | None = None) -> None:
        """Bookkeeping that nobody perceives."""
        changes = [(WORLD, fact, value) for fact, value in (notes or {}).items()]
        self.emit("scheduled", (), changes=changes, timers=timers)

    def timer(self, key: str, wait: int, kind: str, **data: Value) -> tuple[str, Timer]:
        return key, Timer(self.state.now + wait, kind, data)

    def free_key(self, name: str) -> str:
        """A key for one of many timers of the same rule, which no other rule's timers affect."""
        count = (self.note(f"_count {name}") or 0) + 1
        self.schedule(notes={f"_count {name}": count})
        return f"{name}#{count}"

    def is_busy(self, who: str) -> bool:
        return self.state.agenda.get(PERSON + who) is not None

    def fields(self, type_: str, data: Mapping[str, Value], *texts: str) -> tuple[str, ...]:
        """All that can be perceived of an event: its data, and its actor and place if its wording shows them."""
        mentions = self.rules.mentions
        worded_as = data["event"] if type_ == "published" else type_
        shown = mentions.get(variant_of(worded_as, data) or "", mentions.get(worded_as, frozenset({"actor"})))
        return (*(field for field in ("actor", "place") if field in shown), *data, *texts)

    def audiences(self, listeners: Iterable[Listeners], scope: Scope, fields: tuple[str, ...]) -> list[Audience]:
        return [
            Audience(self.groups(who(scope), who.source), tuple([field for field in fields if field not in hidden]))
            for who, hidden in listeners
        ]

    def groups(self, value: Value, culprit: object = None) -> tuple[str, ...]:
        """A place stands for whoever is in it, and a team for its living members."""
        groups = []
        for who in as_list(value):
            kind = self.world.get(who, "kind") if isinstance(who, str) else None
            if who == EVERYONE or kind == "person":
                groups.append(who)
            elif kind in ("place", "team"):
                groups.append((AT_PLACE if kind == "place" else IN_TEAM) + who)
            elif who is not None:
                raise fault(culprit, f"'{who}' cannot be an audience. Name people, places, teams, everyone or nobody.")
        return tuple(groups)

    def notions(self, value: Value, culprit: object, kind: str = "predicates") -> list[str]:
        """`kind` names the section of the scenario that declares them."""
        found = [key for key in as_list(value) if key is not None]
        for key in found:
            if not is_notion(key) or claim_in(key).predicate not in getattr(self.rules.scenario, kind):
                raise fault(culprit, f"'{culprit}' gave '{key}'. Name one of the {kind}, with brackets after it.")
        return found

    def entities(self, value: Value, culprit: object, *kinds: str) -> list[str]:
        found = [entity for entity in as_list(value) if entity is not None]
        for entity in found:
            kind = self.world.get(entity, "kind") if isinstance(entity, str) else None
            if kind is None or (kinds and kind not in kinds):
                wanted = " or ".join(kinds or ("person", "place", "item", "team"))
                raise fault(culprit, f"'{culprit}' gave '{entity}', which is no {wanted}.")
        return found
