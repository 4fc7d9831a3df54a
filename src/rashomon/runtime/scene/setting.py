"""What stays the same through a run, and is no secret: who is in it, and the lie of the land."""

from collections.abc import Sequence
from dataclasses import dataclass

from rashomon.core.wording import Language, Wording
from rashomon.rules.looks import OPEN_AIR, Look, Scenery
from rashomon.rules.schema import Scenario
from rashomon.runtime.scene.records import Named, named


@dataclass(frozen=True)
class Actor:
    id: str
    name: str
    look: Look


@dataclass(frozen=True)
class Site:
    id: str
    name: str
    position: Sequence[float] | None
    """Across, then down."""
    scenery: Scenery | None
    outdoors: bool
    dark: bool
    """Whether it has no lamps of its own."""
    adjacent: list[str]
    """Each path is listed at both of its ends."""


@dataclass(frozen=True)
class Setting:
    title: str
    premise: str
    lang: Language
    opens_at: int
    people: list[Actor]
    places: list[Site]
    teams: list[Named]
    phases: list[Named]
    game: str | None
    """The part of the library that gives it pages of its own, such as `tribe`."""


def setting_of(scenario: Scenario, words: Wording) -> Setting:
    adjacent = {name: dict.fromkeys(place.adjacent) for name, place in scenario.places.items()}
    for name, place in scenario.places.items():
        for neighbour in place.adjacent:
            adjacent[neighbour][name] = None
    return Setting(
        title=scenario.title.one(words.lang) or scenario.name,
        premise=scenario.premise.one(words.lang),
        lang=words.lang,
        opens_at=scenario.clock_at_start(),
        people=[Actor(who, words.name(who), person.look) for who, person in scenario.people.items()],
        places=[
            Site(
                *(name, words.name(name), place.position, place.look),
                outdoors=bool(place.facts.get("outdoors", place.look in OPEN_AIR)),
                dark=bool(place.facts.get("dark")),
                adjacent=[other for other in adjacent[name] if other != name],
            )
            for name, place in scenario.places.items()
        ],
        teams=[named(team, words) for team in scenario.teams],
        phases=[named(phase, words) for phase in dict.fromkeys(scenario.phases)],
        game=scenario.game,
    )
