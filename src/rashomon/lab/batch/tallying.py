"""Deals out the runs that are left, and puts their rows back in order."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from rashomon.lab.batch.journal import Journal
from rashomon.lab.batch.plan import Job
from rashomon.lab.batch.purse import Purse
from rashomon.lab.batch.rows import Progress, Row

FALSE_STARTS = 3
"""After so many runs in a row have paused with no reply at all, the rest of their condition is left for a resume."""


class Tally:
    def __init__(self, runs: int, finished: dict[int, Row], journal: Journal | None, purse: Purse) -> None:
        """`finished` is by the number of the job."""
        self._waiting, self._journal, self._purse = finished, journal, purse
        self._progress = Progress(runs, len(finished), 0, purse.spent)
        self._next = 0
        self._false_starts: Counter[int] = Counter()
        self._hopeless: dict[int, str | None] = {}

    def dealt(self, jobs: Iterable[Job]) -> Iterator[Job]:
        for job in jobs:
            has_begun = job.save and job.save.exists()
            yield job if has_begun else job._replace(withheld=self._hopeless.get(job.condition))

    def in_order(self, played: Iterable[tuple[Job, Row]], tell: Callable[[Progress], None]) -> Iterator[Row]:
        tell(self._progress)
        for job, row in played:
            self._note(job, row)
            tell(self._progress)
            yield from self._due()
        yield from self._due()

    def _note(self, job: Job, row: Row) -> None:
        if self._journal:
            self._journal.add(row)
        self._waiting[job.number], before, used = row, self._progress, row.outcome.meter.total
        unfinished = before.unfinished + (not row.is_finished)
        self._progress = replace(before, done=before.done + 1, unfinished=unfinished, spent=self._purse.spent)
        is_false_start = row.outcome.status == "paused" and used.calls == used.refused
        self._false_starts[job.condition] = self._false_starts[job.condition] + 1 if is_false_start else 0
        if self._false_starts[job.condition] == FALSE_STARTS:
            self._hopeless[job.condition] = row.outcome.reason

    def _due(self) -> Iterator[Row]:
        while self._next in self._waiting:
            self._next += 1
            yield self._waiting.pop(self._next - 1)
