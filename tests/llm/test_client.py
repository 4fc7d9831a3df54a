import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fake_model import Answer, FakeModel

from rashomon.llm import Client, Message, Meter, ModelOptions, Pause, Price, Reply, Request, failures, read_object

SCHEMA = {"type": "object", "properties": {"go": {"enum": ["灯塔", "码头"]}}}


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    for name in ("BROKEN", "BUSY"):
        monkeypatch.setattr(failures, name, tuple(wait / 100 for wait in getattr(failures, name)))


def connect(server, ledger=None, **options):
    return Client(ModelOptions("m", server.url, **options), ledger)


def request(key=1, purpose="talk"):
    return Request(str(key), purpose, "mei", (Message("user", f"去哪里？用 JSON 回答。{key}"),), SCHEMA)


def outcome(client, key=1):
    try:
        return client.complete(request(key))
    except Pause as pause:
        return pause


def crowd(client, size):
    with ThreadPoolExecutor(size) as pool:
        return list(pool.map(lambda key: outcome(client, key), range(size)))


def kinds(outcomes):
    return {type(each) for each in outcomes}


def test_a_request_is_recorded_before_it_is_sent_and_paid_for_once():
    seen = []
    with FakeModel(respond=lambda *_: seen.extend(client.ledger.requests)) as server:
        client = connect(server, temperature=0)
        reply = client.complete(request())
        assert client.complete(request()) == reply
    assert read_object(reply)["go"] in ("灯塔", "码头")
    assert seen == ["1"]
    [body] = server.requests
    assert (body["response_format"]["json_schema"]["schema"], body["temperature"]) == (SCHEMA, 0)


def test_a_purpose_can_have_its_own_model():
    with FakeModel() as server:
        client = connect(server, purposes={"planning": "big"})
        client.complete(request(1, "talk"))
        client.complete(request(2, "planning"))
    assert [body["model"] for body in server.requests] == [call.model for call in client.ledger.calls()] == ["m", "big"]


def test_calls_run_together_up_to_the_concurrency():
    together = threading.Barrier(4)

    def respond(*_):
        together.wait(10)

    with FakeModel(delay=0.02, respond=respond) as server:
        assert kinds(crowd(connect(server, concurrency=4), 12)) == {Reply}
    assert server.peak == 4


def test_a_queue_longer_than_the_timeout_is_waited_out():
    with FakeModel(delay=0.15, slots=1) as server:
        assert kinds(crowd(connect(server, timeout=1.5), 15)) == {Reply}
    assert len(server.requests) == 15


def test_a_silent_server_is_not_asked_twice_and_the_call_is_charged():
    with FakeModel(delay=60) as server:
        client = connect(server, timeout=0.5, price=Price(1, 1))
        assert "answered nothing" in outcome(client).cause
    [call] = client.ledger.calls()
    assert not call.answered and call.cost > 0
    assert len(server.requests) == 1


def test_the_meter_equals_the_servers_count_after_retries():
    with FakeModel(respond=lambda number, *_: {2: 429, 5: 500, 9: 503, 14: 529}.get(number)) as server:
        client = connect(server)
        assert kinds(crowd(client, 20)) == {Reply}
    total = Meter.of(client.ledger.calls()).total
    assert (total.calls, total.refused) == (len(server.requests), 4)
    assert (total.prompt_tokens, total.completion_tokens) == (server.prompt_tokens, server.completion_tokens)


def test_retry_after_holds_every_caller_back():
    arrivals = []

    def respond(number, *_):
        arrivals.append(time.monotonic())
        return Answer(status=429, headers={"Retry-After": "0.3"}) if number == 1 else None

    with FakeModel(respond=respond) as server:
        assert kinds(crowd(connect(server, concurrency=1), 4)) == {Reply}
    assert arrivals[1] - arrivals[0] >= 0.3


def test_a_restart_does_not_pay_again_for_earlier_calls():
    limited = Answer(status=429, headers={"Retry-After": "3600"})
    with FakeModel(respond=lambda number, *_: limited if number == 7 else None) as server:
        first = connect(server)
        assert [type(outcome(first, key)) for key in range(8)] == [Reply] * 6 + [Pause] * 2
        assert kinds(crowd(connect(server, first.ledger), 8)) == {Reply}
    assert len(server.requests) == 9


@pytest.mark.parametrize(("status", "retries"), [(500, 5), (429, 9)])
def test_a_failing_server_is_probed_by_one_caller_at_a_time(status, retries):
    together = threading.Barrier(8)

    def respond(number, *_):
        if number <= 8:
            together.wait(10)
        return status

    with FakeModel(respond=respond) as server:
        assert kinds(crowd(connect(server), 8)) == {Pause}
    assert len(server.requests) == 8 + retries


