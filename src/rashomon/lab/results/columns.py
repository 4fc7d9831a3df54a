"""Lays runs out as one flat table, with a type for each column."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rashomon.core.events import Value
from rashomon.lab.results.trials import Trial, as_text, fallback_rate

type Kind = Literal["bool", "int", "float", "text", "texts"]


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    values: list[Value]
    """None where a run has none."""


def columns_of(trials: Sequence[Trial]) -> list[Column]:
    def own(kind: Kind, *names: str) -> list[Column]:
        return [Column(name, kind, [getattr(trial, name) for trial in trials]) for name in names]

    def used(kind: Kind, *names: str) -> list[Column]:
        return [Column(name, kind, [trial.usage and getattr(trial.usage, name) for trial in trials]) for name in names]

    return [
        *_spread("parameters", [trial.parameters for trial in trials]),
        *own("int", "seed"),
        *own("text", "status", "ending"),
        Column("winner", "text", [" + ".join(trial.winners) or None for trial in trials]),
        *_spread("metrics", [trial.metrics for trial in trials]),
        *own("int", "events", "actions", "calls", "fallbacks"),
        Column("fallback_rate", "float", [fallback_rate([trial]) for trial in trials]),
        *used("int", "prompt_tokens", "cached_tokens", "completion_tokens"),
        *used("float", "cost"),
        *own("text", "reason", "digest", "save"),
    ]


def _spread(prefix: str, rows: Sequence[Mapping[str, Value]]) -> Iterable[Column]:
    for key in dict.fromkeys(key for row in rows for key in row):
        values = [row.get(key) for row in rows]
        if (kind := kind_of(values)) == "text":
            values = [None if value is None else as_text(value) for value in values]
        yield Column(f"{prefix}.{key}", kind, values)


def kind_of(values: Iterable[Value]) -> Kind:
    """Whatever no other type can hold is text, in JSON."""
    given = [value for value in values if value is not None]
    types = set(map(type, given))
    if types == {bool}:
        return "bool"
    if types == {int} and all(abs(value) < 2**63 for value in given):
        return "int"
    if types <= {int, float}:
        return "float"
    return "texts" if types == {list} and all(type(part) is str for value in given for part in value) else "text"
