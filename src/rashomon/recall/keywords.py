"""Scores documents by a query's terms: BM25, with each document read in the context of its session."""

from array import array
from collections import Counter, defaultdict

import numpy as np

from rashomon.recall.fusion import Scores
from rashomon.recall.sessions import Sessions
from rashomon.recall.terms import terms

SATURATION, LENGTH_PENALTY = 0.8, 0.2  # BM25's k1 and b, lower than usual because the texts are short


class Keywords:
    def __init__(self) -> None:
        self._postings: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))  # place, count, place, ...
        self._lengths = array("i")

    def add(self, text: str) -> None:
        counts = Counter(terms(text))
        for term, count in counts.items():
            self._postings[term].extend((len(self._lengths), count))
        self._lengths.append(counts.total())

    def scores(self, query: str, sessions: Sessions) -> Scores:
        own, of_sessions = np.zeros(len(self._lengths)), np.zeros(sessions.count)
        postings = [self._postings[term] for term in dict.fromkeys(terms(query)) if term in self._postings]
        if not postings:
            return own
        lengths, numbers = np.array(self._lengths, np.float64), sessions.numbers()
        norms, session_norms = _norms(lengths), _norms(np.asarray(np.bincount(numbers, lengths), np.float64))
        for posting in postings:
            places, counts = np.array(posting, np.intp).reshape(-1, 2).T
            own += _bm25(sessions.spread(places, counts / norms[places]), len(places))
            in_sessions = np.bincount(numbers[places], counts, sessions.count) / session_norms
            of_sessions += _bm25(in_sessions, int(np.count_nonzero(in_sessions)))
        # A session lifts the documents that match, and never brings in the rest.
        return own * (1 + of_sessions[numbers] / float(of_sessions.max()))


def _norms(lengths: Scores) -> Scores:
    return 1 - LENGTH_PENALTY + LENGTH_PENALTY / float(lengths.mean()) * lengths


def _bm25(weights: Scores, holders: int) -> Scores:
    rarity = float(np.log1p((len(weights) - holders + 0.5) / (holders + 0.5)))
    return rarity * weights / (weights + SATURATION)
