"""Reads a scenario's files into one resolved scenario."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rashomon.core.errors import BadInput
from rashomon.rules.problems import Problems, Where, Word
from rashomon.rules.reading.borrowing import lend_verbs, over_library
from rashomon.rules.reading.card_cast import cards_at, troupe_of
from rashomon.rules.reading.casting import recast, seated
from rashomon.rules.reading.files import Reader, find
from rashomon.rules.reading.grid import lay_out_grid
from rashomon.rules.reading.parameters import with_parameters
from rashomon.rules.reading.validation import validated
from rashomon.rules.reading.win_condition import with_win_condition
from rashomon.rules.schema import Scenario


@dataclass(frozen=True)
class Reading:
    scenario: Scenario
    files: Mapping[str, str]
    notes: tuple[str, ...]
    """Things that are allowed, but that the author may not have meant."""


def read_scenario(
    name: str | Path, settings: Mapping[str, Any], cast: str | Path | None, libraries: list[Path], problems: Problems
) -> Reading:
    """Faults go to `problems`, and raise only when nothing more can be checked."""
    path = find(name)
    reader = Reader(problems)
    own = reader.scenario(path)
    notes: list[str] = []
    cards = cards_at(Path(cast), notes) if cast else []
    other = reader.cast(cast) if cast and not cards else None
    library = reader.library(libraries)
    if reader.unreadable:
        problems.raise_any()
    title = own.get("name") or (path.resolve().parent.name if path.stem == "scenario" else path.stem)
    own["name"] = Word.at(title, Where(str(path), 1, 1))

    layer = with_parameters(over_library(own, library, problems), settings, problems)
    lay_out_grid(layer, problems)
    lend_verbs(layer, own)
    scenario = seated(validated(layer, problems), problems, notes)
    if cards:
        scenario = recast(scenario, troupe_of(cards, scenario), problems)
    if other is not None:
        sections = {section: other.get(section) for section in ("people", "places", "items")}
        if not any(sections.values()):
            raise BadInput(f"{cast} holds no people or places to cast.")
        troupe = validated(with_parameters({"name": "cast", **sections}, {}, problems), problems)
        scenario = recast(scenario, troupe, problems)
    scenario = with_win_condition(scenario, problems, notes)
    return Reading(scenario, reader.texts, tuple(notes))
