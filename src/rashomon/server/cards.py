"""What the home page shows of each world, compiled again only when one of its files has changed."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from rashomon import Registry
from rashomon.core.wording import LANGUAGES, Language
from rashomon.rules.lexicon import wording_of
from rashomon.rules.reading.files import MAX_FILES
from rashomon.rules.schema import Scenario
from rashomon.runtime.proofs import ScenarioFault, proofread, sources
from rashomon.runtime.scene import setting_of
from rashomon.runtime.scene.setting import Actor, Site
from rashomon.server.stamps import Stamp, stamps

MOST_PEOPLE = 100


@dataclass(frozen=True)
class WorldParameter:
    name: str
    about: str
    default: Any
    min: float | None
    max: float | None
    choices: list[Any]
    is_a_gate: bool
    """Whether the player is asked, if it is left unset."""


@dataclass(frozen=True)
class Playbill:
    title: str
    premise: str
    opens_at: int
    first_place: Site
    cast: list[Actor]
    """The first hundred."""
    people: int
    places: int
    parameters: list[WorldParameter]
    game: str | None


@dataclass(frozen=True)
class WorldCard:
    playbill: Playbill | None
    """None while it has faults."""
    faults: list[ScenarioFault]
    fault_count: int
    notes: list[str]


@dataclass(frozen=True)
class _Kept:
    watched: list[Path]
    stamps: tuple[Stamp, ...]
    cards: dict[Language, WorldCard]


class Cards:
    def __init__(self) -> None:
        self._kept: dict[Path, _Kept] = {}
        # Compiling holds the interpreter, so cards made together would all arrive last.
        self._compiling = threading.Lock()

    def of(self, main: Path, lang: Language, registry: Registry) -> WorldCard:
        if not self._is_fresh(main):
            with self._compiling:
                if not self._is_fresh(main):
                    self._kept[main] = _compiled(main, registry)
        return self._kept[main].cards[lang]

    def _is_fresh(self, main: Path) -> bool:
        return (kept := self._kept.get(main)) is not None and kept.stamps == stamps(kept.watched)


def _compiled(main: Path, registry: Registry) -> _Kept:
    files = sources(main)
    # A folder's stamp changes when a file that was missing appears in it.
    folders = {path.parent for path in files}
    below: list[Path] = []
    with suppress(OSError):
        below += islice(main.parent.glob("[!.]*/"), MAX_FILES)
    watched = [*files, *folders, *below]
    before = dict(zip(watched, stamps(watched), strict=True))
    proof = proofread(main, registry)
    if game := proof.game:
        watched = [*files, *folders]
    cards = {
        lang: WorldCard(
            _playbill(game.rules.scenario, lang) if game else None,
            proof.faults,
            proof.fault_count,
            list(game.notes) if game else [],
        )
        for lang in LANGUAGES
    }
    return _Kept(watched, tuple(before[path] for path in watched), cards)


def _playbill(scenario: Scenario, lang: Language) -> Playbill:
    setting = setting_of(scenario, wording_of(scenario, lang))
    return Playbill(
        title=setting.title,
        premise=setting.premise,
        opens_at=setting.opens_at,
        first_place=setting.places[0],
        cast=setting.people[:MOST_PEOPLE],
        people=len(setting.people),
        places=len(setting.places),
        parameters=[
            WorldParameter(
                name, given.about.one(lang), given.default, given.min, given.max, given.choices, name in scenario.gates
            )
            for name, given in scenario.parameters.items()
        ],
        game=setting.game,
    )
