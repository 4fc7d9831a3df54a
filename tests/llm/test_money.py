import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from fake_model import Answer, FakeModel

from rashomon.llm import (
    Call,
    Client,
    MemoryLedger,
    Message,
    Meter,
    ModelOptions,
    Pause,
    Price,
    Request,
    SetupError,
    Usage,
)
from rashomon.llm.prices import find_tariff
from rashomon.llm.routes import find_routes

A_DOLLAR_A_TOKEN = Price(1e6, 1e6)


def request(key=1, text="你好", schema=None):
    return Request(str(key), "talk", "mei", (Message("user", text),), schema)


def billed(usage):
    raw = json.dumps({"choices": [{"message": {"content": "好的好的"}}], "usage": usage})
    return FakeModel(respond=lambda *_: Answer(raw=raw))


def test_a_price_is_two_or_three_rates():
    assert Price.parse("0.27, 1.10") == Price(0.27, 1.1)
    assert Price.parse("0,0,0.07") == Price(0, 0, 0.07)


@pytest.mark.parametrize("text", ["", "1", "1,2,3,4", "a,b", "-1,2", "nan,1", "1,inf", "1,2,nan", "1,2,"])
def test_a_bad_price_is_refused(text):
    with pytest.raises(SetupError, match=r"0\.27,1\.10"):
        Price.parse(text)


@pytest.mark.parametrize(
    ("usage", "tokens", "cost"),
    [
        ({"prompt_tokens": 9, "completion_tokens": 5, "prompt_tokens_details": {"cached_tokens": 4}}, (9, 5, 4), 554),
        ({"prompt_tokens": 9, "completion_tokens": 5, "total_tokens": 20}, (9, 11, 0), 1190),
        (None, (2, 4, 0), 420),
    ],
    ids=["cached", "reasoning only in the total", "estimated"],
)
def test_a_call_costs_its_tokens_at_the_users_price(usage, tokens, cost):
    with billed(usage) as server:
        client = Client(ModelOptions("gpt-5-mini", server.url, price=Price(10e6, 100e6, 1e6)))
        client.complete(request())
    assert client.ledger.calls() == [Call("talk", "mei", "gpt-5-mini", *tokens, cost)]


@pytest.mark.parametrize("model", ["gpt-5-mini", "deepseek-v4-flash", "claude-sonnet-4-5", "gemini-2.5-flash"])
def test_well_known_models_have_a_list_price(model, monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "key")
    options = ModelOptions(model, budget=1)
    tariff = find_tariff(find_routes(options)["talk"], options)
    assert 0 < tariff.cost(1000, 100, 500) < tariff.cost(1000, 100, 0) <= tariff.ceiling(1000, 100)


@pytest.mark.parametrize(("model", "known"), [("granite", False), ("vllm/deepseek-r1", False), ("gpt-5-mini", True)])
def test_a_gateway_is_priced_like_the_maker_and_a_local_model_not_at_all(model, known):
    with FakeModel() as server:
        client = Client(ModelOptions(model, server.url))
        client.complete(request())
    assert (Meter.of(client.ledger.calls()).total.cost is not None) == known


def test_the_budget_holds_when_every_byte_is_a_token():
    text, schema = "灯" * 1000, {"enum": ["塔" * 1000]}
    with billed({"prompt_tokens": 6100, "completion_tokens": 400}) as server, ThreadPoolExecutor(16) as pool:
        client = Client(ModelOptions("m", server.url, price=A_DOLLAR_A_TOKEN, budget=25_900))
        results = [pool.submit(client.complete, request(key, text, schema)) for key in range(16)]
        pauses = [result.exception() for result in results if result.exception()]
    assert Meter.of(client.ledger.calls()).total.cost == 3 * 6500
    assert len(pauses) == 13 and all("--budget" in pause.cure for pause in pauses)


def test_a_call_that_does_not_fit_yet_waits_for_those_in_flight():
    with FakeModel(delay=0.02) as server, ThreadPoolExecutor(8) as pool:
        client = Client(ModelOptions("m", server.url, price=A_DOLLAR_A_TOKEN, budget=1000))
        replies = list(pool.map(client.complete, map(request, range(8))))
    assert (len(replies), server.peak) == (8, 1)


@pytest.mark.parametrize("cost", [900, None])
def test_earlier_calls_count_against_the_budget(cost):
    ledger = MemoryLedger()
    ledger.record_call("earlier", Call("talk", None, "m", 800, 100, 0, cost), None)
    with FakeModel() as server, pytest.raises(Pause, match="budget"):
        Client(ModelOptions("m", server.url, price=A_DOLLAR_A_TOKEN, budget=1000), ledger).complete(request())
    assert server.requests == []
    assert ledger.requests == {}


def test_the_meter_splits_by_purpose_and_character():
    meter = Meter.of(
        [
            Call("talk", "mei", "m", 10, 2, 4, 0.5),
            Call("talk", "mei", "m", 0, 0, 0, None, answered=False),
            Call("narration", None, "unpriced", 20, 3, 0, None),
        ]
    )
    assert meter.total == Usage(3, 1, 30, 5, 4, None)
    assert meter.by_character == {"mei": Usage(2, 1, 10, 2, 4, 0.5)}
    assert meter.by_purpose == {"narration": Usage(1, 0, 20, 3, 0, None), "talk": meter.by_character["mei"]}
    assert Meter.of([]).total == Usage(0, 0, 0, 0, 0, 0)
