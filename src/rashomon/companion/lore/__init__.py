"""What a character's world holds to be true: a folder of texts to search, cite and review."""

from rashomon.companion.lore.lore import Lore
from rashomon.companion.lore.quoting import best_sentences
from rashomon.companion.lore.records import (
    Consultation,
    Finding,
    Passage,
    Refreshed,
    Review,
    ReviewedQuery,
    Source,
    Tier,
)

__all__ = [
    "Consultation", "Finding", "Lore", "Passage", "Refreshed", "Review", "ReviewedQuery", "Source", "Tier",
    "best_sentences",
]  # fmt: skip
