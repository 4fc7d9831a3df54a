"""What a batch gives: a row for each run, and how far it has come."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from rashomon.core.events import Value
from rashomon.llm import Meter
from rashomon.runtime.stored import Outcome

_UNMEASURED = ("digest", "events", "actions", "calls", "fallbacks", "meter")


@dataclass(frozen=True)
class Row:
    varied: Mapping[str, Value]
    outcome: Outcome
    save: Path | None

    @property
    def is_finished(self) -> bool:
        """Any other is taken up again when its batch is resumed."""
        return self.outcome.status not in ("paused", "failed")

    def record(self) -> dict[str, Value]:
        """Its line in `results.jsonl`."""
        unmeasured = {} if self.outcome.digest else dict.fromkeys(_UNMEASURED)
        return (
            asdict(self.outcome) | unmeasured | {"save": self.save and self.save.name, "parameters": dict(self.varied)}
        )


@dataclass(frozen=True)
class Progress:
    runs: int
    done: int
    """With those that had finished before the batch was resumed, and those that paused or failed."""
    unfinished: int
    spent: float
    """US dollars, as the budget counts them."""


def no_outcome(status: Literal["paused", "failed"], seed: int, reason: str) -> Outcome:
    return Outcome(status, None, None, "", 0, 0, 0, 0, {}, seed, Meter.of(()), reason)
