"""Sorts runs into their conditions, in the order that the batch gave them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from rashomon.core.events import Value
from rashomon.lab.results.trials import Trial, as_text


@dataclass(frozen=True)
class Condition:
    parameters: Mapping[str, Value]
    trials: tuple[Trial, ...]
    """By seed, failed and paused ones included."""

    @cached_property
    def counted(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.counts]

    @property
    def label(self) -> str:
        return ", ".join(f"{key}={as_text(value)}" for key, value in self.parameters.items())


def grouped(trials: Sequence[Trial], vary: Mapping[str, Sequence[Value]]) -> list[list[int]]:
    """The positions of each condition's runs, by seed. Of two with the same condition and seed, the later stands."""
    keys = list(dict.fromkeys([*vary, *(key for trial in trials for key in trial.parameters)]))
    ranks: dict[str, dict[str, int]] = {key: {} for key in keys}

    def rank(key: str, value: Value) -> int:
        known, text = ranks[key], as_text(value)
        if text not in known:
            planned = vary.get(key, ())
            alike = (place for place, given in enumerate(planned) if _is_spelling(given, value))
            known[text] = next(alike, len(planned) + len(known))
        return known[text]

    for key, values in vary.items():
        ranks[key] |= {as_text(value): place for place, value in enumerate(values)}
    found: defaultdict[tuple[int, ...], dict[int, int]] = defaultdict(dict)
    for position, trial in enumerate(trials):
        found[tuple(rank(key, trial.parameters.get(key)) for key in keys)][trial.seed] = position
    return [[seeds[seed] for seed in sorted(seeds)] for _, seeds in sorted(found.items())]


def _is_spelling(given: Value, settled: Value) -> bool:
    """A plan may keep a number as it was typed, such as `.50`."""
    with suppress(TypeError, ValueError):
        return not isinstance(settled, str) and float(given) == settled
    return False
