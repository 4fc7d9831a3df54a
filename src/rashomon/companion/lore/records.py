"""What the lore hands out."""

from dataclasses import dataclass
from typing import Literal

type Tier = Literal["official", "reviewed", "community"]
"""`community` is unused until the user approves it, which makes it `reviewed`."""


@dataclass(frozen=True)
class Passage:
    id: str
    """The file and the first line, like `coast.md:12`."""
    source: str
    title: str
    text: str
    tier: Tier
    checksum: str
    """Of the title and the text, so it stays the same when the passage moves."""


@dataclass(frozen=True)
class Finding:
    passage: Passage
    score: float
    """Compares the findings of one query, and nothing else."""
    coverage: float
    """How much of the question the passage speaks of, from 0 to 1."""
    is_evidence: bool


@dataclass(frozen=True)
class Consultation:
    findings: list[Finding]
    is_canon: bool
    """Whether the words ask for a fact of the character's world."""
    may_be_canon: bool = False
    """Or for a fact of something that the lore never names, and that is not plainly of the real world."""

    @property
    def evidence(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_evidence]


@dataclass(frozen=True)
class Source:
    name: str
    tier: Tier
    checksum: str
    passages: int
    fault: str | None


@dataclass(frozen=True)
class Refreshed:
    """Names of files. One that cannot be read is in none of the lists, unless it has just been `removed` for that."""

    indexed: list[str]
    unchanged: list[str]
    removed: list[str]


@dataclass(frozen=True)
class ReviewedQuery:
    """Its measures are None when every passage that was marked has left the lore."""

    query: str
    findings: list[Finding]
    marks: dict[str, bool]
    recall: float | None
    reciprocal_rank: float | None


@dataclass(frozen=True)
class Review:
    queries: list[ReviewedQuery]
    recall: float | None
    mrr: float | None
