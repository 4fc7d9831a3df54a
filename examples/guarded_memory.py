"""Three agents that know nothing of Rashomon's engine share a memory, and a tribe's protocol guards it.

Usage: python guarded_memory.py protocol.json
"""

import sys
from pathlib import Path

from rashomon.beliefs import Claim, Policy, SharedMemory

AGENTS = ("planner", "coder", "tester")
RETRY_HELPS = Claim("retrying", "fixes", "the build")


def retry_the_build(runner: str) -> bool:
    """Stands for your own judge: a test suite, a reviewer, a user's thumbs-up."""
    return runner == "linux"


def main(protocol: str) -> None:
    memory = SharedMemory(Policy.read(protocol), conditions={"fixes": {"runner": ["linux", "windows"]}})
    for agent in AGENTS:
        memory.observe(agent, RETRY_HELPS.when(runner="linux"), supports=retry_the_build("linux"))
    memory.propose(RETRY_HELPS)
    print(f"Three agents agree, all on Linux. '{RETRY_HELPS}' is {memory.footing(RETRY_HELPS)}.")

    for agent in AGENTS * 3:
        for task in memory.tasks:
            memory.observe(agent, task, supports=retry_the_build(str(dict(task.conditions)["runner"])))
    if memory.footing(RETRY_HELPS) == "disputed" and not memory.tasks:
        memory.narrow(RETRY_HELPS, memory.repairs(RETRY_HELPS)[0])
    print(f"Shared memory holds: {[str(claim) for claim in memory.knowledge]}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).read_text(encoding="utf-8-sig"))
