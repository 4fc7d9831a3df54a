"""Plays a scenario over seeds and parameter values, on a pool of processes."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import product
from pathlib import Path

from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.core.wording import Language
from rashomon.runtime.limits import duration
from rashomon.runtime.loading import Game, load
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.run import Run
from rashomon.runtime.seating import Minds
from rashomon.runtime.stored import Outcome

MAX_RUNS = 1_000_000
Parameters = tuple[tuple[str, Value], ...]


@dataclass(frozen=True)
class Row:
    varied: Mapping[str, Value]
    outcome: Outcome
    save: Path | None


@dataclass(frozen=True)
class Batch:
    scenario: str | Path
    seeds: Sequence[int]
    vary: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    parameters: Mapping[str, Value] = field(default_factory=dict)
    cast: str | Path | None = None
    plugins: tuple[str | Path, ...] = ()
    minds: Minds = field(default_factory=Minds)
    """Its budget is shared equally among the runs, and its concurrency among the processes."""
    lang: Language | None = None
    until: str | None = None
    max_actions: int | None = None
    saves: Path | None = None
    """A folder to keep every run in."""
    protocol: str | Path | None = None

    def conditions(self) -> list[dict[str, Value]]:
        return [dict(zip(self.vary, values, strict=True)) for values in product(*self.vary.values())]

    def size(self) -> int:
        return len(self.seeds) * len(self.conditions())

    def run(self, workers: int | None = None) -> Iterator[Row]:
        """Rows come in order, each condition with all its seeds. Bad input raises before any run starts."""
        self._check()
        workers = min(workers or os.cpu_count() or 1, self.size())
        model = self.minds.model
        budget = None if model.budget is None else model.budget / self.size()
        model = replace(model, budget=budget, concurrency=max(1, model.concurrency // workers))
        shared = replace(self, seeds=(), minds=replace(self.minds, model=model))
        jobs = ((shared, *job) for job in self._jobs())
        if workers == 1:
            yield from map(_play, jobs)
            return
        pool = ProcessPoolExecutor(workers)
        try:
            yield from pool.map(_play, jobs, chunksize=min(8, 1 + self.size() // 64))
        finally:
            pool.shutdown(cancel_futures=True)

    def _jobs(self) -> Iterable[tuple[dict[str, Value], int, Path | None]]:
        for (number, varied), seed in product(enumerate(self.conditions(), 1), self.seeds):
            name = f"condition-{number}-seed-{seed}" if self.vary else f"seed-{seed}"
            yield varied, seed, self.saves and self.saves / f"{name}.rashomon"

    def _game(self, varied: Mapping[str, Value]) -> Game:
        parameters = {**self.parameters, **varied}
        frozen = tuple((key, tuple(value) if isinstance(value, list) else value) for key, value in parameters.items())
        return _loaded(self.scenario, frozen, self.cast, self.protocol, self.plugins)

    def _check(self) -> None:
        if not 1 <= self.size() <= MAX_RUNS:
            raise BadInput(f"A batch holds 1 to {MAX_RUNS:,} runs, and this one has {self.size():,}.")
        if "person" in self.minds.names().values():
            raise BadInput("A batch cannot wait for a person. Give that seat another mind.")
        if self.until:
            duration(self.until)
        _loaded.cache_clear()
        for varied in self.conditions():
            rules = self._game(varied).rules
            self.minds.checked(rules.scenario, rules.registry)
        if taken := next((save for _, _, save in self._jobs() if save and save.exists()), None):
            raise BadInput(f"{taken} already exists, and a save is never overwritten. Choose another folder.")


@lru_cache(maxsize=32)
def _loaded(
    scenario: str | Path,
    parameters: Parameters,
    cast: str | Path | None,
    protocol: str | Path | None,
    plugins: tuple[str | Path, ...],
) -> Game:
    thawed = {key: list(value) if isinstance(value, tuple) else value for key, value in parameters}
    return load(scenario, parameters=thawed, cast=cast, protocol=protocol, registry=load_plugins(plugins))


def _play(job: tuple[Batch, dict[str, Value], int, Path | None]) -> Row:
    batch, varied, seed, save = job
    game = batch._game(varied)
    with Run.start(game, seed=seed, lang=batch.lang, save=save, minds=batch.minds) as run:
        settled = {name: game.rules.scenario.parameters[name].default for name in varied}
        return Row(settled, run.play(until=batch.until, max_actions=batch.max_actions), save)
