"""One character's memories in one run, searched by mem0. It is a cache: the documents are the truth."""

import os
import sys
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote

from rashomon.recall.document import Document, Hit, Id
from rashomon.recall.errors import Unavailable
from rashomon.recall.hashing import hashed
from rashomon.recall.vectors import Embedder


class Mem0Index:
    """Used like an `Index`. Making one drops whatever the store held for this run and character, and rebuilds it.

    `store` is mem0's `vector_store` setting. Without one, the vectors stay in this process.
    """

    def __init__(
        self,
        documents: Iterable[Document] = (),
        *,
        run: str,
        character: str,
        embedder: Embedder = hashed,
        store: Mapping[str, Any] | None = None,
    ) -> None:
        self._memory = _open(embedder, store or {"provider": "qdrant", "config": {"path": ":memory:"}})
        self._scope = {"run_id": quote(run), "agent_id": quote(character)}  # mem0 refuses spaces
        self._keys: dict[Id, str] = {}
        self._documents: dict[str, Document] = {}
        self._memory.delete_all(**self._scope)
        for document in documents:
            self.add(document)

    def __len__(self) -> int:
        return len(self._keys)

    def __contains__(self, id: Id) -> bool:
        return id in self._keys

    def add(self, document: Document) -> None:
        if document.id in self:
            raise ValueError(f"The index already holds {document.id!r}.")
        # With `infer`, a model would rewrite the memory.
        key = self._memory.add(document.quoted, infer=False, **self._scope)["results"][0]["id"]
        self._keys[document.id], self._documents[key] = key, document

    def remove(self, *ids: Id) -> None:
        for id in ids:
            if key := self._keys.pop(id, None):
                self._memory.delete(key)
                del self._documents[key]
        self._memory.db = type(self._memory.db)(":memory:")  # mem0's history would keep the words

    def search(self, query: str, top: int = 10) -> list[Hit]:
        if top < 1 or not query.strip():
            return []
        found = self._memory.search(query, top_k=top, filters=dict(self._scope))["results"]
        return [Hit(self._documents[item["id"]], item["score"]) for item in found if item["id"] in self._documents]


class _Embeddings:
    """An `Embedder` in the shape that mem0 calls."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return self.embed_batch([text])[0]

    def embed_batch(self, texts: list[str], memory_action: str | None = None) -> list[list[float]]:
        return [row.tolist() for row in self._embedder(texts)]


def _open(embedder: Embedder, store: Mapping[str, Any]) -> Any:
    os.environ["MEM0_TELEMETRY"] = "False"
    try:
        from mem0 import Memory
    except ImportError:
        raise Unavailable("mem0 needs an extra: pip install 'rashomon[mem0]'") from None
    if sys.modules["mem0.memory.telemetry"].MEM0_TELEMETRY:
        raise Unavailable("mem0 was imported with its telemetry on. Set MEM0_TELEMETRY=False before importing it.")
    # mem0 insists on making a chat client and an embeddings client. Neither is ever called.
    unused = {"provider": "openai", "config": {"api_key": "unused"}}
    config = {"embedding_model_dims": embedder(["size"]).shape[1], **store.get("config", {})}
    memory = Memory.from_config(
        {"llm": unused, "embedder": unused, "vector_store": {**store, "config": config}, "history_db_path": ":memory:"}
    )
    memory.llm, memory.embedding_model = None, _Embeddings(embedder)
    return memory
