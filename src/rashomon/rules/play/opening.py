"""The first step of a run, and the step that carries a run over to an edited scenario."""

from collections import defaultdict
from collections.abc import Iterable

from rashomon.core.chance import Chance
from rashomon.core.clock import DAY, until_next
from rashomon.core.errors import BadInput
from rashomon.core.events import EVERYONE, WORLD, Audience, Change, Timer, Value
from rashomon.core.world import changes_in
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
    deck = scenario.deck() + [name for name, role in scenario.roles.items() if role.rest][:1] * len(free)
    return {who: Seat(role=role) for who, role in zip(free, deck, strict=False)} | scenario.fixed


def open_world(stage: Stage) -> None:
    scenario = stage.rules.scenario
    facts = list(changes_in(first_facts(scenario, stage.seed)))
    stage.emit("began", [Audience((EVERYONE,), ())], changes=facts, timers=_timers(stage, None))
    _make_known(stage, facts)


def revise_world(stage: Stage, before: Scenario) -> None:
    """Add what is new. A changed starting value takes hold only where the story has not changed that fact itself."""
    scenario, get = stage.rules.scenario, stage.world.get
    old, new = first_facts(before, stage.seed), first_facts(scenario, stage.seed)
    if missing := [entity for entity in old if new.get(entity, {}).get("kind") != old[entity]["kind"]]:
        raise BadInput(f"The edited scenario lacks {', '.join(missing)}, which the story so far holds. Put them back.")
    lined_up = stage.state.agenda.get("phase")
    for phase in (stage.note("phase"), lined_up and lined_up.timer.data.get("phase")):
        if phase and phase not in stage.rules.phases:
            raise BadInput(f"The edited scenario lacks the phase '{phase}', where this fork begins. Put it back.")
    facts = [
        (entity, fact, value)
        for entity, fact, value in changes_in(new)
        if entity not in old
        or (fact not in ("role", "team", "abilities") and value != old[entity].get(fact) == get(entity, fact))
    ]
    notes = []
    if (phase := stage.note("phase")) in scenario.phases and scenario.phases != before.phases:
        notes = [(WORLD, "_index", scenario.phases.index(phase))]
    stage.emit("revised", (), changes=[*facts, *notes], timers=_timers(stage, before))
    _make_known(stage, facts)


def _make_known(stage: Stage, facts: Iterable[Change]) -> None:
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
    return list(timers)


def period(device: Device) -> int | None:
    return device.every or (None if device.at is None else DAY)
