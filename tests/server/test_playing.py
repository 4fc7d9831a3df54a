import threading
from dataclasses import replace

import pytest
from fake_model import FakeModel
from fastapi.testclient import TestClient
from serving import eventually, get, play_until, post
from support import played, write

from rashomon import ModelOptions, Price, Run
from rashomon.llm.meter import Usage
from rashomon.runtime.home import saves_folder
from rashomon.runtime.narrator import Reteller
from rashomon.server.app import create_app
from rashomon.server.spending import Spending
from rashomon.server.studio import Studio


def studio_with(server, **options):
    model = ModelOptions(model="fake", base_url=server.url, price=Price(1, 1), **options)
    return TestClient(create_app(Studio(model=model)), "http://localhost")


def digest_of(client):
    with client.app.state.studio.host().reading() as reel:
        return reel.outcome().digest


def test_pauses_speeds_and_checkpoints_never_change_the_story(client):
    post(client, "scenario/load", name="werewolf", seed=4)
    for speed in (1, 300, 5000):
        post(client, "run/speed", speed=speed)
        post(client, "run/play")
        post(client, "save")
        assert post(client, "run/pause")["doing"] in ("paused", "ended")
    play_until(client, "ended")
    assert digest_of(client) == played("werewolf", seed=4).outcome().digest


def test_several_runs_play_at_once(client):
    runs = [post(client, "scenario/load", name="werewolf", seed=seed)["run"] for seed in (1, 2)]
    for run, speed in zip(runs, (0.01, 10**6), strict=True):
        post(client, f"run/speed?run={run}", speed=speed)
        post(client, f"run/play?run={run}")
    eventually(lambda: get(client, "run", run=runs[1])["doing"] == "ended")
    assert get(client, "run", run=runs[0])["doing"] == "playing"


def test_a_viewer_that_is_stuck_in_the_middle_of_a_read_never_stalls_the_run(client):
    post(client, "scenario/load", name="werewolf", seed=1)
    host = client.app.state.studio.host()
    with host.reading() as reel:
        host.player.set_speed(10**6)
        host.player.play()
        eventually(lambda: host.player.doing == "ended")
        assert reel.actions == 0


def test_a_restart_keeps_the_current_run_with_its_votes_and_checkpoints(client):
    post(client, "scenario/load", name="werewolf")
    state = post(client, "scenario/vote", voter="li_si", target="li_na")
    checkpoint = post(client, "save", name="第一票")
    client.app.state.studio.close()
    with TestClient(create_app(Studio()), "http://localhost") as again:
        assert (get(again, "scenario/state"), get(again, "save")) == (state, [checkpoint])
        assert checkpoint["seq"] == state["seq"]


def test_serving_a_world_again_carries_on_unless_its_files_have_changed(client):
    def opened(text):
        write(text, "house/scenario.yaml")
        studio = client.app.state.studio
        return studio.resume_or_start(studio.catalogue.name_of("house"), mind="instinct", lang=None).id

    assert opened("people: [ann]") == opened("people: [ann]") != opened("people: [bo]")


def test_a_fork_begins_at_its_moment_with_the_checkpoints_so_far_and_leaves_the_original(client):
    first = post(client, "scenario/load", name="werewolf")
    early = post(client, "save", name="early")
    voted = post(client, "scenario/vote", voter="li_si", target="li_na")
    post(client, "save", name="late")
    fork = post(client, "fork", at=early["seq"])
    assert (fork["doing"], fork["seq"], fork["checkpoints"]) == ("paused", first["seq"], [early])
    assert post(client, "scenario/vote", voter="li_si", target="wang_wu")["run"] == fork["run"]
    assert get(client, "scenario/state", run=first["run"]) == voted


def test_a_fork_can_take_up_the_edited_scenario(client):
    write("people: [ann, bo]", "house/scenario.yaml")
    post(client, "scenario/load", name="house")
    write("people: [ann, bo, cy]", "house/scenario.yaml")
    post(client, "fork", edited=True)
    assert [figure["id"] for figure in get(client, "scene")["scene"]["figures"]] == ["ann", "bo", "cy"]
    assert len(get(client, "scene", at=1)["scene"]["figures"]) == 2


