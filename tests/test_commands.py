import json
import os
from pathlib import Path

import pytest
from fake_model import FakeModel
from support import FIVE_SEATS, HALL, cli, cli_json, spawned, write

OUTCOME = {"ending", "winner", "digest", "events", "actions", "calls", "fallbacks", "metrics"}


def test_run_tells_a_story_in_either_language_and_saves_under_the_home():
    english, chinese = (spawned("run", "werewolf", "--seed", 3, "--lang", lang).stdout for lang in ("en", "zh"))
    assert "is exiled." in english
    assert "built-in instinct" in english
    assert "被放逐了。" in chinese
    assert len(list(Path("home/saves").iterdir())) == 2


def test_run_resume_replay_fork_and_log_agree():
    (whole,) = cli_json("run", FIVE_SEATS, "--seed", 3, through=spawned)
    (part,) = cli_json("run", FIVE_SEATS, "--seed", 3, "--save", "a.db", "--max-actions", 12)
    assert whole.keys() >= OUTCOME
    assert (part["actions"], part["ending"], part["winner"]) == (12, None, None)
    assert cli_json("resume", "a.db") == cli_json("replay", "a.db") == [{**whole, "save": "a.db"}]
    cli_json("fork", "a.db", "--at", 50, "--save", "b.db")
    assert cli_json("resume", "b.db", through=spawned)[0]["digest"] == whole["digest"]

    log = cli_json("log", "a.db")
    assert [record["seq"] for record in log] == list(range(1, whole["events"] + 1))
    assert all(record.keys() == {"seq", "time", "type", "actor", "place", "audience", "data"} for record in log)
    assert all(record["data"].keys() >= {"text", "to"} for record in log if record["type"] == "said")
    assert all(record["data"].keys() >= {"who", "cause"} for record in log if record["type"] == "died")
    own = cli_json("log", "a.db", "--as", "李四")
    assert [record["seq"] for record in own] == list(range(1, len(own) + 1))
    assert not {"kill", "inspected", "team_met"} & {record["type"] for record in own}


def test_until_stops_at_that_simulated_time():
    cli_json("run", HALL, "--until", "5m", "--save", "a.db")
    assert 280 <= cli_json("log", "a.db")[-1]["time"] <= 300


def test_a_person_in_a_wolfs_seat_sees_the_pack_and_no_villagers_prompt_does():
    with FakeModel() as server:
        model = ("--model", "fake", "--base-url", server.url)
        result = cli(
            "play",
            "werewolf",
            "--as",
            "zhangwei",
            "--seed",
            1,
            *model,
            stdin="kill Li Si\nI was asleep.\nlook\n" + "1\n\n" * 30,
        )
    assert result.returncode == 0
    assert "Zhang Wei and Chen Lei know one another." in result.stdout
    assert "Zhang Wei: “I was asleep.”" in result.stdout
    assert "Victory goes to" in result.stdout
    assert "“kill Li Si”" not in result.stdout
    assert "thinks:" not in result.stdout
    assert "looks into" not in result.stdout
    villagers = [json.dumps(body) for body in server.requests if "Your role: villager" in json.dumps(body)]
    assert any("I was asleep." in prompt for prompt in villagers)
    assert not any("know one another" in prompt or "side: the werewolves" in prompt for prompt in villagers)


def test_a_person_can_leave_and_come_back():
    first = spawned(
        "play",
        "werewolf",
        "--as",
        "Li Si",
        "--seed",
        1,
        "--save",
        "a.db",
        stdin="accuse nobody\naccuse Li Na\nIt was her.\nquit\n",
    )
    assert "not one of the choices" in first.stdout
    assert "rashomon resume a.db" in first.stderr
    assert "werewolf, on the side" not in first.stdout
    back = cli("resume", "a.db", stdin="1\n\n" * 30)
    assert "It was her." in back.stdout
    assert "Victory goes to" in back.stdout


def test_words_stay_text_on_the_terminal():
    reply = json.dumps({"action": "say", "words": "oh [bold red]hi[/] \x1b]0;title\x07 {actor} :smile:"})
    with FakeModel(respond=lambda *_: reply) as server:
        arguments = ("run", HALL, "--max-actions", 1, "--model", "fake", "--base-url", server.url)
        shown = spawned(*arguments, env={**os.environ, "FORCE_COLOR": "1", "COLUMNS": "200", "TERM": "xterm"}).stdout
    assert "oh [bold red]hi[/] ]0;title {actor} :smile:" in shown
    assert "\x1b[" in shown


def test_why_not_explains_an_ending():
    cli_json("run", "werewolf", "--max-actions", 1, "--save", "a.db")
    assert "villagers_count = 3, werewolves_count = 2" in cli("why-not", "a.db", "werewolves_win").stdout
    assert "Lacks the ability" in cli("why-not", "a.db", "kill", "--as", "li_si").stdout


def test_new_writes_a_scenario_that_runs_and_never_overwrites_one():
    assert cli("new", "mine").returncode == 0
    assert cli("check", "mine").returncode == 0
    assert cli_json("run", "mine", "--seed", 1)[0]["ending"] == "inherited"
    write("mine now", "mine/scenario.yaml")
    assert cli("new", "mine").returncode == 2
    assert Path("mine/scenario.yaml").read_text() == "mine now"


def test_batch_gives_a_row_for_each_seed_and_value_equal_to_a_single_run():
    cli("new", "mine")
    rows = cli_json("batch", "mine", "--seeds", "1..3", "--vary", "search_time=1m,4h", "--workers", 2, through=spawned)
    assert [(row["parameters"]["search_time"], row["seed"]) for row in rows] == [
        (t, s) for t in ("1m", "4h") for s in (1, 2, 3)
    ]
    assert [row["ending"] for row in rows] == ["inherited"] * 3 + ["too_late"] * 3
    assert rows[1]["digest"] == cli_json("run", "mine", "--seed", 2, "--set", "search_time=1m")[0]["digest"]
    assert "inherited" in spawned("batch", "mine", "--seeds", "1,2").stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("run werewolv", "Did you mean 'werewolf'"),
        ("run werewolf --mind instict", "Did you mean 'instinct'"),
        ("run werewolf --until soon", "not a duration"),
        ("run werewolf --set wolves", "NAME=VALUE"),
        ("run werewolf --mind model", "--model"),
        ("run werewolf --plugin missing.py", "no Python file"),
        ("play werewolf --as lisa", "Nobody here is called 'lisa'"),
        ("resume nothing.db", "There is no save"),
        ("batch werewolf --seeds 9..1", "--seeds takes"),
        ("batch werewolf --seeds 1..99999999999", "A batch holds"),
    ],
)
def test_bad_input_exits_with_two_names_the_cause_and_saves_nothing(arguments, complaint):
    result = cli(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert complaint in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(Path().glob("home/saves/*"))


def test_a_player_who_leaves_early_is_shown_no_metrics():
    assert cli_json("play", "werewolf9", "--seed", 3, stdin="quit\n")[0]["metrics"] == {}


def test_a_line_separator_in_speech_does_not_break_a_json_line():
    cli("play", HALL, "--save", "a.db", "--max-actions", 7, stdin="one\u2028two\n")
    assert "one\u2028two" in [record["data"].get("text") for record in cli_json("log", "a.db")]
