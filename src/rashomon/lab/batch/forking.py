"""The moment of a save from which every run of a "what if" batch goes on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.core.registry import Registry
from rashomon.rules.schema import Scenario
from rashomon.runtime.loading import Game
from rashomon.runtime.save import Save


@dataclass(frozen=True)
class Fork:
    save: str | Path
    at: int
    """An event's number. Its whole step is kept."""


@dataclass(frozen=True)
class Origin:
    """A save cut at the fork, as it travels to a worker."""

    name: str
    content: bytes
    last: int
    digest: str
    calls: int
    """Those made before the cut, which the batch has not paid for."""
    settings: Mapping[str, Value]
    scenario: Scenario
    files: Mapping[str, str]

    @classmethod
    def of(cls, fork: Fork, registry: Registry) -> Origin:
        with TemporaryDirectory() as folder, Save.open(fork.save, registry) as whole:
            last = whole.fork(fork.at, path := Path(folder, Path(fork.save).name))
            with Save.open(path, registry) as cut:
                if cut.scenario.game == "companion":
                    raise BadInput(f"{fork.save} is a chat, which a batch cannot play on.")
                if cut.over:
                    raise BadInput(f"The story is over at event {fork.at}. Fork it at an earlier one.")
                past = cut.outcome()
                return cls(
                    path.name, path.read_bytes(), last, past.digest, past.calls, cut.settings, cut.scenario, cut.files()
                )

    def branch(
        self, path: Path, seed: int, game: Game | None, registry: Registry, settings: Mapping[str, Value]
    ) -> None:
        """The run's own seed stays, and with it the deal and every whim. `seed` throws the dice from here on."""
        dice = f"{self.settings.get('dice') or self.settings['seed']}/{seed}"
        with self._opened(registry) as cut:
            cut.fork(self.last, path, game, **settings, dice=dice)

    def check(self, game: Game) -> None:
        """Raises if the story so far cannot go on under these rules."""
        with TemporaryDirectory() as folder:
            self.branch(Path(folder, self.name), 0, game, game.rules.registry, {})

    @contextmanager
    def _opened(self, registry: Registry) -> Iterator[Save]:
        with TemporaryDirectory() as folder:
            (path := Path(folder, self.name)).write_bytes(self.content)
            with Save.open(path, registry) as cut:
                yield cut
