"""One figure across conditions: its estimate in each, and its paired difference from the first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import isfinite
from pathlib import Path
from typing import Literal

from rashomon.core.wording import Language
from rashomon.lab.results import estimates, formats
from rashomon.lab.results.conditions import Condition
from rashomon.lab.results.estimates import Estimate
from rashomon.lab.results.trials import Trial, fallback_rate

type Unit = Literal["share", "number", "dollars"]
type Measure = Callable[[Trial], float | None]


@dataclass(frozen=True)
class Point:
    label: str
    estimate: Estimate | None
    """None if no run gave a value."""
    difference: Estimate | None
    """From the first condition, over the seeds that gave a value in both."""
    fallback_rate: float | None
    """Of the runs behind the estimate."""
    left_out: int = 0
    """Runs that failed, paused or gave no value."""
    colour: int = 0
    detail: str = ""
    values: Sequence[float] = field(default=(), repr=False)


@dataclass(frozen=True)
class Chart:
    title: str
    unit: Unit
    points: tuple[Point, ...]
    lang: Language = "en"

    def write(self, path: str | Path) -> None:
        """As a new .svg file."""
        formats.check_writable(path, [".svg"])
        formats.write_new(Path(path), [self._repr_svg_().encode()])

    def _repr_svg_(self) -> str:
        from rashomon.lab.results.plots import picture

        return picture(self)


def points_of(conditions: Sequence[Condition], measure: Measure, unit: Unit, unnamed: str) -> tuple[Point, ...]:
    points: list[Point] = []
    first: dict[int, float] = {}
    for number, condition in enumerate(conditions):
        measured = ((trial, measure(trial)) for trial in condition.counted)
        kept = [(trial, float(value)) for trial, value in measured if value is not None and isfinite(value)]
        values = [value for _, value in kept]
        differences = [value - first[trial.seed] for trial, value in kept if trial.seed in first]
        if number == 0:
            first = {trial.seed: value for trial, value in kept}
        points.append(
            Point(
                label=condition.label or unnamed,
                estimate=_estimate(values, unit) if values else None,
                difference=_difference(differences, unit) if differences else None,
                fallback_rate=fallback_rate(trial for trial, _ in kept),
                left_out=len(condition.trials) - len(kept),
                colour=number,
                values=values,
            )
        )
    return tuple(points)


def _estimate(values: Sequence[float], unit: Unit) -> Estimate:
    return estimates.share(sum(values) / len(values), len(values)) if unit == "share" else estimates.mean(values)


def _difference(differences: Sequence[float], unit: Unit) -> Estimate:
    return estimates.change_of_share(differences) if unit == "share" else estimates.mean(differences)
