"""Scores documents by a query's terms: BM25, with each document read in the context of its session."""

from array import array
from collections import Counter, defaultdict

import numpy as np
from numpy.typing import NDArray

from rashomon.recall.document import Document, Id
from rashomon.recall.terms import terms

Scores = NDArray[np.float64]

SATURATION, LENGTH_PENALTY = 0.8, 0.2  # BM25's k1 and b
# What a term is worth to the documents one and two places on. An answer follows its question, so later ones get more.
TO_LATER, TO_EARLIER = (0.4, 0.2), (0.2, 0.1)
SESSION_WEIGHT = 1.0
NOBODY = -1


class Keywords:
    """Documents are known by their place in the order of adding. Adding one touches only its own terms."""

    def __init__(self) -> None:
        self._postings: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))  # place, count, place, ...
        self._lengths, self._earlier, self._later, self._sessions = (array("i") for _ in range(4))
        self._last_in: dict[Id, int] = {}
        self._session_count = 0

    def add(self, document: Document) -> None:
        place = len(self._lengths)
        counts = Counter(terms(document.quoted))
        for term, count in counts.items():
            self._postings[term].extend((place, count))
        self._lengths.append(counts.total())
        earlier = NOBODY
        if document.session is not None:
            earlier = self._last_in.get(document.session, NOBODY)
            self._last_in[document.session] = place
        self._earlier.append(earlier)
        self._later.append(NOBODY)
        if earlier == NOBODY:
            self._sessions.append(self._session_count)
            self._session_count += 1
        else:
            self._sessions.append(self._sessions[earlier])
            self._later[earlier] = place

    def scores(self, query: str) -> Scores:
        size = len(self._lengths)
        postings = [self._postings[term] for term in dict.fromkeys(terms(query)) if term in self._postings]
        if not postings:
            return np.zeros(size)
        lengths, sessions = np.array(self._lengths), np.array(self._sessions, np.intp)
        norms = _length_norms(lengths)
        session_norms = _length_norms(np.bincount(sessions, lengths))
        # Each has a spare last cell, which takes whatever is handed to NOBODY.
        later, earlier = (np.append(np.array(links, np.intp), NOBODY) for links in (self._later, self._earlier))
        own, of_sessions = np.zeros(size + 1), np.zeros(self._session_count)
        for posting in postings:
            places, counts = np.array(posting, np.intp).reshape(-1, 2).T
            weights = counts / norms[places]
            felt = np.zeros(size + 1)
            felt[places] = weights
            for links, shares in ((later, TO_LATER), (earlier, TO_EARLIER)):
                neighbours = places
                for share in shares:
                    neighbours = links[neighbours]
                    felt[neighbours] += share * weights
            own += _bm25(felt, len(places), size)
            in_sessions = np.bincount(sessions[places], counts, self._session_count) / session_norms
            of_sessions += _bm25(in_sessions, int(np.count_nonzero(in_sessions)), self._session_count)
        # A session lifts the documents that match, and never brings in the rest.
        lift: Scores = 1 + SESSION_WEIGHT * of_sessions[sessions] / of_sessions.max()
        return own[:size] * lift


def _length_norms(lengths: NDArray[np.number]) -> Scores:
    return np.asarray(1 - LENGTH_PENALTY + LENGTH_PENALTY / lengths.mean() * lengths, np.float64)


def _bm25(weights: Scores, holders: int, among: int) -> Scores:
    rarity = float(np.log1p((among - holders + 0.5) / (holders + 0.5)))
    return rarity * weights / (weights + SATURATION)
