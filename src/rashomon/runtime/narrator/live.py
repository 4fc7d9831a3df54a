"""Narrates a run while it is played."""

from collections.abc import Callable
from typing import Self

from rashomon.runtime.narrator.narrator import Narrator
from rashomon.runtime.narrator.passage import Passage
from rashomon.runtime.narrator.retelling import NARRATION, Reteller
from rashomon.runtime.run import Run
from rashomon.runtime.story import Moment


class LiveNarrator:
    """Calls `show` with each passage as it closes. A model retells them if the run names one for `narration`."""

    def __init__(
        self,
        run: Run,
        show: Callable[[Passage], None],
        as_character: str | None = None,
        warn: Callable[[str], None] | None = None,
    ) -> None:
        self._run, self._show = run, show
        self._narrator = Narrator(run.scenario, run.character(as_character) if as_character else None)
        self.past = [passage for moment in run.log() for passage in self._narrator.feed(moment)]
        """The passages that had closed before it began to listen. Templates wrote them, so they cost nothing."""
        if NARRATION in run.minds.model.purposes:
            self._narrator.reteller = Reteller(run.minds.model, run.ledger, warn, lambda: run.client)
        run.subscribers.append(self._hear)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def flush(self) -> None:
        """Show what is still untold."""
        for passage in self._narrator.flush():
            self._show(passage)

    def close(self) -> None:
        self._run.subscribers.remove(self._hear)
        if self._narrator.reteller:
            self._narrator.reteller.close()

    def _hear(self, moment: Moment) -> None:
        for passage in self._narrator.feed(moment):
            self._show(passage)
