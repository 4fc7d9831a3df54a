"""Claims, evidence and who told whom. This package knows nothing of worlds, and serves any group of agents."""

from rashomon.beliefs.belief import Belief, weigh
from rashomon.beliefs.claim import Claim
from rashomon.beliefs.commons import Commons, Footing
from rashomon.beliefs.evidence import Evidence, Source
from rashomon.beliefs.policy import Policy, Standing
from rashomon.beliefs.record import Record
from rashomon.beliefs.shared_memory import SharedMemory

__all__ = [
    "Belief",
    "Claim",
    "Commons",
    "Evidence",
    "Footing",
    "Policy",
    "Record",
    "SharedMemory",
    "Source",
    "Standing",
    "weigh",
]
