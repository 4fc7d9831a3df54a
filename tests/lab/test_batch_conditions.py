import json
from dataclasses import replace
from pathlib import Path

import pytest
from fake_model import FakeModel
from support import HALL, cli, cli_json, on_model, records, write

from rashomon import BadInput, Batch, Minds, Run, Save, load
from rashomon.beliefs import Policy

INVENTION = "Captain Zorblax gave me a golden telescope."
TEMPLATE = 'prompt_frame = "Stay in character."\nprompt_speak = "Over to you, {name}."\n'


def prompts(server):
    return ["\n".join(message["content"] for message in request["messages"]) for request in server.requests]


def inventing(number, body, default):
    return json.dumps({**json.loads(default), "words": INVENTION})


def model(server):
    return "--model", "fake", "--base-url", server.url


def test_with_the_guard_off_an_invention_is_spoken():
    with FakeModel(respond=inventing) as server:
        batch = Batch(HALL, [1], {"run.guard": ["on", "off"]}, minds=on_model(server), max_actions=4, saves="runs")
        spoken = []
        for row in batch.run(1):
            with Save.open(row.save) as save:
                spoken.append(INVENTION in [line["data"]["text"] for line in records(save, "said")])
    assert spoken == [False, True]


def test_with_the_guard_off_a_scripted_line_may_be_reworded_freely():
    with FakeModel(respond=lambda *_: json.dumps({"words": INVENTION})) as server:
        minds = replace(on_model(server, seats={"player": "instinct"}), without=["guard"])
        with Run.start("train", seed=1, minds=minds) as run:
            run.play(max_actions=12)
            assert INVENTION in [line["data"]["text"] for line in records(run, "said")]


def test_with_memory_off_no_prompt_holds_the_past_and_a_resume_keeps_it_off():
    with FakeModel() as server:
        cli_json("run", HALL, *model(server), "--without", "memory", "--max-actions", 3, "--save", "a")
        before = len(server.requests)
        cli_json("resume", "a", *model(server), "--max-actions", 6)
        assert len(server.requests) > before
        assert not any("So far" in prompt or "You recall" in prompt for prompt in prompts(server))
        cli_json("resume", "a", *model(server), "--without", "nothing", "--max-actions", 8)
        assert "So far" in prompts(server)[-1]


def test_with_reflection_off_nobody_reflects_and_a_resume_keeps_it_off():
    game, reflections = load("werewolf9"), []
    for name, without in (("on", None), ("off", ["reflection"])):
        with Run.start(game, seed=1, save=name, minds=Minds(without=without)) as run:
            run.play(max_actions=3)
        with Run.resume(name) as run:
            run.play()
            reflections.append(len(records(run, "reflected", "insight")))
    assert reflections[0] > 0 == reflections[1]


def test_a_template_and_sampling_reach_the_model_and_are_kept_without_their_file():
    template = Path("terse.toml")
    template.write_text(TEMPLATE, encoding="utf-8-sig", newline="\r\n")
    sampling = "--temperature", 0.3, "--top-p", 0.8, "--max-tokens", 222
    with FakeModel() as server:
        cli_json("run", HALL, *model(server), *sampling, "--prompts", template, "--max-actions", 2, "--save", "a")
        template.unlink()
        server.requests.clear()
        cli_json("resume", "a", *model(server), "--max-actions", 5)
    assert all(prompt.startswith("Stay in character.") for prompt in prompts(server))
    assert any("Over to you, " in prompt for prompt in prompts(server))
    assert {(r["temperature"], r["top_p"], r["max_tokens"]) for r in server.requests} == {(0.3, 0.8, 222)}


@pytest.mark.parametrize(
    ("template", "complaint"),
    [
        ('prompt_fram = "x"', "Did you mean 'prompt_frame'"),
        ('wait = "x"', "no phrase 'wait'"),
        ('prompt_frame = " "', "has no text"),
        ('prompt_act = "{nome}?"', "It may have: {name}"),
        ('prompt_act = "{name.__class__}"', "cannot be filled"),
        ("""prompt_reply = 'Like {"action": 1}'""", "Double any other brace"),
        ("prompt_frame: x", "not TOML"),
    ],
)
def test_a_bad_template_is_refused(template, complaint):
    result = cli("run", HALL, "--model", "ollama/none", "--prompts", write(template, "t.toml"))
    assert result.returncode == 2
    assert complaint in result.stderr


def test_models_sampling_and_templates_are_crossed_and_only_the_varied_seat_gets_the_model():
    write(TEMPLATE, "t.toml")
    varied = "run.model=a,b", "run.temperature=0,1", "run.prompts=default,t.toml", "run.seat.werewolves=model"
    with FakeModel() as server:
        rows = cli_json(
            *("batch", "werewolf", "--seeds", 1, "--base-url", server.url, "--workers", 1, "--save", "runs"),
            *(part for key in varied for part in ("--vary", key)),
        )
    sent = {(r["model"], r["temperature"], r["messages"][0]["content"].startswith("Stay")) for r in server.requests}
    assert len(sent) == len(rows) == 8
    assert list(rows[-1]["parameters"].values()) == ["b", 1.0, "t.toml", "model"]
    with Save.open(rows[0]["save"]) as save:
        assert save.settings["minds"] == {"": "instinct", "werewolves": "model"}


def test_a_policy_is_a_name_or_a_file_and_a_condition_equals_its_single_run():
    write(Policy.named("consensus").protocol(), "mine.json")
    vary = {"run.policy": ["default", "rigorous", "mine.json"], "run.seat.villagers": ["random"]}
    rows = list(Batch("werewolf", [2], vary, saves="runs").run(1))
    policies = []
    for row in rows:
        with Save.open(row.save) as save:
            policies.append(save.scenario.policy)
    assert policies == [load("werewolf").rules.scenario.policy, Policy.named("rigorous"), Policy.named("consensus")]
    (alone,) = cli_json("run", "werewolf", "--seed", 2, "--protocol", "rigorous", "--seat", "villagers=random")
    assert alone["digest"] == rows[1].outcome.digest


@pytest.mark.parametrize(
    ("vary", "complaint"),
    [
        ({"run.gaurd": ["on"]}, "Did you mean 'run.guard'"),
        ({"run.reflection": ["maybe"]}, "on or off"),
        ({"run.reflection": ["on", "true"]}, "same value twice"),
        ({"run.guard": ["on", "off"]}, "no model plays"),
        ({"run.max_tokens": ["1.5"]}, "a whole number"),
        ({"run.mind": ["instinct", ""]}, "stray comma"),
        ({"run.seat.nobody": ["random"]}, "Nobody here"),
        ({"run.mind": ["person"]}, "cannot wait for a person"),
        ({"run.policy": ["lax"]}, "Choose from"),
    ],
)
def test_a_bad_condition_is_refused_before_anything_is_written(vary, complaint):
    with pytest.raises(BadInput, match=complaint):
        next(Batch("werewolf", [1], vary, saves="runs").run(1))
    assert not Path("runs").exists()
