import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fake_model import Answer, FakeModel

from rashomon.llm import Client, Message, Meter, ModelOptions, Pause, Price, Reply, Request, failures, streaming

LINE = "灯塔还亮着。 The lamp is lit."
DONE = {"choices": [{"delta": {}, "finish_reason": "stop"}]}


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(failures, "BROKEN", (0.001, 0.001))
    monkeypatch.setattr(streaming, "TICK", 0.01)


class Ear:
    def __init__(self, stop_when=lambda heard: False):
        self.heard = []
        self.threads = set()
        self._stop_when = stop_when

    def __call__(self, text):
        self.heard.append(text)
        self.threads.add(threading.current_thread())
        return not self._stop_when(self.heard)

    @property
    def drafts(self):
        return [text for before, text in zip(["", *self.heard], self.heard, strict=False) if text != before]


def connect(server, **options):
    return Client(ModelOptions("m", server.url, **options))


def request(key=1):
    return Request(str(key), "talk", "mei", (Message("user", "Is it lit?"),), {"type": "object"})


def says(content=None, **delta):
    return {"choices": [{"delta": {"content": content, **delta}}]}


def events(*chunks, start="", end="\n\n"):
    raw = "".join(f"data: {chunk if isinstance(chunk, str) else json.dumps(chunk)}{end}" for chunk in chunks)
    return Answer(raw=start + raw, headers={"Content-Type": "text/event-stream"})


def test_a_reply_grows_on_the_callers_thread_and_is_paid_for_once():
    ear, again = Ear(), Ear()
    with FakeModel(respond=lambda *_: LINE) as server:
        client = connect(server)
        assert client.complete(request(), ear) == client.complete(request(), again) == Reply(LINE, "stop")
    assert ear.drafts == [LINE[:end] for end in range(4, len(LINE) + 4, 4)]
    assert (ear.threads, again.heard) == ({threading.current_thread()}, [LINE])
    [call] = client.ledger.calls()
    assert (call.prompt_tokens, call.completion_tokens) == (server.prompt_tokens, server.completion_tokens)


def test_without_a_listener_no_stream_is_asked_for():
    with FakeModel() as server:
        connect(server).complete(request())
    assert not {"stream", "stream_options"} & set(server.requests[0])


@pytest.mark.parametrize("sent", [0, 6])
def test_a_stop_in_a_silence_hangs_up_and_keeps_what_came(sent):
    with FakeModel(respond=lambda *_: Answer(LINE, hold_after=sent)) as server:
        client = connect(server, price=Price(1, 1))
        ear = Ear(lambda heard: server.held.is_set() and heard.count(LINE[:sent]) >= 3)
        assert client.complete(request(), ear) == client.ledger.stored_reply("1") == Reply(LINE[:sent], "stopped")
        assert server.hung_up.wait(10)
    [call] = client.ledger.calls()
    assert (call.prompt_tokens, call.completion_tokens, call.cost) == (3, sent, (3 + sent) / 1e6)


def test_a_held_stream_goes_on_when_released():
    with FakeModel(respond=lambda *_: Answer(LINE, hold_after=6)) as server:
        ear = Ear(lambda heard: heard.count(LINE[:6]) == 3 and server.release.set())
        assert connect(server).complete(request(), ear) == Reply(LINE, "stop")


def test_a_back_off_can_be_stopped_and_costs_no_further_call():
    with FakeModel(respond=lambda *_: Answer(status=429, headers={"Retry-After": "50"})) as server:
        client = connect(server)
        assert client.complete(request(), Ear(lambda _: client.ledger.calls())) == Reply("", "stopped")
        assert client.complete(request(), Ear(lambda heard: len(heard) == 3)) == Reply("", "stopped")
    assert len(server.requests) == len(client.ledger.calls()) == 1


def test_a_listener_that_raises_hangs_up_and_the_call_is_still_recorded():
    with FakeModel(respond=lambda *_: Answer(LINE, hold_after=4)) as server:
        client = connect(server)
        with pytest.raises(ZeroDivisionError):
            client.complete(request(), lambda text: not text or 1 / 0)
        assert server.hung_up.wait(10)
    assert len(client.ledger.calls()) == 1


@pytest.mark.parametrize(
    "broken",
    [
        Answer("Half a line", break_after=4),
        events(says("Half")),
        events(says("Half"), {"error": {"message": "overloaded"}}, DONE, "[DONE]"),
        events(says("Half"), "<html>", DONE),
        events(says("Half"), says(7), DONE),
    ],
)
def test_a_broken_stream_is_charged_and_tried_again_from_nothing(broken):
    ear = Ear()
    with FakeModel(respond=lambda number, *_: broken if number == 1 else "Yes.") as server:
        client = connect(server, price=Price(1, 1))
        assert client.complete(request(), ear) == Reply("Yes.", "stop")
    assert ear.drafts == ["Half", "", "Yes."]
    assert [(call.answered, call.cost > 0) for call in client.ledger.calls()] == [(False, True), (True, True)]


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (events({"error": {"message": "sk-secret-123 is overloaded"}}), r"broke: \*\*\* is overloaded"),
        (events("[DONE]"), "ended before"),
        (Answer("sk-secret-123", status=401), "401 for m: .*RASHOMON_API_KEY"),
        (Answer(status=307, headers={"Location": "/v1/chat/completions"}), "the address"),
        (Answer(raw="<html>"), "other than a chat completion"),
        (Answer(LINE, hold_after=4), "answered nothing"),
    ],
)
def test_a_stream_that_cannot_be_had_pauses(monkeypatch, answer, words):
    monkeypatch.setenv("RASHOMON_API_KEY", "sk-secret-123")
    with FakeModel(respond=lambda *_: answer) as server, pytest.raises(Pause, match=words) as pause:
        connect(server, timeout=0.5 if answer.hold_after else 30).complete(request(), Ear())
    assert "sk-" not in str(pause.value)


