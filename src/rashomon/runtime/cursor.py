"""A place in a save's log, from which it is folded and worded onward."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from pydantic import ValidationError

from rashomon.core.errors import BadInput
from rashomon.core.wording import Language, Wording
from rashomon.rules.lexicon import wording_of
from rashomon.rules.schema import Scenario
from rashomon.runtime.story import Moment
from rashomon.store.file import SaveFile
from rashomon.store.history import History


class Cursor:
    scenario: Scenario
    """As of the last moment given."""
    wording: Wording

    def __init__(self, file: SaveFile, history: History, lang: Language) -> None:
        self._file, self._history, self._lang = file, history, lang
        self.state = history.blank()
        self._people: dict[str, None] = {}
        self._opens_at = 0

    def onward(self, through: int | None = None) -> Iterator[Moment]:
        """To the end of the log as it now stands, or to an event that ends a step."""
        state, through = self.state, through or self._file.log.last_seq
        scenarios = self._file.scenarios(after=state.step)
        held: Moment | None = None
        for event, hearings in self._history.walk(state, through):
            if held:
                yield replace(held, ends_step=True) if held.event.step != event.step else held
            if event.step in scenarios:
                self.scenario = parsed(scenarios.pop(event.step))
                self.wording, self._opens_at = wording_of(self.scenario, self._lang), self.scenario.clock_at_start()
            if event.type in ("began", "revised", "went_back"):
                self._people = dict.fromkeys(state.world.of_kind("person"))
            held = Moment(event, hearings, self._opens_at + state.now, self.wording, self._people, ends_step=False)
        if held:
            yield replace(held, ends_step=True)


@lru_cache(maxsize=2)
def parsed(resolved: str) -> Scenario:
    try:
        return Scenario.model_validate_json(resolved)
    except ValidationError as error:
        raise BadInput("The save is damaged: its scenario cannot be read.") from error
