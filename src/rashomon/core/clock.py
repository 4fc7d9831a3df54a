"""Durations and times of day, as people write them."""

import re

SECOND = 1000
DAY = 86_400 * SECOND

_UNITS = {"ms": 1, "s": SECOND, "m": 60 * SECOND, "h": 3600 * SECOND, "d": DAY}
_SPELLINGS = {"sec": "s", "min": "m", "秒": "s", "分钟": "m", "分": "m", "小时": "h", "天": "d"}
_PART = rf"(\d{{1,9}}(?:\.\d+)?) ?({'|'.join(sorted([*_UNITS, *_SPELLINGS], key=len, reverse=True))})"


def parse_duration(text: str) -> int:
    """Milliseconds in `90s`, `1h30m` or `2天`."""
    if text == "0":
        return 0
    if not re.fullmatch(f"(?:{_PART} ?)+", text):
        raise ValueError(f"'{text}' is not a duration. Write a number and a unit, like 30s, 10m, 1h30m or 2d.")
    return sum(round(float(amount) * _UNITS[_SPELLINGS.get(unit, unit)]) for amount, unit in re.findall(_PART, text))


def parse_time_of_day(text: str) -> int:
    """Milliseconds since midnight in `07:30`."""
    match = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", text)
    if not match:
        raise ValueError(f"'{text}' is not a time of day. Write it like 07:30 or 23:00, with a plain colon.")
    return int(match[1]) * _UNITS["h"] + int(match[2]) * _UNITS["m"]


def until_next(time_of_day: int, clock: int) -> int:
    """How long until that time next comes round, where `clock` counts from the first midnight."""
    return (time_of_day - clock) % DAY


def show_time(clock: int) -> str:
    minutes = clock % DAY // _UNITS["m"]
    return f"{minutes // 60:02}:{minutes % 60:02}"
