"""A save as the laboratory reads it: who held each seat, and what was asked of models on their behalf."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import groupby
from pathlib import Path

from rashomon.core.events import Event
from rashomon.core.state import State
from rashomon.core.wording import Language
from rashomon.core.world import World
from rashomon.llm import Call
from rashomon.psyche.viewing import Viewer
from rashomon.rules.lexicon import wording_of
from rashomon.runtime.cursor import parsed
from rashomon.runtime.save import Save
from rashomon.runtime.seating import MODEL
from rashomon.store.file import SaveFile

DECIDING = ("talk", "planning")


class Played(Save):
    @cached_property
    def inherited(self) -> int:
        """The last event that a fork took over from its parent, whose minds may have been others."""
        return int((self.settings.get("forked") or {}).get("at", 0))

    @property
    def file(self) -> SaveFile:
        return self._file

    def steps(self) -> Iterator[tuple[list[Event], State, Viewer]]:
        """Each step's events, the state at its end, and how it looks under the rules of that time."""
        state, scenarios, viewer = self._history.blank(), self._file.scenarios(), None
        for step, grouped in groupby(self._file.log.read(0, self._file.log.last_seq), lambda event: event.step):
            if step in scenarios:
                then = Played(self._file, self._registry)
                then.scenario = parsed(scenarios[step])
                viewer = then._viewer()
            for event in (events := list(grouped)):
                state.apply(event)
            assert viewer
            yield events, state, viewer

    def mind_of(self, world: World, who: str) -> str:
        seats = self.settings["minds"]
        return str(
            next(seats[key] for key in (who, world.get(who, "role"), world.get(who, "team"), "") if key in seats)
        )

    def own_calls(self, through: int) -> list[Call]:
        """Up to that event. A fork's begin with those that were in flight at the cut."""
        log, names = self._file.log, ", ".join(part.name for part in fields(Call))
        steps = log.step_of(self.inherited or 1), log.step_of(through)
        rows = self._file.database.rows(f"SELECT {names} FROM calls WHERE step BETWEEN ? AND ?", *steps)
        return [Call(*row) for row in rows]

    @cached_property
    def model(self) -> str:
        """By the calls themselves, since the environment may have named it, and with what was switched off."""
        cut = self._file.log.step_of(self.inherited) if self.inherited else 0
        query = "SELECT DISTINCT model FROM calls WHERE step > ? AND purpose IN (?, ?) ORDER BY model"
        names = [row[0] for row in self._file.database.rows(query, cut, *DECIDING)]
        lacks = (f"−{faculty}" for faculty in self.settings.get("without", ()))
        return " ".join([" + ".join(names) or self.settings["model"] or MODEL, *lacks])


@dataclass(frozen=True)
class Billing:
    """What one of a batch's saves says of them all."""

    lang: Language = "en"
    title: str = ""
    names: Mapping[str, str] = field(default_factory=dict)
    sides: tuple[str, ...] = ()
    """Whoever could win."""
    minds: Mapping[str, str] = field(default_factory=dict)
    model: str | None = None


def billing_of(path: Path, lang: Language | None) -> Billing:
    with Played.open(path) as save:
        scenario, lang = save.scenario, lang or save.lang
        title, names = scenario.title.one(lang) or scenario.name, wording_of(scenario, lang).names
        return Billing(lang, title, names, (*scenario.teams, *scenario.people), save.settings["minds"], save.model)
