"""Who perceives a fact, and what is seen when things move."""

from collections.abc import Sequence

from rashomon.core.agenda import PERSON
from rashomon.core.events import AT_PLACE, EVERYONE, IN_TEAM, Audience, Change, Value
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Rulebook
from rashomon.rules.talk.conclusions import take_away

_USUALLY_KNOWN = {"world": "everyone", "team": "team"}


def reach(rules: Rulebook, fact: str, kind: str) -> str:
    declared = rules.scenario.facts.get(fact)
    if fact.startswith("_"):
        return "nobody"
    return (declared and declared.known) or _USUALLY_KNOWN.get(kind, "here")


def knowers(stage: Stage, entity: str, fact: str) -> tuple[str, ...]:
    """Who learns of it when this fact changes."""
    get = stage.world.get
    kind = get(entity, "kind")
    known = reach(stage.rules, fact, kind)
    if known in ("everyone", "nobody"):
        return (EVERYONE,) if known == "everyone" else ()
    place = get(entity, "place")
    owner = entity if kind == "person" else place if place and get(place, "kind") == "person" else None
    selves = (owner,) if owner else ()
    if known == "team" or kind == "team":
        team = entity if kind == "team" else get(owner or entity, "team")
        return (*selves, IN_TEAM + team) if team else selves
    if known == "self" or (owner and kind == "item"):
        return selves
    return (*selves, *(AT_PLACE + spot for spot in _seen_from(stage, entity)))


def _seen_from(stage: Stage, entity: str) -> list[str]:
    if stage.world.get(entity, "kind") == "place":
        return [entity]
    if entity in stage.rules.atlas.doors:
        return [place for place in stage.rules.atlas.paths if entity in stage.rules.atlas.doors_at(place)]
    return [place] if (place := stage.world.get(entity, "place")) else []


def looks(stage: Stage, entity: str) -> list[Change]:
    """What anyone beside it can see."""
    facts = stage.world.facts[entity]
    return [(entity, fact, value) for fact, value in facts.items() if reach(stage.rules, fact, facts["kind"]) == "here"]


def scene(stage: Stage, place: str) -> list[Change]:
    present = [place, *stage.world.at(place), *stage.rules.atlas.doors_at(place)]
    return [change for entity in present for change in looks(stage, entity)]


def set_fact(stage: Stage, entity: str, fact: str, value: Value, audience: tuple[str, ...] | None = None) -> None:
    if audience is None and stage.world.get(entity, fact) == value:
        return
    changes = ((entity, fact, value),)
    learners = Audience(knowers(stage, entity, fact) if audience is None else audience, None, changes)
    stage.emit("changed", [learners], data={"of": entity, "fact": fact, "value": value}, changes=changes)


def teach(stage: Stage, audience: tuple[str, ...], facts: Sequence[Change]) -> None:
    if audience and facts:
        stage.emit("learned", [Audience(audience, None, tuple(facts))])


def move_person(stage: Stage, who: str, goal: str, *, passing: bool = False) -> None:
    origin = stage.world.get(who, "place")
    if origin == goal:
        return
    take_away(stage, [who])
    nearby = goal in stage.rules.atlas.paths[origin]
    is_alive = stage.world.get(who, "alive")
    heading = {"to": goal if nearby else None}
    picture = stage.state.pictures.of(who)
    lost_sight = ((who, "place", heading["to"]), *_fleeting(stage, [who]))
    watchers = Audience((AT_PLACE + origin,), stage.fields("left", heading) if is_alive else None, lost_sight)
    left_behind = _fleeting(stage, [other for other in stage.world.at(origin) if other != who])
    stage.emit("left", [Audience((who,), None, left_behind), watchers], actor=who, data=heading)

    gone = [(entity, "place", None) for entity in picture.at(goal) if stage.world.get(entity, "place") != goal]
    news = [change for change in scene(stage, goal) if picture.get(change[0], change[1]) != change[2]]
    kind = "passing" if passing else None if is_alive else "carried"
    data, moved = {"from": origin if nearby else None, **({"kind": kind} if kind else {})}, (who, "place", goal)
    fields = stage.fields("arrived", data)
    appearance = [change for change in looks(stage, who) if change[1] != "place"]
    audiences = [
        Audience((who,), fields, (*gone, *news, moved)),
        Audience((AT_PLACE + goal,), fields, (*appearance, moved)),
    ]
    stage.emit("arrived", audiences, actor=who, place=goal, data=data, changes=[moved])


