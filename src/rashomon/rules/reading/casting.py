"""Decides who plays and where: plain personas for empty seats, and other casts under the same rules."""

from collections import Counter
from itertools import count

from rashomon.core.wording import phrases
from rashomon.rules.schema import Person, Place, Role, Scenario, Seat, Team, Translations

ONE_ROOM = "room"


def seated(scenario: Scenario, notes: list[str]) -> Scenario:
    people = dict(scenario.people)
    dealt = len(scenario.deck())
    if scenario.fixed and scenario.win_condition and not dealt and not _fills_up(scenario):
        notes += [f"'{who}' has no seat under 'roles', and stays out." for who in people if who not in scenario.fixed]
        people = {who: people.get(who, Person()) for who in scenario.fixed}
    people |= {who: Person() for who in scenario.fixed if who not in people}

    seats = scenario.seats or max(len(people), dealt + len(scenario.fixed))
    spare = [who for who in people if who not in scenario.fixed]
    for who in spare[max(seats - len(scenario.fixed), 0) :]:
        del people[who]
    numbers = count(len(people) + 1)
    while len(people) < seats:
        number = next(numbers)
        people.setdefault(f"p{number}", Person(name=_phrase("plain_person", number=number)))

    places = scenario.places or {ONE_ROOM: Place(name=_phrase("one_room"))}
    roles = {seat.role: Role() for seat in scenario.fixed.values()} | scenario.roles
    sides = [*(seat.team for seat in scenario.fixed.values()), *(role.team for role in roles.values())]
    teams = scenario.teams or {team: Team() for team in sides if team}
    return scenario.model_copy(update={"people": people, "places": places, "roles": roles, "teams": teams})


def recast(scenario: Scenario, cast: Scenario) -> Scenario:
    """Namesakes keep their seats, and the rest of the cast takes the other seats in order."""
    newcomers = [who for who in cast.people if who not in scenario.people]
    aliases = dict(zip((who for who in scenario.people if who not in cast.people), newcomers, strict=False))
    places = cast.places or scenario.places
    people = {}
    for seat, before in scenario.people.items():
        who = aliases.get(seat, seat)
        person = cast.people.get(who, before)
        place = next((place for place in (person.place, before.place) if place in places), None)
        people[who] = person.model_copy(update={"place": place, "facts": before.facts | person.facts})
    fixed = {aliases.get(who, who): seat for who, seat in scenario.fixed.items()}
    for who in newcomers[len(aliases) :]:
        people[who] = cast.people[who]
        if scenario.fixed and not _fills_up(scenario):
            fixed[who] = _commonest_seat(scenario)
    items = {
        name: item.model_copy(update={"place": aliases.get(item.place or "", item.place)})
        for name, item in scenario.items.items()
    }
    changed = {"people": people, "places": places, "fixed": fixed, "aliases": aliases, "items": cast.items | items}
    return scenario.model_copy(update=changed)


def _fills_up(scenario: Scenario) -> bool:
    return any(role.rest for role in scenario.roles.values())


def _commonest_seat(scenario: Scenario) -> Seat:
    seats = scenario.fixed.values()
    teams, roles = Counter(seat.team for seat in seats), Counter(seat.role for seat in seats)
    return max(seats, key=lambda seat: (teams[seat.team], roles[seat.role], -len(seat.abilities or ())))


def _phrase(key: str, **blanks: object) -> Translations:
    return Translations(en=[phrases("en")[key].format(**blanks)], zh=[phrases("zh")[key].format(**blanks)])
