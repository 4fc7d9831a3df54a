"""Rashomon's cost beside its peers'. Each row is one command, and `all` runs every one.

    python benchmarks/speed.py ROW... [--tools FOLDER] [--agentscope PYTHON] [--concordia PYTHON]

FOLDER holds stand_in.py, a counting OpenAI-compatible server, and the peers' scripts. Each PYTHON has that peer
installed. CPU is this process's own, with saving included; the stand-in has a process to itself.
"""

import argparse
import gc
import json
import random
import resource
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from rashomon import Minds, ModelOptions, Run, Save, load
from rashomon.llm import Client
from rashomon.recall import Document, Index

HALL = Path(__file__).parent.parent / "examples" / "hall"
HOUR = 3_600_000
WORK = tempfile.TemporaryDirectory()


def fresh():
    return Path(tempfile.mkdtemp(dir=WORK.name), "save")


def cpu(deed):
    began = time.process_time()
    deed()
    return time.process_time() - began


@contextmanager
def stand_in(options, delay=0):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, options.tools / "stand_in.py", f"--port={port}", f"--delay={delay}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        time.sleep(1)
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def counted(address):
    return json.load(build_opener(ProxyHandler({})).open(f"{address}/stats"))


def on_model(address, concurrency=16):
    return Minds("model", model=ModelOptions("stand-in", f"{address}/v1", concurrency=concurrency))


def peer(python, script, *arguments):
    return subprocess.run([python, script, *arguments], capture_output=True, text=True, check=True).stdout.strip()


def hall(options):
    """Prompt tokens and CPU for 500 lines of talk, after 20 that load the dictionaries."""
    with stand_in(options) as address, Run.start(HALL, seed=1, minds=on_model(address), save=fresh()) as run:
        run.advance(max_actions=20)
        spent = [cpu(lambda end=end: run.advance(max_actions=end)) for end in range(120, 521, 100)]
        print(f"Rashomon: {2 * sum(spent):.1f} ms an action; by hundreds {[round(10 * s, 1) for s in spent]}")
        print(f"  {counted(address)}")
    if options.agentscope:
        with stand_in(options) as address:
            print("AgentScope:", peer(options.agentscope, options.tools / "agentscope_bench.py", f"{address}/v1"))
            print(f"  {counted(address)}")
    if options.concordia:
        print(
            "Concordia:", peer(options.concordia, options.tools / "concordia_bench.py", "--agents=7", "--actions=100")
        )


def calls(options):
    """Model calls for each action, and for each hour that a character is alive and awake."""
    for world, until in (("island", None), ("town", "1d")):
        with stand_in(options) as address, Run.start(world, seed=1, lang="en", minds=on_model(address)) as run:
            awake, last = [0.0], [0]

            def tally(moment, run=run, awake=awake, last=last):
                if moment.event.time > last[0]:
                    world, asleep = run.state.world, {name for name, v in run.scenario.verbs.items() if v.asleep}
                    up = [p for p in moment.people if world.get(p, "alive") and world.get(p, "doing") not in asleep]
                    awake[0] += len(up) * (moment.event.time - last[0]) / HOUR
                    last[0] = moment.event.time

            run.subscribers.append(tally)
            outcome = run.play(until=until)
            each, hourly = outcome.calls / outcome.actions, outcome.calls / awake[0]
            print(f"{world}: {each:.2f} calls an action, {hourly:.1f} a waking character-hour")


def overlap(options):
    """Calls in flight in a town of 100, over the first hour, when a reply takes 0.5 s and 64 may be asked at once."""
    flights, complete = [], Client.complete

    def timed(*arguments):
        began = time.monotonic()
        reply = complete(*arguments)
        flights.append(time.monotonic() - began)
        return reply

    Client.complete = timed
    game = load("town", parameters={"population": 100})
    with stand_in(options, 0.5) as address, Run.start(game, seed=1, minds=on_model(address, 64)) as run:
        began = time.monotonic()
        run.play(until="1h")
        wall = time.monotonic() - began
    Client.complete = complete
    print(f"{len(flights)} calls in {wall:.0f} s: {sum(flights) / wall:.1f} in flight on average")


