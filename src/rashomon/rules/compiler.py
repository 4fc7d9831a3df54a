"""Compiles a resolved scenario into a rulebook, reporting every fault that it finds."""

from collections.abc import Mapping
from dataclasses import replace

from rashomon.core.errors import suggest
from rashomon.core.registry import Registry
from rashomon.core.wording import blanks_in
from rashomon.rules import schema
from rashomon.rules.atlas import Atlas
from rashomon.rules.effects import EffectCompiler
from rashomon.rules.forms import Lines, Source
from rashomon.rules.inner.rules import compile_inner
from rashomon.rules.language.expressions import Context, Expression
from rashomon.rules.lexicon import all_effects, effects_in, event_fields, is_reported, reports
from rashomon.rules.loops.rules import compile_loops
from rashomon.rules.problems import Problems
from rashomon.rules.rulebook import (
    Device,
    Effect,
    Ending,
    Phase,
    Practice,
    Question,
    Rulebook,
    Speech,
    Target,
    Verb,
    Voice,
)
from rashomon.rules.soundness import Soundness
from rashomon.rules.telling_check import check_narration
from rashomon.rules.vocabulary import declared_facts, vocabulary_of

_AT_HAND = "at_hand"
_USUAL_TARGETS = {"person": "living - me", "place": "places - here", "item": _AT_HAND, "team": "teams"}


def effect_compiler(scenario: schema.Scenario, registry: Registry) -> EffectCompiler:
    effects = EffectCompiler(scenario, registry, declared_facts(scenario), event_fields(scenario))
    effects.marks.update(str(effect["mark"]) for effect in all_effects(scenario) if "mark" in effect)
    return effects


def compile_rules(scenario: schema.Scenario, registry: Registry, problems: Problems) -> Rulebook:
    effects, wording = effect_compiler(scenario, registry), reports(scenario, problems)
    Soundness(scenario, effects.event_fields, problems).check(wording)
    check_narration(scenario, effects.event_fields, problems)
    vocabulary, introspection = vocabulary_of(scenario, registry, effects.event_fields, problems)
    context = Context(vocabulary, problems)
    inner = compile_inner(scenario, introspection, context)
    verbs = {str(name): _verb(problems.at(name), spec, effects, context) for name, spec in scenario.verbs.items()}
    practices = tuple(_practice(problems.at(name), spec, verbs, context) for name, spec in scenario.practices.items())
    phases = {
        str(name): _phase(problems.at(name), spec, verbs, practices, effects, context)
        for name, spec in scenario.phase_rules.items()
    }
    devices = {str(name): _device(problems.at(name), spec, effects, context) for name, spec in scenario.devices.items()}
    endings = {str(name): _ending(problems.at(name), spec, context) for name, spec in scenario.endings.items()}
    gates = {
        str(problems.at(name)): tuple(effects.rule(f"gate {name}", option.do, context) for option in gate.options)
        for name, gate in scenario.gates.items()
    }
    loops = compile_loops(scenario, effects.rule, context)
    metrics = compile_metrics(scenario, context)
    questions = {problems.at(name): _question(spec, context) for name, spec in scenario.questions.items()}
    for name, (parameters, source) in context.vocabulary.definitions.items():
        if all((name, reader) not in context.vocabulary.compiled for reader in ("rule", "character", "metric")):
            replace(context, reader="character").given("me", *parameters).compile(source)
    problems.raise_any()

    triggers: dict[str, tuple[Device, ...]] = {}
    for device in devices.values():
        for trigger in device.spec.when:
            triggers[trigger] = (*triggers.get(trigger, ()), device)
    mentions = {
        key: frozenset(blank for template in (*text.en, *text.zh) for blank in blanks_in(template))
        for key, text in wording.items()
    }
    return Rulebook(
        scenario=scenario,
        registry=registry,
        vocabulary=context.vocabulary,
        atlas=Atlas(scenario.places),
        opens_at=scenario.clock_at_start(),
        verbs=verbs,
        phases=phases,
        devices=devices,
        triggers=triggers,
        gates=gates,
        endings=endings,
        metrics=metrics,
        questions=questions,
        inner=inner,
        loops=loops,
        fleeting=tuple(str(name) for name, fact in scenario.facts.items() if fact.fleeting),
        delayed=effects.delayed,
        mentions=mentions,
    )


def compile_metrics(scenario: schema.Scenario, context: Context) -> dict[str, Expression]:
    return {
        context.problems.at(name): replace(context, reader="metric").compile(source)
        for name, source in scenario.metrics.items()
    }


def compile_intervention(rules: Rulebook, written: list[Source], *given: str) -> Effect:
    effects, problems = effect_compiler(rules.scenario, rules.registry), Problems()
    effect = effects.rule("intervention", written, Context(rules.vocabulary, problems).given(*given))
    if effects.delayed:
        problems.add(None, "An intervention acts at once. To delay something, emit an event that a device listens for.")
    problems.raise_any()
    return effect


