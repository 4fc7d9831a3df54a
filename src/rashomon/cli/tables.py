"""Sums a batch up in a table for each condition."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from rich.table import Table
from rich.text import Text

from rashomon import Batch, Row
from rashomon.cli.screen import dollars, plain_console, printable

MAX_WINNERS_SHOWN = 12


def print_tables(batch: Batch, rows: Sequence[Row]) -> None:
    described = batch.description()
    minds = {f"run.seat.{seat}" if seat else "run.mind": (seat, mind) for seat, mind in described["minds"].items()}
    fixed = ", ".join(f"{seat or 'minds'}: {mind}" for key, (seat, mind) in minds.items() if key not in batch.vary)
    for varied, group in groupby(rows, key=lambda row: row.varied):
        title = " · ".join(filter(None, [described["scenario"], *(f"{k}={v}" for k, v in varied.items()), fixed]))
        plain_console().print(Text(printable(title), "bold"), _table(list(group)), "")


def _table(rows: Sequence[Row]) -> Table:
    """Only runs that finished enter a share or a mean."""
    outcomes = [row.outcome for row in rows if row.is_finished]
    table = Table(box=None, show_header=False)
    table.add_column(style="dim")
    table.add_column()
    table.add_column(justify="right")

    def add(kind: str, name: str, figure: str) -> None:
        table.add_row(kind, Text(printable(name)), figure)

    add("runs", "", f"{len(outcomes):,}")
    for status, count in Counter(row.outcome.status for row in rows if not row.is_finished).items():
        add("runs", status, f"{count:,}")
    endings = [outcome.ending or f"({outcome.status})" for outcome in outcomes]
    winners = [" + ".join(o.winner) if isinstance(o.winner, list) else str(o.winner or "(none)") for o in outcomes]
    for kind, values in (("ending", endings), ("winner", winners)):
        for value, count in Counter(values).most_common(MAX_WINNERS_SHOWN):
            add(kind, value, f"{count / len(outcomes):.1%}")
    figures = [{"actions": o.actions, "calls": o.calls, "fallbacks": o.fallbacks, **o.metrics} for o in outcomes]
    for name in figures[0] if figures else ():
        if numbers := [figure[name] for figure in figures if isinstance(figure[name], int | float)]:
            add("mean", name, f"{fmean(numbers):,.2f}")
        elif words := Counter(figure[name] for figure in figures if isinstance(figure[name], str)):
            [(commonest, count)] = words.most_common(1)
            add("varies", f"{name}: {len(words)} values, most often {commonest}", f"{count / words.total():.1%}")
    if any(row.outcome.calls for row in rows):
        costs = [row.outcome.meter.total.cost for row in rows]
        add("total", "cost", dollars(None if None in costs else sum(cost or 0 for cost in costs), "unknown"))
    return table
