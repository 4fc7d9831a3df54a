"""What talk costs: calls and prompt tokens an action, for seven characters in one room.

    python benchmarks/hall.py PATH/TO/stand_in.py [SCENARIO] [ACTIONS]

The stand-in is a counting OpenAI-compatible server. Its tokens are characters / 4, with the schema included.
"""

import runpy
import sys
import time
from pathlib import Path

from rashomon import Minds, ModelOptions, Run

STRETCH = 100


def main(
    stand_in: str, scenario: str = str(Path(__file__).parent.parent / "examples" / "hall"), actions: str = "500"
) -> None:
    with runpy.run_path(stand_in)["StandIn"]() as server:
        minds = Minds("model", model=ModelOptions(model="stand-in", base_url=server.url))
        with Run.start(scenario, seed=1, minds=minds) as run:
            print("actions    calls  tokens  uncached  CPU ms  (each an action)")
            for end in range(STRETCH, int(actions) + 1, STRETCH):
                first, cpu = len(server.calls), time.process_time()
                run.advance(max_actions=end)
                report(f"{end - STRETCH + 1}-{end}", server.calls[first:], STRETCH, time.process_time() - cpu)
            report("all", server.calls, run.actions, None)


def report(label: str, calls: list, actions: int, cpu: float | None) -> None:
    tokens, uncached = (sum(call.chars - cached * call.reused for call in calls) / 4 / actions for cached in (0, 1))
    spent = "" if cpu is None else f"{1000 * cpu / actions:8.1f}"
    print(f"{label:<9}{len(calls) / actions:7.3f}{tokens:8.0f}{uncached:10.0f}{spent}")


if __name__ == "__main__":
    main(*sys.argv[1:])
