"""Compiles the effects that reach into a character. Each acts on `me`, unless it says `who`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from rashomon.beliefs import Source
from rashomon.core.errors import suggest
from rashomon.core.inner import FEELINGS, FIRST_HAND
from rashomon.rules.inner import believing, feeling, planning, reflecting
from rashomon.rules.language.expressions import Context
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import fault
from rashomon.rules.rulebook import Effect
from rashomon.rules.schema import Scenario

Written = dict[str, Any]


class InnerEffect(NamedTuple):
    may_have: str
    compile: Callable[[Written, Context, Scenario], Effect]


def whom_in(written: Written, context: Context, key: str = "who") -> Callable[..., list[str]]:
    if key not in written and "me" not in context.locals:
        raise fault(written, "Nobody is acting here, so this needs 'who'. Add it.")
    who = context.compile(written.get(key, "me"))
    return lambda stage, scope, dead_too=False: [
        p for p in stage.entities(who(scope), who.source, "person") if dead_too or stage.world.get(p, "alive")
    ]


def _believe(written: Written, context: Context, scenario: Scenario) -> Effect:
    claims, whom, basis = (
        context.compile(written["believe"]),
        whom_in(written, context),
        context.compile(written.get("from")),
    )
    cited = context.compile(written.get("citing"))
    source: Any = str(written.get("source", "witnessed"))
    if source not in get_args(Source.__value__):
        raise fault(written["source"], f"There is no source '{source}'. {suggest(source, get_args(Source.__value__))}")
    if ("from" in written) == (source in FIRST_HAND):
        raise fault(written, "What is told, overheard, read or inferred needs 'from', and nothing else takes it.")

    def believe(stage: Stage, scope: Scope) -> None:
        for claim in stage.notions(claims(scope), claims.source):
            if source != "inferred":
                teller = next(iter(stage.entities(basis(scope), basis.source)), None)
                grounds = believing.reasons_for(stage, teller, claim) if teller else ()
                holders = whom(stage, scope)
                in_one_place = len(holders) > 1 == len({stage.world.get(who, "place") for who in holders})
                origins: Sequence[str | None] = stage.entities(cited(scope), cited.source)
                for origin in origins or [teller]:
                    believing.give_evidence(
                        *(stage, holders, claim, source, stage.cause),
                        teller=teller,
                        origin=origin,
                        grounds=grounds,
                        together=in_one_place and source == "witnessed",
                    )
            for who in whom(stage, scope) if source == "inferred" else ():
                premises = [believing.reasons_for(stage, who, c) for c in stage.notions(basis(scope), basis.source)]
                if premises and all(premises):
                    believing.give_evidence(stage, [who], claim, source, stage.cause, grounds=[p[0] for p in premises])

    return believe


def _feel(written: Written, context: Context, scenario: Scenario) -> Effect:
    name, known = str(written["feel"]), FEELINGS if "toward" in written else scenario.body
    if name not in known:
        advice = "Say 'toward' whom." if name in FEELINGS else suggest(name, known)
        raise fault(written["feel"], f"There is no feeling or need '{name}' here. {advice}")
    if ("by" in written) == ("to" in written):
        raise fault(written, "'feel' needs either 'by' or 'to'.")
    whom, amount = whom_in(written, context), context.compile(written.get("by", written.get("to")))
    toward, claim = context.compile(written.get("toward")), context.compile(written.get("claim"))
    because = written.get("because") and str(written["because"])

    def feel(stage: Stage, scope: Scope) -> None:
        others = [*stage.entities(toward(scope), toward.source, "person")] if "toward" in written else [None]
        for who in whom(stage, scope):
            for other in others:
                level = amount.number(scope) + (feeling.level_of(stage, who, name, other) if "by" in written else 0)
                feeling.feel(stage, who, name, other, level, because=because, claim=claim(scope))

    return feel


def _reflect(written: Written, context: Context, scenario: Scenario) -> Effect:
    whom = whom_in(written, context, "reflect")

    def reflect(stage: Stage, scope: Scope) -> None:
        for who in whom(stage, scope):
            reflecting.reflect(stage, who)

    return reflect


def on_each(head: str, kind: str, do: Callable[[Stage, str, str], None]) -> InnerEffect:
    def compile_(written: Written, context: Context, scenario: Scenario) -> Effect:
        notions, whom = context.compile(written[head]), whom_in(written, context)

        def each(stage: Stage, scope: Scope) -> None:
            for key in stage.notions(notions(scope), notions.source, kind):
                for who in whom(stage, scope):
                    do(stage, who, key)

        return each

    return InnerEffect("who", compile_)


INNER_EFFECTS: Mapping[str, InnerEffect] = {
    "believe": InnerEffect("who source from citing", _believe),
    "retract": on_each("retract", "predicates", believing.retract),
    "feel": InnerEffect("who toward by to because claim", _feel),
    "reflect": InnerEffect("", _reflect),
    "forget": on_each("forget", "insights", reflecting.forget),
    "pursue": on_each("pursue", "goals", lambda stage, who, goal: planning.take_on(stage, who, goal, "given")),
}
