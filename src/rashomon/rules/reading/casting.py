"""Decides who plays and where: plain personas for empty seats, and other casts under the same rules."""

from collections import Counter
from itertools import count, islice
from typing import Any

from rashomon.core.chance import Chance
from rashomon.core.wording import LANGUAGES, blanks_in, phrases
from rashomon.rules.forms import Lines, Translations
from rashomon.rules.inner.traits import POLES
from rashomon.rules.problems import Problems
from rashomon.rules.reading.wards import housed
from rashomon.rules.schema import Extras, Person, Place, Role, Scenario, Seat, Team, Thing, Verb

ONE_ROOM = "room"


def seated(scenario: Scenario, problems: Problems, notes: list[str]) -> Scenario:
    chosen = {
        role.to: Seat(role=name) for name, role in scenario.roles.items() if role.to in scenario.people and role.to
    }
    fixed = scenario.fixed | chosen
    spare = [who for who in scenario.people if who not in fixed]
    by_seat = bool(fixed and scenario.win_condition and not scenario.deck() and not _fills_up(scenario))
    seats = scenario.seats or len(fixed) + (0 if by_seat else max(len(spare), len(scenario.deck())))
    if seats < len(fixed):
        problems.add(
            list(fixed), f"'roles' seats {len(fixed)} people, but 'seats' is {seats}. Remove one or the other."
        )
    benched = spare[max(seats - len(fixed), 0) :]
    notes += [f"'{who}' has no seat, and stays out." for who in benched if not scenario.seats]

    # In the order of `people`, since that of `roles` may put the wolves side by side for everyone to see.
    people = {who: scenario.people.get(who, Person()) for who in [*scenario.people, *fixed]}
    for who in benched:
        del people[who]
    people = _untied(people, set(benched))
    notes += [
        f"'{who}' has a relationship with '{other}', who has none with '{who}' and starts as a stranger."
        for who, person in people.items()
        for other in person.relationships
        if other in people and other != who and who not in people[other].relationships
    ]
    numbers = islice((n for n in count(len(people) + 1) if f"p{n}" not in people), max(seats - len(people), 0))
    extras = {f"p{number}": _extra(scenario.extras, number) for number in numbers}
    places = scenario.places or {ONE_ROOM: Place(name=_phrase("one_room"))}
    if scenario.extras and scenario.extras.wards:
        extras, places = housed(extras, places, scenario.extras.wards, problems)
    people |= extras
    if by_seat:
        fixed = dict.fromkeys(people, _commonest_seat(scenario)) | fixed

    roles = {seat.role: Role() for seat in fixed.values()} | scenario.roles
    sides = [*(seat.team for seat in fixed.values()), *(role.team for role in roles.values())]
    teams = scenario.teams or {team: Team() for team in sides if team}
    whole = scenario.model_copy(
        update={"people": people, "places": places, "roles": roles, "teams": teams, "fixed": fixed}
    )
    if whole.deck() and (roleless := len(people) - len(fixed) - len(whole.roles_to_deal())):
        notes.append(f"{roleless} of the people get no role. To deal them one, give a role 'count: rest'.")
    return whole


