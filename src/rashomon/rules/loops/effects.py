"""Compiles the effects that grant a clue, call for a reply, and end a loop."""

from collections.abc import Mapping

from rashomon.core.errors import suggest
from rashomon.rules.inner.effects import InnerEffect, Written, whom_in
from rashomon.rules.language.expressions import Context
from rashomon.rules.language.scope import Scope
from rashomon.rules.loops import clues, replies
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import fault
from rashomon.rules.reading.layers import listed
from rashomon.rules.rulebook import Effect
from rashomon.rules.schema import Scenario


def _learn(written: Written, context: Context, scenario: Scenario) -> Effect:
    """Clues are named outright, so that the solver can tell where each comes from."""
    names, whom = listed(written["learn"]), whom_in(written, context)
    for name in names:
        if str(name) not in scenario.clues:
            raise fault([name, written], f"There is no clue '{name}'. {suggest(str(name), scenario.clues)}")

    def learn(stage: Stage, scope: Scope) -> None:
        for who in whom(stage, scope, dead_too=True):
            for name in names:
                clues.learn(stage, who, str(name))

    return learn


def _answer(written: Written, context: Context, scenario: Scenario) -> Effect:
    speakers, askers = whom_in(written, context, "answer"), whom_in(written, context)
    topic = context.compile(written.get("about"))

    def answer(stage: Stage, scope: Scope) -> None:
        for asker in askers(stage, scope)[:1]:
            for speaker in speakers(stage, scope):
                replies.cue(stage, speaker, asker, topic(scope))

    return answer


def _end_loop(written: Written, context: Context, scenario: Scenario) -> Effect:
    result, results = str(written["end_loop"]), scenario.loop.results() if scenario.loop else {}
    if result not in results:
        raise fault(written, f"No loop has the result '{result}'. Add it under 'ends'. {suggest(result, results)}")
    return lambda stage, _: setattr(stage, "loop_result", stage.loop_result or result)


LOOP_EFFECTS: Mapping[str, InnerEffect] = {
    "learn": InnerEffect("who", _learn),
    "answer": InnerEffect("who about", _answer),
    "end_loop": InnerEffect("", _end_loop),
}
