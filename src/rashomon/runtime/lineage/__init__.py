"""How a claim travelled: who told whom, whom they named as their source, and what was seen at first hand."""

from rashomon.runtime.lineage.claims import claims_in
from rashomon.runtime.lineage.graph import lineage_of
from rashomon.runtime.lineage.records import ClaimIndex, Lineage

__all__ = ["ClaimIndex", "Lineage", "claims_in", "lineage_of"]
