import base64
from pathlib import Path

import pytest
from fake_model import Answer, FakeModel

from rashomon import ModelOptions
from rashomon.llm import trial
from rashomon.server.model_settings import ModelSettings

KEY = "sk-Zq81LmNo55PrTuVw77Xy9Kd2"


def test_only_whether_a_key_is_found_is_told(client):
    Path(".env").write_text(f"DEEPSEEK_API_KEY={KEY}\n")
    answer = client.put("/api/model", json={"model": "deepseek/deepseek-chat"})
    found = {preset["key"]["name"] for preset in answer.json()["presets"] if preset["key"] and preset["key"]["found"]}
    assert (found, answer.json()["ready"]) == ({"DEEPSEEK_API_KEY"}, "deepseek-chat")
    assert KEY[-4:] not in answer.text
    keyless = client.put("/api/model", json={"model": "claude-x"}).json()
    assert (keyless["ready"], "ANTHROPIC_API_KEY" in keyless["problem"]) == (None, True)


def test_an_addresss_secrets_are_hidden_kept_and_never_sent_elsewhere(client):
    with FakeModel() as server, FakeModel() as other:
        url = server.url.replace("//", "//ann:hunter2@") + "?code=swordfish"
        shown = client.put("/api/model", json={"model": "m", "base_url": url}).json()
        assert (shown["form"]["base_url"], shown["address_has_secret"]) == (server.url, True)
        assert not any(secret in str(shown) for secret in ("hunter2", "swordfish"))
        client.put("/api/model", json=shown["form"])
        assert ModelSettings().options().base_url == url
        assert ModelSettings().path.stat().st_mode & 0o077 == 0
        client.post("/api/model/test", json=shown["form"])
        client.post("/api/model/test", json=shown["form"] | {"base_url": other.url})
    assert server.headers[0]["Authorization"] == "Basic " + base64.b64encode(b"ann:hunter2").decode()
    assert other.headers[0]["Authorization"] is None


def test_the_command_line_overrides_what_was_saved(client):
    form = {"model": "m", "base_url": "http://127.0.0.1:1/v1", "price": {"input": 1, "output": 2}, "max_tokens": 99}
    client.put("/api/model", json=form)
    cheaper = ModelSettings(ModelOptions(budget=0)).options()
    assert (cheaper.model, cheaper.price.output, cheaper.budget) == ("m", 2, 0)
    assert ModelSettings(ModelOptions("gpt-5")).options() == ModelOptions("gpt-5", max_tokens=99)


def test_damaged_settings_are_reported_and_not_used(client):
    client.put("/api/model", json={"model": "m"})
    ModelSettings().path.write_text('{"model": "m", "concurrency": 0}')
    assert (ModelSettings().options(), "cannot be read" in ModelSettings().fault) == (ModelOptions(), True)


@pytest.mark.parametrize(
    "form",
    [{"temperature": 3}, {"purposes": {"x": "m"}}, {"base_url": "ann:hunter2@x"}, {"base_url": "http://a:1/hunter2@x"}],
)
def test_bad_settings_are_refused_without_an_echo(client, form):
    answer = client.put("/api/model", json=form)
    assert (answer.status_code, "hunter2" in answer.text) == (400, False)
    assert not ModelSettings().path.exists()


def test_a_test_is_one_call_and_saves_nothing(client):
    with FakeModel(respond=lambda *_: "<think>hm</think>ready") as server:
        passed = client.post("/api/model/test", json={"model": "m", "base_url": server.url}).json()
    assert (passed["reply"], len(server.requests)) == ("ready", 1)
    assert passed["usage"]["prompt_tokens"] == server.prompt_tokens
    assert client.get("/api/model").json()["form"]["model"] is None


@pytest.mark.parametrize("status", [401, 429, 500])
def test_a_failed_test_is_not_retried_and_quotes_no_part_of_the_key(client, monkeypatch, status):
    monkeypatch.setenv("RASHOMON_API_KEY", KEY)
    echo = Answer(f"No good: {KEY}, {KEY[:7]}****{KEY[-4:]}, ...{KEY[-4:]} or {KEY[:12]}", status=status)
    with FakeModel(respond=lambda *_: echo) as server:
        failed = client.post("/api/model/test", json={"model": "m", "base_url": server.url}).json()
    assert failed["cause"].endswith("No good: ***, ***, *** or ***.")
    assert (bool(failed["cure"]), len(server.requests)) == (True, 1)


def test_a_silent_server_is_given_up(client, monkeypatch):
    monkeypatch.setattr(trial, "TIMEOUT", 0.05)
    with FakeModel(delay=60) as server:
        failed = client.post("/api/model/test", json={"model": "m", "base_url": server.url}).json()
    assert "answered nothing" in failed["cause"]