def test_a_run_that_another_program_is_playing_can_be_watched_but_not_written(client):
    with Run.start("werewolf", seed=1, save=saves_folder() / "theirs.rashomon") as run:
        assert get(client, "run", run="theirs")["actions"] == 0
        run.play(max_actions=3)
        assert get(client, "run", run="theirs")["actions"] == 3
        assert "Another run is writing" in client.post("/api/run/play?run=theirs").json()["detail"]


def test_a_world_with_no_ending_halts_after_a_day_and_says_so(client):
    write("people: [ann]", "house/scenario.yaml")
    post(client, "scenario/load", name="house")
    first, second = (play_until(client, "halted") for _ in range(2))
    assert "A whole day has passed" in first["reason"]
    assert second["clock"] > first["clock"]


def test_the_creator_is_heard_while_a_model_keeps_the_run_waiting():
    may_answer = threading.Event()
    with FakeModel(respond=lambda *_: may_answer.wait(60) and None) as server, studio_with(server) as client:
        post(client, "scenario/load", name="werewolf", seed=1, mind="model")
        play_until(client, "thinking")
        post(client, "weather", kind="rain")
        assert get(client, "scene")["scene"]["weather"]["id"] == "rain"
        assert post(client, "run/pause")["doing"] == "paused"
        may_answer.set()


def test_the_meter_names_the_model_and_a_spent_budget_halts_the_run_until_built_in_minds_take_over():
    with FakeModel() as server, studio_with(server, budget=0.006) as client:
        post(client, "scenario/load", name="werewolf", seed=1, mind="model")
        halted = play_until(client, "halted")
        gauge = halted["gauge"]
        assert "budget" in halted["reason"]
        assert (gauge["model"], gauge["budget"], list(gauge["meter"]["by_purpose"])) == ("fake", 0.006, ["talk"])
        assert gauge["meter"]["total"]["calls"] == len(server.requests) > 0
        assert post(client, "run/minds", mind="instinct")["gauge"]["model"] is None
        assert play_until(client, "ended")["gauge"]["meter"] == gauge["meter"]


def test_a_priced_model_can_be_handed_a_run_that_began_without_one():
    with FakeModel() as server, studio_with(server) as client:
        post(client, "scenario/load", name="werewolf", seed=1)
        post(client, "run/minds", mind="model")
        assert play_until(client, "ended")["gauge"]["meter"]["total"]["cost"] > 0


def test_a_save_with_an_awkward_name_opens_and_one_that_is_deleted_takes_no_more_writes(client):
    Run.start("werewolf", save=saves_folder() / "take #2?.rashomon").close()
    post(client, f"run/open?run={get(client, 'runs')[0]['id']}")
    post(client, "save")
    for path in saves_folder().iterdir():
        path.unlink()
    assert client.post("/api/save").status_code == 404


def test_passages_that_a_model_has_retold_outlast_a_pause(monkeypatch):
    monkeypatch.setattr(Reteller, "retold", lambda _, passage, *__: replace(passage, by="model"))
    with FakeModel() as server, studio_with(server, purposes={"narration": "teller"}) as client:
        post(client, "scenario/load", name="werewolf", seed=1, mind="model")
        play_until(client, "ended")
        passages = get(client, "passages")
        post(client, "run/pause")
        post(client, "run/play")
        assert get(client, "passages") == passages
        assert "model" in {passage["by"] for passage in passages}


def causes(calls_a_second, price=0.0001, budget=None):
    spending, calls, found = Spending(), 0, []
    for second, more in enumerate(calls_a_second):
        calls += more or 0
        spike = spending.spike(
            second, Usage(calls, 0, 800 * calls, 0, 0, price * calls), budget, playing=more is not None
        )
        found += [spike.cause] if spike else []
    return set(found)


@pytest.mark.parametrize(
    ("rates", "options", "expected"),
    [
        ([1] * 200, {}, set()),
        ([1] * 100 + [None] * 600 + [1] * 100, {}, set()),
        ([1] * 100 + [6] * 30, {}, {"surge"}),
        ([1] * 40, {"price": 0.05}, {"costly"}),
        ([1] * 40, {"budget": 0.01}, {"budget"}),
    ],
)
def test_only_a_spike_in_spending_raises_the_warning(rates, options, expected):
    assert causes(rates, **options) == expected
