"""Says what a living character is doing, or why it is standing still."""

from collections.abc import Mapping
from typing import NamedTuple

from rashomon.core.agenda import PERSON
from rashomon.core.clock import show_time
from rashomon.core.events import WORLD, Timer, Value
from rashomon.core.state import State
from rashomon.core.wording import Wording
from rashomon.core.world import Facts
from rashomon.rules.rulebook import Rulebook
from rashomon.runtime.scene.records import Pose, Walk


class Activity(NamedTuple):
    pose: Pose
    status: str
    walk: Walk | None = None


def as_it_is(rules: Rulebook, state: State, words: Wording, who: str) -> Activity:
    """It reads nothing that the character itself does not know."""
    entry, is_talking = state.agenda.get(PERSON + who), state.talks.of(who) is not None
    if entry is None:
        key = "over" if state.world.get(WORLD, "ending") else "listening" if is_talking else "awaiting"
        return Activity("idle", words.phrase(f"status_{key}"))
    due, kind, data = Timer(*entry.timer.data["held"]) if entry.timer.data.get("held") else entry.timer
    if kind == "walk":
        path, arrives = rules.atlas.paths[state.world.get(who, "place")].get(data["onward"]), rules.opens_at + due
        walk = Walk(data["onward"], data["goal"], arrives - path.takes, arrives) if path else None
        return Activity("walk", words.phrase("status_walking", goal=words.name(data["goal"])), walk)
    if kind == "finish" and (goal := _carried_to(rules, data)):
        arrives = rules.opens_at + due
        walk = Walk(goal, goal, arrives - rules.verbs[data["verb"]].spec.takes, arrives)
        return Activity("walk", words.phrase("status_walking", goal=words.name(goal)), walk)
    if kind == "finish":
        return _busy_with(rules, words, data["verb"], list(data["targets"].values()))
    if data.get("tries"):
        return Activity("think", words.phrase("status_lost"))
    if kind == "decide":
        return Activity("think", words.phrase("status_answering" if is_talking else "status_thinking"))
    if is_talking:
        return Activity("idle", words.phrase("status_listening"))
    blocks = (item.blocked for item in state.selves.of[who].plan if item.blocked and item.retry > state.now)
    obstacles = filter(None, (words.report("failed", {**blocked, "actor": who}, {}) for blocked in blocks))
    why, until = next(obstacles, None), show_time(rules.opens_at + due)
    return Activity("idle", words.phrase("status_held_up" if why else "status_resting", why=why, until=until))


def as_it_looks(rules: Rulebook, picture: Facts, words: Wording, who: str, *, in_sight: bool) -> Activity:
    if not in_sight:
        return Activity("idle", words.phrase("status_last_seen" if picture.get(who, "place") else "status_unknown"))
    if doing := picture.get(who, "doing"):
        return _busy_with(rules, words, doing, [])
    if picture.get(who, "setting_out"):
        return Activity("walk", words.phrase("status_leaving"))
    return Activity("idle", words.phrase("status_here"))


def _carried_to(rules: Rulebook, act: Mapping[str, Value]) -> str | None:
    """Where a verb that takes time ends by putting its actor: a walk by another name."""
    verb = rules.verbs.get(act["verb"])
    moves = (effect for effect in verb.spec.do if isinstance(effect, dict)) if verb and verb.spec.takes else ()
    goals = (act["targets"].get(str(move.get("in"))) for move in moves if move.get("put") == "me")
    return next((goal for goal in goals if goal in rules.scenario.places), None)


def _busy_with(rules: Rulebook, words: Wording, verb: str, targets: list[str]) -> Activity:
    is_asleep, act = verb in rules.verbs and rules.verbs[verb].spec.asleep, words.act(verb, targets)
    if is_asleep:
        return Activity("sleep", words.phrase("status_asleep"))
    return Activity("work", words.phrase("status_busy", act=act))
