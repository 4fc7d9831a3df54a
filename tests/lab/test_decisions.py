import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fake_model import FakeModel
from lab.kept_runs import keep
from serving import eventually
from support import HALL, Witness, cli, on_model, records

from rashomon import Minds, Run, Save, Weather, decisions
from rashomon.lab.decisions.views import view_record

SAVE = Path("run.rashomon")


def play(minds, game="werewolf", max_actions=None):
    with Run.start(game, seed=1, lang="en", save=SAVE, minds=minds) as run:
        run.play(max_actions=max_actions)
    return list(decisions(SAVE))


@pytest.mark.parametrize("world", ["werewolf", "royale"])
def test_each_decision_has_the_very_view_that_its_mind_was_given(world):
    with Run.start(world, seed=1, save=SAVE, minds=Minds(witness := Witness())) as run:
        run.play(max_actions=20)
        run.go_back(run.state.seq * 3 // 4)
        run.play(max_actions=40)
        logged = records(run, "decided")
    found, given = list(decisions(SAVE)), [view_record(view) for view in witness.views]
    assert [(line["seq"], line["character"]) for line in found] == [(e["seq"], e["actor"]) for e in logged]
    assert all(line["view"] in given for line in found)
    assert all(line["action"]["verb"] in {offer["verb"] for offer in line["view"]["offers"]} for line in found)
    assert {line["undone"] for line in found} == {True, False}
    assert {(line["mind"], line["prompt"], line["reply"]) for line in found} == {("Witness", None, None)}


def test_a_villagers_view_never_names_a_wolf():
    found = play(Minds())
    own = [line for line in found if line["view"]["facts"][line["character"]]["role"] == "villager"]
    assert own
    assert not any(facts.get("role") == "werewolf" for line in own for facts in line["view"]["facts"].values())


def test_each_prompt_and_reply_is_the_one_that_crossed_the_wire_for_that_decision():
    wire = []
    with FakeModel(respond=lambda _, body, text: wire.append((body["messages"], text))) as server:
        found = play(on_model(server, "instinct", {"villagers": "model"}))
    asked = [line for line in found if line["prompt"]]
    assert sorted(json.dumps([line["prompt"], line["reply"]]) for line in asked) == sorted(map(json.dumps, wire))
    assert {(line["mind"], line["model"]) for line in found} >= {("model", "fake"), ("instinct", None)}
    for line in asked:
        assert line["view"]["brief"]["persona"] in line["prompt"][0]["content"]
        assert line["view"]["when"] in line["prompt"][1]["content"]
        assert json.loads(line["reply"])["action"].split()[0] == line["action"]["verb"]


def test_retries_are_kept_beside_the_reply_that_was_used_and_a_fallback_says_why():
    def respond(number, body, text):
        if number == 6:
            return json.dumps(json.loads(text) | {"action": "say", "words": "I saw Bartholomew with a knife."})
        return "nonsense" if number in (2, 4, 5, 7) else None

    with FakeModel(respond=respond) as server:
        first, retried, lapsed, *later = (d for d in play(on_model(server, concurrency=1), HALL, 4) if d["prompt"])
    assert first["rejected"] == []
    assert [other["reply"] for other in retried["rejected"]] == ["nonsense"]
    assert retried["prompt"][-2] == {"role": "assistant", "content": "nonsense"}
    assert (lapsed["action"], lapsed["reply"], len(lapsed["rejected"])) == (None, "nonsense", 1)
    assert lapsed["fallback"]["reason"]
    flagged = later[0]
    assert (flagged["action"]["screened"], flagged["rejected"][0]["reply"]) == ("replaced", "nonsense")
    assert "Bartholomew" in flagged["reply"]


def test_a_request_that_was_cut_short_is_not_taken_for_the_next_decisions():
    with FakeModel() as server, Run.start("royale", seed=1, save=SAVE, minds=on_model(server)) as run:
        run.advance(stop=lambda: run.state.tally.counts["asked"] > 0)
        eventually(lambda: len(server.requests) == run.state.tally.counts["asked"])
        run.stop_thinking()
        run.go_back(run.state.seq)
        went_back = run.state.step
        run.play(max_actions=4)
    before = list(decisions(SAVE))
    with closing(sqlite3.connect(SAVE)) as database, database:  # as if their threads had started late
        assert database.execute("UPDATE requests SET step = ?1 WHERE step < ?1", [went_back]).rowcount
    assert list(decisions(SAVE)) == before
    assert before[0]["prompt"]


def test_erased_words_are_nowhere_in_the_export():
    def respond(number, body, text):
        return json.dumps({"action": "say", "words": "How soft it all is.", "thought": ""}) if number == 1 else None

    with FakeModel(respond=respond) as server:
        before = play(on_model(server, concurrency=1), HALL, 6)
    assert sum("How soft" in json.dumps(line) for line in before) > 1
    with Run.at_rest(SAVE) as run:
        run.erase([records(run, "said")[0]["seq"]])
    after = list(decisions(SAVE))
    assert "How soft" not in json.dumps(after)
    assert [line["seq"] for line in after] == [line["seq"] for line in before]
    assert (after[0]["erased"], after[0]["reply"], after[0]["action"]["words"]) == (True, None, None)
    assert not any(line["erased"] for line in before)


def test_a_fork_marks_what_it_inherited():
    play(Minds(), "royale", 10)
    with Save.open(SAVE) as save:
        cut = save.fork(save.state.seq, "fork.rashomon")
    with Run.resume("fork.rashomon", minds=Minds("random")) as run:
        run.intervene(Weather("rain"))
        run.play(max_actions=20)
    found = {(line["seq"] <= cut, line["inherited"], line["mind"]) for line in decisions("fork.rashomon")}
    assert found == {(True, True, None), (False, False, "random")}


def test_the_command_exports_a_whole_batch_to_a_new_file_or_prints_it():
    for seed in (2, 1):
        keep("out", "werewolf", seed, lang="zh", max_actions=3, k=1)
    assert cli("decisions", "out", "--to", "all.jsonl").returncode == 0
    lines = list(map(json.loads, Path("all.jsonl").read_text("utf-8").splitlines()))
    assert lines == list(map(json.loads, cli("decisions", "out").stdout.splitlines()))
    assert [*dict.fromkeys((line["seed"], line["parameters"]["k"]) for line in lines)] == [(1, 1), (2, 1)]
    assert "exists already" in cli("decisions", "out", "--to", "all.jsonl").stderr
    assert cli("decisions", "nothing", "--to", "none.jsonl").returncode == 2
    assert not Path("none.jsonl").exists()
