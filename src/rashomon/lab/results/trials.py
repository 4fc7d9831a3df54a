"""One run of a batch, as its line of results gives it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PureWindowsPath
from typing import Annotated

from pydantic import BeforeValidator, TypeAdapter

from rashomon.core.events import Value
from rashomon.llm import Meter, Usage

PLAYED_OUT = frozenset({"ended", "limit", "endless", "idle"})
"""The statuses of runs that went as far as they were meant to. No other run enters a figure."""
_EMPTY_IS_NONE = BeforeValidator(lambda value: value or None)
_NONE_IS_EMPTY = BeforeValidator(lambda value: value or {})


@dataclass(frozen=True)
class Trial:
    seed: int
    status: str
    parameters: Annotated[dict[str, Value], _NONE_IS_EMPTY] = field(default_factory=dict)
    ending: str | None = None
    winner: Value = None
    digest: str | None = None
    events: int | None = None
    actions: int | None = None
    calls: int | None = None
    fallbacks: int | None = None
    metrics: Annotated[dict[str, Value], _NONE_IS_EMPTY] = field(default_factory=dict)
    meter: Annotated[Meter | None, _EMPTY_IS_NONE] = None
    reason: str | None = None
    save: str | None = None

    @classmethod
    def of(cls, record: Mapping[str, Value]) -> Trial:
        return _TRIAL.validate_python(record)

    @property
    def counts(self) -> bool:
        return self.status in PLAYED_OUT

    @property
    def condition(self) -> str:
        return key_of(self.parameters)

    @property
    def winners(self) -> tuple[str, ...]:
        return winners_in(self.winner)

    @property
    def usage(self) -> Usage | None:
        return self.meter.total if self.meter else None

    @property
    def save_name(self) -> str | None:
        """With no folder, whichever system wrote it, so that a line cannot point outside the batch."""
        return PureWindowsPath(self.save).name if self.save else None


_TRIAL = TypeAdapter(Trial)


def key_of(parameters: Mapping[str, Value]) -> str:
    return json.dumps(parameters, sort_keys=True)


def winners_in(winner: Value) -> tuple[str, ...]:
    return tuple(sorted(map(str, winner))) if isinstance(winner, list) else (str(winner),) if winner else ()


def fallback_rate(trials: Iterable[Trial]) -> float | None:
    """Fallbacks as a share of actions and fallbacks together."""
    pairs = [(trial.fallbacks or 0, trial.actions or 0) for trial in trials]
    whole = sum(map(sum, pairs))
    return sum(fallbacks for fallbacks, _ in pairs) / whole if whole else None


def as_text(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
