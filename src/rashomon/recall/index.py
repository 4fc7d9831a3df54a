"""The search itself: keywords, vectors if there are any, then speaker and date."""

from collections.abc import Iterable

from rashomon.recall.circumstances import Circumstances
from rashomon.recall.document import Document, Hit, Id
from rashomon.recall.fusion import Fusion, fuse, ranking
from rashomon.recall.keywords import Keywords
from rashomon.recall.sessions import Sessions
from rashomon.recall.vectors import Embedder, Vectors

VECTOR_WEIGHT = 0.25


class Index:
    """One collection, with statistics of its own. The same documents in the same order give the same hits."""

    def __init__(
        self,
        documents: Iterable[Document] = (),
        *,
        embedder: Embedder | None = None,
        fusion: Fusion = "weighted",
        weight: float = VECTOR_WEIGHT,
    ) -> None:
        self._vectors = Vectors(embedder) if embedder else None
        self._fusion, self._weight = fusion, weight
        self._clear()
        for document in documents:
            self.add(document)

    def __len__(self) -> int:
        return len(self._documents)

    def __contains__(self, id: Id) -> bool:
        return id in self._ids

    def add(self, document: Document) -> None:
        if document.id in self:
            raise ValueError(f"The index already holds {document.id!r}.")
        self._enter(document)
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
        scores = self._keywords.scores(query, self._sessions)
        if self._vectors:
            scores = fuse(scores, self._vectors.scores(query, self._sessions), self._weight, self._fusion)
        scores = self._circumstances.favour(query, scores)
        return [Hit(self._documents[place], float(scores[place])) for place in ranking(scores, top)]

    def _clear(self) -> None:
        self._documents: list[Document] = []
        self._ids: set[Id] = set()
        self._keywords, self._sessions, self._circumstances = Keywords(), Sessions(), Circumstances()

    def _enter(self, document: Document) -> None:
        self._documents.append(document)
        self._ids.add(document.id)
        self._keywords.add(document.quoted)
        self._sessions.add(document.session)
        self._circumstances.add(document)
