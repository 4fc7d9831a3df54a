import json
import subprocess
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

import psutil
import pytest
from fake_model import Answer, FakeModel
from support import COMMAND, HALL, cli, cli_json, on_model, spawned, write

from rashomon import BadInput, Batch, Price, Run
from rashomon.lab.batch.line import Desk
from rashomon.lab.batch.purse import Purse
from rashomon.llm import Client, Message, ModelOptions, Pause, Request, gate

PRICE = Price(1, 2)
FRAGILE = """
    import os

    class Raising:
        def decide(self, view):
            raise KeyError("lost")

    class Dying:
        def decide(self, view):
            os._exit(9)

    def register(registry):
        registry.minds.update(raising=Raising, dying=Dying)
"""


def billed(server):
    return PRICE.cost(server.prompt_tokens, server.completion_tokens, 0)


def lines(folder="runs"):
    return [json.loads(line) for line in Path(folder, "results.jsonl").read_text().splitlines()]


def test_a_run_that_raises_or_kills_its_process_leaves_the_rest_standing():
    plugin, minds = write(FRAGILE, "fragile.py"), "run.mind=raising,dying,instinct,random"
    result = spawned(
        *("batch", "werewolf", "--seeds", 1, "--plugin", plugin, "--vary", minds, "--workers", 2, "--json"),
        *("--save", "runs", "--out", "a.csv", "--out", "a.jsonl"),
    )
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, [row["status"] for row in rows]) == (1, ["failed", "failed", "ended", "ended"])
    assert "KeyError" in rows[0]["reason"]
    assert "status 9" in rows[1]["reason"]
    assert rows[0]["digest"] is rows[0]["actions"] is None
    assert len(lines()) == len(Path("a.jsonl").read_text().splitlines()) == 4
    assert Path("a.csv").exists()


def test_a_folder_is_not_resumed_with_an_edited_plugin():
    command = "batch", "werewolf", "--seeds", 1, "--max-actions", 1, "--plugin", "fragile.py", "--save", "runs"
    write(FRAGILE, "fragile.py")
    assert cli(*command).returncode == cli(*command).returncode == 0
    write(FRAGILE.replace("lost", "found"), "fragile.py")
    with pytest.raises(BadInput, match="These differ: plugin code"):
        list(Batch("werewolf", [1], plugins=("fragile.py",), max_actions=1, saves="runs").run(1))


def test_an_estimate_says_when_a_rehearsal_failed():
    with FakeModel() as server:
        minds, plugins = on_model(server, price=PRICE), (write(FRAGILE, "fragile.py"),)
        batch = Batch("werewolf", [1], {"run.seat.seer": ["raising"]}, plugins=plugins, minds=minds)
        assert "too low: KeyError" in batch.estimate().basis


def test_after_a_kill_the_workers_are_gone_and_the_same_command_pays_for_no_reply_twice():
    held, released = threading.Event(), threading.Event()

    def holding(number, body, default):
        if number == 8:
            held.set()
            released.wait(30)

    with FakeModel() as server:
        whole = [row.outcome for row in Batch(HALL, [1, 2, 3, 4], minds=on_model(server), max_actions=3).run(1)]
    with FakeModel(respond=holding) as server:
        command = [
            *("batch", str(HALL), "--seeds", "1..4", "--max-actions", "3", "--save", "runs", "--price", "1,2"),
            *("--model", "fake", "--base-url", server.url, "--concurrency", "1"),
        ]
        with subprocess.Popen([*COMMAND, *command, "--workers", "2"], stderr=subprocess.DEVNULL) as batch:
            assert held.wait(30)
            workers = psutil.Process(batch.pid).children()
            batch.kill()
        assert server.peak == 1 < len(workers)
        for _ in range(100):
            workers = [w for w in psutil.wait_procs(workers, 0.1)[1] if w.status() != psutil.STATUS_ZOMBIE]
        assert not workers
        released.set()
        with Path("runs/results.jsonl").open("a") as results:
            results.write('{"status": "end')
        rows = cli_json(*command, "--workers", 1)
        assert [row["digest"] for row in rows] == [outcome.digest for outcome in whole]
        assert len(server.requests) == sum(row["calls"] for row in rows) + 1  # the one in flight
        assert sum(map(float, Path("runs/spent.log").read_text().split())) > billed(server)
        assert cli_json(*command, "--workers", 1) == rows
    assert sorted(line["seed"] for line in lines()) == [1, 2, 3, 4]


def test_one_budget_goes_to_whichever_run_needs_it_and_holds_across_resumes():
    def played(budget):
        minds = on_model(server, price=PRICE, budget=budget, max_tokens=100)
        return [row.outcome for row in Batch(HALL, range(16), minds=minds, max_actions=2, saves="runs").run(1)]

    with FakeModel() as server:
        outcomes = played(0.004)
        assert (outcomes[0].status, outcomes[-1].status) == ("limit", "paused")
        assert outcomes[0].meter.total.cost > 0.004 / 16
        assert not Path("runs/seed-15.rashomon").exists()
        played(0.004)
        assert billed(server) <= 0.004
        assert {outcome.status for outcome in played(1)} == {"limit"}


