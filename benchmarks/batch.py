"""How much faster two workers play a batch than one, by the clock and with start-up included.

python benchmarks/batch.py [--world werewolf9] [--seeds 200] [--repeats 3] [--save]
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory


def timed(options, workers):
    """Seconds by the clock, seconds of CPU, and the digests."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rashomon", "batch", options.world, "--seeds", f"1..{options.seeds}"]
        command += ["--workers", str(workers), "--json", *(["--save", folder] if options.save else [])]
        began, used = time.perf_counter(), children_cpu()
        lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
        return time.perf_counter() - began, children_cpu() - used, [json.loads(line)["digest"] for line in lines]


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--world", default="werewolf9")
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--save", action="store_true", help="keep a save of every run")
    options = parser.parse_args()
    print(f"{options.world}, {options.seeds} seeds, {os.process_cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    ones, twos = zip(*((timed(options, 1), timed(options, 2)) for _ in range(options.repeats)), strict=True)
    assert all(digests == ones[0][2] for *_, digests in (*ones, *twos)), "The workers changed a story."
    clock = [median(seconds for seconds, *_ in runs) for runs in (ones, twos)]
    cpu = [median(seconds for _, seconds, _ in runs) for runs in (ones, twos)]
    print("\n| Workers | Seconds | CPU seconds | Runs a second |\n|---|---|---|---|")
    for workers, seconds, used in zip((1, 2), clock, cpu, strict=True):
        print(f"| {workers} | {seconds:.2f} | {used:.2f} | {options.seeds / seconds:.1f} |")
    print(f"\nTwo workers: {clock[0] / clock[1]:.2f}× one")


if __name__ == "__main__":
    main()
