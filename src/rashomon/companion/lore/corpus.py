"""The trusted passages at one moment, and their index. It never changes once it is built."""

import math
from collections.abc import Callable

from rashomon.companion.lore.analysis import Analysis
from rashomon.companion.lore.records import Consultation, Finding, Passage, Source
from rashomon.companion.lore.shelf import passage
from rashomon.companion.lore.wording import pattern
from rashomon.recall import Document, Index
from rashomon.recall.terms import fold, terms


class Corpus:
    def __init__(self, files: list[tuple[Source, Analysis]], advance: Callable[[float], None]) -> None:
        self.passages: dict[str, Passage] = {}
        self._index = Index()
        self._names = {name for _, analysis in files for name in analysis.names}
        total = sum(source.passages for source, _ in files)
        for source, analysis in files:
            for chunk in analysis.chunks:
                found = passage(source, chunk)
                self.passages[found.id] = found
                document = Document(found.id, found.text, session=f"{source.name}#{chunk.section}")
                self._index.add(document, chunk.terms.split())
                advance(len(self.passages) / total)

    def by_id(self, by_checksum: dict[str, bool]) -> dict[str, bool]:
        return {id: by_checksum[one.checksum] for id, one in self.passages.items() if one.checksum in by_checksum}

    def search(self, query: str, speaker: str, top: int) -> list[Finding]:
        query = pattern("you").sub(lambda _: f" {speaker} ", fold(query))
        weights = {term: math.log(2 + len(self._index) / (1 + self._index.holders(term))) for term in terms(query)}
        findings = []
        for hit in self._index.search(query, top):
            found = self.passages[str(hit.id)]
            held = set(terms(f"{found.title} {found.text}"))
            coverage = sum(weight for term, weight in weights.items() if term in held) / sum(weights.values())
            findings.append(Finding(found, hit.score, coverage, coverage > 0.5))
        return findings

    def consult(self, question: str, speaker: str, top: int) -> Consultation:
        is_canon = bool(pattern("asks").search(fold(question)) and self._names.intersection(terms(question)))
        return Consultation(self.search(question, speaker, top), is_canon)