def crowd(population):
    game = load("town", parameters={"population": population, "days": 1})
    with Run.start(game, seed=1, lang="en", save=fresh()) as run:
        spent, peak = cpu(run.advance), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
        print(f"{population:,} people, {len(game.rules.scenario.places):,} places, {run.actions:,} actions:")
        print(
            f"  {1000 * spent / run.actions:.2f} ms each, {peak:.2f} GB, {run.path.stat().st_size / 1e6:.0f} MB saved"
        )


def town(_):
    """CPU an action for one day, with built-in minds."""
    crowd(100)
    crowd(1000)


def city(_):
    crowd(10_000)


def long(_):
    """The town of 25 until it has a million events: CPU as it goes, and then what it costs to get at the save."""
    scenario = fresh().with_suffix(".yaml")
    scenario.write_text("{extends: town, parameters: {days: {default: 400, min: 1, max: 400}}}")
    with Run.start(scenario, seed=1, lang="en", save=(path := fresh())) as run:
        tenths = []
        for end in range(100_000, 1_000_001, 100_000):
            before = run.actions
            tenths.append(
                1000
                * cpu(lambda end=end: run.advance(until="400d", stop=lambda: run.state.seq >= end))
                / (run.actions - before)
            )
    print(f"ms an action, by tenths: {[round(ms, 2) for ms in tenths]}; {path.stat().st_size / 1e6:.0f} MB")
    reach(path)


def reach(path):
    def opened(deed):
        with Save.open(path) as save:
            return cpu(lambda: deed(save))

    whole = opened(Save.replay)
    deeds = {
        "open": lambda save: save.state,
        "seek": lambda save: save.state_at(654_321),
        "one character's View": lambda save: save.view("nell", 654_321),
        "fork in the middle": lambda save: save.fork(500_000, fresh()),
        "fork at the end": lambda save: save.fork(1_000_000, fresh()),
    }
    print(f"replay {whole:.1f} s;", "; ".join(f"{name} 1/{whole / opened(deed):.0f}" for name, deed in deeds.items()))


def recall(_):
    """A query over 3,000 memories of an island night and a town."""
    texts = []
    for world in ("island", "town"):
        with Run.start(world, seed=1, lang="en") as run:
            run.advance()
            texts += [row["text"] for who in run.scenario.people for row in run.inspect(who).memories]
    chance = random.Random(1)
    texts = chance.sample(texts, 3000)
    index, queries = (
        Index(Document(n, text, session=n // 20) for n, text in enumerate(texts)),
        chance.sample(texts, 300),
    )
    print(f"{1000 * cpu(lambda: [index.search(query) for query in queries]) / len(queries):.2f} ms a query")


def start(_):
    """Wall time to the first line that is printed, the best of five."""
    for arguments in (["--help"], ["run", "werewolf", "--save"], ["run", "island", "--save"]):
        waits = []
        for _ in range(5):
            command = [sys.executable, "-u", "-m", "rashomon", *arguments, *[fresh()] * (arguments[-1] == "--save")]
            began = time.monotonic()
            with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
                process.stdout.readline()
                waits.append(time.monotonic() - began)
                process.kill()
        print(f"{' '.join(arguments[:2])}: {min(waits):.2f} s")


ROWS = {row.__name__: row for row in (start, recall, hall, calls, overlap, town, long, city)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="+", choices=[*ROWS, "all"])
    for name in ("--tools", "--agentscope", "--concordia"):
        parser.add_argument(name, type=Path)
    given = parser.parse_args()
    gc.set_threshold(50_000)  # as the command line does
    for name in ROWS if "all" in given.rows else given.rows:
        print(f"# {name}", flush=True)
        ROWS[name](given)
