"""The first step of a run, and the step that carries a run over to an edited scenario."""

from collections import defaultdict

from rashomon.core.chance import Chance
from rashomon.core.clock import DAY, until_next
from rashomon.core.errors import BadInput
from rashomon.core.events import EVERYONE, WORLD, Audience, Change, Timer, Value
from rashomon.core.loops import LOOP
from rashomon.core.world import changes_in
from rashomon.rules.inner.feeling import settle_in
from rashomon.rules.play import turns
from rashomon.rules.play.perception import knowers, teach
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import plain
from rashomon.rules.schema import Device, Scenario, Seat

_PLURALS = {"world": "world", "person": "people", "place": "places", "item": "items", "team": "teams"}


def first_facts(scenario: Scenario, seed: int) -> dict[str, dict[str, Value]]:
    facts: dict[str, dict[str, Value]] = {WORLD: {"kind": "world"}}
    for kind, things in scenario.things().items():
        facts |= {str(entity): {"kind": kind, **thing.facts} for entity, thing in things.items()}
    for name, fact in scenario.facts.items():
        for own in facts.values() if fact.start is not None else ():
            if _PLURALS[own["kind"]] in fact.of:
                own.setdefault(name, fact.start)
    for who, person in scenario.people.items():
        facts[who] |= {"alive": True, "place": person.place or next(iter(scenario.places))}
    for who, seat in _deal(scenario, seed).items():
        role = scenario.roles[seat.role]
        abilities = role.abilities if seat.abilities is None else seat.abilities
        facts[who] |= {"role": seat.role, "team": seat.team or role.team, "abilities": abilities}
    for name, item in scenario.items.items():
        facts[name]["place"] = item.place
    for name, place in scenario.places.items():
        for neighbour in place.adjacent:
            for one, other in ((name, neighbour), (neighbour, name)):
                facts[one]["adjacent"] = list(dict.fromkeys([*facts[one].get("adjacent", ()), other]))
    return {entity: {str(fact): plain(value) for fact, value in own.items()} for entity, own in facts.items()}


def _deal(scenario: Scenario, seed: int) -> dict[str, Seat]:
    free = Chance(seed, "deal").shuffled([who for who in scenario.people if who not in scenario.fixed])
    return {who: Seat(role=role) for who, role in zip(free, scenario.roles_to_deal(), strict=False)} | scenario.fixed


def open_world(stage: Stage) -> None:
    scenario = stage.rules.scenario
    facts = list(changes_in(first_facts(scenario, stage.seed)))
    stage.emit("began", [Audience((EVERYONE,), ())], changes=facts, timers=_timers(stage, None))
    _make_known(stage, facts)


def revise_world(stage: Stage, before: Scenario) -> None:
    """Add what is new. A changed starting value takes hold only where the story has not changed that fact itself."""
    scenario, get, phase = stage.rules.scenario, stage.world.get, stage.note("phase")
    old, new = (first_facts(_as_dealt(version, stage), stage.seed) for version in (before, scenario))
    if missing := [entity for entity in old if new.get(entity, {}).get("kind") != old[entity]["kind"]]:
        raise BadInput(f"The edited scenario lacks {', '.join(missing)}, which the story so far holds. Put them back.")
    if scenario.loop and not before.loop:
        raise BadInput("A loop goes back to the story's start, so it cannot be added midway. Start a new run with it.")
    if stage.note("_open") and phase not in stage.rules.phases:
        raise BadInput(f"The edited scenario lacks the phase '{phase}', where this fork begins. Put it back.")
    facts = [
        (entity, fact, value)
        for entity, fact, value in changes_in(new)
        if entity not in old or value != old[entity].get(fact) == get(entity, fact)
    ]
    stage.emit("revised", (), changes=facts, timers=_timers(stage, before))
    _make_known(stage, facts)
    for who, person in before.people.items():
        settle_in(stage, str(who), person)

    stage.changed.update(fact for ending in stage.rules.endings.values() for fact in ending.when.reads)

    reordered = scenario.phases != before.phases and not stage.note("ending")
    if reordered:
        positions = [index for index, name in enumerate(scenario.phases) if name == phase]
        nearest = min(positions, key=lambda index: abs(index - stage.note("_index")), default=None)
        stage.schedule(notes={"_index": nearest})
    revived = stage.note("ending") and scenario.life_goes_on and not before.life_goes_on
    if (reordered or revived) and not stage.note("_open"):
        turns.line_up(stage)


def _as_dealt(scenario: Scenario, stage: Stage) -> Scenario:
    """With every role that has been dealt fixed where it fell."""
    roles = {who: stage.world.get(who, "role") for who in scenario.people}
    dealt = {who: Seat(role=role) for who, role in roles.items() if role in scenario.roles}
    return scenario.model_copy(update={"fixed": dealt | scenario.fixed})


def _make_known(stage: Stage, facts: list[Change]) -> None:
    lessons: defaultdict[str, list[Change]] = defaultdict(list)
    dealt = []
    for change in facts:
        entity, fact, _ = change
        for audience in (EVERYONE,) if fact in ("kind", "alive") else knowers(stage, entity, fact):
            lessons[audience].append(change)
        if fact == "role":
            dealt.append(entity)
    for audience, lesson in lessons.items():
        teach(stage, (audience,), lesson)
    for who in (entity for entity, fact, value in facts if (fact, value) == ("kind", "person")):
        settle_in(stage, who)
    for who in dealt:
        data = {"who": who, "role": stage.world.get(who, "role"), "team": stage.world.get(who, "team")}
        stage.emit("dealt", [Audience((who,), tuple(data))], data=data)


def _timers(stage: Stage, before: Scenario | None) -> list[tuple[str, Timer | None]]:
    scenario, timers = stage.rules.scenario, []
    for name, device in scenario.devices.items():
        old = before and before.devices.get(name)
        if (device.at is not None or device.every) and not (old and (old.at, old.every) == (device.at, device.every)):
            wait = device.every if device.at is None else until_next(device.at, stage.rules.opens_at + stage.state.now)
            timers.append(stage.timer(f"device:{name}", wait or 0, "device", device=name))
    for name, ending in scenario.endings.items():
        if ending.after is not None:
            timers.append(stage.timer(f"ending:{name}", max(0, ending.after - stage.state.now), "ending", ending=name))
    if scenario.loop and not before:
        timers.append(stage.timer(LOOP, 0, LOOP, op="begin"))
    return list(timers)


def period(device: Device) -> int | None:
    return device.every or (None if device.at is None else DAY)
