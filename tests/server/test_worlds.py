import base64
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rashomon import Run
from rashomon.runtime import proofs
from rashomon.runtime.home import saves_folder
from rashomon.server.catalogue import Catalogue, worlds_folder
from rashomon.store.history import History

SMALL = "title: {en: Tea, zh: 茶}\npeople: [{id: ann}, {id: bo}]\n"


def write(path, text=SMALL):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def own(client):
    return [world for world in client.get("/api/worlds").json()["worlds"] if world["origin"] != "shipped"]


def card(client, name, **query):
    return client.get(f"/api/worlds/{name}", params=query).json()


def copy(client, files):
    sent = [{"name": name, "content": base64.b64encode(content).decode()} for name, content in files.items()]
    return client.post("/api/worlds/copy", json={"files": sent})


def test_namesakes_are_all_offered_and_keep_their_names(client):
    write("werewolf/scenario.yaml")
    write("tea/scenario.yaml")
    before = own(client)
    assert card(client, "tea")["playbill"]["title"] == "Tea"
    write(worlds_folder() / "tea.yaml")
    write(worlds_folder() / "werewolf" / "scenario.yaml")
    assert own(client)[2:] == before
    assert len({"werewolf", *(world["name"] for world in own(client))}) == 5
    assert card(client, "werewolf")["playbill"]["title"] != "Tea"
    assert card(client, before[1]["name"], lang="zh")["playbill"]["title"] == "茶"
    assert client.get("/api/worlds/tea").status_code == 409
    assert Catalogue(["werewolf/scenario.yaml"]).name_of("werewolf/scenario.yaml") == before[1]["name"]


def test_a_request_cannot_name_a_path(client, tmp_path):
    write("deep/down/scenario.yaml")
    for name in ("deep/down", str(tmp_path / "deep/down/scenario.yaml")):
        assert client.post("/api/scenario/load", json={"name": name}).status_code == 404


def test_a_card_is_compiled_again_only_when_a_file_is_saved(client, monkeypatch):
    loads, load = [], proofs.load
    monkeypatch.setattr(proofs, "load", lambda *given, **named: loads.append(1) or load(*given, **named))
    write("tea/scenario.yaml", "include: [parts/cast.yaml]\n")
    Path("tea/parts").mkdir()
    assert "no file 'parts/cast.yaml'" in card(client, "tea")["faults"][0]["message"]
    write("tea/parts/cast.yaml", "people:\n  - {id: ann, plaec: hall}\n")
    (fault,) = card(client, "tea")["faults"]
    assert (fault["file"], fault["line"], fault["column"]) == ("parts/cast.yaml", 2, 15)
    assert fault["excerpt"] == {"before": "  - {id: ann, ", "after": "plaec: hall}"}
    write("tea/parts/cast.yaml", "people: [{id: ann, relationships: {bo: {trust: 0.5}}}, {id: bo}]\n")
    assert card(client, "tea")["playbill"]["people"] == 2
    assert "stranger" in card(client, "tea", lang="zh")["notes"][0]
    assert len(loads) == 3


@pytest.mark.parametrize("link", ["scenario.yaml", "people.yaml", "base/scenario.yaml"])
def test_a_link_shows_nothing_from_outside_the_folder(client, link):
    write("private.yaml", "hunter2: [hunter2]\n")
    write("tea/scenario.yaml", "extends: base\n")
    write("tea/base/scenario.yaml")
    Path("tea", link).unlink(missing_ok=True)
    Path("tea", link).symlink_to(Path("private.yaml").resolve())
    answer = client.get("/api/worlds/tea")
    assert answer.status_code == 404 or answer.json()["faults"]
    assert "hunter2" not in answer.text


def test_a_scenario_cannot_have_the_keys_beside_it_quoted(client, tmp_path):
    write(".env", "OPENAI_API_KEY=hunter2\n")
    write("scenario.yaml", "include: [.env]\n")
    (fault,) = card(client, tmp_path.name)["faults"]
    assert "'.env'" in fault["message"]
    assert "hunter2" not in str(fault)


