import gzip
import json
from base64 import b64decode, b64encode
from dataclasses import asdict
from hashlib import sha256
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import quote

import pytest
from fake_model import FakeModel
from support import FIVE_SEATS, HALL, cli, write

from rashomon import Minds, ModelOptions, Run, Save
from rashomon.runtime import recording
from rashomon.runtime.home import saves_folder
from rashomon.server import replay

HOSTILE = "</script></title><img src=x onerror=alert(1)><!-- $script"


@pytest.fixture(autouse=True)
def player(monkeypatch):
    """A stand-in for the built one, with the strings that a bundle may hold and an inline script may not."""
    write('say("</SCRIPT><!--<script>")', "player/replay.js")
    write("body { margin: 0 }", "player/replay.css")
    write("MIT <someone>", "player/licenses.md")
    monkeypatch.setattr(replay, "PLAYER", Path("player").resolve())


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], {}
        self.feed(html)
        self.unpacked = gzip.decompress(b64decode(self.texts["recording"])).decode()
        self.data = json.loads(self.unpacked)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        if text.strip() and self.tags:
            tag, attributes = self.tags[-1]
            self.texts[attributes.get("id", tag)] = text


def saved(name="run", game=FIVE_SEATS, minds=None, **limits):
    with Run.start(game, seed=1, save=saves_folder() / f"{name}.rashomon", minds=minds) as run:
        run.play(**limits)
        return run.path


def exported(client, run="run"):
    response = client.get("/api/export", params={"run": run})
    assert response.status_code == 200, response.text
    return response


def values_at(changes, frame):
    return {name: [value for since, value in listed if since <= frame][-1] for name, listed in changes.items()}


def scene_in(track, frame, clock):
    scene = values_at(track["scene"], frame)
    scene.pop("mistakes", None)
    return {**scene, "clock": clock, "figures": [values_at(track["figures"][who], frame) for who in scene["figures"]]}


def test_every_frame_is_the_scene_that_the_engine_draws(client):
    path = saved()
    data = Page(exported(client).text).data
    truth, *others = data["tracks"]
    with Save.open(path) as save:
        for frame, instant in enumerate(data["instants"]):
            assert scene_in(truth, frame, instant["clock"]) == asdict(save.scene(at=instant["seq"]))
        assert instant["seq"] == save.state.seq
        assert [track["eyes"] for track in others] == list(save.scenario.people)
        for track in others:
            assert scene_in(track, frame, instant["clock"]) == asdict(save.scene(track["eyes"]))
        assert [passage["text"] for passage in truth["passages"]] == [passage.text for passage in save.narrate()]
    assert (data["models"], data["built_in"]) == ([], True)
    assert data["dossier"]["winners"]


def test_a_character_who_missed_a_death_is_recorded_as_mistaken(client):
    world = write("""
        places: {hall: {adjacent: [yard]}, yard: {}}
        people: {ann: {place: hall}, bo: {place: hall}}
    """)
    with Run.start(world, seed=1, save=saves_folder() / "run.rashomon") as run:
        run.play(until="1s")
        run.intervene([{"put": "bo", "in": "yard"}])
        run.intervene([{"kill": "bo", "cause": "plague", "audience": "yard"}])
        mistakes = [asdict(mistake) for mistake in run.mistakes("ann")]
    assert mistakes and Page(exported(client).text).data["tracks"][1]["scene"]["mistakes"][-1][1] == mistakes


def test_hostile_text_stays_text_and_only_the_player_may_run(client):
    saved(game=write(json.dumps({"title": HOSTILE, "people": {"ann": {"name": HOSTILE}, "bo": {}}})), max_actions=3)
    page = Page(exported(client).text)
    assert [tag for tag, _ in page.tags if tag in ("script", "img", "link")] == ["script", "script"]
    assert page.texts["title"] == page.data["setting"]["people"][0]["name"] == HOSTILE
    assert "<" not in page.texts["script"]
    policy = next(attributes["content"] for _, attributes in page.tags if "http-equiv" in attributes)
    own = b64encode(sha256(page.texts["script"].encode()).digest()).decode()
    assert policy.startswith(f"default-src 'none'; script-src 'sha256-{own}';")


def test_it_names_the_model_but_no_prompt_key_address_or_path(client, monkeypatch, tmp_path):
    monkeypatch.setenv("RASHOMON_API_KEY", "sk-not-for-the-replay")
    with FakeModel() as server:
        model = ModelOptions(model=str(tmp_path / "tiny.gguf"), base_url=server.url)
        saved(game=HALL, minds=Minds("model", model=model), max_actions=3)
    page = Page(html := exported(client).text)
    assert (page.data["models"], page.data["built_in"]) == (["tiny.gguf"], False)
    prompt = json.dumps(server.requests[0]["messages"][0]["content"][:60], ensure_ascii=False)[1:-1]
    for secret in (prompt, "sk-not-for", "127.0.0.1", str(tmp_path), str(HALL)):
        assert secret not in html + page.unpacked


def test_a_chinese_name_downloads_under_that_name(client):
    saved("孤岛;夜", max_actions=1)
    disposition = exported(client, "孤岛;夜").headers["content-disposition"]
    assert disposition == f"attachment; filename=\"replay.html\"; filename*=UTF-8''{quote('孤岛;夜')}.html"


def test_a_large_run_loses_its_whose_eyes_scenes_and_a_huge_one_is_refused(client, monkeypatch):
    saved(max_actions=3)
    monkeypatch.setattr(recording, "MOST_EVENTS_BY_EYES", 10)
    assert [track["eyes"] for track in Page(exported(client).text).data["tracks"]] == [None]
    monkeypatch.setattr(recording, "MOST_EVENTS_BY_PEOPLE", 10)
    refusal = client.get("/api/export", params={"run": "run"})
    assert refusal.status_code == 400 and "at most 2." in refusal.json()["detail"]


def test_the_command_writes_the_same_file_and_never_overwrites(client):
    saved(max_actions=3)
    assert cli("export", "run", "--to", "out/run.html").returncode == 0
    assert Path("out/run.html").read_bytes() == exported(client).content
    again = cli("export", "run", "--to", write("mine", "kept.html"))
    assert (again.returncode, Path("kept.html").read_text()) == (2, "mine")
