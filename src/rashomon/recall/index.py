"""The search itself: keywords, vectors if there are any, then what favours one document over another."""

from collections.abc import Iterable
from typing import get_args

from rashomon.recall.answers import Answers
from rashomon.recall.circumstances import Circumstances
from rashomon.recall.document import Document, Hit, Id
from rashomon.recall.fusion import Fusion, fuse, ranking
from rashomon.recall.hashing import hashed
from rashomon.recall.keywords import Keywords
from rashomon.recall.news import News
from rashomon.recall.sessions import Sessions
from rashomon.recall.vectors import Embedder, Vectors

VECTOR_WEIGHT, HASHED_WEIGHT = 0.3, 0.15  # hashed vectors mostly repeat what the keywords say


class Index:
    """One collection, with statistics of its own. The same documents in the same order give the same hits."""

    def __init__(
        self,
        documents: Iterable[Document] = (),
        *,
        embedder: Embedder | None = None,
        fusion: Fusion = "weighted",
        weight: float | None = None,
    ) -> None:
        if weight is None:
            weight = HASHED_WEIGHT if embedder is hashed else VECTOR_WEIGHT
        if fusion not in get_args(Fusion.__value__) or not 0 <= weight <= 1:
            raise ValueError(f"Fusion is 'weighted' or 'rrf' with a weight from 0 to 1, not {fusion!r} with {weight}.")
        self._vectors = Vectors(embedder) if embedder else None
        self._fusion, self._weight = fusion, weight
        self._clear()
        for document in documents:
            self.add(document)

    def __len__(self) -> int:
        return len(self._documents)

    def __contains__(self, id: Id) -> bool:
        return id in self._ids

    def add(self, document: Document, analysed: Iterable[str] | None = None) -> None:
        """`analysed` is `terms(document.quoted)`, from a caller that has kept them."""
        if document.id in self:
            raise ValueError(f"The index already holds {document.id!r}.")
        self._enter(document, analysed)
        if self._vectors:
            self._vectors.add(document.quoted)

    def remove(self, *ids: Id) -> None:
        """Leaves the index as if they had never been added. It counts terms anew, so remove many in one call."""
        if not (gone := self._ids.intersection(ids)):
            return
        documents = self._documents
        if self._vectors:
            self._vectors.keep([document.id not in gone for document in documents])
        self._clear()
        for document in documents:
            if document.id not in gone:
                self._enter(document)

    def search(self, query: str, top: int = 10) -> list[Hit]:
        """The best first. A query is plain text: no character in it is an operator."""
        if not (self._documents and query.strip()):
            return []
        scores, on_subject = self._keywords.scores(query, self._sessions)
        if self._vectors:
            scores = fuse(scores, self._vectors.scores(query, self._sessions, on_subject), self._weight, self._fusion)
        scores = self._circumstances.favour(query, scores) * self._answers.factors(query) * self._news.factors()
        return [Hit(self._documents[place], float(scores[place])) for place in ranking(scores, top)]

    def holders(self, term: str) -> int:
        """How many documents hold the term."""
        return self._keywords.holders(term)

    def _clear(self) -> None:
        self._documents: list[Document] = []
        self._ids: set[Id] = set()
        self._keywords, self._sessions, self._circumstances = Keywords(), Sessions(), Circumstances()
        self._answers, self._news = Answers(), News()

    def _enter(self, document: Document, analysed: Iterable[str] | None = None) -> None:
        self._documents.append(document)
        self._ids.add(document.id)
        new_terms = self._keywords.add(document, analysed)
        self._news.add(document, new_terms)
        self._answers.add(document.text)
        self._sessions.add(document.session)
        self._circumstances.add(document)
