"""What is searched, and what is found."""

from dataclasses import dataclass
from datetime import datetime

Id = str | int


@dataclass(frozen=True)
class Document:
    """Documents that share a `session` are each other's context, in the order in which they were added."""

    id: Id
    text: str
    speaker: str | None = None
    time: datetime | None = None
    session: Id | None = None

    @property
    def quoted(self) -> str:
        return f"{self.speaker}: {self.text}" if self.speaker else self.text


@dataclass(frozen=True)
class Hit:
    """A score compares the hits of one query, and nothing else."""

    document: Document
    score: float

    @property
    def id(self) -> Id:
        return self.document.id

    @property
    def text(self) -> str:
        return self.document.text
