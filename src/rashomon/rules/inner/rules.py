"""A scenario's predicates, goals and insights, compiled."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from rashomon.rules.inner import schema
from rashomon.rules.inner.introspection import Introspection
from rashomon.rules.language.expressions import Context, Expression
from rashomon.rules.schema import Scenario


class Sighting(NamedTuple):
    predicate: str
    subject: Expression
    object: Expression | None


class Step(NamedTuple):
    verb: str | None
    target: Expression | None
    at: Expression | None
    until: Expression


@dataclass(frozen=True)
class Goal:
    id: str
    spec: schema.Goal
    about: Expression | None
    condition: Expression
    steps: tuple[Step, ...]
    checks: tuple[Expression, ...]
    done: Expression | None
    appeal: Expression


@dataclass(frozen=True)
class Insight:
    id: str
    spec: schema.Insight
    about: Expression | None
    condition: Expression
    holds: Expression


@dataclass(frozen=True)
class InnerRules:
    introspection: Introspection
    sightings: Mapping[str, list[Sighting]]
    """By the type or variant of event."""
    single_valued: frozenset[str]
    truths: Mapping[str, Expression]
    """By predicate. They read `claim`."""
    tasks: Mapping[str, Expression]
    """What each kind is wanted for."""
    goals: Mapping[str, Goal]
    goals_for: Mapping[str, list[Goal]]
    """By person, role or team. Everyone's are under the empty name."""
    insights: Mapping[str, Insight]
    lessons_in: Mapping[str, list[Insight]]
    """By the type or variant of memory."""
    starting_beliefs: Mapping[str, Expression]
    shows: Mapping[str, Expression]
    """The facts that follow from a character's inner life."""


def compile_inner(scenario: Scenario, introspection: Introspection, context: Context) -> InnerRules:
    at, own = context.problems.at, replace(context, reader="character").given("me")
    sightings: defaultdict[str, list[Sighting]] = defaultdict(list)
    for name, predicate in scenario.predicates.items():
        for seen in predicate.seen:
            seeing = context.given("event")
            sightings[seen.when].append(
                Sighting(at(name), seeing.compile(seen.subject), _optional(seeing, seen.object))
            )
    goals = {str(name): _goal(at(name), spec, own) for name, spec in scenario.goals.items()}
    insights = {str(name): _insight(at(name), spec, own) for name, spec in scenario.insights.items()}
    goals_for: defaultdict[str, list[Goal]] = defaultdict(list)
    for goal in goals.values():
        for who in goal.spec.who or [""]:
            goals_for[scenario.aliases.get(who, who)].append(goal)
    lessons_in: defaultdict[str, list[Insight]] = defaultdict(list)
    for insight in insights.values():
        for trigger in insight.spec.when:
            lessons_in[trigger].append(insight)
    return InnerRules(
        introspection=introspection,
        sightings=dict(sightings),
        single_valued=frozenset(str(name) for name, predicate in scenario.predicates.items() if predicate.single),
        truths={
            at(name): context.given("claim").compile(p.truth) for name, p in scenario.predicates.items() if p.truth
        },
        tasks={str(at(name)): context.compile(task.about) for name, task in scenario.tasks.items()},
        goals=goals,
        goals_for=dict(goals_for),
        insights=insights,
        lessons_in=dict(lessons_in),
        starting_beliefs={at(who): own.compile(p.knows) for who, p in scenario.people.items() if p.knows},
        shows={at(name): own.compile(fact.follows) for name, fact in scenario.facts.items() if fact.follows},
    )


def _optional(context: Context, source: object) -> Expression | None:
    return None if source is None else context.compile(source)


def _goal(name: str, spec: schema.Goal, own: Context) -> Goal:
    inside = own.given("about")
    steps = tuple(
        Step(
            step.verb and str(step.verb),
            _optional(inside, step.target),
            _optional(inside, step.at),
            inside.compile(step.until),
        )
        for step in spec.steps
    )
    checks = tuple(inside.compile(check.that) for check in spec.check)
    return Goal(
        *(name, spec, _optional(own, spec.about), inside.condition(spec.condition)),
        *(steps, checks, _optional(inside, spec.done), inside.compile(spec.appeal)),
    )


def _insight(name: str, spec: schema.Insight, own: Context) -> Insight:
    about, condition = _optional(own.given("event"), spec.about), own.given("event", "about").condition(spec.condition)
    return Insight(name, spec, about, condition, own.given("about").condition(spec.holds))
