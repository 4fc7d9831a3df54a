"""Checks that a scenario's guide for its narrator fits the scenario."""

from collections.abc import Collection, Mapping

from rashomon.core.errors import suggest
from rashomon.core.wording import blanks_in
from rashomon.rules.forms import Translations
from rashomon.rules.lexicon import all_effects
from rashomon.rules.problems import Problems
from rashomon.rules.schema import Scenario
from rashomon.rules.telling import FOUND_DEAD
from rashomon.rules.vocabulary import declared_facts


def check_narration(scenario: Scenario, event_fields: Mapping[str, Collection[str]], problems: Problems) -> None:
    def blanks(text: Translations, fields: Collection[str]) -> None:
        for template in (*text.en, *text.zh):
            for blank in set(blanks_in(template)).difference(fields):
                problems.add(template, f"Nothing can fill {{{blank}}} here. {suggest(blank, fields)}")

    known = {**event_fields, FOUND_DEAD: {"actor", "place", "who", *event_fields.get(FOUND_DEAD, ())}}
    for key, telling in scenario.narration.events.items():
        type_, _, variant = problems.at(key).partition(".")
        variants = _variants(scenario, type_) if variant else None
        if type_ not in known:
            problems.add(key, f"There is no event '{key}'. {suggest(type_, known)}")
        elif variants is not None and variant not in variants:
            problems.add(
                key, f"There is no event '{key}'. {suggest(key, [f'{type_}.{v}' for v in variants] or [type_])}"
            )
        else:
            blanks(telling.prose, known[type_])
            blanks(telling.again, known[type_])
        if telling.major and telling.weight == 0:
            problems.add(key, f"'{key}' is major, and with a weight of 0 is never told. Take one of them out.")
    for place, backdrop in scenario.narration.places.items():
        # Another cast may bring other places, and then the lines for the scenario's own go unused.
        if problems.at(place) not in scenario.places and not scenario.aliases:
            problems.add(place, f"There is no place '{place}'. {suggest(place, scenario.places)}")
        blanks(backdrop.setting, ["place"])
    for spot in scenario.places.values():
        blanks(spot.at, ["place"])


def _variants(scenario: Scenario, type_: str) -> Collection[str] | None:
    """None where they cannot be listed, since an expression gives them."""
    if type_ == "died":
        causes = [str(effect.get("cause")) for effect in all_effects(scenario) if "kill" in effect]
        return [*causes, *(key.removeprefix("died.") for key in scenario.wording if key.startswith("died."))]
    listed: dict[str, Collection[str]] = {
        "said": [name for name, verb in scenario.verbs.items() if verb.speech],
        "phase_change": scenario.phase_rules,
        "ended": [*scenario.endings, "stalemate"],
        "changed": declared_facts(scenario),
        "dealt": scenario.roles,
        **dict.fromkeys(("started", "acted", "interrupted"), scenario.verbs),
    }
    return listed.get(type_)
