"""One search for memory and lore, in Chinese and English. This package knows nothing of worlds."""

from pathlib import Path
from typing import TYPE_CHECKING

from rashomon.first_use import on_first_use
from rashomon.recall.passages import passages  # at once, or the module of that name would take its place

if TYPE_CHECKING:
    from rashomon.recall.document import Document, Hit
    from rashomon.recall.endpoint import Endpoint
    from rashomon.recall.errors import Unavailable, Unreadable
    from rashomon.recall.hashing import hashed
    from rashomon.recall.index import Index
    from rashomon.recall.mem0 import Mem0Index
    from rashomon.recall.onnx import Onnx
    from rashomon.recall.vectors import Embedder
else:
    __getattr__ = on_first_use(__name__, Path(__file__))  # whoever wants only `terms` does not wait for numpy

__all__ = [
    "Document",
    "Embedder",
    "Endpoint",
    "Hit",
    "Index",
    "Mem0Index",
    "Onnx",
    "Unavailable",
    "Unreadable",
    "hashed",
    "passages",
]
