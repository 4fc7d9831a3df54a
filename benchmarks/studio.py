"""Times the studio over HTTP: a night with and without stuck viewers, then scrubbing it after a restart.

python benchmarks/studio.py [WORLD] [SEED]
"""

import os
import random
import socket
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from serving import Served, get, post

SCRUBS, STUCK = 200, 3


def night(served: Served, world: str, seed: int, stuck: int) -> float:
    run = post(served.http, "scenario/load", name=world, seed=seed)["run"]
    with ExitStack() as viewers:
        for _ in range(stuck):
            viewer = viewers.enter_context(socket.socket())
            viewer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            viewer.connect(("127.0.0.1", served.port))
            viewer.sendall(f"GET /api/stream?run={run} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        post(served.http, "run/speed", speed=10**6)
        began = time.perf_counter()
        post(served.http, "run/play")
        while get(served.http, "run")["doing"] == "playing":
            time.sleep(0.2)
        return time.perf_counter() - began


def timed(served: Served, path: str, **query: object) -> float:
    began = time.perf_counter()
    get(served.http, path, **query)
    return 1000 * (time.perf_counter() - began)


def main(world: str = "island", seed: str = "11") -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["RASHOMON_HOME"] = home
        with Served() as served:
            for stuck in (0, STUCK):
                print(f"flat out, {stuck} viewers that read nothing: {night(served, world, int(seed), stuck):.1f} s")
        with Served() as served:
            get(served.http, "runs")
            print(f"opening the save: {timed(served, 'scene'):.0f} ms")
            last, people = get(served.http, "run")["seq"], get(served.http, "setting")["people"]
            chance = random.Random(seed)
            for title, query in {
                "the truth": dict,
                "someone's eyes": lambda: {"as": chance.choice(people)["id"]},
            }.items():
                times = sorted(timed(served, "scene", at=chance.randint(1, last), **query()) for _ in range(SCRUBS))
                spread = f"median {statistics.median(times):.0f} ms, 95th percentile {times[SCRUBS * 95 // 100]:.0f} ms"
                print(f"scrubbing {last:,} events, {title}: {spread}")


if __name__ == "__main__":
    main(*sys.argv[1:])
