"""Reads every game of a batch, and gives the figures of each contestant."""

from pathlib import Path
from typing import Self

from rashomon.core.errors import BadInput
from rashomon.core.registry import Registry
from rashomon.core.wording import Language
from rashomon.lab.results import Results, Trial, formats
from rashomon.lab.results.page import framed
from rashomon.lab.results.played import Played
from rashomon.lab.results.results import STUDIO
from rashomon.lab.tournament.report import TournamentReport
from rashomon.lab.tournament.seats import Game, game_in
from rashomon.lab.tournament.standings import standing_of
from rashomon.runtime.plugins import load_plugins


class Tournament:
    def __init__(self, results: Results, registry: Registry | None = None) -> None:
        self.results, self._registry = results, registry or load_plugins()
        games = [self._game(trial) for trial in results.trials if trial.counts]
        if not games:
            raise BadInput("No run of this batch was played out. To see why: rashomon results FOLDER --to FILE.html")
        contestants = sorted({seat.contestant for game in games for seat in game.seats.values()})
        self.standings = [standing_of(contestant, games) for contestant in contestants]

    @classmethod
    def open(cls, folder: str | Path, lang: Language | None = None, registry: Registry | None = None) -> Self:
        return cls(Results.open(folder, lang), registry)

    def write(self, path: str | Path, studio: str = STUDIO) -> None:
        """As a new .html file."""
        formats.check_writable(path, [".html"])
        formats.write_new(Path(path), [TournamentReport(self.results, studio, self.standings).page().encode()])

    def _game(self, trial: Trial) -> Game:
        if not ((path := self.results.save_of(trial)) and path.is_file()):
            raise BadInput(
                f"A tournament reads every run's save, and {path or f'that of seed {trial.seed}'} is missing. "
                "Restore it, or play the batch again with --save FOLDER."
            )
        with Played.open(path, self._registry) as save:
            return game_in(save, trial)

    def _repr_html_(self) -> str:
        return framed(TournamentReport(self.results, STUDIO, self.standings).page())
