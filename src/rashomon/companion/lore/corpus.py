"""The trusted passages at one moment, and their index. It never changes once it is built."""

from collections import Counter
from collections.abc import Callable
from itertools import islice

from rashomon.companion.lore.analysis import Analysis, Chunk
from rashomon.companion.lore.canon import factual_questions, is_answered, is_of_world, may_be_of_world
from rashomon.companion.lore.evidence import ENOUGH, ENOUGH_WITH_ALSO, Judge
from rashomon.companion.lore.names import Names
from rashomon.companion.lore.question import Question, parse
from rashomon.companion.lore.records import Consultation, Finding, Passage, Source
from rashomon.companion.lore.shelf import passage
from rashomon.companion.lore.wording import paraphrases
from rashomon.recall import Document, Index

CANDIDATES, MAX_PARAPHRASES = 20, 30
COVERAGE_WEIGHT, REVIEWED_WEIGHT = 0.5, 0.9


class Corpus:
    def __init__(self, files: list[tuple[Source, Analysis]], advance: Callable[[float], None]) -> None:
        self.passages: dict[str, Passage] = {}
        self._chunks: dict[str, Chunk] = {}
        self._index, used = Index(), Counter[str]()
        total = sum(source.passages for source, _ in files)
        for source, analysis in files:
            used.update(analysis.names)
            for chunk in analysis.chunks:
                found = passage(source, chunk)
                self.passages[found.id], self._chunks[found.id] = found, chunk
                document = Document(found.id, found.text, session=f"{source.name}#{chunk.section}")
                self._index.add(document, f"{chunk.terms} {chunk.also}".split())
                advance(len(self.passages) / total)
        headings = {heading for chunk in self._chunks.values() for heading in chunk.headings}
        self._names = Names(used, headings, self._index)
        for chunk in islice(self._chunks.values(), 1):  # loads the dictionaries now, and not at the first question
            self.consult(chunk.text, "", 1)

    def by_id(self, by_checksum: dict[str, bool]) -> dict[str, bool]:
        return {id: by_checksum[one.checksum] for id, one in self.passages.items() if one.checksum in by_checksum}

    def search(self, query: str, speaker: str, top: int) -> list[Finding]:
        return self._find(parse(query, speaker, self._names), top)

    def consult(self, message: str, speaker: str, top: int) -> Consultation:
        """Of several questions in one message, the last one of canon is taken."""
        for text in reversed(asked := factual_questions(message, speaker)):
            question = parse(text, speaker, self._names)
            if self.passages and is_of_world(text, question, self._names):
                return Consultation(self._find(question, top), True)
        question = parse(message, speaker, self._names)
        findings = self._find(question, top)
        is_canon = bool(asked) and is_answered(message, question, findings)
        return Consultation(findings, is_canon, bool(asked) and may_be_of_world(asked[-1], question))

    def _find(self, question: Question, top: int) -> list[Finding]:
        judge, findings = Judge(question, self._index), []
        for id, match in self._candidates(question, max(top, CANDIDATES)).items():
            found, chunk = self.passages[id], self._chunks[id]
            coverage = max(judge.coverages(chunk.text, "\n".join(chunk.headings), chunk.also))
            score = COVERAGE_WEIGHT * coverage + (1 - COVERAGE_WEIGHT) * match
            trust = REVIEWED_WEIGHT if found.tier == "reviewed" else 1
            is_evidence = coverage >= (ENOUGH_WITH_ALSO if chunk.also else ENOUGH)
            findings.append(Finding(found, score * trust, coverage, is_evidence))
        return sorted(findings, key=lambda finding: -finding.score)[: max(top, 0)]

    def _candidates(self, question: Question, top: int) -> dict[str, float]:
        """The hits for the question's own words, and for those and their paraphrases, each as a share of the best."""
        own = [topic.word for topic in question.topics] + list(question.speaker)
        plain = [topic for topic in question.topics if not topic.is_name]
        others = [word for topic in plain for word in paraphrases().get(topic.key, {}).values()]
        shares, queries = Counter[str](), [own, own + others[:MAX_PARAPHRASES]] if others else [own]
        for words in queries:
            hits = self._index.search(" ".join(words), top)
            shares.update({str(hit.id): hit.score / hits[0].score / len(queries) for hit in hits})
        return dict(shares.most_common(top))
