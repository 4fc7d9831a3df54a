"""Keeps each character's plan: takes on goals, follows their steps, and says why one is stuck."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from rashomon.core import notions
from rashomon.core.events import Audience, Event, Value
from rashomon.core.inner import Act, Item
from rashomon.core.notions import claim_in
from rashomon.rules.inner.rules import Goal
from rashomon.rules.language.scope import Scope, as_list
from rashomon.rules.play.offers import is_offered, open_verbs
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Phase, Rulebook

FEWEST_ITEMS, MOST_ITEMS = 2, 5
MOST_OWN_STEPS = 4
RETRY_AFTER = 20 * 60_000
OWN_APPEAL = 1.5


def goal_of(rules: Rulebook, item: Item, scope: Scope) -> Goal | None:
    """Also names the item's subject as `about` in the scope."""
    if item.goal is None:
        return None
    claim = claim_in(item.goal)
    scope.names["about"] = claim.subject or None
    return rules.inner.goals.get(claim.predicate)


def appeal_of(rules: Rulebook, item: Item, scope: Scope) -> float:
    goal = goal_of(rules, item, scope)
    return goal.appeal.number(scope) if goal else OWN_APPEAL


def revise(stage: Stage, phase: Phase, who: str) -> None:
    """Before each decision, from what the character knows by then."""
    scope, plan = stage.picture_scope(who), stage.state.selves.of[who].plan
    kept = [reviewed for item in plan if (reviewed := _reviewed(stage, phase, who, scope, item))]
    new = (_reviewed(stage, phase, who, scope, item) for item in _wanted(stage, who, scope, {i.key for i in kept}))
    _adopt(stage, who, [*kept, *filter(None, new)], scope)


def take_on(stage: Stage, who: str, key: str, origin: Value) -> None:
    """A goal that was agreed to or given, which stays whether or not its `if` holds."""
    steps = stage.rules.inner.goals[claim_in(key).predicate].steps
    plan = {item.key: item for item in stage.state.selves.of[who].plan}
    item = plan.pop(key, Item(key, origin, 0, len(steps)))._replace(origin=origin, since=stage.state.now)
    _log(stage, who, _ordered(stage, [item, *plan.values()], stage.picture_scope(who)))


def set_own(stage: Stage, phase: Phase, who: str, acts: Sequence[Act], aim: str) -> None:
    steps = [list(act) for act in acts if act and act[0] in phase.verbs][:MOST_OWN_STEPS]
    others = [item for item in stage.state.selves.of[who].plan if item.goal]
    if steps:
        own = Item(None, "own", stage.state.now, len(steps), acts=steps)
        _log(stage, who, _ordered(stage, [own, *others], stage.picture_scope(who)), aim)


def note(stage: Stage, event: Event) -> None:
    """An act takes a step of the items that it serves, and a failure blocks them."""
    who, data = str(event.actor), event.data
    plan = list(stage.state.selves.of[who].plan)
    for position, item in enumerate(plan):
        if event.type == "acted" and not item.on_the_way and item.next == [data["verb"], *data["targets"]]:
            plan[position] = item._replace(done=item.done + 1, next=None)
        elif event.type == "failed" and item.next and item.key == stage.state.selves.of[who].pursuing:
            plan[position] = item._replace(next=None, blocked=dict(data), retry=stage.state.now + RETRY_AFTER)
    _log(stage, who, plan)


def _wanted(stage: Stage, who: str, scope: Scope, held: set[str]) -> Iterator[Item]:
    finished, now = stage.state.selves.of[who].finished, stage.state.now
    groups = ("", who, scope.facts.get(who, "role"), scope.facts.get(who, "team"))
    for goal in {goal.id: goal for group in groups for goal in stage.rules.inner.goals_for.get(group, ())}.values():
        for about in filter(None, as_list(goal.about(scope))) if goal.about else [None]:
            scope.names["about"] = about
            if not goal.condition(scope) or (goal.done and goal.done(scope)):
                continue
            key, again = notions.about(goal.id, about), goal.spec.again
            if key not in held and (key not in finished or (again is not None and now >= finished[key] + again)):
                held.add(key)
                yield Item(key, "wanted", now, len(goal.steps), grounds=_grounds(goal, scope))


def _grounds(goal: Goal, scope: Scope) -> list[str]:
    traced = replace(scope, memo={}, grounds={})
    goal.condition(traced)
    return list(traced.grounds or ())