def test_a_new_world_plays_and_overwrites_nothing(client):
    first, second = (client.post("/api/worlds", json={"name": "../我的 世界"}).json() for _ in range(2))
    assert [Path(world["path"]).parent for world in (first, second)] == [
        worlds_folder() / "我的-世界",
        worlds_folder() / "我的-世界-2",
    ]
    assert card(client, second["name"])["playbill"]["parameters"][0]["name"] == "search_time"
    assert client.post("/api/scenario/load", json={"name": second["name"]}).status_code == 200


@pytest.mark.parametrize(
    "files",
    [
        {"tea.txt": SMALL.encode()},
        {"a/tea/scenario.yaml": b"include: [parts/cast.yaml]", "a/tea/parts/cast.yaml": SMALL.encode()},
        {"cast.yaml": SMALL.encode(), "tea.yaml": b"include: [cast.yaml]"},
    ],
)
def test_chosen_files_become_a_world(client, files):
    world = copy(client, files).json()
    assert world["label"] == "tea"
    assert card(client, world["name"])["playbill"]["title"] == "Tea"


def test_a_copy_in_another_encoding_gets_the_loaders_message(client):
    (fault,) = card(client, copy(client, {"tea.yaml": b"\n" + SMALL.encode("gbk")}).json()["name"])["faults"]
    assert (fault["line"], "not UTF-8" in fault["message"]) == (2, True)


def test_unfit_files_are_refused_and_leave_nothing(client, tmp_path):
    names = ["../a.yaml", f"{tmp_path}/a.yaml", "a\\..\\b.yaml", "C:a.yaml", "a\0.yaml", ".env", "a.py", "nul.yaml"]
    names += ["Scenario.yaml", "scenario.yaml/a.yaml", "a" * 300 + ".yaml"]
    unfit = [{"scenario.yaml": b"", name: b""} for name in names]
    unfit += [{}, {"a.yaml": b"", "b.yaml": b""}, {"a.yaml": bytes(2_000_001)}]
    unfit += [{"scenario.yaml": b""} | {f"{n}.yaml": b"" for n in range(100)}]
    for files in unfit:
        assert copy(client, files).status_code == 400, list(files)
    assert not list(tmp_path.rglob("*.yaml"))


def test_runs_are_listed_with_forks_winners_and_checkpoints_without_folding(client, monkeypatch):
    with Run.start("werewolf", seed=1, lang="en", save=saves_folder() / "whole.rashomon") as run:
        outcome = run.play()
        run.checkpoint("dusk", 5)
        at, winner = run.fork(20, saves_folder() / "branch.rashomon"), run.wording.name(outcome.winner)
    os.utime(run.path, (1, 1))
    monkeypatch.delattr(History, "walk")
    branch, whole = client.get("/api/runs").json()
    assert (branch["parent"], branch["forked_at"], branch["seq"]) == ("whole", at, at)
    assert (branch["summary"]["ended"], whole["summary"]["ended"], whole["summary"]["winners"]) == (
        False,
        True,
        [winner],
    )
    assert (whole["parent"], whole["seq"]) == (None, outcome.events)
    assert whole["summary"]["checkpoints"][0]["name"] == "dusk"


def test_a_bad_save_is_listed_as_such_beside_the_good(client):
    write("tea.yaml")
    Run.start("tea.yaml", save=(good := saves_folder() / "good.rashomon")).close()
    for name, harm in {
        "newer": "PRAGMA user_version=99",
        "bare": "DELETE FROM settings",
        "empty": "DELETE FROM events",
    }.items():
        with closing(sqlite3.connect(shutil.copy(good, good.with_stem(name)))) as database:
            database.executescript(harm)
    good.with_stem("noise").write_bytes(b"noise" * 1000)
    faults = {run["id"]: run["fault"] for run in client.get("/api/runs").json()}
    assert faults.pop("good") is None
    assert len(faults) == 4
    assert all(faults.values())
    assert "Upgrade" in faults["newer"]
