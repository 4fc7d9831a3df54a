"""Begins a loop, ends it, and takes the story back by one of the four resets."""

from rashomon.core.events import Audience
from rashomon.core.loops import LOOP, POINTS, Reset
from rashomon.rules.loops.clues import open_chapter
from rashomon.rules.loops.schema import LOOPED_OUT
from rashomon.rules.play import turns
from rashomon.rules.play.happenings import go_back
from rashomon.rules.play.perception import set_fact
from rashomon.rules.play.stage import Stage

BEFORE_THE_FIRST_LOOP = 1
"""The step that opens the world. It sets the timer that begins a loop, so each return to it begins another."""


def begin(stage: Stage) -> None:
    if (loop := stage.rules.scenario.loop) is None:
        return
    who = loopers(stage)
    data = {"kind": "again" if stage.state.loops.lives.lived else "first", "who": who}
    timer = stage.timer(LOOP, loop.lasts, LOOP, op="end")
    stage.emit("loop_began", [Audience(tuple(who), ("kind",))], data=data, timers=[timer])
    for looper in who:
        set_fact(stage, looper, POINTS, loop.action_points)
        open_chapter(stage, looper)
    stage.rules.loops.start(stage, stage.scope(me=who[0]))


def loopers(stage: Stage) -> list[str]:
    scenario = stage.rules.scenario
    return [str(scenario.aliases.get(who, who)) for who in scenario.loop.who] if scenario.loop else []


def is_under_way(stage: Stage) -> bool:
    return (entry := stage.state.agenda.get(LOOP)) is not None and entry.timer.data["op"] == "end"


def result_reached(stage: Stage, changed: set[str]) -> str | None:
    if not is_under_way(stage):
        return None
    due = ((name, result) for name, result in stage.rules.loops.results.items() if result.when.reads & changed)
    return stage.loop_result or next((name for name, r in due if r.when(stage.scope(me=loopers(stage)[0]))), None)


def end(stage: Stage, result: str) -> None:
    """What the result teaches belongs to the loop that it ends."""
    who = loopers(stage)
    stage.emit("loop_ending", [Audience(tuple(who), ("kind",))], data={"kind": result}, timers=[(LOOP, None)])
    stage.cause = stage.state.seq
    stage.rules.loops.results[result].do(stage, stage.scope(me=who[0]))


def archive(stage: Stage, result: str) -> None:
    stage.emit("loop_ended", (), data={"kind": result})


def go_round(stage: Stage) -> None:
    if (loop := stage.rules.scenario.loop) and stage.state.loops.lives.lived >= loop.most:
        stage.ending = LOOPED_OUT
    else:
        turns.shut(stage)
        stage.schedule(stage.timer(LOOP, 0, LOOP, op="return"))


def reset(stage: Stage, kind: Reset) -> None:
    loop, world = stage.rules.scenario.loop, stage.world
    if loop is None or kind != "soft":
        go_back(stage, BEFORE_THE_FIRST_LOOP, kind)
        return
    carried = [(entity, fact, facts.get(fact)) for fact in loop.carries for entity, facts in world.facts.items()]
    go_back(stage, BEFORE_THE_FIRST_LOOP, kind, loopers(stage), rapport=loop.rapport)
    for entity, fact, value in carried:
        set_fact(stage, entity, str(fact), value)