def test_processes_share_the_budget_and_a_paused_batch_exits_with_three():
    with FakeModel(delay=0.01) as server:
        result = spawned(
            *(
                "batch",
                HALL,
                "--seeds",
                "1..4",
                "--max-actions",
                8,
                "--workers",
                2,
                "--budget",
                0.006,
                "--price",
                "1,2",
            ),
            *("--model", "fake", "--base-url", server.url, "--save", "runs", "--out", "a.csv"),
        )
    assert result.returncode == 3
    assert 0.002 < billed(server) <= 0.006
    assert "rehearsed runs" in result.stderr
    assert not Path("a.csv").exists()


@pytest.fixture
def clock(monkeypatch):
    """Time passes only while the gate waits, and at once."""

    class Clock(threading.Condition):
        now = 0

        def wait(self, timeout=None):
            Clock.now += timeout

    monkeypatch.setattr(gate, "time", type("Time", (), {"monotonic": lambda: Clock.now}))
    monkeypatch.setattr(gate, "threading", type("Threading", (), {"Condition": Clock, "Lock": threading.Lock}))
    return Clock


def test_the_rate_spaces_the_calls_of_all_runs(clock):
    with FakeModel() as server:
        list(Batch(HALL, [1, 2], minds=on_model(server, rpm=30, concurrency=1), max_actions=1).run(1))
    assert clock.now == 2 * (len(server.requests) - 1)


def test_a_busy_server_in_one_run_holds_back_every_other(clock):
    purse = Purse(ModelOptions(), None)
    other = gate.Gate(4, None, 0, shared=purse)

    def busy(number, body, default):
        return Answer(status=429, headers={"Retry-After": 20})

    with FakeModel(respond=busy) as server:
        client = Client(ModelOptions("fake", server.url, shared=purse))
        server.respond = lambda *request: client.close() or busy(*request)
        with pytest.raises(Pause):
            client.complete(Request("key", "talk", None, (Message("user", "Hello"),)))
    with other.turn(0):
        assert clock.now == 20


def test_calls_in_flight_when_a_worker_goes_are_charged_their_worst():
    purse, answers = Purse(ModelOptions(budget=1, concurrency=1), None), SimpleQueue()
    desk = Desk(purse, answers.put)
    desk.hear((0, "take", 0.7))
    answers.get(timeout=10)
    desk.close()
    with pytest.raises(Pause, match="budget"):
        purse.take(0.7)


def test_a_world_with_no_end_stops_in_the_same_place_after_a_resume():
    (whole,) = Batch(HALL, [1], saves="runs").run(1)
    whole.save.unlink()
    Path("runs/results.jsonl").unlink()
    with Run.start(HALL, seed=1, save=whole.save) as run:
        run.play(max_actions=20)
    (resumed,) = Batch(HALL, [1], saves="runs").run(1)
    assert (resumed.outcome.status, resumed.outcome.digest) == ("endless", whole.outcome.digest)


def test_a_folder_that_holds_another_batch_or_is_in_use_is_refused(monkeypatch):
    monkeypatch.setattr("rashomon.lab.batch.journal._LAST_WORKERS", 0)
    cli("new", "mine")
    playing = Batch("mine", [1, 2], saves="runs").run(1)
    next(playing)
    with pytest.raises(BadInput, match="Another process"):
        next(Batch("mine", [1, 2], saves="runs").run(1))
    playing.close()
    assert "These differ: seeds." in cli("batch", "mine", "--seeds", "1..3", "--save", "runs").stderr
    edited = cli("batch", "mine", "--seeds", "1,2", "--set", "search_time=3m", "--save", "runs")
    assert "These differ: rules." in edited.stderr
    Path("runs/batch.json").unlink()
    assert "runs of no batch" in cli("batch", "mine", "--seeds", "1,2", "--save", "runs").stderr


def test_progress_counts_runs_that_finished_before():
    playing, seen = Batch("werewolf", [1, 2, 3], saves="runs").run(1), []
    next(playing)
    playing.close()
    list(Batch("werewolf", [1, 2, 3], saves="runs").run(1, progress=seen.append))
    assert [(progress.done, progress.runs) for progress in seen] == [(1, 3), (2, 3), (3, 3)]


def test_an_estimate_asks_no_model_needs_no_key_and_is_near_the_bill():
    arguments = "batch", "werewolf", "--seeds", "1..4", "--price", "1,2"
    (forecast,) = cli_json(*arguments, "--model", "deepseek/deepseek-chat", "--estimate", "--save", "runs")
    assert not Path("runs").exists()
    with FakeModel() as server:
        cli_json(*arguments, "--model", "fake", "--base-url", server.url, "--workers", 1)
    assert 0.5 < forecast["calls"] / len(server.requests) < 2
    assert 0.4 < forecast["cost"] / billed(server) < 2.5


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--out results.txt", ".csv"),
        ("--vary run.mind=random --vary run.mind=instinct", "one key twice"),
        ("--without guard", "no model plays"),
        ("--without sleep", "no 'sleep' to switch off"),
        ("--rpm 0", "--rpm"),
    ],
)
def test_bad_options_are_refused_before_any_run(arguments, complaint):
    result = cli("batch", "werewolf", "--save", "runs", *arguments.split())
    assert result.returncode == 2
    assert complaint in result.stderr
    assert not Path("runs").exists()


def test_an_address_with_a_secret_is_never_sent_to_a_cluster(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = cli(
        "batch",
        HALL,
        "--max-actions",
        1,
        "--cluster",
        "unused",
        "--model",
        "m",
        "--base-url",
        "http://me:secret@localhost/v1",
    )
    assert "pass through the scheduler" in result.stderr
