"""One search for memory and lore, in Chinese and English. This package knows nothing of worlds."""

from rashomon.recall.document import Document, Hit
from rashomon.recall.endpoint import Endpoint
from rashomon.recall.errors import Unavailable, Unreadable
from rashomon.recall.hashed import hashed
from rashomon.recall.index import Index
from rashomon.recall.mem0 import Mem0Index
from rashomon.recall.onnx import Onnx
from rashomon.recall.passages import passages
from rashomon.recall.vectors import Embedder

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
