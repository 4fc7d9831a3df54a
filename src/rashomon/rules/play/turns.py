"""Phases and turns, as timers on the one clock."""

from rashomon.core.agenda import PERSON, Entry
from rashomon.core.clock import SECOND, until_next
from rashomon.core.events import EVERYONE, WORLD, Audience, Timer, Value
from rashomon.rules.inner import feeling, planning, reflecting
from rashomon.rules.play.offers import can_act, open_phase
from rashomon.rules.play.perception import set_fact
from rashomon.rules.play.stage import Stage
from rashomon.rules.reading.borrowing import EVERYDAY
from rashomon.rules.rulebook import Phase
from rashomon.rules.talk.closing import close

PHASE = "phase"
"""The key of the one timer that opens or closes a phase."""
WHEN_NO_PHASE_APPLIES = 60 * SECOND
STALEMATE = "stalemate"


def order(stage: Stage) -> list[str]:
    return [EVERYDAY] if stage.note("ending") else stage.rules.scenario.phases


def line_up(stage: Stage, jump_to: str | None = None) -> None:
    """Set the timer for the next phase whose condition holds."""
    phases, current, round_ = order(stage), stage.note("_index"), stage.note("round") or 1
    start = 0 if current is None else current + 1
    for position in range(start, start + len(phases)):
        index = position % len(phases)
        phase = stage.rules.phases[phases[index]]
        if phase.id == jump_to or (jump_to is None and phase.condition(stage.scope())):
            break
    else:
        stage.schedule(stage.timer(PHASE, WHEN_NO_PHASE_APPLIES, PHASE, op="retry"))
        return
    round_ += position >= len(phases)
    scenario = stage.rules.scenario
    if round_ > scenario.max_rounds and scenario.endings and not stage.note("ending"):
        stage.ending = STALEMATE
        return
    wait = 0 if current is None else SECOND
    if phase.spec.at is not None and not _runs_on(stage, phase):
        wait += until_next(phase.spec.at, stage.rules.opens_at + stage.state.now + wait)
    stage.schedule(stage.timer(PHASE, wait, PHASE, op="open", phase=phase.id, index=index, round=round_))


def _runs_on(stage: Stage, phase: Phase) -> bool:
    """A lone phase that settles nothing at its end goes round again with no pause and no announcement."""
    return len(order(stage)) == 1 and stage.note("phase") == phase.id and not (phase.spec.end or phase.spec.secret)


def begin(stage: Stage, phase: Phase, index: int, round_: int) -> None:
    data = {"phase": phase.id, "round": round_}
    public = tuple((WORLD, fact, value) for fact, value in data.items())
    notes = {"_index": index, "_open": True, "_began": stage.state.now, "_speakers": None, "_turn": 0}
    deadline = [stage.timer(PHASE, phase.spec.lasts, PHASE, op="close")] if phase.spec.lasts else []
    unbroken = _runs_on(stage, phase)
    audience = Audience((EVERYONE,), None if unbroken else stage.fields("phase_change", data), public)
    changes = [*public, *((WORLD, fact, value) for fact, value in notes.items())]
    stage.emit("learned" if unbroken else "phase_change", [audience], data=data, changes=changes, timers=deadline)
    phase.start(stage, stage.scope())


def shut(stage: Stage) -> None:
    """Stop whatever anyone is saying, deciding or doing."""
    for talk in list(stage.state.talks.open.values()):
        close(stage, talk)
    pending = [(entry.key, None) for entry in stage.state.agenda if entry.key.startswith((PERSON, PHASE))]
    stage.schedule(*pending, notes={"_open": False})
    for who in (key.removeprefix(PERSON) for key, _ in pending if key != PHASE):
        _stand_still(stage, who)


def _stand_still(stage: Stage, who: str) -> None:
    set_fact(stage, who, "doing", None)
    set_fact(stage, who, "setting_out", None)


def call_next(stage: Stage, addressed: list[str]) -> None:
    """Where people speak in order, someone addressed goes next if their turn in this round is still to come."""
    speakers = list(stage.note("_speakers") or ())
    turn = stage.note("_turn") % len(speakers) if addressed and speakers else 0
    if turn and addressed[0] in speakers[turn + 1 :]:
        speakers.insert(turn, speakers.pop(speakers.index(addressed[0])))
        stage.schedule(notes={"_speakers": speakers})


