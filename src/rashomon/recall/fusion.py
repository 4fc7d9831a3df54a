"""Merges scores, one for each document, and ranks them."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]
type Fusion = Literal["weighted", "rrf"]
RRF_OFFSET = 60


def fuse(keywords: Scores, vectors: Scores, weight: float, how: Fusion) -> Scores:
    """`weight` is the vectors' share."""
    scale = {"weighted": _share_of_best, "rrf": _reciprocal_ranks}[how]
    fused: Scores = (1 - weight) * scale(keywords) + weight * scale(vectors)
    return fused


def ranking(scores: Scores, top: int) -> list[int]:
    """The places of the best scores above zero. Of equals, the one added first leads."""
    cut = np.partition(scores, -top)[-top] if 0 < top < len(scores) else 0
    places = np.flatnonzero((scores > 0) & (scores >= cut))
    return list(map(int, places[np.argsort(-scores[places], kind="stable")][: max(top, 0)]))


def _share_of_best(scores: Scores) -> Scores:
    return scores / float(scores.max() or 1)


def _reciprocal_ranks(scores: Scores) -> Scores:
    places, ranks = ranking(scores, len(scores)), np.zeros(len(scores))
    ranks[places] = RRF_OFFSET / (RRF_OFFSET + np.arange(1, len(places) + 1))
    return ranks
