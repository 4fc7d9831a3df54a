"""Compiles the one list of effects that verbs, phases and devices share."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from rashomon.core.agenda import GATE
from rashomon.core.clock import SECOND, parse_duration
from rashomon.core.errors import suggest
from rashomon.core.events import ENGINE_EVENTS, EVENT_HEAD, EVERYONE, WORLD, Audience, Value
from rashomon.core.registry import Registry
from rashomon.rules.commons.effects import COMMON_EFFECTS
from rashomon.rules.inner.effects import INNER_EFFECTS
from rashomon.rules.language.builtins import OPERATORS
from rashomon.rules.language.expressions import Context, Expression
from rashomon.rules.language.scope import Scope, as_list
from rashomon.rules.loops.effects import LOOP_EFFECTS
from rashomon.rules.play import happenings, perception
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import ScenarioError, fault, key_in, where_of
from rashomon.rules.reading.layers import listed
from rashomon.rules.rulebook import Effect, Listeners
from rashomon.rules.schema import Scenario

Written = dict[str, Any]
MAX_COMPILED = 50_000
MAX_WAITING = 5000

KEYS: Mapping[str, tuple[str, str]] = {
    # effect: (keys it needs, keys it may have)
    "set": ("to", "audience"),
    "add": ("to", "audience"),
    "let": ("be", ""),
    "for": ("in do", ""),
    "run": ("", "with"),
    "after": ("do", ""),
    "emit": ("audience", "with report actor place salience"),
    "publish": ("", ""),
    "reveal": ("audience", "as"),
    "kill": ("cause", "by audience salience"),
    "put": ("in", ""),
    "walk": ("", ""),
    "go_to": ("", ""),
    "end_phase": ("", ""),
    "end": ("", ""),
    "open_gate": ("", ""),
    "call": ("", "with"),
    "mark": ("", ""),
    "go_back": ("", "remember"),
    "then": ("if", "else"),
}
_OF_MINDS = {**INNER_EFFECTS, **COMMON_EFFECTS, **LOOP_EFFECTS}
_INNER_KEYS = {head: ("", effect.may_have) for head, effect in _OF_MINDS.items()}
_ENGINE_SETS = {
    "alive": "Use 'kill'.",
    "place": "Use 'put' or 'walk'.",
    "phase": "Use 'go_to'.",
    "ending": "Use 'end'.",
}
_FIXED = {"kind", "adjacent", "round", "winner", *_ENGINE_SETS}


@dataclass
class EffectCompiler:
    """Each method from `_set` down compiles the effect that it is named for."""

    scenario: Scenario
    registry: Registry
    facts: Collection[str]
    event_fields: Mapping[str, Collection[str]]
    delayed: dict[str, Effect] = field(default_factory=dict)
    marks: set[str] = field(default_factory=lambda: {"start"})
    _rule: str = ""
    _focus: float = 0.5
    _routines: tuple[str, ...] = ()
    _count: int = 0

    def rule(self, name: str, written: Any, context: Context, focus: float = 0.5) -> Effect:
        self._rule, self._focus = name, focus
        return self._block(written, context)

    def listeners(self, written: Any, context: Context, fields: Collection[str]) -> tuple[Listeners, ...]:
        found = []
        for part in listed(written):
            if not isinstance(part, dict):
                found.append(Listeners(context.compile(part), frozenset()))
            elif "who" not in part or part.keys() - {"who", "hide"}:
                context.problems.add(part, "An audience takes 'who', and may take 'hide'.")
            else:
                hidden = frozenset(map(str, listed(part.get("hide"))))
                for name in hidden.difference(fields):
                    context.problems.add(part, f"This event has no '{name}' to hide. {suggest(name, fields)}")
                found.append(Listeners(context.compile(part["who"]), hidden))
        return tuple(found)

    def later(self, wait: Callable[[Scope], float], body: Effect, culprit: object) -> Effect:
        name = f"{self._rule}/{sum(key.startswith(f'{self._rule}/') for key in self.delayed)}"
        self.delayed[name] = body

        def set_timer(stage: Stage, scope: Scope) -> None:
            delay = max(1, round(wait(scope) * 1000))
            if len(stage.state.agenda) > MAX_WAITING + 10 * len(stage.rules.scenario.people):
                raise fault(
                    culprit, f"Over {MAX_WAITING:,} effects are waiting. Do devices trigger each other for ever?"
                )
            # So short a wait does not break a chain of devices.
            depth = stage.depth if delay < SECOND else 0
            timer = stage.timer(stage.free_key(name), delay, "delayed", rule=name, names=dict(scope.names), depth=depth)
            stage.schedule(timer)

        return set_timer

    def _block(self, written: Any, context: Context) -> Effect:
        steps: list[tuple[Effect, object]] = []
        for effect in listed(written):
            context.problems.near = where_of(effect, context.problems.near)
            try:
                steps.append((self._guarded(effect, context), effect))
            except ScenarioError as error:
                context.problems.take(error)
            if isinstance(effect, dict) and "let" in effect:
                context = context.given(str(effect["let"]))

        def run_all(stage: Stage, scope: Scope) -> None:
            for step, culprit in steps:
                stage.spend(culprit)
                step(stage, scope)

        return run_all

    def _guarded(self, written: Any, context: Context) -> Effect:
        if not isinstance(written, dict) or not written:
            raise fault(written, f"Expected an effect, such as 'set: ...', and found '{written}'.")
        self._count += 1
        if self._count > MAX_COMPILED:
            raise fault(written, f"With routines spelt out, this is over {MAX_COMPILED:,} effects. Nest them less.")
        known = {**dict.fromkeys(self.registry.effects, ("", "")), **_INNER_KEYS, **KEYS}
        head = next((key for key in written if key in known), None)
        if head is None:
            first = next((key for key in written if key != "if"), "if")
            raise fault(first, f"There is no effect '{first}', nor a plugin that adds it. {suggest(first, known)}")
        needed, allowed = (keys.split() for keys in known[head])
        for key in written.keys() - {head, "if", *needed, *allowed}:
            advice = suggest(key, [*needed, *allowed]) if key not in known else "Start a new effect with '- '."
            context.problems.add(key_in(written, key), f"'{head}' takes no '{key}'. {advice}")
        if missing := [key for key in needed if key not in written]:
            raise fault(written, f"'{head}' needs '{missing[0]}'. Add it.")
        if head in _OF_MINDS:
            effect = _OF_MINDS[head].compile(written, context, self.scenario)
        else:
            effect = (
                getattr(self, f"_{head}")(written, context) if head in KEYS else self._plugin(head, written, context)
            )
        if "if" not in written:
            return effect
        holds, otherwise = context.compile(written["if"]), self._block(written.get("else"), context)

        def guarded(stage: Stage, scope: Scope) -> None:
            if holds(scope):
                effect(stage, scope)
            else:
                if head == "let":
                    scope.names[written["let"]] = None
                otherwise(stage, scope)

        return guarded

    def _plugin(self, head: str, written: Written, context: Context) -> Effect:
        effect, value = self.registry.effects[head], context.compile(written[head])
        return lambda stage, scope: effect(stage, value(scope))

    def _arguments(self, written: Written, context: Context) -> dict[str, Expression]:
        given = written.get("with") or {}
        if not isinstance(given, dict):
            raise fault([given, written], "'with' takes lines of 'name: expression'.")
        return {str(name): context.compile(source) for name, source in given.items()}

    def _one_of(self, written: Written, key: str, what: str, known: Collection[str]) -> str:
        if (name := str(written[key])) not in known:
            raise fault([written[key], written], f"There is no {what} '{name}'. {suggest(name, known)}")
        return name

    def _declared(self, path: Any, context: Context) -> tuple[Expression, str]:
        owner, fact = context.fact_path(path)
        if fact not in self.facts:
            raise fault(path, f"No fact '{fact}' is declared under 'facts'. {suggest(fact, self.facts)}")
        return owner, fact

    def _change(self, written: Written, path: Any, context: Context, new: Callable[[Scope, Value], Value]) -> Effect:
        owner, fact = self._declared(path, context)
        if fact in _FIXED:
            raise fault(path, f"Only the engine sets '{fact}'. {_ENGINE_SETS.get(fact, 'Keep a fact of your own.')}")
        audience = context.compile(written["audience"]) if "audience" in written else None
        choices = {"team": list(self.scenario.teams), "role": list(self.scenario.roles)}

        def change(stage: Stage, scope: Scope) -> None:
            learners = stage.groups(audience(scope), audience.source) if audience else None
            for entity in stage.entities(owner(scope), path):
                value = new(scope, stage.world.get(entity, fact))
                if any(isinstance(part, dict) for part in as_list(value)):
                    raise fault(path, f"'{path}' cannot hold a whole event. Keep one of its fields.")
                if value is not None and fact in choices and value not in choices[fact]:
                    raise fault(path, f"'{value}' is no {fact}. {suggest(str(value), choices[fact])}")
                perception.set_fact(stage, entity, fact, value, learners)

        return change

    def _set(self, written: Written, context: Context) -> Effect:
        value = context.compile(written["to"])
        return self._change(written, written["set"], context, lambda scope, _: value(scope))

    def _add(self, written: Written, context: Context) -> Effect:
        amount = context.compile(written["add"])

        def total(scope: Scope, old: Value) -> Value:
            more = amount(scope)
            if isinstance(old, list | str) or isinstance(more, list | str):
                return as_list(old) + [part for part in as_list(more) if part not in as_list(old)]
            try:
                return OPERATORS["+"](scope, old, more)
            except (ArithmeticError, TypeError) as error:
                raise fault(written, f"This cannot be added to '{written['to']}': {error}.") from None

        return self._change(written, written["to"], context, total)

    def _let(self, written: Written, context: Context) -> Effect:
        name, value = str(written["let"]), context.compile(written["be"])
        return lambda _, scope: scope.names.update({name: value(scope)})

    def _then(self, written: Written, context: Context) -> Effect:
        return self._block(written["then"], context)

    def _for(self, written: Written, context: Context) -> Effect:
        name, among = str(written["for"]), context.compile(written["in"])
        body = self._block(written["do"], context.given(name))

        def each(stage: Stage, scope: Scope) -> None:
            for value in as_list(among(scope)):
                if value is not None:
                    _within(stage, scope, {name: value}, body)

        return each

    def _run(self, written: Written, context: Context) -> Effect:
        name = self._one_of(written, "run", "routine", self.scenario.routines)
        if name in self._routines or len(self._routines) > 20:
            raise fault(written["run"], f"The routine '{name}' runs itself, or lies over 20 deep. Use 'for' instead.")
        arguments, outer = self._arguments(written, context), self._routines
        self._routines = (*outer, name)
        body = self._block(self.scenario.routines[name], context.given(*arguments))
        self._routines = outer
        return lambda stage, scope: _within(stage, scope, _values(arguments, scope), body)

    def _after(self, written: Written, context: Context) -> Effect:
        body = self._block(written["do"], context)
        try:
            seconds = parse_duration(str(written["after"])) / 1000
        except ValueError:
            return self.later(context.compile(written["after"]).number, body, written)
        return self.later(lambda _: seconds, body, written)

    def _emit(self, written: Written, context: Context) -> Effect:
        type_, arguments = str(written["emit"]), self._arguments(written, context)
        if type_ in ENGINE_EVENTS or arguments.keys() & EVENT_HEAD:
            raise fault(written, "That event or field has a name that the engine uses. Choose another.")
        fields = self.event_fields.get(type_, {"actor", "place", *arguments})
        listeners = self.listeners(written["audience"], context, fields)
        actor = context.compile(written.get("actor", "me" if "me" in context.locals else None))
        place, salience = context.compile(written.get("place")), context.compile(written.get("salience", 0))

        def emit(stage: Stage, scope: Scope) -> None:
            data = _values(arguments, scope)
            stage.emit(
                type_,
                stage.audiences(listeners, scope, stage.fields(type_, data)),
                actor=next(iter(stage.entities(actor(scope), actor.source, "person")), None),
                place=next(iter(stage.entities(place(scope), place.source, "place")), None),
                data=data,
                salience=salience.number(scope),
            )
            stage.cause = stage.state.seq

        return emit

    def _publish(self, written: Written, context: Context) -> Effect:
        event = context.compile(written["publish"])

        def publish(stage: Stage, scope: Scope) -> None:
            if not isinstance(record := event(scope), dict):
                raise fault(written, "'publish' takes the event that triggered a device: write 'publish: event'.")
            if not record["public"]:
                data = {key: value for key, value in record.items() if key not in EVENT_HEAD}
                data["event"] = record["type"]
                audience = Audience((EVERYONE,), stage.fields("published", data))
                stage.emit("published", [audience], actor=record["actor"], place=record["place"], data=data)

        return publish

    def _reveal(self, written: Written, context: Context) -> Effect:
        paths = [self._declared(path, context) for path in listed(written["reveal"])]
        audience = context.compile(written["audience"])
        told = context.compile(written["as"]) if "as" in written else None

        def reveal(stage: Stage, scope: Scope) -> None:
            facts = [
                (entity, fact, told(scope) if told else stage.world.get(entity, fact))
                for owner, fact in paths
                for entity in stage.entities(owner(scope), owner.source)
            ]
            perception.teach(stage, stage.groups(audience(scope), audience.source), facts)

        return reveal

    def _kill(self, written: Written, context: Context) -> Effect:
        victims, by = context.compile(written["kill"]), context.compile(written.get("by"))
        listeners = self.listeners(written.get("audience", "everyone"), context, self.event_fields["died"])
        salience = context.compile(written.get("salience", 0))

        def kill(stage: Stage, scope: Scope) -> None:
            for who in stage.entities(victims(scope), victims.source, "person"):
                if stage.world.get(who, "alive"):
                    data = {"who": who, "cause": str(written["cause"])} | ({"by": by(scope)} if "by" in written else {})
                    audiences = stage.audiences(listeners, scope, stage.fields("died", data))
                    happenings.kill(stage, who, data, audiences, salience.number(scope))

        return kill

    def _put(self, written: Written, context: Context) -> Effect:
        things, destination = context.compile(written["put"]), context.compile(written["in"])

        def put(stage: Stage, scope: Scope) -> None:
            for thing in stage.entities(things(scope), things.source, "person", "item"):
                is_item = stage.world.get(thing, "kind") == "item"
                goals = stage.entities(destination(scope), destination.source, "place", *["person"] * is_item)
                if is_item:
                    perception.move_item(stage, thing, goals[0] if goals else None)
                elif goals:
                    perception.move_person(stage, thing, goals[0])

        return put

    def _walk(self, written: Written, context: Context) -> Effect:
        kind, _, verb = self._rule.partition(" ")
        if kind != "verb":
            raise fault(written, "Only a verb can 'walk'. To move someone from elsewhere, use 'put'.")
        destination, focus = context.compile(written["walk"]), self._focus

        def walk(stage: Stage, scope: Scope) -> None:
            for goal in stage.entities(destination(scope), destination.source, "place")[:1]:
                if stage.note("_open") and stage.world.get(scope.names["me"], "alive"):
                    perception.walk_on(stage, scope.names["me"], goal, verb, focus)

        return walk

    def _go_to(self, written: Written, context: Context) -> Effect:
        phase = self._one_of(written, "go_to", "phase", self.scenario.phases)
        return lambda stage, _: setattr(stage, "leaving", (phase,))

    def _end_phase(self, written: Written, context: Context) -> Effect:
        holds = context.compile(written["end_phase"])
        return lambda stage, scope: setattr(stage, "leaving", (None,) if holds(scope) else stage.leaving)

    def _end(self, written: Written, context: Context) -> Effect:
        ending = self._one_of(written, "end", "ending", self.scenario.endings)
        return lambda stage, _: setattr(stage, "ending", stage.ending or ending)

    def _open_gate(self, written: Written, context: Context) -> Effect:
        gate = self._one_of(written, "open_gate", "gate", self.scenario.gates)
        return lambda stage, _: stage.schedule(stage.timer(f"{GATE}:{gate}", 0, GATE, gate=gate))

    def _call(self, written: Written, context: Context) -> Effect:
        tool = self._one_of(written, "call", "plugin's tool", self.registry.tools)
        arguments = self._arguments(written, context)
        return lambda stage, scope: happenings.call_tool(stage, scope.names.get("me"), tool, _values(arguments, scope))

    def _mark(self, written: Written, context: Context) -> Effect:
        return lambda stage, _: stage.schedule(notes={f"_mark {written['mark']}": stage.step})

    def _go_back(self, written: Written, context: Context) -> Effect:
        mark, remember = self._one_of(written, "go_back", "mark", self.marks), context.compile(written.get("remember"))

        def go_back(stage: Stage, scope: Scope) -> None:
            step = stage.world.get(WORLD, f"_mark {mark}") or (1 if mark == "start" else stage.step)
            if step >= stage.step:
                raise fault(written, f"The story has not passed the mark '{mark}' yet. Guard this with 'if'.")
            happenings.go_back(stage, step, "loop", stage.entities(remember(scope), remember.source, "person"))
            scope.now, scope.clock = stage.state.now, stage.rules.opens_at + stage.state.now

        return go_back


def _values(arguments: Mapping[str, Expression], scope: Scope) -> dict[str, Value]:
    return {name: value(scope) for name, value in arguments.items()}


def _within(stage: Stage, scope: Scope, names: Mapping[str, Value], body: Effect) -> None:
    outer, scope.names = scope.names, {**scope.names, **names}
    body(stage, scope)
    scope.names = outer
