"""Reports a batch: a line of JSON for each run, or a table for each condition."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from rich.progress import track
from rich.table import Table
from rich.text import Text

from rashomon import Batch, Outcome
from rashomon.cli.screen import dollars, plain_console, print_outcome, printable, warn
from rashomon.cli.watching import EXIT_PAUSED

MAX_WINNERS_SHOWN = 12


def report_batch(batch: Batch, workers: int | None, json: bool) -> int:
    """Returns the exit status."""
    progress, rows = plain_console(stderr=True), []
    quiet = json or not progress.is_terminal
    for row in track(batch.run(workers), "Playing", batch.size(), console=progress, transient=True, disable=quiet):
        rows.append(row)
        if json:
            print_outcome(row.outcome, row.save, parameters=row.varied)
    minds = ", ".join(f"{seat or 'minds'}: {mind}" for seat, mind in batch.minds.names().items())
    for varied, group in () if json else groupby(rows, key=lambda row: row.varied):
        title = " · ".join([str(batch.scenario), *(f"{key}={value}" for key, value in varied.items()), minds])
        plain_console().print(Text(printable(title), "bold"), _table([row.outcome for row in group]), "")
    paused = [row.outcome for row in rows if row.outcome.status == "paused"]
    if paused:
        warn(f"{len(paused)} of {len(rows)} runs paused. Seed {paused[0].seed}: {paused[0].reason}")
    return EXIT_PAUSED if paused else 0


def _table(outcomes: Sequence[Outcome]) -> Table:
    table = Table(box=None, show_header=False)
    table.add_column(style="dim")
    table.add_column()
    table.add_column(justify="right")

    def add(kind: str, name: str, figure: str) -> None:
        table.add_row(kind, Text(printable(name)), figure)

    add("runs", "", f"{len(outcomes):,}")
    endings = [outcome.ending or f"({outcome.status})" for outcome in outcomes]
    winners = [" + ".join(o.winner) if isinstance(o.winner, list) else str(o.winner or "(none)") for o in outcomes]
    for kind, values in (("ending", endings), ("winner", winners)):
        for value, count in Counter(values).most_common(MAX_WINNERS_SHOWN):
            add(kind, value, f"{count / len(outcomes):.1%}")
    figures = [{"actions": o.actions, "calls": o.calls, "fallbacks": o.fallbacks, **o.metrics} for o in outcomes]
    for name in figures[0]:
        if numbers := [figure[name] for figure in figures if isinstance(figure[name], int | float)]:
            add("mean", name, f"{fmean(numbers):,.2f}")
        elif words := Counter(figure[name] for figure in figures if isinstance(figure[name], str)):
            [(commonest, count)] = words.most_common(1)
            add("varies", f"{name}: {len(words)} values, most often {commonest}", f"{count / words.total():.1%}")
    if any(outcome.calls for outcome in outcomes):
        costs = [outcome.meter.total.cost for outcome in outcomes]
        add("total", "cost", dollars(None if None in costs else sum(cost or 0 for cost in costs), "unknown"))
    return table
