"""One run of a batch, as its line of results gives it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from math import fsum
from pathlib import PureWindowsPath
from typing import Annotated, Protocol

from pydantic import BeforeValidator, TypeAdapter

from rashomon.core.events import Value
from rashomon.llm import Meter, Usage

PLAYED_OUT = frozenset({"ended", "limit", "endless", "idle"})
"""The statuses of runs that went as far as they were meant to. No other run enters a figure."""
_EMPTY_IS_NONE = BeforeValidator(lambda value: value or None)
_NONE_IS_EMPTY = BeforeValidator(lambda value: value or {})


class Player(Protocol):
    """A whole run, or one seat of it."""

    @property
    def actions(self) -> int | None: ...

    @property
    def fallbacks(self) -> int | None: ...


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
        return _reader().validate_python(record)

    @property
    def counts(self) -> bool:
        return self.status in PLAYED_OUT

    @property
    def winners(self) -> tuple[str, ...]:
        return winners_in(self.winner)

    @property
    def usage(self) -> Usage | None:
        return self.meter.total if self.meter else None

    @property
    def cost(self) -> float | None:
        return self.usage.cost if self.usage else 0

    @property
    def save_name(self) -> str | None:
        """With no folder, whichever system wrote it, so that a line cannot point outside the batch."""
        return PureWindowsPath(self.save).name if self.save else None


@cache
def _reader() -> TypeAdapter[Trial]:
    return TypeAdapter(Trial)


def winners_in(winner: Value) -> tuple[str, ...]:
    return tuple(sorted(map(str, winner))) if isinstance(winner, list) else (str(winner),) if winner else ()


def fallback_rate(players: Iterable[Player]) -> float | None:
    """Fallbacks as a share of actions and fallbacks together."""
    pairs = [(player.fallbacks or 0, player.actions or 0) for player in players]
    whole = sum(map(sum, pairs))
    return sum(fallbacks for fallbacks, _ in pairs) / whole if whole else None


def total_cost(costs: Iterable[float | None]) -> float | None:
    """Unknown if any part is."""
    parts = list(costs)
    return None if None in parts else fsum(filter(None, parts))


def as_text(value: Value) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