def test_a_dead_server_pauses_and_counts_no_calls():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        client = Client(ModelOptions("m", f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"))
        assert "cannot be reached" in outcome(client).cause
    assert client.ledger.calls() == []


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (401, "RASHOMON_API_KEY"),
        (403, "RASHOMON_API_KEY"),
        (404, "model's name"),
        (402, "no credit"),
        (Answer(status=429, raw='{"error": {"code": "insufficient_quota"}}'), "no credit"),
        (Answer(status=429, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), "asks for a wait"),
        (Answer("the request exceeds the available context size", status=400), "larger context"),
        (Answer("temperature must be 1", status=400), "temperature must be 1"),
        (Answer(status=307, headers={"Location": "/v1/chat/completions"}), "the address"),
        (Answer(raw="<html>Welcome</html>", headers={"Content-Type": "text/html"}), "other than a chat completion"),
        (Answer(raw='{"choices": []}'), "other than a chat completion"),
        (Answer(raw='{"choices": [{"message": {"content": 7}}]}'), "other than a chat completion"),
    ],
)
def test_a_failure_that_will_not_pass_pauses_everyone_at_once(answer, words):
    with FakeModel(respond=lambda *_: answer) as server:
        client = connect(server)
        assert words in str(outcome(client, 1))
        assert words in str(outcome(client, 2))
    assert len(server.requests) == len(client.ledger.calls()) == 1


@pytest.mark.parametrize(
    ("accepted", "asked"),
    [
        ("json_object", ["json_schema", "json_object", "json_object"]),
        (None, ["json_schema", "json_object", None, None]),
    ],
)
def test_a_rejected_json_mode_is_stepped_down_and_remembered(accepted, asked):
    def mode(body):
        return body.get("response_format", {}).get("type")

    with FakeModel(respond=lambda _, body, text: text if mode(body) == accepted else 400) as server:
        client = connect(server)
        client.complete(request(1, "talk"))
        client.complete(request(2, "planning"))
    assert [mode(body) for body in server.requests] == asked


def test_calls_rejected_together_step_down_once():
    with FakeModel(0.05, lambda _, body, text: 400 if "json_schema" in json.dumps(body) else text) as server:
        assert kinds(crowd(connect(server), 8)) == {Reply}
    assert all("response_format" in body for body in server.requests)


@pytest.mark.parametrize(
    ("field", "complaint"),
    [("max_tokens", "Use max_completion_tokens instead"), ("reasoning_effort", "Unknown field reasoning_effort")],
)
def test_a_field_that_the_server_names_is_given_up_before_the_schema(field, complaint):
    with FakeModel(respond=lambda _, body, text: Answer(complaint, status=400) if field in body else text) as server:
        Client(ModelOptions("ollama/m", server.url)).complete(request())
    assert [body["response_format"]["type"] for body in server.requests] == ["json_schema"] * 2


def test_closing_stops_waiting_callers_and_records_the_call_in_flight():
    arrived, release = threading.Event(), threading.Event()

    def respond(*_):
        arrived.set()
        release.wait(10)

    with FakeModel(respond=respond) as server, ThreadPoolExecutor(2) as pool:
        client = connect(server, concurrency=1)
        sent = pool.submit(outcome, client, 1)
        arrived.wait(10)
        waiting = pool.submit(outcome, client, 2)
        client.close()
        assert isinstance(waiting.result(5), Pause)
        release.set()
        assert sent.result(5) == client.ledger.stored_reply("1")
    assert len(server.requests) == 1


def test_closing_ends_a_back_off():
    with FakeModel(respond=lambda *_: Answer(status=429, headers={"Retry-After": "50"})) as server:
        client = connect(server)
        with ThreadPoolExecutor(1) as pool:
            waiting = pool.submit(outcome, client)
            while not (client.ledger.calls() or waiting.done()):
                time.sleep(0.01)
            client.close()
            assert "stopped" in waiting.result(5).cause


def test_an_echoed_key_is_hidden(monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "sk-secret-123")
    answers = {1: "It is sk-secret-123", 2: Answer("x" * 290 + "sk-secret-123", status=401)}
    with FakeModel(respond=lambda number, *_: answers[number]) as server:
        client = connect(server)
        assert outcome(client, 1).text == "It is ***"
        assert "sk-" not in repr(outcome(client, 2))
    assert server.headers[0]["Authorization"] == "Bearer sk-secret-123"


def test_a_password_in_the_address_is_used_and_hidden():
    with FakeModel(respond=lambda *_: Answer("bad pw bWU6cHc=", status=401)) as server:
        pause = outcome(Client(ModelOptions("m", server.url.replace("//", "//me:pw@"))))
    assert server.headers[0]["Authorization"] == "Basic bWU6cHc="
    assert pause.cause == f"{server.url} answered 401 for m: bad *** ***."


def test_a_placeholder_key_is_not_cut_out_of_replies(monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "none")
    with FakeModel(respond=lambda *_: "I have none") as server:
        assert outcome(connect(server)).text == "I have none"


def test_the_sdks_own_variables_reach_no_other_server(monkeypatch):
    for name in ("OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: secret\nauthorization: secret")
    with FakeModel() as server:
        connect(server).complete(request())
    assert "secret" not in str(server.headers[0])
    assert "Authorization" not in server.headers[0]


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ({"content": None, "reasoning_content": "我是凶手"}, ""),
        ({"content": "a\ud83d"}, "a\ufffd"),
        ({"content": [{"type": "thinking", "thinking": "我是凶手"}, {"type": "text", "text": "你好"}]}, "你好"),
    ],
)
def test_a_reply_is_the_content_alone(message, text):
    raw = json.dumps({"choices": [{"message": message, "finish_reason": "length"}]})
    with FakeModel(respond=lambda *_: Answer(raw=raw)) as server:
        assert outcome(connect(server)) == Reply(text, "length")
