"""What a batch is asked to play, and the way in for playing it."""

import os
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property, partial
from importlib.util import find_spec
from itertools import product
from math import prod
from pathlib import Path

from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.core.wording import Language
from rashomon.lab.batch import pool
from rashomon.lab.batch.estimating import Forecast, estimate
from rashomon.lab.batch.forking import Fork
from rashomon.lab.batch.journal import Journal, key_of
from rashomon.lab.batch.plan import Job, Plan
from rashomon.lab.batch.planning import plan_of, values_in
from rashomon.lab.batch.purse import Purse
from rashomon.lab.batch.rows import Progress, Row
from rashomon.lab.batch.tallying import Tally
from rashomon.llm import SetupError, check_options
from rashomon.runtime.home import SUFFIX
from rashomon.runtime.seating import Minds

MAX_WORKERS = 256
type Crew = Callable[[Plan, Iterator[Job], Purse], pool.Played]


@dataclass(frozen=True)
class Batch:
    """Its files are read once, when it is first estimated or run."""

    scenario: str | Path | None
    """With a fork, the rules from there on, or None for its own."""
    seeds: Sequence[int]
    vary: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    """By a parameter of the scenario, or a key such as `run.model`."""
    parameters: Mapping[str, Value] = field(default_factory=dict)
    cast: str | Path | None = None
    plugins: tuple[str | Path, ...] = ()
    minds: Minds = field(default_factory=Minds)
    """Its budget, concurrency and rate are those of the whole batch."""
    lang: Language | None = None
    until: str | None = None
    max_actions: int | None = None
    saves: str | Path | None = None
    """A folder to keep every run in, and to resume from."""
    protocol: str | Path | None = None
    fork: Fork | None = None

    def conditions(self) -> list[dict[str, Value]]:
        return [dict(zip(self.vary, values, strict=True)) for values in product(*self.vary.values())]

    def size(self) -> int:
        return len(self.seeds) * prod(map(len, self.vary.values()))

    def description(self) -> dict[str, Value]:
        """What `batch.json` holds."""
        plan, origin = self._plan, self._plan.origin
        return {
            "scenario": str(self.scenario or (origin and origin.scenario.name)),
            "seeds": list(self.seeds),
            "vary": values_in(plan.conditions),
            "minds": plan.minds.names(),
            "model": plan.minds.model.model,
            "forked_from": self.fork and origin and {"save": str(self.fork.save), "at": origin.last},
            "lang": self.lang,
            "until": self.until,
            "max_actions": self.max_actions,
            "plugins": [Path(plugin).name for plugin in self.plugins],
            **plan.fingerprints(),
        }

    def estimate(self) -> Forecast:
        """For the runs that are left. It asks no model and writes nothing."""
        finished, left = self._finished(), dict[int, list[int]]()
        for job in self._jobs():
            if job.number not in finished:
                left.setdefault(job.condition, []).append(job.seed)
        return estimate(self._plan, left)

    def run(
        self,
        workers: int | None = None,
        *,
        cluster: str | None = None,
        progress: Callable[[Progress], None] = lambda _: None,
    ) -> Generator[Row]:
        """Rows come in order, each condition with all its seeds. Bad input raises before any run starts.

        Runs that the folder holds as finished are not played again, and give their rows all the same.
        """
        plan, journal = self._plan, self._journal
        with ExitStack() as stack:
            crew = self._remote_crew(cluster, workers, stack) if cluster else self._local_crew(workers)
            if journal:
                stack.enter_context(journal.claimed())
            purse = stack.enter_context(closing(Purse(self.minds.model, journal.account if journal else None)))
            finished = self._finished()
            tally = Tally(self.size(), dict(finished), journal, purse)
            left = tally.dealt(job for job in self._jobs() if job.number not in finished)
            yield from tally.in_order(stack.enter_context(closing(crew(plan, left, purse))), progress)

    @cached_property
    def _plan(self) -> Plan:
        return plan_of(self)

    @cached_property
    def _journal(self) -> Journal | None:
        return Journal(Path(self.saves), self.description()) if self.saves else None

    def _jobs(self) -> Iterator[Job]:
        for number, (condition, seed) in enumerate(product(range(len(self._plan.conditions)), self.seeds)):
            name = f"condition-{condition + 1}-seed-{seed}" if self.vary else f"seed-{seed}"
            yield Job(number, condition, seed, Path(self.saves, name + SUFFIX) if self.saves else None)

    def _finished(self) -> dict[int, Row]:
        rows = self._journal.finished() if self._journal else {}
        keys = [key_of(condition.varied) for condition in self._plan.conditions]
        return (
            {job.number: row for job in self._jobs() if (row := rows.get((keys[job.condition], job.seed)))}
            if rows
            else {}
        )

    def _local_crew(self, workers: int | None) -> Crew:
        if workers is not None and not 1 <= workers <= MAX_WORKERS:
            raise BadInput(f"A batch has 1 to {MAX_WORKERS} workers, and not {workers}.")
        try:
            for condition in self._plan.conditions:
                if condition.minds.uses_model:
                    check_options(condition.minds.model)
        except SetupError as error:
            raise BadInput(str(error)) from None
        workers = min(workers or os.process_cpu_count() or 1, self.size())
        return pool.in_this_process if workers == 1 else partial(pool.on_processes, workers=workers)

    def _remote_crew(self, address: str, workers: int | None, stack: ExitStack) -> Crew:
        if workers:
            raise BadInput("A cluster has workers of its own. Leave --workers out.")
        if any(mark in (self.minds.model.base_url or "") for mark in "@?"):
            raise BadInput(
                "--base-url may hold a password or a key, which would pass through the scheduler. "
                "Leave it out, and set RASHOMON_BASE_URL here and on each worker."
            )
        if any(each.minds.uses_model and not each.minds.model.model for each in self._plan.conditions):
            raise BadInput("Workers cannot read this machine's .env. Name the model with --model.")
        if not find_spec("distributed"):
            raise BadInput("--cluster needs Dask. To add it: pip install 'rashomon[cluster]'")
        from rashomon.lab.batch.cluster import connected, on_cluster

        return partial(on_cluster, client=stack.enter_context(connected(address)))
