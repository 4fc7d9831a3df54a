"""Writes figures for people to read."""

from math import floor, log10
from typing import TYPE_CHECKING

from rashomon.core.wording import Language, phrases
from rashomon.lab.results.estimates import Estimate

if TYPE_CHECKING:
    from rashomon.lab.results.charts import Unit

NOTHING = "–"


def phrase(lang: Language, key: str, **blanks: object) -> str:
    return phrases(lang)[f"lab_{key}"].format(**blanks)


def shown(value: float | None, unit: Unit, *, signed: bool = False, like: float | None = None) -> str:
    """To three figures or so: its own, or those of the number that it is `like`."""
    if value is None:
        return NOTHING
    size, sign = abs(like or value), "+" if signed else ""
    if unit == "share":
        text = "<0.1%" if 0 < value < 0.0005 and not signed else f"{value:{sign}z.1%}"
    elif size and not 1e-6 <= size < 1e12:
        text = f"{value:{sign}.3g}"
    else:
        decimals = max(2 if unit == "dollars" else 0, 2 - floor(log10(size))) if size else 0
        text = f"{value:{sign}z,.{decimals}f}"
    if unit == "dollars":
        text = f"{text[0]}${text[1:]}" if text[0] in "+-" else f"${text}"
    return text.replace("-", "−")


def stated(estimate: Estimate | None, unit: Unit, lang: Language, *, signed: bool = False) -> tuple[str, str]:
    """The value and its interval, with the same decimals."""
    if estimate is None:
        return NOTHING, ""
    value, low, high = estimate.value, estimate.low, estimate.high
    like = max(abs(value), abs(low or 0), abs(high or 0))
    if low is not None and high is not None and high > low:
        like = min(like, (high - low) * 50)  # enough decimals to tell the ends apart
    value_, low_, high_ = (shown(number, unit, signed=signed, like=like) for number in (value, low, high))
    key = "no_interval" if low is None else "no_spread" if low == high else "interval"
    return value_, phrase(lang, key, low=low_, high=high_)