def recast(scenario: Scenario, cast: Scenario, problems: Problems) -> Scenario:
    """Namesakes keep their seats, and the rest of the cast takes the other seats in order."""
    newcomers = [who for who in cast.people if who not in scenario.people]
    aliases = dict(zip((who for who in scenario.people if who not in cast.people), newcomers, strict=False))
    places = cast.places or scenario.places

    def renamed(value: Any) -> Any:
        if isinstance(value, list):
            return [renamed(part) for part in value]
        if isinstance(value, str) and value in scenario.places and value not in places:
            problems.add(value, f"These rules need the place '{value}'. Add it to the cast, or cast people alone.")
        return aliases.get(value, value) if isinstance(value, str) else value

    def facts_of(thing: Thing) -> dict[str, Any]:
        return {fact: renamed(value) for fact, value in thing.facts.items()}

    people = {}
    for seat, before in scenario.people.items():
        who = aliases.get(seat, seat)
        person = cast.people.get(who, before)
        place = next((place for place in (person.place, before.place) if place in places), None)
        own_facts = person.facts if who in cast.people else {}
        # What a seat knows belongs to the rules.
        seat_has = {"place": place, "facts": facts_of(before) | own_facts, "knows": before.knows, "hides": before.hides}
        ties = {aliases.get(other, other): tie for other, tie in person.relationships.items()}
        lines = _voice_under(scenario, person) if who in cast.people else person.lines
        people[who] = person.model_copy(update={**seat_has, "relationships": ties, "lines": lines})
    fixed = {aliases.get(who, who): seat for who, seat in scenario.fixed.items()}
    for who in newcomers[len(aliases) :]:
        people[who] = cast.people[who].model_copy(
            update={"knows": None, "hides": None, "lines": _voice_under(scenario, cast.people[who])}
        )
        if scenario.fixed and not _fills_up(scenario):
            fixed[who] = _commonest_seat(scenario)
    items = {
        name: item.model_copy(update={"place": renamed(item.place), "facts": facts_of(item)})
        for name, item in scenario.items.items()
    }
    teams = {name: team.model_copy(update={"facts": facts_of(team)}) for name, team in scenario.teams.items()}
    facts = {name: fact.model_copy(update={"start": renamed(fact.start)}) for name, fact in scenario.facts.items()}
    changed = {"people": people, "places": places, "items": cast.items | items, "teams": teams, "facts": facts}
    return scenario.model_copy(update={**changed, **_scripts(scenario, aliases), "fixed": fixed, "aliases": aliases})


def _scripts(scenario: Scenario, aliases: dict[str, str]) -> dict[str, Any]:
    """Written replies, and the words that bring a person up as a topic, stay with the seat."""
    replies = {
        aliases.get(who, who): [
            reply.model_copy(update={"about": [aliases.get(topic, topic) for topic in reply.about]}) for reply in own
        ]
        for who, own in scenario.replies.items()
    }
    return {"replies": replies, "cues": {aliases.get(key, key): cues for key, cues in scenario.cues.items()}}


def _voice_under(scenario: Scenario, person: Person) -> dict[str, list[Lines]]:
    """The lines that need nothing of the world that they were written for."""

    def travels(verb: Verb, lines: Lines) -> bool:
        blanks = {blank for template in (*lines.en, *lines.zh) for blank in blanks_in(template)}
        return lines.condition is None and blanks <= {"me", *verb.targets, *verb.blanks}

    spoken = {name: verb for name, verb in scenario.verbs.items() if verb.speech and name in person.lines}
    return {name: [lines for lines in person.lines[name] if travels(verb, lines)] for name, verb in spoken.items()}


def _extra(extras: Extras | None, number: int) -> Person:
    """Every pairing of names comes once before any comes again, with a number."""
    if extras is None or not (extras.given.all("en") and extras.family.all("en")):
        return Person(name=_phrase("plain_person", number=number))
    names, bios = {}, {}
    for lang in LANGUAGES:
        given, family, lives = extras.given.all(lang), extras.family.all(lang), extras.bios.all(lang)
        again, pairing = divmod(number, len(given) * len(family))
        row, column = divmod(pairing, len(given))
        name = phrases(lang)["full_name"].format(given=given[column], family=family[(row + column) % len(family)])
        names[lang], bios[lang] = (
            [f"{name} {again + 1}" if again else name],
            lives[number % len(lives) :][:1] if lives else [],
        )
    letters = Chance("extra", number)
    mbti = "".join(letters.pick(poles) for poles in POLES)
    return Person(name=Translations(**names), bio=Translations(**bios), mbti=mbti)


def _untied(people: dict[str, Person], absent: set[str]) -> dict[str, Person]:
    def without_them(person: Person) -> Person:
        ties = {other: tie for other, tie in person.relationships.items() if other not in absent}
        return person.model_copy(update={"relationships": ties})

    return {who: without_them(person) if absent else person for who, person in people.items()}


def _fills_up(scenario: Scenario) -> bool:
    return any(role.rest for role in scenario.roles.values())


def _commonest_seat(scenario: Scenario) -> Seat:
    seats = scenario.fixed.values()
    teams, roles = Counter(seat.team for seat in seats), Counter(seat.role for seat in seats)
    return max(seats, key=lambda seat: (teams[seat.team], roles[seat.role], -len(seat.abilities or ())))


def _phrase(key: str, **blanks: object) -> Translations:
    return Translations(en=[phrases("en")[key].format(**blanks)], zh=[phrases("zh")[key].format(**blanks)])