def _fleeting(stage: Stage, entities: Sequence[str]) -> tuple[Change, ...]:
    """Forgets what is known of these only while they are in sight."""
    get = stage.world.get
    return tuple((e, fact, None) for fact in stage.rules.fleeting for e in entities if get(e, fact) is not None)


def move_item(stage: Stage, item: str, goal: str | None) -> None:
    """To a place, into someone's hands, or out of the world."""
    origin = stage.world.get(item, "place")
    if origin == goal:
        return
    moved = (item, "place", goal)
    appearance = [change for change in looks(stage, item) if change[1] != "place"]
    audiences = [
        Audience(_around(stage, goal, origin), None, (*appearance, moved)),
        Audience(_around(stage, origin, goal), None, ((item, "place", None),)),
    ]
    stage.emit("changed", audiences, data={"of": item, "fact": "place", "value": goal}, changes=[moved])
    if goal and stage.world.get(goal, "kind") == "person":
        facts = stage.world.facts[item].items()
        teach(
            stage, (goal,), [(item, fact, value) for fact, value in facts if reach(stage.rules, fact, "item") == "self"]
        )


def _around(stage: Stage, end: str | None, other: str | None) -> tuple[str, ...]:
    """Who sees one end of an item's move: all in a place, but of a pocket only its owner, unless it is in view."""
    if end is None or stage.world.get(end, "kind") == "place":
        return (AT_PLACE + end,) if end else ()
    return (end, AT_PLACE + other) if other and other == stage.world.get(end, "place") else (end,)


def walk_on(stage: Stage, who: str, goal: str, verb: str, focus: float) -> None:
    """Set out along the next path, by the quickest way that the walker does not know to be shut."""
    atlas, picture, here = stage.rules.atlas, stage.state.pictures.of(who), stage.world.get(who, "place")
    shut = frozenset(door for door in atlas.doors if picture.get(door, "locked") and not _has_key(stage, who, door))
    if onward := atlas.next_place(here, goal, shut):
        data = {"goal": goal, "onward": onward, "verb": verb, "focus": focus}
        stage.schedule(stage.timer(PERSON + who, atlas.paths[here][onward].takes, "walk", **data))
        set_fact(stage, who, "setting_out", True)
    elif here != goal:
        refusal = {"verb": verb, "why": "no_way", "target": goal}
        stage.emit("failed", [Audience((who,), stage.fields("failed", refusal))], actor=who, data=refusal)


def take_step(stage: Stage, who: str, goal: str, onward: str, verb: str, focus: float) -> None:
    path = stage.rules.atlas.paths[stage.world.get(who, "place")].get(onward)
    if path and path.door and stage.world.get(path.door, "locked") and not _has_key(stage, who, path.door):
        data = {"door": str(path.door)}
        audience = Audience((AT_PLACE + stage.world.get(who, "place"),), stage.fields("blocked", data))
        stage.emit("blocked", [audience._replace(learns=((data["door"], "locked", True),))], actor=who, data=data)
    elif path:
        set_fact(stage, who, "setting_out", True if onward != goal else None)
        move_person(stage, who, onward, passing=onward != goal)
    walk_on(stage, who, goal, verb, focus)


def _has_key(stage: Stage, who: str, door: str) -> bool:
    key = stage.world.get(door, "key")
    return key is not None and stage.world.get(key, "place") == who
