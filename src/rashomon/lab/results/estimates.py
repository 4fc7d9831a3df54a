"""Shares, means and paired differences, each with its 95% confidence interval."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, hypot, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
_FIRST_T = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None
    """None where one run leaves the spread unknown."""
    high: float | None
    runs: int

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high


def share(part: float, runs: int) -> Estimate:
    """With Wilson's interval. `part` is from 0 to 1."""
    pull = Z * Z / runs
    centre, reach = part + pull / 2, Z * sqrt((part * (1 - part) + pull / 4) / runs)
    low, high = (centre - reach) / (1 + pull), (centre + reach) / (1 + pull)
    return Estimate(part, low if part > 0 else 0.0, high if part < 1 else 1.0, runs)


def mean(values: Sequence[float]) -> Estimate:
    return ratio([(value, 1) for value in values])


def ratio(runs: Sequence[tuple[float, float]]) -> Estimate:
    """Of two totals, from each run's part of both. Its t interval takes the runs, and only them, as independent."""
    count, whole = len(runs), fsum(below for _, below in runs)
    value = fsum(above for above, _ in runs) / whole
    if count < 2:
        return Estimate(value, None, None, count)
    error = hypot(*(above - value * below for above, below in runs)) * sqrt(count / (count - 1)) / whole
    return Estimate(value, value - t_975(count - 1) * error, value + t_975(count - 1) * error, count)


def change_of_share(differences: Sequence[float]) -> Estimate:
    """From pairs that differ by 1, 0 or -1. Bonett and Price's interval, unlike t's, has width when few differ."""
    count = len(differences)
    gained, lost = ((differences.count(step) + 1) / (count + 2) for step in (1, -1))
    reach = Z * sqrt((gained + lost - (gained - lost) ** 2) / (count + 2))
    return Estimate(fsum(differences) / count, max(-1, gained - lost - reach), min(1, gained - lost + reach), count)


def t_975(freedom: int) -> float:
    """Past the table, the Cornish-Fisher expansion is right to four decimals."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return Z + fsum(term / freedom**power for power, term in enumerate(terms, 1))
