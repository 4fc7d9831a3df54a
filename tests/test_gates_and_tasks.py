"""The parts that the wilderness is made of, in worlds of their own: gates, the task board and grids."""

import pytest
from support import Script, cli, records, start, story, write

from rashomon import BadInput, Minds, Run, ScenarioError, load

FORK_IN_THE_ROAD = """
    people: [ann]
    parameters: {way: {default: null, choices: [1, 2]}}
    gates:
      way:
        asks: Which way?
        chosen: $way
        options:
          - {name: Left, do: {end: lost}}
          - {name: Right, do: {end: home}}
    devices: [{every: 1m, once: true, do: {open_gate: way}}]
    endings: [{id: lost}, {id: home}]
"""
CHORES = """
    people: [ann, bo]
    facts: {dirty: true}
    tasks:
      scrub: {says: "scrub {about}", about: "'the floor' if world.dirty else null"}
    verbs:
      volunteer: {target: {among: open_tasks}, do: {claim_task: target}}
      work: {if: my_tasks, do: [{set: world.dirty, to: false}, {finish_task: my_tasks}]}
    phases:
      - {id: day, at: "08:00", verbs: [volunteer, work], optional: true, start: {post_tasks: living}}
      - {id: dusk, at: "20:00"}
"""


def test_a_gate_waits_for_the_player_across_a_restart_and_the_choice_is_that_of_the_parameter():
    with start(FORK_IN_THE_ROAD, save="a.db") as run:
        run.stops_at_gates = True
        assert run.play().status == "choosing"
    with Run.resume("a.db") as run:
        assert [option.name for option in run.gate.options] == ["Left", "Right"]
        with pytest.raises(BadInput, match="options 1 to 2"):
            run.choose(3)
        run.choose(2)
        preset = Run.start(load("world", parameters={"way": "2"}), seed=1).play()
        assert (run.play().ending, run.outcome().digest) == ("home", preset.digest)
        assert "Which way? ▸ Right" in story(run)
        assert not records(run, "gate", who="ann")


def test_with_nobody_to_ask_a_gate_takes_its_first_option():
    assert start(FORK_IN_THE_ROAD).play().ending == "lost"


def test_the_terminal_asks_at_a_gate_and_again_after_a_resume():
    left = cli("play", write(FORK_IN_THE_ROAD), "--save", "a.db", stdin="sideways\nquit\n")
    assert "Type the number of an option." in left.stdout
    assert "Which way? ▸ Right" in cli("resume", "a.db", stdin="2\n").stdout


def chores(days, **moves):
    run = Run.start(load(write(CHORES)), seed=1, minds=Minds(Script(**moves)))
    run.play(until=f"{24 * days - 1}h")
    events = [record for record in records(run, "task") if record["data"]["kind"] != "waiting"]
    return run, [(int(record["time"] // 86400), record["data"]["kind"]) for record in events]


def test_a_task_is_raised_after_each_three_unclaimed_turns():
    run, life = chores(7)
    assert life == [(0, "posted"), (3, "raised"), (6, "raised")]
    assert [task.priority for task in run.state.commons.held.tasks.values()] == [3]


def test_only_one_of_two_gets_a_task_and_it_goes_back_on_the_board_if_left_undone():
    _, life = chores(4, ann=["volunteer scrub the floor"], bo=["volunteer scrub the floor"])
    assert life == [(0, "posted"), (0, "claimed"), (3, "released")]


def test_a_finished_task_does_not_come_back_once_the_need_is_gone():
    _, life = chores(5, bo=["volunteer scrub the floor", "work"])
    assert life == [(0, "posted"), (0, "claimed"), (1, "finished")]


def grid(rows):
    return load(
        write(f'people: [ann]\ngrid:\n  land: {{rows: "{rows}", key: {{H: {{id: hut}}, w: {{facts: {{wet: true}}}}}}}}')
    )


def test_a_grid_is_places_joined_to_their_neighbours():
    rules = grid(r". w .\n. . H").rules
    assert list(rules.scenario.places) == ["a1", "b1", "c1", "a2", "b2", "hut"]
    assert (rules.scenario.places["b1"].facts, rules.atlas.distance("a1", "hut")) == ({"wet": True}, 3)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (r"..\n.", "Row 2 of 'land' has 1"),
        (".x", "does not say what 'x' is"),
        ("HH", "only once"),
        ("." * 27, "1 to 26"),
    ],
)
def test_a_badly_drawn_grid_is_refused_with_the_cause(rows, cause):
    with pytest.raises(ScenarioError, match=cause):
        grid(rows)
