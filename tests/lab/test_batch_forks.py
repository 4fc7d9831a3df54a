from pathlib import Path

import pytest
from fake_model import FakeModel
from support import HALL, ROOT, cli, cli_json, on_model, records, write

from rashomon import Batch, Fork, Run, Save, load

DICE = """
    name: dice
    parameters: {sides: {default: 1000}, bonus: {default: 0}}
    people: {ann: {}}
    places: {room: {}}
    facts:
      thrown: {of: world, start: 0}
      sides: {of: world, start: $sides}
      bonus: {of: world, start: $bonus}
      quirk: {of: world, start: 0}
    devices:
      - every: 1m
        do:
          - {set: world.thrown, to: world.thrown + roll(world.sides) + world.bonus}
          - {set: world.quirk, to: whim("quirk")}
    endings: {dusk: {after: 10m}}
    metrics: {thrown: world.thrown, quirk: world.quirk, sides: world.sides}
"""


def midway(game, seed=7, **limits):
    with Run.start(game, seed=seed, save="whole.rashomon") as run:
        at = run.play(**limits).events
        return at, run.play()


def test_forks_share_the_past_part_by_seed_and_still_replay_and_resume():
    at, _ = midway("werewolf9", max_actions=6)
    before = Path("whole.rashomon").read_bytes()
    rows = list(Batch(None, [1, 2, 3], fork=Fork("whole.rashomon", at), saves="runs").run(1))
    assert len({row.outcome.digest for row in rows}) == 3
    assert [row.outcome.seed for row in rows] == [1, 2, 3]
    assert Path("whole.rashomon").read_bytes() == before
    with Save.open("whole.rashomon") as whole, Save.open(rows[0].save) as fork:
        assert records(fork)[:at] == records(whole)[:at]
        assert fork.replay().digest == rows[0].outcome.digest
        fork.fork(at + 30, "again.rashomon")
    with Run.resume("again.rashomon") as again:
        assert again.play().digest == rows[0].outcome.digest


def test_paired_seeds_throw_the_same_dice_in_every_condition_and_keep_whims_and_settings():
    at, whole = midway(load(write(DICE), parameters={"sides": 500}), until="4m30s")
    rows = cli_json(
        "batch",
        "world",
        "--fork",
        "whole.rashomon",
        "--at",
        at,
        "--seeds",
        "1,2",
        "--vary",
        "bonus=0,1",
        "--workers",
        1,
    )
    first, second, first_with_bonus, second_with_bonus = (row["metrics"]["thrown"] for row in rows)
    assert first != second
    assert 0 < first_with_bonus - first == second_with_bonus - second < 10
    assert {(row["metrics"]["quirk"], row["metrics"]["sides"]) for row in rows} == {(whole.metrics["quirk"], 500)}


def test_a_fork_asks_its_own_model_from_the_cut_and_is_charged_only_for_that():
    with FakeModel() as server:
        with Run.start(HALL, seed=1, save="whole.rashomon", minds=on_model(server)) as run:
            at = run.play(max_actions=3).events
            run.play(max_actions=5)
        server.requests.clear()
        batch = Batch(
            None, [1], {"run.model": ["other"]}, minds=on_model(server), max_actions=4, fork=Fork("whole.rashomon", at)
        )
        (row,) = batch.run(1)
    assert {request["model"] for request in server.requests} == {"other"}
    assert row.outcome.meter.total.calls == len(server.requests) < row.outcome.calls


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--fork whole.rashomon", "go together"),
        ("--fork whole.rashomon --at 99999", "There is no event"),
        ("--fork whole.rashomon --at {last}", "story is over"),
        ("--fork whole.rashomon --at 1 --vary bonus=1,2", "Name it too"),
        ("werewolf --fork whole.rashomon --at 1", "lacks"),
        ("", "Name a scenario"),
    ],
)
def test_a_fork_that_cannot_be_made_is_refused(arguments, complaint):
    _, whole = midway(write(DICE), until="1m")
    result = cli("batch", *arguments.format(last=whole.events).split())
    assert result.returncode == 2
    assert complaint in result.stderr


def test_the_example_in_the_manual_runs(capsys):
    exec((ROOT / "docs" / "batches.md").read_text("utf-8").split("```python")[1].split("```")[0], {})
    assert len(capsys.readouterr().out.splitlines()) == 11
