"""Measures the search against the user's marks."""

from collections.abc import Iterable
from statistics import fmean

from rashomon.companion.lore.corpus import Corpus
from rashomon.companion.lore.records import Review, ReviewedQuery
from rashomon.recall.terms import fold


def key_of(query: str, marked: Iterable[str]) -> str:
    """The query as it was first marked, whatever its case and spacing now."""
    query = " ".join(query.encode(errors="replace").decode().split())
    return next((known for known in marked if fold(known) == fold(query)), query)


def reviewed(query: str, by_checksum: dict[str, bool], corpus: Corpus, top: int) -> ReviewedQuery:
    """A query whose marks are all against its findings scores 0."""
    findings, marks = corpus.search(query, "", top), corpus.by_id(by_checksum)
    if not marks:
        return ReviewedQuery(query, findings, marks, None, None)
    ranks = [rank for rank, finding in enumerate(findings, 1) if marks.get(finding.passage.id)]
    if not ranks:
        return ReviewedQuery(query, findings, marks, 0.0, 0.0)
    return ReviewedQuery(query, findings, marks, len(ranks) / sum(marks.values()), 1 / ranks[0])


def summed_up(queries: list[ReviewedQuery]) -> Review:
    return Review(queries, _mean(one.recall for one in queries), _mean(one.reciprocal_rank for one in queries))


def _mean(measures: Iterable[float | None]) -> float | None:
    known = [measure for measure in measures if measure is not None]
    return fmean(known) if known else None
