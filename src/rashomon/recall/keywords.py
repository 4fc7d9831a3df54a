"""Scores documents by a query's terms: BM25, with each document read in the context of its session."""

import math
import re
from array import array
from collections import Counter
from collections.abc import Container, Iterable

import numpy as np

from rashomon.recall.document import Document
from rashomon.recall.fusion import Scores
from rashomon.recall.related import Related
from rashomon.recall.sessions import Sessions
from rashomon.recall.terms import terms

SATURATION, LENGTH_PENALTY = 0.8, 0.2  # BM25's k1 and b, lower than usual because the texts are short
ASKED_DISCOUNT = 0.4  # who asks about a thing says less of it than who answers

_SENTENCE = re.compile(r"[^.!?。！？]+[.!?。！？]*")
_COLUMNS = 3  # of a posting: the place, the term's count, and how much of that count is in spoken questions


class Keywords:
    def __init__(self) -> None:
        self._postings: dict[str, array[int]] = {}
        self._lengths = array("i")
        self.related = Related()

    def add(self, document: Document, analysed: Iterable[str] | None = None) -> int:
        """Returns how many of its terms are new to the index."""
        counts, known = Counter(terms(document.quoted) if analysed is None else analysed), len(self._postings)
        asked = Counter(terms(_questions(document.text) if document.speaker else ""))
        for term, count in counts.items():
            if term not in self._postings:
                self._postings[term] = array("i")
                self.related.add(term)
            self._postings[term].extend((len(self._lengths), count, asked.get(term, 0)))
        self._lengths.append(counts.total())
        return len(self._postings) - known

    def scores(self, query: str, sessions: Sessions) -> tuple[Scores, Scores]:
        """For each document, its score, and how well its session matches, from 0 to 1."""
        own, of_sessions = np.zeros(len(self._lengths)), np.zeros(sessions.count)
        wanted = dict.fromkeys(terms(query))
        matches = {term: worths for term in wanted if (worths := self._matches(term, wanted))}
        if not matches:
            return own, own
        lengths, numbers = np.array(self._lengths, np.float64), sessions.numbers()
        norms, session_norms = _norms(lengths), _norms(np.asarray(np.bincount(numbers, lengths), np.float64))
        for term, worths in matches.items():
            rows = np.concatenate([self._postings[match] for match in worths], dtype=np.intp).reshape(-1, _COLUMNS)
            places, worth = rows[:, 0], np.repeat([*worths.values()], [*map(self.holders, worths)])
            counts, asked = worth * rows[:, 1], worth * rows[:, 2]
            felt = sessions.spread(places, (counts - ASKED_DISCOUNT * asked) / norms[places], asked / norms[places])
            own += self._rarity(term) * _saturated(felt)
            in_sessions = np.bincount(numbers[places], counts, sessions.count) / session_norms
            holding = np.count_nonzero(np.bincount(numbers[places[: self.holders(term)]]))
            of_sessions += _rarity(int(holding), sessions.count) * _saturated(in_sessions)
        on_subject = of_sessions[numbers] / float(of_sessions.max())
        # A session lifts the documents that match, and never brings in the rest.
        return own * (1 + on_subject), on_subject

    def _matches(self, term: str, wanted: Container[str]) -> dict[str, float]:
        """The term itself first, then those that stand in for it. One that is commoner than the term is worth less."""
        worths = {term: 1.0} if term in self._postings else {}
        for other, worth in self.related.to(term).items():
            if other in self._postings and other not in wanted:
                worths[other] = worth * min(1, self._rarity(other) / self._rarity(term))
        return worths

    def holders(self, term: str) -> int:
        return len(self._postings.get(term, ())) // _COLUMNS

    def _rarity(self, term: str) -> float:
        return _rarity(self.holders(term), len(self._lengths))


def _questions(text: str) -> str:
    return " ".join(sentence for sentence in _SENTENCE.findall(text) if "?" in sentence or "？" in sentence)


def _norms(lengths: Scores) -> Scores:
    return 1 - LENGTH_PENALTY + LENGTH_PENALTY / float(lengths.mean()) * lengths


def _rarity(holders: int, among: int) -> float:
    return math.log1p((among - holders + 0.5) / (holders + 0.5))


def _saturated(weights: Scores) -> Scores:
    return weights / (weights + SATURATION)
