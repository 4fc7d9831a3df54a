"""Favours documents that hold the kind of thing a query asks for: a time, a name or a number."""

import re
from array import array

import numpy as np

from rashomon.recall.fusion import Scores
from rashomon.recall.terms import CHINESE, ENGLISH, fold

ANSWER_FACTOR = 1.3


def _pattern(kind: str, side: str) -> re.Pattern[str]:
    """Both languages at once, since a query or a text may mix them."""
    sides = [words["answers"][kind][side] for words in (ENGLISH, CHINESE) if kind in words["answers"]]
    return re.compile("|".join(sides), re.VERBOSE)


_ASKED, _GIVEN = ({kind: _pattern(kind, side) for kind in ENGLISH["answers"]} for side in ("asked", "given"))


class Answers:
    def __init__(self) -> None:
        self._holders = {kind: array("q") for kind in _GIVEN}
        self._size = 0

    def add(self, text: str) -> None:
        for kind, places in self._holders.items():
            if _GIVEN[kind].search(text):
                places.append(self._size)
        self._size += 1

    def factors(self, query: str) -> Scores:
        factors, asked = np.ones(self._size), fold(query)
        for kind, places in self._holders.items():
            if _ASKED[kind].search(asked):
                factors[np.array(places)] *= ANSWER_FACTOR
        return factors
