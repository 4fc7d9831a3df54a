"""Favours speech that tells something over speech that only responds, whatever the query."""

import math
import re
from array import array

import numpy as np

from rashomon.recall.document import Document
from rashomon.recall.fusion import Scores
from rashomon.recall.terms import CHINESE, ENGLISH, fold

NOVELTY_POWER, SELF_WEIGHT = 0.1, 0.4

_SPEAKER, _LISTENER = (re.compile(f"{ENGLISH[who]}|{CHINESE[who]}") for who in ("speaker", "listener"))


class News:
    def __init__(self) -> None:
        self._spoken, self._worths = array("q"), array("d")
        self._size = 0

    def add(self, document: Document, new_terms: int) -> None:
        """`new_terms` counts its terms that no earlier document holds."""
        if document.speaker:
            text = fold(document.text)
            mine, yours = len(_SPEAKER.findall(text)), len(_LISTENER.findall(text))
            of_self = (mine + 1) / (mine + yours + 2)
            self._spoken.append(self._size)
            self._worths.append((1 + new_terms) ** NOVELTY_POWER * math.exp(SELF_WEIGHT * of_self))
        self._size += 1

    def factors(self) -> Scores:
        """Speech averages 1, so it gains nothing over the documents that nobody spoke."""
        factors = np.ones(self._size)
        if self._spoken:
            worths = np.array(self._worths)
            factors[np.array(self._spoken)] = worths / worths.mean()
        return factors
