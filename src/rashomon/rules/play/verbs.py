"""A verb's life once it is chosen: checked against the truth, carried out and reported."""

from collections.abc import Mapping

from rashomon.core.agenda import PERSON
from rashomon.core.clock import DAY, until_next
from rashomon.core.events import Audience, Value
from rashomon.core.loops import POINTS
from rashomon.core.view import Proposal
from rashomon.core.wording import Wording
from rashomon.rules.play.offers import is_offered
from rashomon.rules.play.perception import set_fact
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Phase, Verb
from rashomon.rules.talk.speaking import absent_listener, speak


def attempt(stage: Stage, phase: Phase, who: str, proposal: Proposal, wording: Wording) -> None:
    """Judge a proposal at the moment it falls due, when the world may have moved on."""
    verb, picture = phase.verbs.get(proposal.verb), stage.picture_scope(who)
    targets = dict(zip((target.name for target in verb.targets) if verb else (), proposal.targets, strict=False))
    if verb and (gone := absent_listener(stage, verb, who, targets)):
        _refuse(stage, who, {"verb": verb.id, "why": "gone", "target": gone})
    elif verb is None or not is_offered(phase, picture, verb.id, proposal.targets):
        _refuse(stage, who, {"verb": proposal.verb, "why": "not_offered"})
    elif _passes_checks(stage, verb, who, targets):
        if (points := stage.world.get(who, POINTS)) is not None:
            set_fact(stage, who, POINTS, points - verb.spec.costs)
        if verb.speech:
            speak(stage, verb, who, targets, proposal, picture, wording)
        if takes := _duration(stage, verb, who, targets):
            _start(stage, verb, who, targets, takes)
        else:
            _carry_out(stage, phase, verb, who, targets)


def finish(stage: Stage, phase: Phase, who: str, verb_id: str, targets: Mapping[str, str]) -> None:
    set_fact(stage, who, "doing", None)
    if (verb := stage.rules.verbs.get(verb_id)) and _passes_checks(stage, verb, who, targets):
        _carry_out(stage, phase, verb, who, targets)


def _duration(stage: Stage, verb: Verb, who: str, targets: Mapping[str, str]) -> int:
    scope = stage.scope(me=who, **targets)
    if verb.spec.until is None or verb.until(scope) is None:
        return verb.spec.takes
    return until_next(round(verb.until.number(scope) * 1000) % DAY, scope.clock)


def _start(stage: Stage, verb: Verb, who: str, targets: Mapping[str, str], takes: int) -> None:
    timer = stage.timer(PERSON + who, takes, "finish", verb=verb.id, targets=targets, focus=verb.spec.focus)
    stage.emit("started", [Audience((who,), None)], actor=who, data=_act(verb, targets), timers=[timer])
    in_plain_sight = verb.spec.audience is None and verb.reported
    set_fact(stage, who, "doing", verb.id if in_plain_sight or verb.spec.asleep else None)


def _act(verb: Verb, targets: Mapping[str, str]) -> dict[str, Value]:
    return {"verb": verb.id, "targets": list(targets.values())}


def _passes_checks(stage: Stage, verb: Verb, who: str, targets: Mapping[str, str]) -> bool:
    scope = stage.scope(me=who, **targets)
    for number, check in enumerate(verb.checks):
        if not check(scope):
            _refuse(stage, who, {"verb": verb.id, "why": f"{verb.id}.{number}", **targets})
            return False
    return True


def _refuse(stage: Stage, who: str, data: Mapping[str, Value]) -> None:
    stage.emit("failed", [Audience((who,), stage.fields("failed", data))], actor=who, data=data)


def _carry_out(stage: Stage, phase: Phase, verb: Verb, who: str, targets: Mapping[str, str]) -> None:
    # Where people take turns, a cooldown runs from the phase's start, so that 24h allows one use every night.
    since = stage.state.now if phase.spec.turns == "free" else stage.note("_began")
    resting = ((who, f"_ready {verb.id}", since + verb.spec.cooldown),) if verb.spec.cooldown else ()
    stage.emit("acted", [Audience((who,), None, resting)], actor=who, data=_act(verb, targets), changes=resting)
    scope = stage.scope(me=who, **targets)
    if verb.reported:
        audiences = stage.audiences(verb.audience, scope, stage.fields(verb.id, targets))
        stage.emit(verb.id, audiences, actor=who, data=targets, salience=verb.spec.salience)
    if verb.reported or not (verb.speech and stage.cause):
        stage.cause = stage.state.seq
    if verb.spec.lingers:
        stage.schedule(stage.timer(PERSON + who, verb.spec.lingers, "wake", tries=0, focus=verb.spec.focus))
    verb.do(stage, scope)
