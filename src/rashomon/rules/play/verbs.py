"""A verb's life: offered from what the character knows, checked against the truth, carried out and reported."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice

from rashomon.core.agenda import PERSON
from rashomon.core.events import WORLD, Audience, Value
from rashomon.core.state import State
from rashomon.core.view import Offer, Proposal
from rashomon.core.wording import BLANK, Wording
from rashomon.rules.language.scope import Scope, as_list
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import fault
from rashomon.rules.rulebook import Phase, Rulebook, Target, Verb

MAX_OFFERS = 500
"""For one verb at one moment."""


def open_phase(rules: Rulebook, state: State) -> Phase | None:
    return rules.phases[state.world.get(WORLD, "phase")] if state.world.get(WORLD, "_open") else None


def has_ability(verb: Verb, scope: Scope) -> bool:
    return not verb.needs_ability or verb.id in as_list(scope.facts.get(scope.names["me"], "abilities"))


def cooldown_left(verb: Verb, scope: Scope) -> int:
    return max(0, (scope.facts.get(scope.names["me"], f"_ready {verb.id}") or 0) - scope.now)


def choices(verb: Verb, scope: Scope) -> Iterator[tuple[str, ...]]:
    """Each way to use the verb, leaving its targets named in the scope while it is yielded."""
    if has_ability(verb, scope) and not cooldown_left(verb, scope) and verb.condition(scope):
        yield from islice(aimed(verb.targets, scope), MAX_OFFERS)


def aimed(targets: tuple[Target, ...], scope: Scope) -> Iterator[tuple[str, ...]]:
    if not targets:
        yield ()
        return
    name, among, where = targets[0]
    for target in as_list(among(scope)):
        if not isinstance(target, str | None):
            raise fault(among.source, f"A target is an id or a word in quotes, and this gave '{target}'.")
        scope.names[name] = target
        if target is not None and where(scope):
            yield from ((target, *rest) for rest in aimed(targets[1:], scope))


def offers(phase: Phase, scope: Scope) -> Iterator[Offer]:
    for verb in phase.verbs.values():
        for targets in choices(verb, scope):
            yield Offer(verb.id, targets, verb.appeal.number(scope), verb.spec.speech)


def can_act(phase: Phase, scope: Scope) -> bool:
    return any(True for verb in phase.verbs.values() for _ in choices(verb, scope))


def attempt(stage: Stage, phase: Phase, who: str, proposal: Proposal, wording: Wording) -> None:
    """Judge a proposal at the moment it falls due, when the world may have moved on."""
    verb, picture = phase.verbs.get(proposal.verb), stage.picture_scope(who)
    thought = {"thought": proposal.thought} if proposal.thought else {}
    if verb is None or tuple(proposal.targets) not in choices(verb, picture):
        _refuse(stage, who, {"verb": proposal.verb, "why": "not_offered"}, thought)
        return
    targets = dict(zip((target.name for target in verb.targets), proposal.targets, strict=True))
    if not _passes_checks(stage, verb, who, targets, thought):
        return
    if verb.spec.speech:
        line = {"text": proposal.words or _stock_line(verb, picture, wording), "gesture": proposal.gesture}
        _speak(stage, verb, who, targets, thought | {field: text for field, text in line.items() if text})
        thought = {}
    if verb.spec.takes:
        timer = stage.timer(
            PERSON + who, verb.spec.takes, "finish", verb=verb.id, targets=targets, focus=verb.spec.focus
        )
        stage.emit(
            "started", [Audience((who,), None)], actor=who, data=_act(verb, targets), texts=thought, timers=[timer]
        )
    else:
        _carry_out(stage, phase, verb, who, targets, thought)


def finish(stage: Stage, phase: Phase, who: str, verb_id: str, targets: Mapping[str, str]) -> None:
    if (verb := stage.rules.verbs.get(verb_id)) and _passes_checks(stage, verb, who, targets, {}):
        _carry_out(stage, phase, verb, who, targets, {})


def _act(verb: Verb, targets: Mapping[str, str]) -> dict[str, Value]:
    return {"verb": verb.id, "targets": list(targets.values())}


def _passes_checks(stage: Stage, verb: Verb, who: str, targets: Mapping[str, str], thought: Mapping[str, str]) -> bool:
    scope = stage.scope(me=who, **targets)
    for number, check in enumerate(verb.checks):
        if not check(scope):
            _refuse(stage, who, {"verb": verb.id, "why": f"{verb.id}.{number}", **targets}, thought)
            return False
    return True


def _refuse(stage: Stage, who: str, data: Mapping[str, Value], thought: Mapping[str, str]) -> None:
    stage.emit("failed", [Audience((who,), stage.fields("failed", data))], actor=who, data=data, texts=thought)


def _carry_out(
    stage: Stage, phase: Phase, verb: Verb, who: str, targets: Mapping[str, str], thought: Mapping[str, str]
) -> None:
    # Where people take turns, a cooldown runs from the phase's start, so that 24h allows one use every night.
    since = stage.state.now if phase.spec.turns == "free" else stage.note("_began")
    resting = ((who, f"_ready {verb.id}", since + verb.spec.cooldown),) if verb.spec.cooldown else ()
    audience = Audience((who,), None, resting)
    stage.emit("acted", [audience], actor=who, data=_act(verb, targets), texts=thought, changes=resting)
    scope = stage.scope(me=who, **targets)
    if verb.reported:
        audiences = stage.audiences(verb.audience, scope, stage.fields(verb.id, targets))
        stage.emit(verb.id, audiences, actor=who, data=targets, salience=verb.spec.salience)
    verb.do(stage, scope)


def _speak(stage: Stage, verb: Verb, who: str, targets: Mapping[str, str], texts: Mapping[str, str]) -> None:
    scope = stage.scope(me=who, **targets)
    data = {"act": verb.id, "to": stage.entities(verb.to(scope), verb.to.source, "person"), **targets}
    fields = stage.fields("said", data, "text", "gesture")
    audiences = stage.audiences(verb.audience, scope, fields)
    stage.emit(
        "said", [Audience((who,), fields), *audiences], actor=who, data=data, texts=texts, salience=verb.spec.salience
    )


def _stock_line(verb: Verb, picture: Scope, wording: Wording) -> str:
    """A line that fits what the speaker knows, the more particular the better, and not one heard just now."""
    picture.names.update({name: value(picture) for name, value in verb.blanks.items()})
    fitting = [
        {template: line for template in lines.all(wording.lang) if (line := wording.fill(template, picture.names, {}))}
        for lines, holds in zip(verb.spec.lines, verb.line_conditions, strict=True)
        if holds(picture)
    ]
    heard = "\n".join([percept.texts["text"] for percept in picture.memories() if "text" in percept.texts])
    fresh = [[line for template, line in lines.items() if _gist(template) not in heard] for lines in fitting]
    stale = [list(lines.values()) for lines in reversed(fitting)]
    return picture.chance.pick(next((lines for lines in [*fresh, *stale] if lines), ["…"]))


@cache
def _gist(template: str) -> str:
    """Its longest run of fixed words, by which it is known whatever fills its blanks."""
    return max(BLANK.split(template)[::2], key=len)
