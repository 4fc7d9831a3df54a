"""A scenario's loop, clues and replies, compiled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from rashomon.rules.language.expressions import Context, Expression
from rashomon.rules.loops import schema
from rashomon.rules.schema import Scenario

if TYPE_CHECKING:
    from rashomon.rules.rulebook import Effect


class Rule(NamedTuple):
    when: Expression
    do: Effect


class Reply(NamedTuple):
    spec: schema.Reply
    condition: Expression
    do: Effect


@dataclass(frozen=True)
class LoopRules:
    start: Effect
    results: Mapping[str, Rule]
    chapters: Mapping[str, Expression]
    clues: Mapping[str, Rule]
    """`when` deduces one, and `do` follows from learning it."""
    suggestions: Mapping[str, Expression]
    replies: Mapping[str, tuple[Reply, ...]]


def compile_loops(scenario: Scenario, effect: Callable[[str, Any, Context], Effect], context: Context) -> LoopRules:
    loop, at, acting = scenario.loop, context.problems.at, context.given("me")
    own, asked = replace(acting, reader="character"), acting.given("speaker", "topic")
    return LoopRules(
        start=effect("loop start", loop and loop.start, acting),
        results={
            str(at(name)): Rule(acting.compile(result.when), effect(f"loop {name}", result.do, acting))
            for name, result in (loop.results() if loop else {}).items()
        },
        chapters={str(at(name)): own.condition(c.when) for name, c in (loop.chapters if loop else {}).items()},
        clues={
            str(at(name)): Rule(own.compile(clue.when), effect(f"clue {name}", clue.do, acting))
            for name, clue in scenario.clues.items()
        },
        suggestions={str(at(name)): acting.compile(clue.suggests) for name, clue in scenario.clues.items()},
        replies={
            str(at(who)): tuple(
                Reply(reply, asked.condition(reply.condition), effect(f"reply {who}", reply.do, asked))
                for reply in replies
            )
            for who, replies in scenario.replies.items()
        },
    )
