"""Reads how long typed words say to wait: so many minutes, or until a time of day."""

import re

from rashomon.core.clock import DAY
from rashomon.minds.mentions import folded

MINUTE, HALF_A_DAY = 60_000, DAY // 2
_ENGLISH = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen",
)  # fmt: skip
_CHINESE = "零一二三四五六七八九"
_NUMBER = rf"(\d{{1,3}}|[{_CHINESE}两十]{{1,3}}|\b(?:{'|'.join(_ENGLISH)})\b)"
_TIME = re.compile(rf"{_NUMBER} ?[:点] ?{_NUMBER}分?")
_SPAN = re.compile(rf"{_NUMBER} ?(?:min[a-z]*|分钟)")


def time_to_wait(words: str, clock: int) -> int | None:
    """In milliseconds. An hour may be given on a clock of twelve or of twenty-four."""
    text = folded(words)
    if until := _TIME.search(text):
        return ((60 * _number(until[1]) + _number(until[2])) * MINUTE - clock) % HALF_A_DAY
    return _number(span[1]) * MINUTE if (span := _SPAN.search(text)) else None


def without_time(words: str) -> str:
    return _SPAN.sub(" ", _TIME.sub(" ", folded(words)))


def _number(text: str) -> int:
    if text.isdecimal() or text in _ENGLISH:
        return int(text) if text.isdecimal() else _ENGLISH.index(text) + 1
    tens, ten, units = text.replace("两", "二").rpartition("十")
    return 10 * bool(ten) * _CHINESE.find(tens[-1:] or "一") + _CHINESE.find(units[-1:] or "零")
