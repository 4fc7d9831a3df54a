"""Claims, evidence and who told whom. This package knows nothing of worlds, and serves any group of agents."""

from rashomon.beliefs.belief import Belief, weigh
from rashomon.beliefs.claim import Claim
from rashomon.beliefs.evidence import Evidence, Source
from rashomon.beliefs.policy import Policy, Standing
from rashomon.beliefs.record import Record

__all__ = ["Belief", "Claim", "Evidence", "Policy", "Record", "Source", "Standing", "weigh"]
