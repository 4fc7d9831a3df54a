"""Vectors that need no download: character n-grams, hashed. They match spellings that are nearly the same."""

from collections.abc import Iterator, Sequence
from zlib import crc32

import numpy as np

from rashomon.recall.terms import terms
from rashomon.recall.vectors import Matrix

DIMENSIONS = 1024


def hashed(texts: Sequence[str]) -> Matrix:
    rows = np.zeros((len(texts), DIMENSIONS), np.float32)
    for row, text in zip(rows, texts, strict=True):
        for gram in set(_grams(text)):
            code = crc32(gram.encode())  # `hash` differs from one process to the next
            row[code % DIMENSIONS] += 1 if code >> 31 else -1  # with signs, collisions cancel out
    return rows


def _grams(text: str) -> Iterator[str]:
    for term in terms(text):
        marked = f"<{term}>"
        yield from (marked[start : start + 3] for start in range(len(term))) if len(term) > 2 else (marked,)
