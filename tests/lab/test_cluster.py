"""Every Dask process, the client included, runs in a network namespace that has no route out."""

import json
import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from uuid import uuid4

import fake_model
import pytest
from support import COMMAND, on_model, write

from rashomon import Batch, Fork, Price, Run, Save

HUB = "10.77.1.1"
SCHEDULER = f"tcp://{HUB}:8786"
PLUGIN = """
    from rashomon.minds.built_in import Random

    def register(registry):
        registry.minds["fickle"] = Random
"""


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True, capture_output=True)


class Cluster:
    """A hub for the scheduler, the client and the model, and a namespace for each of two workers."""

    def __init__(self, stack, scratch):
        self._stack, self._scratch = stack, scratch
        self.hub, *self._spokes = (f"rashomon-{uuid4().hex[:12]}" for _ in range(3))
        self.workers = {}

    def wire(self):
        for name in (self.hub, *self._spokes):
            ip("netns", "add", name)
            self._stack.callback(ip, "netns", "delete", name)
            ip("-n", name, "link", "set", "lo", "up")
        ip("-n", self.hub, "link", "add", "hub", "type", "bridge")
        ip("-n", self.hub, "address", "add", f"{HUB}/24", "dev", "hub")
        ip("-n", self.hub, "link", "set", "hub", "up")
        for number, name in enumerate(self._spokes, 2):
            ip("-n", self.hub, "link", "add", f"to{number}", "type", "veth", "peer", "name", "out", "netns", name)
            ip("-n", self.hub, "link", "set", f"to{number}", "master", "hub", "up")
            ip("-n", name, "address", "add", f"10.77.1.{number}/24", "dev", "out")
            ip("-n", name, "link", "set", "out", "up")

    def start(self, hidden):
        """The workers see an empty folder in place of `hidden`, and each has a key of its own."""
        dask = sys.executable, "-m", "dask"
        self.scheduler = self.spawn(self.hub, *dask, "scheduler", "--host", HUB, "--no-dashboard")
        for number, name in enumerate(self._spokes, 2):
            self.workers[f"Bearer worker-{number}"] = self.spawn(
                *(name, "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"', hidden, *dask, "worker", SCHEDULER),
                *("--host", f"10.77.1.{number}", "--nthreads", 1, "--no-nanny", "--no-dashboard"),
                key=f"worker-{number}",
            )
        # Or a short batch could be over before the second has joined.
        both = f"import distributed; distributed.Client('{SCHEDULER}', timeout=90).wait_for_workers(2, timeout=90)"
        assert self.spawn(self.hub, sys.executable, "-c", both).wait() == 0

    def spawn(self, namespace, *command, key="", **options):
        env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        env |= {"RASHOMON_API_KEY": key, "TMPDIR": str(self._scratch), "DASK_LOGGING__DISTRIBUTED": "error"}
        command = ["ip", "netns", "exec", namespace, *map(str, command)]
        process = self._stack.enter_context(subprocess.Popen(command, env=env, **{"cwd": self._scratch} | options))
        self._stack.callback(process.kill)
        return process

    def batch(self, *arguments):
        command = *COMMAND, "batch", *arguments, "--cluster", SCHEDULER, "--json"
        return self.spawn(self.hub, *command, key="never-sent", cwd=Path.cwd(), stdout=subprocess.PIPE)

    @contextmanager
    def model(self, respond):
        def listening():
            with Path("/run/netns", self.hub).open() as namespace:
                os.setns(namespace.fileno(), os.CLONE_NEWNET)  # this thread alone
            return fake_model._Server((HUB, 0), fake_model._Handler)

        server = fake_model.FakeModel(respond=respond)
        server._http.server_close()
        with ThreadPoolExecutor(1) as thread:
            server._http = thread.submit(listening).result()
        server._http.model, server.url = server, f"http://{HUB}:{server._http.server_port}/v1"
        with server:
            yield server


@pytest.fixture
def cluster(tmp_path, tmp_path_factory):
    if not (find_spec("distributed") and shutil.which("ip")):
        pytest.skip("This needs the extra 'cluster', and Linux's ip command.")
    with ExitStack() as stack:
        cluster = Cluster(stack, tmp_path_factory.mktemp("dask"))
        try:
            cluster.wire()
        except subprocess.CalledProcessError as error:
            pytest.skip(f"Network namespaces cannot be made here: {error.stderr.decode().strip()}")
        cluster.start(hidden=tmp_path)
        yield cluster


def test_a_batch_that_loses_a_worker_midway_equals_a_local_one(cluster):
    write("extends: werewolf\nname: mine")
    write('prompt_frame = "Stay in character."', "terse.toml")
    write(PLUGIN, "fickle.py")
    with Run.start("world", seed=5, save="whole.rashomon") as run:
        at = run.play(max_actions=2).events
    vary = {"run.prompts": ["terse.toml"], "run.seat.seer": ["model", "fickle"]}
    with fake_model.FakeModel() as server:
        minds = on_model(server, price=Price(1, 2))
        local = list(
            Batch("world", [1, 2, 3], vary, plugins=("fickle.py",), minds=minds, fork=Fork("whole.rashomon", at)).run(1)
        )

    killed = threading.Event()

    def killing(number, body, default):
        keys = [headers["Authorization"] for headers in server.headers]
        if number > 5 and len(set(keys)) == 2 and not killed.is_set():
            killed.set()
            cluster.workers[keys[-1]].kill()  # with the batch's only turn in its hands

    with cluster.model(killing) as server:
        client = cluster.batch(
            *("world", "--fork", "whole.rashomon", "--at", at, "--seeds", "1..3", "--plugin", "fickle.py"),
            *(part for key, values in vary.items() for part in ("--vary", f"{key}={','.join(values)}")),
            *("--mind", "model", "--model", "fake", "--base-url", server.url, "--price", "1,2", "--concurrency", 1),
            *("--save", "runs"),
        )
        rows = [json.loads(line) for line in client.communicate(timeout=100)[0].splitlines()]

    assert (client.returncode, killed.is_set()) == (0, True)
    assert [row["digest"] for row in rows] == [row.outcome.digest for row in local]
    for row in rows:
        with Save.open(row["save"]) as save:
            assert save.replay().digest == row["digest"]
    assert {headers["Authorization"] for headers in server.headers} == cluster.workers.keys()
    assert server.peak == 1
    billed = Price(1, 2).cost(server.prompt_tokens, server.completion_tokens, 0)
    assert billed < sum(map(float, Path("runs/spent.log").read_text().split()))
