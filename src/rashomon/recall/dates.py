"""Finds the days, months and years that a query names."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from rashomon.recall.terms import CHINESE, ENGLISH, fold

TOLD_WITHIN_DAYS = 7

_MONTHS = {name: number for words in (ENGLISH, CHINESE) for number, name in enumerate(words["months"].split(), 1)}
_SHORT = {name[:3]: number for name, number in _MONTHS.items()}
_DAYS = {name: number for number, name in enumerate(CHINESE["days"].split(), 1)}
_NAMES = "|".join(sorted(_MONTHS | _SHORT, key=len, reverse=True))
_YEAR, _NUMBER, _DAY = r"(?P<year>\d{4})", r"(?P<month>\d\d?)", r"(?P<day>\d\d?)"
_NAME, _NTH = rf"(?P<month>{_NAMES})\.?", rf"{_DAY}(?:st|nd|rd|th)?"
_CHINESE_DAY = rf"(?:(?P<day>\d\d?|{'|'.join(_DAYS)})[日号號])?"
_FORMS = [  # the fullest first
    re.compile(rf"(?<![0-9a-z]){form}(?![0-9a-z])")
    for form in (
        rf"{_YEAR}\.{_NUMBER}\.{_DAY}",
        rf"{_YEAR}[-/]{_NUMBER}(?:[-/]{_DAY})?",
        rf"(?:{_YEAR} ?年 ?)?{_NUMBER} ?月(?: ?{_DAY})?",
        rf"(?:{_YEAR} ?年 ?)?(?P<month>{'|'.join(CHINESE['months'].split())}){_CHINESE_DAY}",
        rf"{_NTH} (?:of )?{_NAME}(?:,? ?{_YEAR})?",
        rf"{_NAME} {_NTH}(?:,? ?{_YEAR})?",
        rf"{_NAME},? (?:of )?{_YEAR}",
        rf"(?:in|of|during|since|last|this|early|late) {_NAME}",  # alone, "may" and "march" are verbs
        _YEAR,
    )
]


@dataclass(frozen=True)
class Period:
    """A part that is None matches any."""

    year: int | None
    month: int | None
    day: int | None

    def holds(self, day: date) -> bool:
        return self.year in (None, day.year) and self.month in (None, day.month) and self.day in (None, day.day)

    def nearness(self, day: date) -> float:
        """1 within the period, and a half just after it, when what happened is still being told."""
        if self.holds(day):
            return 1.0
        before = range(1, min(TOLD_WITHIN_DAYS + 1, day.toordinal()))
        return 0.5 * any(self.holds(day - timedelta(days)) for days in before)


def periods(query: str) -> list[Period]:
    text, found = fold(query), []
    for form in _FORMS:
        for match in form.finditer(text):
            found.append(Period(*(_number(match.groupdict().get(part)) for part in ("year", "month", "day"))))
        text = form.sub(" ", text)
    return found


def _number(text: str | None) -> int | None:
    return None if text is None else _MONTHS.get(text) or _SHORT.get(text) or _DAYS.get(text) or int(text)