def _verb(name: str, spec: schema.Verb, effects: EffectCompiler, context: Context) -> Verb:
    scenario = effects.scenario
    known = replace(context, reader="character").given("me")
    condition, targets = known.condition(spec.condition), []
    for target, aim in spec.targets.items():
        among = known.compile(_among(aim, scenario, context.problems))
        known = known.given(target)
        targets.append(Target(str(target), among, known.condition(aim.where)))
    judged = context.given("me", *spec.targets)
    granted = [
        *(role.abilities for role in scenario.roles.values()),
        *(s.abilities or () for s in scenario.fixed.values()),
    ]
    audience = spec.audience or ("here" if spec.do or spec.speech else "everyone")
    return Verb(
        id=name,
        spec=spec,
        needs_ability=any(name in abilities for abilities in granted) if spec.ability is None else spec.ability,
        condition=condition,
        targets=tuple(targets),
        checks=tuple(judged.compile(check.that) for check in spec.check),
        audience=effects.listeners(audience, judged, effects.event_fields.get("said" if spec.speech else name, ())),
        reported=is_reported(spec),
        until=judged.compile(spec.until),
        do=effects.rule(f"verb {name}", spec.do, judged, spec.focus),
        appeal=known.compile(spec.appeal),
        thinks=tuple((lines, known.condition(lines.condition)) for lines in spec.thinks),
        speech=_speech(name, spec, scenario, known) if spec.speech else None,
    )


def _speech(name: str, spec: schema.Verb, scenario: schema.Scenario, known: Context) -> Speech:
    def voice(groups: list[Lines]) -> Voice:
        return tuple((lines, known.given(*spec.blanks).condition(lines.condition)) for lines in groups)

    return Speech(
        to=known.compile(spec.to),
        asserts=known.compile(spec.asserts),
        cites=known.compile(spec.cites),
        asks=known.compile(spec.asks),
        goal=known.compile(spec.goal),
        blanks={str(blank): known.compile(source) for blank, source in spec.blanks.items()},
        lines=voice(spec.lines),
        voices={str(who): voice(person.lines[name]) for who, person in scenario.people.items() if name in person.lines},
    )


def _among(aim: schema.Target, scenario: schema.Scenario, problems: Problems) -> Source:
    if aim.among is not None or aim.kind in _USUAL_TARGETS:
        return _USUAL_TARGETS[aim.kind] if aim.among is None else aim.among
    one = scenario.aliases.get(aim.kind, aim.kind)
    kind = next((kind for kind, things in scenario.things().items() if one in things), None)
    if kind is None:
        known = [*_USUAL_TARGETS, "agent_id", *(thing for things in scenario.things().values() for thing in things)]
        problems.add(aim.kind, f"A target is a kind or an id, and '{aim.kind}' is neither. {suggest(aim.kind, known)}")
        return []
    return f'"{one}" if "{one}" in {_USUAL_TARGETS[kind]} else null'


def _practice(name: str, spec: schema.Practice, verbs: Mapping[str, Verb], context: Context) -> Practice:
    condition = replace(context, reader="character").given("me").compile(spec.condition)
    return Practice(name, spec, condition, _hosted(name, spec.verbs, verbs))


def _hosted(host: str, listed: list[str], verbs: Mapping[str, Verb]) -> dict[str, Verb]:
    offered = [*listed, *(verb.id for verb in verbs.values() if host in verb.spec.during)]
    return {str(verb): verbs[verb] for verb in offered if verb in verbs}


def _phase(
    name: str,
    spec: schema.Phase,
    verbs: Mapping[str, Verb],
    practices: tuple[Practice, ...],
    effects: EffectCompiler,
    context: Context,
) -> Phase:
    practices = practices if spec.turns == "free" else ()
    own = _hosted(name, spec.verbs, verbs)
    walks = (v.id for v in own.values() if any([*v.spec.targets] == [e.get("walk")] for e in effects_in(v.spec.do)))
    return Phase(
        id=name,
        spec=spec,
        condition=context.condition(spec.condition),
        who=context.compile(spec.who),
        verbs=own | {name: verb for practice in practices for name, verb in practice.verbs.items()},
        usual=own,
        practices=practices,
        start=effects.rule(f"start {name}", spec.start, context),
        end=effects.rule(f"end {name}", spec.end, context),
        walk=next(walks, None),
    )


def _device(name: str, spec: schema.Device, effects: EffectCompiler, context: Context) -> Device:
    context = context.given("me", "event", "witnesses")
    do = effects.rule(f"device {name}", spec.do, context)
    if spec.after:
        do = effects.later(lambda _: spec.after / 1000, do, spec.when)
    return Device(name, spec, context.condition(spec.condition), do)


def _question(spec: schema.Question, context: Context) -> Question:
    about = None if spec.about is None else context.compile(spec.about)
    belief = replace(context, reader="character").given("me", "about").compile(spec.belief)
    return Question(spec, about, context.given("about").compile(spec.truth), belief)


def _ending(name: str, spec: schema.Ending, context: Context) -> Ending:
    when = context.compile(spec.after is not None if spec.when is None else spec.when)
    # One that reads no fact at all is looked at when the world begins.
    return Ending(name, spec, replace(when, reads=when.reads or frozenset({"kind"})), context.compile(spec.winner))
