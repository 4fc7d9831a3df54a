"""Checks that a scenario's parts fit one another."""

from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from rashomon.core.errors import suggest
from rashomon.core.events import ENGINE_EVENTS, EVENT_HEAD, SHOCK, WORLD, Value
from rashomon.core.view import WAIT
from rashomon.core.wording import blanks_in
from rashomon.rules.forms import Translations
from rashomon.rules.lexicon import is_reported
from rashomon.rules.problems import Problems, key_in
from rashomon.rules.schema import Scenario
from rashomon.rules.vocabulary import declared_facts

_NOT_TRIGGERS = {"asked", "scheduled", "learned", "planned", "reflected", "pooled", "faded", "forgot"}
_NOT_TARGETS = {"me", "verb", "why", "act", "text", "to", *EVENT_HEAD}
_FOR_SPEECH = {"volume", "asserts", "cites", "asks", "stance", "goal", "passes_for"}
_GIVEN_ELSEWHERE = {"kind", "alive", "place", "adjacent", "role", "abilities", "phase", "round", "ending", "winner"}


class Soundness:
    def __init__(self, scenario: Scenario, event_fields: Mapping[str, Collection[str]], problems: Problems) -> None:
        self._scenario, self._event_fields, self._problems = scenario, event_fields, problems
        self._facts = declared_facts(scenario)
        self._speech = [name for name, verb in scenario.verbs.items() if verb.speech]
        self._triggering = event_fields.keys() - _NOT_TRIGGERS

    def check(self, reports: Mapping[str, Translations]) -> None:
        self._things()
        self._roles()
        self._verbs_and_phases()
        self._inner_life()
        self._commons_and_gates()
        self._loops()
        self._devices()
        self._endless_devices()
        for key, report in reports.items():
            type_ = key.partition(".")[0]
            if type_ in self._event_fields:
                self._blanks(report, self._event_fields[type_])

    def _refers(self, names: Iterable[str | None], what: str, known: Collection[str]) -> None:
        for name in names:
            if name is not None and name not in known:
                self._problems.add(name, f"There is no {what} '{name}'. {suggest(name, known)}")

    def _blanks(self, text: Translations, fields: Collection[str]) -> None:
        for template in (*text.en, *text.zh):
            for blank in set(blanks_in(template)).difference(fields):
                self._problems.add(template, f"Nothing can fill {{{blank}}} here. {suggest(blank, fields)}")

    def _things(self) -> None:
        scenario, kinds = self._scenario, {WORLD: "world"}
        if not scenario.people:
            self._problems.add(scenario.name, "Nobody is in this scenario. Add 'people:', 'roles:' or 'seats:'.")
        for kind, things in scenario.things().items():
            for name in things:
                if kinds.setdefault(name, kind) != kind:
                    self._problems.add(name, f"'{name}' is already the id of a {kinds[name]}. Rename this {kind}.")
        values = [(name, fact.start) for name, fact in scenario.facts.items()]
        values += [
            entry for things in scenario.things().values() for thing in things.values() for entry in thing.facts.items()
        ]
        for fact, value in values:
            self._fact(fact, value, kinds)
        for name, person in scenario.people.items():
            self._problems.at(name)
            self._refers([person.place], "place", scenario.places)
        holders = {*scenario.places, *scenario.people}
        for name, item in scenario.items.items():
            self._problems.at(name)
            self._refers([item.place], "place or person", holders)
        for name, place in scenario.places.items():
            self._problems.at(name)
            self._refers(place.adjacent, "place", scenario.places)
            self._refers((path.door for path in place.adjacent.values()), "item", scenario.items)

    def _fact(self, fact: str, value: Value, entities: Collection[str]) -> None:
        if fact.startswith("_") or (fact in _GIVEN_ELSEWHERE and value is not None):
            self._problems.add(fact, f"The engine keeps '{fact}' itself. Give this fact another name.")
        elif isinstance(value, dict) or (isinstance(value, list) and any(isinstance(v, dict | list) for v in value)):
            self._problems.add([value, fact], "A fact holds a number, a word, true or false, or a plain list of those.")
        elif isinstance(value, str) and value.lower() in ("yes", "no") and value not in entities:
            self._problems.add(value, f"'{value}' is read as a word, which counts as true. Write true or false.")

    def _roles(self) -> None:
        scenario = self._scenario
        for name, role in scenario.roles.items():
            self._problems.at(name)
            self._refers([role.team], "team", scenario.teams)
            self._refers(role.abilities, "verb", scenario.verbs)
            self._refers([role.to], "person", {*scenario.people, *scenario.aliases})
        for who, seat in scenario.fixed.items():
            self._problems.at(who)
            self._refers([seat.team], "team", scenario.teams)
            self._refers(seat.abilities or (), "verb", scenario.verbs)
            if scenario.win_condition and scenario.teams and not (seat.team or scenario.roles[seat.role].team):
                self._problems.add(who, f"'{who}' is on no team. Add 'faction:'. {suggest('', scenario.teams)}")
        wanted = len(scenario.fixed) + len(scenario.deck())
        if wanted > len(scenario.people):
            message = f"The roles need {wanted} people, and there are {len(scenario.people)}. Add seats, or deal fewer."
            self._problems.add([name for name, role in scenario.roles.items() if role.count], message)

    def _verbs_and_phases(self) -> None:
        scenario = self._scenario
        for name, verb in scenario.verbs.items():
            self._problems.at(name)
            if name == WAIT or (name in ENGINE_EVENTS and is_reported(verb)):
                self._problems.add(name, f"The engine uses the name '{name}'. Give this verb another.")
            for target in verb.targets.keys() & {*_NOT_TARGETS, *(ENGINE_EVENTS["said"] if verb.speech else ())}:
                self._problems.add(name, f"A target cannot be called '{target}'. Give it another name.")
            self._refers(verb.during, "phase", {*scenario.phase_rules, *scenario.practices})
            if not verb.speech and (spoken := _FOR_SPEECH & verb.model_fields_set):
                self._problems.add(name, f"Only speech takes '{min(spoken)}'. Add 'speech: true' to '{name}'.")
            self._refers([verb.passes_for], "verb of speech", self._speech)
            if verb.needs.levels() and "target" not in verb.targets:
                self._problems.add(name, f"'needs' is of feelings toward a 'target', and '{name}' has none. Add one.")
            for lines in verb.thinks:
                self._blanks(lines, {"me", *verb.targets})
            for lines in (*verb.lines, *(own for p in scenario.people.values() for own in p.lines.get(name, ()))):
                self._blanks(lines, {"me", *verb.targets, *verb.blanks})
        for name, phase in scenario.phase_rules.items():
            self._problems.at(name)
            self._refers(phase.verbs, "verb", scenario.verbs)
            if phase.secret and not phase.lasts:
                self._problems.add(name, f"The secret phase '{name}' needs 'lasts', so that its length tells nothing.")

        for name, practice in scenario.practices.items():
            self._problems.at(name)
            self._refers(practice.verbs, "verb", scenario.verbs)
        for name, question in scenario.questions.items():
            self._problems.at(name)
            self._blanks(question.asks, ["about"] * (question.about is not None))

    def _inner_life(self) -> None:
        scenario, at = self._scenario, self._problems.at
        for name, person in scenario.people.items():
            self._refers(
                person.relationships, "person", scenario.people.keys() - {at(name)} if person.relationships else ()
            )
            self._refers(person.lines, "verb of speech", self._speech)
        terms = {
            *scenario.things(),
            *scenario.names,
            *scenario.roles,
            *(e for g in scenario.things().values() for e in g),
        }
        for name, predicate in scenario.predicates.items():
            at(name)
            self._refers([*predicate.subject, *predicate.object], "kind, id or name", terms)
            self._triggers(seen.when for seen in predicate.seen)
            for form in (predicate.says, predicate.denies, predicate.i_say, predicate.i_deny):
                slots = [*["object"] * bool(predicate.object), *["time"] * bool(predicate.per), *predicate.conditions]
                self._blanks(form, ["subject", *slots])
            for blank, condition in predicate.conditions.items():
                self._refers(condition.among, "id or name", terms)
                self._blanks(condition.says, [blank])
            if predicate.conditions and (predicate.per or "time" in predicate.conditions):
                self._problems.add(name, f"'{name}' has 'conditions', so it cannot be about a time too.")
        seekers = {*scenario.people, *scenario.roles, *scenario.teams, *scenario.aliases}
        for name, goal in scenario.goals.items():
            at(name)
            self._refers(goal.who, "person, role or team", seekers)
            self._refers((step.verb for step in goal.steps), "verb", scenario.verbs)
            self._blanks(goal.says, ["about"])
            if not all(step.verb or step.at for step in goal.steps):
                self._problems.add(name, f"Each step of '{name}' needs a 'verb', an 'at', or both.")
        for name, insight in scenario.insights.items():
            at(name)
            self._triggers(insight.when)
            self._blanks(insight.says, ["about"])

    def _commons_and_gates(self) -> None:
        scenario = self._scenario
        self._refers(scenario.commons.about, "predicate", scenario.predicates)
        self._refers([scenario.commons.kept_on], "item", scenario.items)
        if scenario.commons.about and not scenario.commons.kept_on:
            self._problems.add(scenario.commons.about, "Common knowledge is read from an item. Name it in 'kept_on'.")
        for task in scenario.tasks.values():
            self._blanks(task.says, ["about"])
        for name, gate in scenario.gates.items():
            if (gate.chosen or 0) > len(gate.options):
                self._problems.add(
                    name, f"'{name}' has {len(gate.options)} options, so {gate.chosen} cannot be chosen."
                )

    def _loops(self) -> None:
        scenario, at = self._scenario, self._problems.at
        things = {entity for group in scenario.things().values() for entity in group}
        for name in scenario.clues.keys() & {*things, *scenario.names}:
            self._problems.add(key_in(scenario.clues, name), f"'{name}' already names something. Rename this clue.")
        self._refers(scenario.replies, "person", scenario.people)
        for who, replies in scenario.replies.items():
            at(who)
            self._refers(
                (topic for r in replies for topic in r.about),
                "clue, id or name",
                {*things, *scenario.clues, *scenario.names},
            )
        self._refers(
            scenario.cues, "verb, clue, id or name", {*things, *scenario.clues, *scenario.names, *scenario.verbs, WAIT}
        )
        if loop := scenario.loop:
            self._refers(loop.who, "person", {*scenario.people, *scenario.aliases})
            self._refers(loop.carries, "fact that can be carried", self._facts - _GIVEN_ELSEWHERE)

    def _triggers(self, triggers: Iterable[str], *also: str) -> None:
        scenario = self._scenario
        variants = {"phase_change": scenario.phase_rules, "changed": self._facts, "acted": scenario.verbs}
        for trigger in triggers:
            type_, _, variant = trigger.partition(".")
            if variant and type_ in variants:
                if variant not in variants[type_]:
                    self._refers([trigger], "event", [f"{type_}.{each}" for each in variants[type_]])
            elif type_ not in self._triggering and type_ not in also:
                self._refers([trigger], "event", {*self._triggering, *also})

    def _devices(self) -> None:
        scenario = self._scenario
        for name, device in scenario.devices.items():
            self._problems.at(name)
            if not (device.when or device.every or device.at is not None):
                self._problems.add(name, f"Nothing triggers '{name}'. Give it 'when', 'at' or 'every'.")
            self._triggers(device.when, SHOCK)

    def _endless_devices(self) -> None:
        """Finds circles that nothing can break. One that depends on an `if` is stopped when it runs."""
        certain = {name: d for name, d in self._scenario.devices.items() if d.condition in (None, True) and not d.once}
        by_trigger: dict[str, list[str]] = {}
        for name, device in certain.items():
            for trigger in device.when:
                by_trigger.setdefault(trigger, []).append(name)
        sets_off = {
            name: [
                other
                for effect in device.do
                if isinstance(effect, dict) and "if" not in effect
                for other in by_trigger.get(str(effect.get("emit")), ())
            ]
            for name, device in certain.items()
        }
        try:
            TopologicalSorter(sets_off).prepare()
        except CycleError as error:
            circle = list(reversed(error.args[1]))
            advice = "Give one an 'if' that ends the circle, or 'once: true'. For a clock, use 'every'."
            self._problems.add(circle, f"These devices trigger each other for ever: {' -> '.join(circle)}. {advice}")
