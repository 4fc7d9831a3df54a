"""What each person set out to do, and what came of it."""

from collections import Counter
from typing import Literal

from rashomon.core.inner import Item
from rashomon.core.notions import claim_in
from rashomon.minds import describing
from rashomon.rules.inner.planning import goal_of
from rashomon.rules.inner.rules import Goal
from rashomon.rules.play.stage import picture_scope
from rashomon.runtime.report.chronicle import Chronicle
from rashomon.runtime.report.records import Aim, Section

MOST_AIMS, MOST_EACH = 16, 2
Outcome = Literal["achieved", "blocked", "unfinished", "dropped", "died"]


def aims(story: Chronicle) -> Section[Aim]:
    """By person. Over the caps, secret goals are kept first, and everyone's first before anyone's second."""
    achieved = {(str(event.actor), event.data["goal"]): event.seq for event in story.events("achieved")}
    last: dict[tuple[str, str], Item] = {}
    for event in story.events("planned"):
        for item in event.data["plan"]:
            if item["goal"] and _is_an_undertaking(_goal(story, item["goal"])):
                last[str(event.actor), item["goal"]] = Item(**item)
    for who, key in achieved:
        if _is_an_undertaking(_goal(story, key)):
            last.setdefault((who, key), Item(key, "wanted", 0))
    found = [aim for aim in last if aim in achieved or _is_secret(story, aim[1]) or _is_planned(story, *aim)]
    found.sort(key=lambda aim: (not _is_secret(story, aim[1]), aim not in achieved))
    counts: Counter[str] = Counter()
    ranks = {}
    secretive = {who for who, key in found if _is_secret(story, key)}
    for who, key in found:
        # Beside a secret errand, a chore that went as planned is noise.
        if who in secretive and (who, key) in achieved and not _is_secret(story, key):
            continue
        counts[who] += 1
        if counts[who] <= MOST_EACH:
            ranks[who, key] = (not _is_secret(story, key), counts[who])
    kept = sorted(sorted(ranks, key=ranks.__getitem__)[:MOST_AIMS], key=lambda aim: story.state.world.rank[aim[0]])
    rows = tuple(_aim(story, who, last[who, key], achieved.get((who, key))) for who, key in kept)
    return Section(rows, len(found) - len(rows))


def _goal(story: Chronicle, key: str) -> Goal | None:
    return story.rules.inner.goals.get(claim_in(key).predicate)


def _is_an_undertaking(goal: Goal | None) -> bool:
    """Neither a routine, nor a standing aim that nothing could achieve."""
    return bool(goal and goal.spec.again is None and not goal.spec.filler and (goal.steps or goal.done))


def _is_secret(story: Chronicle, key: str) -> bool:
    return bool((goal := _goal(story, key)) and goal.spec.secret)


def _is_planned(story: Chronicle, who: str, key: str) -> bool:
    return any(item.goal == key for item in story.state.selves.of[who].plan)


def _aim(story: Chronicle, who: str, item: Item, achieved: int | None) -> Aim:
    words = story.words
    outcome: Outcome = "achieved" if achieved else _outcome(story, who, item)
    is_stuck = item.blocked and outcome != "achieved"
    obstacle = describing.obstacle(story.save.view(who), item) if is_stuck else None
    text = words.sentences(words.phrase(f"report_aim_{outcome}", goal=words.name(item.key)), obstacle or "")
    at = story.occasion(achieved) if achieved else None
    return Aim(who, item.key, _is_secret(story, item.key), outcome, at, obstacle, text)


def _outcome(story: Chronicle, who: str, item: Item) -> Outcome:
    """A goal is logged as achieved only at the next decision, which may never have come."""
    if not _is_planned(story, who, item.key):
        return "dropped"
    scope = picture_scope(story.rules, story.state, story.save.seed, who)
    goal = goal_of(story.rules, item, scope)
    if story.is_alive(who) and goal.done(scope) if goal and goal.done else item.done >= item.steps:
        return "achieved"
    return "died" if not story.is_alive(who) else "blocked" if item.blocked else "unfinished"
