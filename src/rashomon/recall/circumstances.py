"""Favours documents by who spoke and when, where a query names a speaker or a date."""

from array import array
from collections import defaultdict
from datetime import date

import numpy as np

from rashomon.recall.dates import periods
from rashomon.recall.document import Document
from rashomon.recall.fusion import Scores
from rashomon.recall.terms import terms

SPEAKER_WEIGHT, DATE_WEIGHT, DATE_FLOOR = 1.0, 1.0, 0.2


class Circumstances:
    def __init__(self) -> None:
        self._by_name: defaultdict[frozenset[str], array[int]] = defaultdict(lambda: array("i"))
        self._by_day: defaultdict[date, array[int]] = defaultdict(lambda: array("i"))
        self._size = 0

    def add(self, document: Document) -> None:
        if name := terms(document.speaker or ""):
            # One shared character does not name someone, unless it is the whole name.
            self._by_name[frozenset([term for term in name if len(term) > 1] or name)].append(self._size)
        if document.time:
            self._by_day[document.time.date()].append(self._size)
        self._size += 1

    def _speakers(self, query: str) -> Scores:
        """How much of each document's speaker's name the query holds, from 0 to 1."""
        shares, asked = np.zeros(self._size), set(terms(query))
        for name, places in self._by_name.items():
            if named := name & asked:
                shares[np.array(places)] = len(named) / len(name)
        return shares

    def _dates(self, query: str) -> Scores:
        """How near each document is to a date that the query names, from 0 to 1."""
        nearness = np.zeros(self._size)
        if self._by_day and (named := periods(query)):
            for day, places in self._by_day.items():
                nearness[np.array(places)] = max(period.nearness(day) for period in named)
        return nearness

    def favour(self, query: str, scores: Scores) -> Scores:
        dates = self._dates(query)
        # A date alone finds its documents: "what happened on 8 May?" shares no word with them.
        floor = DATE_FLOOR * (scores.max() or 1.0) * dates
        favoured: Scores = (scores + floor) * (1 + SPEAKER_WEIGHT * self._speakers(query)) * (1 + DATE_WEIGHT * dates)
        return favoured
