"""Shows a batch as it goes: its estimate, its progress, and what became of its runs."""

import logging
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path

from rich import progress as bars

from rashomon import BadInput, Batch, Forecast, Progress, Row
from rashomon.cli.screen import dollars, plain_console, print_json, say, warn
from rashomon.cli.tables import print_tables
from rashomon.cli.watching import EXIT_PAUSED
from rashomon.lab.results import Results, check_writable

EXIT_FAILED = 1
REDRAW_EVERY, LOG_EVERY = 0.1, 10
"""Seconds: on a terminal, and anywhere else."""


def print_estimate(batch: Batch, json: bool) -> None:
    estimate = batch.estimate()
    print_json(asdict(estimate)) if json else say(_worded(estimate, batch))


def report_batch(batch: Batch, workers: int | None, cluster: str | None, out: Sequence[Path], json: bool) -> int:
    """Returns the exit status."""
    if len({path.resolve() for path in out}) < len(out):
        raise BadInput("--out names one file twice. Name each once.")
    for path in out:
        check_writable(path)
        if batch.saves and path.absolute() == Path(batch.saves, "results.jsonl").absolute():
            raise BadInput(f"The batch keeps its own results in {path}. Choose another name for --out.")
    if (estimate := batch.estimate()).calls or estimate.runs < batch.size():
        warn(_worded(estimate, batch))
    if cluster:  # Dask logs pages of traceback for what the batch then reports in a line
        logging.getLogger("distributed.client").disabled = True
    rows = []
    with _shown(json) as progress, closing(batch.run(workers, cluster=cluster, progress=progress)) as played:
        for row in played:
            rows.append(row)
            if json:
                print_json({**row.record(), "save": row.save and str(row.save)})
                sys.stdout.flush()
    if not json:
        print_tables(batch, rows)
    status = _status(rows)
    if batch.saves and status == EXIT_PAUSED:
        warn("Give the command again to go on." + " The --out files wait until no run is paused." * bool(out))
        return status
    if status:
        again = f"Give the command again{', with other --out files,' * bool(out)} to try them once more."
        warn(again if batch.saves else "Only a batch with --save FOLDER can be resumed.")
    if out:
        results = Results(
            (row.record() for row in rows), Path(batch.saves) if batch.saves else None, batch.description()
        )
        for path in out:
            results.write(path)
    return status


def _worded(estimate: Forecast, batch: Batch) -> str:
    runs = (
        f"{estimate.runs:,} of {batch.size():,} runs are left"
        if estimate.runs < batch.size()
        else f"{estimate.runs:,} runs"
    )
    if not estimate.calls:
        return f"{runs}, with no model calls."
    tokens, budget = estimate.prompt_tokens + estimate.completion_tokens, batch.minds.model.budget
    cost = dollars(estimate.cost, "an unknown cost (give --price)")
    limit = "" if budget is None else f" The budget is ${budget:g}."
    return f"{runs}: about {estimate.calls:,} calls, {tokens:,} tokens and {cost}.{limit}\n{estimate.basis}"


def _status(rows: Sequence[Row]) -> int:
    status = 0
    for kind, code in (("failed", EXIT_FAILED), ("paused", EXIT_PAUSED)):
        if outcomes := [row.outcome for row in rows if row.outcome.status == kind]:
            warn(f"{len(outcomes)} of {len(rows)} runs {kind}. Seed {outcomes[0].seed}: {outcomes[0].reason}")
            status = code
    return status


@contextmanager
def _shown(json: bool) -> Iterator[Callable[[Progress], None]]:
    console, last = plain_console(stderr=True), time.monotonic()
    has_a_bar = console.is_terminal and not (json and sys.stdout.isatty())
    columns = bars.BarColumn(), bars.TextColumn("{task.description}"), bars.TimeRemainingColumn()
    # A thread that redraws would keep the workers from being forked.
    bar = bars.Progress(*columns, console=console, auto_refresh=False, transient=True, redirect_stdout=False)
    task = bar.add_task("")

    def show(progress: Progress) -> None:
        nonlocal last
        parts = [
            f"{progress.done:,} of {progress.runs:,} runs",
            f"{progress.unfinished:,} paused or failed" if progress.unfinished else "",
            f"${progress.spent:.4f} spent" if progress.spent else "",
        ]
        text = ", ".join(filter(None, parts))
        bar.update(task, description=text, completed=progress.done, total=progress.runs)
        if time.monotonic() - last >= (REDRAW_EVERY if has_a_bar else LOG_EVERY) or (has_a_bar and not progress.done):
            last = time.monotonic()
            bar.refresh() if has_a_bar else warn(text)

    with bar if has_a_bar else nullcontext():
        yield show