def test_the_budget_holds_a_stream_back():
    with FakeModel() as server, pytest.raises(Pause, match="budget"):
        connect(server, price=Price(1, 1), budget=0).complete(request(), Ear())
    assert server.requests == []


def test_a_server_that_ignores_the_stream_is_heard_in_one_piece():
    ear = Ear()
    with FakeModel(respond=lambda *_: LINE, streams=False) as server:
        assert connect(server).complete(request(), ear) == Reply(LINE, "stop")
    assert ear.drafts == [LINE]


@pytest.mark.parametrize(
    ("field", "complaint", "kept"),
    [
        ("stream_options", "Unknown field: stream_options", {"stream", "response_format"}),
        ("stream_options", "Bad request", {"stream", "response_format"}),
        ("stream", "Streaming is not supported", {"response_format"}),
        ("response_format", "The upstream has no response_format", {"stream", "stream_options"}),
    ],
)
def test_only_the_rejected_field_is_given_up_and_it_is_remembered(field, complaint, kept):
    with FakeModel(respond=lambda _, body, __: Answer(complaint, status=400) if field in body else LINE) as server:
        client = connect(server)
        assert client.complete(request(1), Ear()).text == LINE
        asked = len(server.requests)
        client.complete(request(2), Ear())
    assert set(server.requests[asked]) - {"model", "messages", "max_tokens"} == kept


def test_no_draft_shows_the_start_of_a_key_and_no_other_variable_is_sent(monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "sk-secret-123")
    monkeypatch.setenv("OPENAI_ORG_ID", "private")
    ear = Ear()
    answers = {1: "It: sk-secret-123, yes", 2: Answer("It: sk-secret-123", hold_after=12)}
    with FakeModel(respond=lambda number, *_: answers[number]) as server:
        client = connect(server)
        assert client.complete(request(1), ear).text == "It: ***, yes"
        assert client.complete(request(2), Ear(lambda heard: heard.count("It: ") == 5)).text == "It: "
    assert ear.drafts == ["It: ", "It: ***, y", "It: ***, ye", "It: ***, yes"]
    assert server.headers[0]["Authorization"] == "Bearer sk-secret-123"
    assert "private" not in str(server.headers[0])


@pytest.mark.parametrize(
    ("answer", "drafts"),
    [
        (events(says(reasoning_content="我是凶手"), says(reasoning="是我"), says("你好"), DONE), ["你好"]),
        (events(says([{"type": "thinking", "thinking": "是我"}, {"type": "text", "text": "好"}]), DONE), ["好"]),
        (events(says("a\ud83d"), says("\ude00"), says("\ud83d"), DONE), ["a", "a😀", "a😀\ufffd"]),
        (events(says("a\ude00"), says("b"), "[DONE]"), ["a\ufffd", "a\ufffdb"]),
        (events('{"choices": [{"delta": {"content": "a\u2028b"}}]}', DONE), ["a\u2028b"]),
        (events(says("a"), "", {"choices": []}, DONE, start="\ufeff", end="\r\n\r\n: ping\r\n\r\n"), ["a"]),
    ],
)
def test_drafts_are_the_content_alone_and_well_formed(answer, drafts):
    ear = Ear()
    with FakeModel(respond=lambda *_: answer) as server:
        assert connect(server).complete(request(), ear) == Reply(drafts[-1], "stop")
    assert ear.drafts == drafts


def test_a_stopped_call_is_metered_for_its_reasoning_too():
    with FakeModel(respond=lambda *_: events(says(reasoning_content="我是凶手"), says("你"), says("好"))) as server:
        client = connect(server)
        assert client.complete(request(), lambda text: not text) == Reply("你", "stopped")
    assert client.ledger.calls()[0].completion_tokens == 5


def test_streams_share_the_concurrency_and_the_meter_equals_the_servers_count():
    with FakeModel(0.02, lambda number, *_: 500 if number == 3 else LINE) as server, ThreadPoolExecutor(6) as pool:
        client = connect(server, concurrency=2)
        assert set(pool.map(lambda key: client.complete(request(key), Ear()).text, range(6))) == {LINE}
    total = Meter.of(client.ledger.calls()).total
    assert (total.calls, total.completion_tokens) == (7, server.completion_tokens)
    assert server.peak <= 2
