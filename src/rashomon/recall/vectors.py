"""Scores documents by how near their vectors lie to a query's."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from rashomon.recall.fusion import Scores
from rashomon.recall.sessions import Sessions

Matrix = NDArray[np.float32]
Embedder = Callable[[Sequence[str]], Matrix]
"""Gives one row for each text."""

SESSION_WEIGHT = 2.0


class Vectors:
    """Texts are embedded together at the next search, so adding never waits for a model."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._rows: Matrix = np.zeros((0, 0), np.float32)
        self._size = 0
        self._waiting: list[str] = []

    def add(self, text: str) -> None:
        self._waiting.append(text)

    def keep(self, kept: Sequence[bool]) -> None:
        self._waiting = [text for text, keep in zip(self._waiting, kept[self._size :], strict=True) if keep]
        self._rows = self._rows[np.flatnonzero(kept[: self._size])]
        self._size = len(self._rows)

    def scores(self, query: str, sessions: Sessions, on_subject: Scores) -> Scores:
        """`on_subject` is how well each document's session matches the query's words, from 0 to 1."""
        if self._waiting:
            self._append(_unit(self._embedder(self._waiting)))
            self._waiting = []
        # Unlike BLAS, einsum sums every row in the same order, so equal texts tie.
        cosines = np.einsum("ij,j->i", self._rows[: self._size], _unit(self._embedder([query]))[0]).astype(np.float64)
        # Models differ in how alike they find unrelated texts, so only likeness above the average counts.
        likeness = cosines - (cosines.mean() if np.ptp(cosines) else 0)
        # Words are better at finding the session, since it names its subject once; meaning, at choosing within it.
        within: Scores = SESSION_WEIGHT * on_subject**2 * likeness
        return np.maximum(sessions.spread(np.arange(self._size), likeness) + within, 0)

    def _append(self, rows: Matrix) -> None:
        size = self._size + len(rows)
        if size > len(self._rows):
            self._rows = np.resize(self._rows, (size + self._size, rows.shape[1]))  # room to grow without copying
        self._rows[self._size : size] = rows
        self._size = size


def _unit(rows: Matrix) -> Matrix:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12), np.float32)