def hand_out(stage: Stage, phase: Phase) -> bool:
    """Ask whoever is next. False when the phase has nothing left to wait for."""
    spec, speakers = phase.spec, stage.note("_speakers")
    if speakers is None:
        speakers = stage.entities(phase.who(stage.scope()), phase.who.source, "person") if phase.verbs else []
        stage.schedule(notes={"_speakers": list(dict.fromkeys(speakers))})
        speakers = stage.note("_speakers")
    in_order = spec.turns == "in_order"
    turns = 1 if spec.turns == "free" else spec.rounds * (len(speakers) if in_order else 1)
    while not stage.state.agenda.busy and (turn := stage.note("_turn")) < turns:
        stage.schedule(notes={"_turn": turn + 1})
        for who in [speakers[turn % len(speakers)]] if in_order else speakers:
            if who:
                ask(stage, phase, who)
    runs_full_length = spec.secret or spec.turns == "free" or not phase.verbs
    return bool(stage.state.agenda.busy or (runs_full_length and spec.lasts))


def ask(stage: Stage, phase: Phase, who: str, tries: int = 0, *, floor: bool = False, routine: bool = False) -> None:
    """With `floor`, whatever they are doing is held, and goes on unless they choose another act."""
    doing, able = stage.state.agenda.get(PERSON + who), can_act(phase, stage.picture_scope(who))
    held = doing.timer if floor and doing and doing.timer.kind == "finish" else None
    if not held:
        _stand_still(stage, who)
    if able or not stage.state.selves.of[who].plan:
        _take_stock(stage, phase, who)
    if able or floor:
        think = stage.rules.scenario.conversation.think if floor else phase.spec.think
        data = {name: value for name, value in {"floor": floor, "routine": routine, "held": held}.items() if value}
        timer = stage.timer(PERSON + who, min(think, 5 * SECOND) if tries else think, "decide", tries=tries, **data)
        stage.emit("asked", (), actor=who, data={"floor": True} if floor else {}, timers=[timer])
    elif phase.spec.turns == "free":
        stage.schedule(pause(stage, phase, who))


def pause(stage: Stage, phase: Phase, who: str) -> tuple[str, Timer]:
    return stage.timer(PERSON + who, phase.spec.pause, "wake", tries=0, focus=0)


def go_on(stage: Stage, who: str, held: Value) -> None:
    due, kind, data = held
    stage.schedule((PERSON + who, Timer(max(due, stage.state.now), kind, data)))


def _take_stock(stage: Stage, phase: Phase, who: str) -> None:
    reflecting.reflect_if_due(stage, who)
    planning.revise(stage, phase, who)
    # Only some are asked in a secret phase, and a change of face would tell who.
    if not phase.spec.secret:
        feeling.show(stage, who)


def carry_on(stage: Stage, who: str) -> None:
    """Where people act freely, whoever has finished one thing turns to the next."""
    phase = open_phase(stage.rules, stage.state)
    if phase and phase.spec.turns == "free" and stage.world.get(who, "alive") and not stage.is_busy(who):
        ask(stage, phase, who, routine=True)


def interrupt_the_startled(stage: Stage, phase: Phase) -> None:
    startled, stage.startled = stage.startled, []
    for who, cause, salience in startled:
        doing = stage.state.agenda.get(PERSON + who)
        if doing and doing.timer.kind == "decide":
            # The decision stands, and what comes of it is broken off if this outweighs it.
            if (
                phase.spec.turns == "free"
                and doing.step < stage.step
                and salience > (stage.note(f"_startled {who}") or [0])[-1]
            ):
                stage.schedule(notes={f"_startled {who}": [doing.order, cause, salience]})
        elif doing and salience > doing.timer.data.get("focus", salience):
            if verb := doing.timer.data.get("verb"):
                data = {"verb": verb, "by": cause}
                stage.emit("interrupted", [Audience((who,), stage.fields("interrupted", data))], actor=who, data=data)
            stage.schedule((doing.key, None))
            ask(stage, phase, who)


def notice_what_was_missed(stage: Stage, decision: Entry) -> None:
    who = decision.key.removeprefix(PERSON)
    if missed := stage.note(f"_startled {who}"):
        stage.schedule(notes={f"_startled {who}": None})
        if missed[0] == decision.order:
            stage.startled.append((who, missed[1], missed[2]))