def _reviewed(stage: Stage, phase: Phase, who: str, scope: Scope, item: Item) -> Item | None:
    """With its next act worked out, or None if it is over."""
    goal, now = goal_of(stage.rules, item, scope), stage.state.now
    if goal is None:
        if item.done >= item.steps or item.goal or (item.blocked and now >= item.retry):
            return None
        return (
            item if item.blocked else _aimed(phase, scope, item._replace(retry=now + RETRY_AFTER), item.acts[item.done])
        )
    done = item.done
    while done < len(goal.steps) and _is_taken(goal, done, scope):
        done += 1
    if goal.done(scope) if goal.done else goal.steps and done >= len(goal.steps):
        stage.emit("achieved", [Audience((who,), ("actor", "goal"))], actor=who, data={"goal": item.goal})
        return None
    expired = goal.spec.expires is not None and now >= item.since + goal.spec.expires
    if expired or (item.origin == "wanted" and not goal.condition(scope)):
        return None
    is_waiting, was_refused = now < item.retry, (item.blocked or {}).get("why") != "not_possible"
    if not goal.steps or (is_waiting and was_refused):
        return item
    aimed = _next_step(phase, scope, goal, item._replace(done=done % len(goal.steps), blocked=None, next=None))
    if is_waiting and (aimed.on_the_way or aimed.blocked):
        return item._replace(next=None)
    if aimed.blocked and aimed.blocked["why"] == "not_possible":
        # Each wasted journey doubles the wait before the next.
        return aimed._replace(retry=now + max(RETRY_AFTER, now - item.since))
    return aimed._replace(retry=0)


def _is_taken(goal: Goal, number: int, scope: Scope) -> bool:
    verb, _, at, until = goal.steps[number]
    return bool(until(scope) or (at and not verb and at(scope) == scope.facts.get(scope.names["me"], "place")))


def _next_step(phase: Phase, scope: Scope, goal: Goal, item: Item) -> Item:
    verb, target, at, _ = goal.steps[item.done]
    for number, check in enumerate(goal.checks):
        if not check(scope):
            return item._replace(blocked={"why": f"{goal.id}.{number}"})
    if at and (place := at(scope)) != scope.facts.get(scope.names["me"], "place"):
        if place is None:
            return item._replace(blocked={"why": "nowhere"})
        walk = _aimed(phase, scope, item, [phase.walk or "", place])
        return walk._replace(on_the_way=True, blocked=walk.blocked and {"why": "no_way"})
    return _aimed(phase, scope, item, [verb or "", *(as_list(target(scope)) if target else ())])


def _aimed(phase: Phase, scope: Scope, item: Item, act: Act) -> Item:
    verb, *targets = act
    if is_offered(phase, replace(scope, names={"me": scope.names["me"]}), verb, targets):
        return item._replace(next=list(act), on_the_way=False)
    # An item whose verb belongs to another phase or practice only waits.
    is_open = verb in open_verbs(phase, scope)
    blocked: Mapping[str, Value] | None = {"why": "not_possible", "verb": verb} if is_open else None
    return item._replace(next=None, blocked=blocked)


def _ordered(stage: Stage, items: Iterable[Item], scope: Scope) -> list[Item]:
    def rank(item: Item) -> tuple[bool, bool, float]:
        goal = goal_of(stage.rules, item, scope)
        return bool(goal and goal.spec.secret), item.origin != "wanted", appeal_of(stage.rules, item, scope)

    ranked = enumerate(sorted(items, key=rank, reverse=True)[:MOST_ITEMS])
    goals = ((position, item, goal_of(stage.rules, item, scope)) for position, item in ranked)
    return [item for position, item, goal in goals if position < FEWEST_ITEMS or not (goal and goal.spec.filler)]


def _adopt(stage: Stage, who: str, items: list[Item], scope: Scope) -> None:
    """The order holds until something joins the plan."""
    held = {item.key for item in stage.state.selves.of[who].plan}
    _log(stage, who, items if all(item.key in held for item in items) else _ordered(stage, items, scope))


def _log(stage: Stage, who: str, plan: Sequence[Item], aim: str | None = None) -> None:
    written = [_written(item) for item in plan]
    if aim is not None or written != [_written(item) for item in stage.state.selves.of[who].plan]:
        data = {"plan": written, **({} if aim is None else {"own": True})}
        stage.emit("planned", (), actor=who, data=data, texts={"text": aim} if aim else {})


def _written(item: Item) -> dict[str, Value]:
    return {name: value for name, value in item._asdict().items() if value or name not in Item._field_defaults}
