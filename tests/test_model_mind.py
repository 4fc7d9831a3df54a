import json
import os
import random
import re
import threading
import time
from pathlib import Path

import pytest
from fake_model import Answer, FakeModel
from support import FIVE_SEATS, HALL, cli, cli_json, on_model, records, spawned, story, write

from rashomon import BadInput, Price, Run

VOTE_OF_NINE = "seats: 9\nphases: [day_vote]"


def play(server, game=FIVE_SEATS, limits=None, **options):
    run = Run.start(game, seed=1, lang="en", minds=on_model(server, **options))
    return run, run.play(**limits or {})


def at(*numbers, answer):
    return lambda number, body, default: (
        (answer(default) if callable(answer) else answer) if number in numbers else None
    )


def model_options(server):
    return "--model", "fake", "--base-url", server.url


@pytest.mark.parametrize("action", ["move atlantis", "vote nobody_at_all"])
def test_an_illegal_act_is_asked_again_with_the_reason_and_the_choices(action):
    with FakeModel(respond=at(1, answer=json.dumps({"action": action}))) as server:
        _, outcome = play(server)
    again = server.requests[1]["messages"][-1]["content"]
    assert f'"{action}" is not possible' in again
    assert "accuse 李娜" in again or "accuse 王五" in again
    assert (outcome.status, outcome.fallbacks) == ("ended", 0)


def test_a_vote_for_the_dead_is_never_counted():
    def vote_for_the_exiled(number, body, default):
        exiled = [line for line in body["messages"][1]["content"].splitlines() if re.fullmatch("- .* is exiled.", line)]
        first_try = len(body["messages"]) == 2
        return json.dumps({"action": f"vote {exiled[0][2:-11]}"}) if exiled and first_try else None

    with FakeModel(respond=vote_for_the_exiled) as server:
        run, outcome = play(server, write(VOTE_OF_NINE), {"max_actions": 17})
    first_dead = records(run, "died")[0]["data"]["who"]
    assert first_dead not in [record["data"]["target"] for record in records(run, "voted")[9:]]
    assert (outcome.calls, outcome.fallbacks) == (9 + 2 * 8, 0)


def test_json_inside_prose_and_fences_is_used_as_it_is():
    with FakeModel(respond=lambda number, body, default: f"Certainly!\n```json\n{default}\n```\nGood luck.") as server:
        _, outcome = play(server)
    assert (outcome.calls, outcome.fallbacks) == (outcome.actions, 0)


CUT_SHORT = Answer('{"action": "say", "words": "I think that', "length")


def test_a_reply_cut_short_twice_is_a_counted_fallback_and_is_tried_again_within_thirty_seconds():
    with FakeModel(respond=at(1, 2, answer=CUT_SHORT)) as server:
        run, outcome = play(server)
    (lost,) = records(run, "lost_in_thought")
    spoken = records(run, "said")[0]
    assert (outcome.status, outcome.fallbacks) == ("ended", 1)
    assert spoken["actor"] == lost["actor"]
    assert 0 < spoken["time"] - lost["time"] <= 30
    assert "is lost in thought" in story(run)
    assert "I think that" not in story(run)


def test_at_a_deadline_instinct_acts():
    game = write("seats: 3\nphases: [{id: day_vote, lasts: 10s}]")
    with FakeModel(respond=lambda n, body, default: "no idea" if "You are Player 2" in str(body) else None) as server:
        run, outcome = play(server, game, {"until": "1m"})
    assert [(r["actor"], r["data"]["instinct"]) for r in records(run, "lost_in_thought")] == [("p2", True)]
    assert len(records(run, "voted")) == 3
    assert outcome.fallbacks == 1


@pytest.mark.parametrize(
    "reply",
    [
        '<think>我是凶手</think>{"action": "say", "words": "早"}',
        '{"action": "say", "words": "<think>我是凶手</think>早"}',
        '{"thought": "我是凶手", "action": "say", "words": "早"}',
    ],
)
def test_nobody_hears_a_thought(reply):
    with FakeModel(respond=at(1, answer=reply)) as server:
        run, _ = play(server)
    assert records(run, "said")[0]["data"]["text"] == "早"
    assert "凶手" not in json.dumps(server.requests, ensure_ascii=False)
    assert all("凶手" not in str(records(run, who=who)) for who in run.scenario.people)


def test_a_model_that_only_runs_out_of_tokens_pauses_the_run_with_cause_and_cure():
    with FakeModel(respond=lambda *_: Answer("", "length")) as server:
        result = cli("run", FIVE_SEATS, "--save", "a.db", "--json", *model_options(server))
    assert result.returncode == 3
    assert "--max-tokens" in result.stderr
    assert json.loads(result.stdout)["ending"] is None
    assert len(server.requests) <= 6
    with FakeModel() as mended:
        (outcome,) = cli_json("resume", "a.db", *model_options(mended))
    assert outcome["winner"]
    assert outcome["fallbacks"] == json.loads(result.stdout)["fallbacks"]


def test_a_slow_server_with_one_slot_makes_the_world_wait():
    with FakeModel(delay=0.1, slots=1) as server:
        run, outcome = play(server, write("seats: 15\nphases: [day_vote]"), {"max_actions": 15})
    assert (len(server.requests), outcome.fallbacks) == (15, 0)
    assert {record["time"] for record in records(run, "voted")} == {5}


def test_a_sealed_vote_of_nine_is_one_round_trip():
    all_nine = threading.Barrier(9, timeout=30)
    with FakeModel(respond=lambda *_: all_nine.wait() * 0 or None) as server:
        _, outcome = play(server, write(VOTE_OF_NINE), {"max_actions": 9})
    assert (server.peak, outcome.calls, outcome.actions) == (9, 9, 9)


def test_the_concurrency_limit_holds():
    with FakeModel(delay=0.05) as server:
        play(server, write(VOTE_OF_NINE), {"max_actions": 9}, concurrency=2)
    assert server.peak <= 2


def test_the_meter_equals_the_servers_own_count_through_retries():
    faults = {2: Answer(status=429, headers={"Retry-After": "0"}), 4: "nonsense", 7: 500}
    with FakeModel(respond=lambda number, *_: faults.get(number)) as server:
        _, outcome = play(server, price=Price(1, 2))
    total = outcome.meter.total
    assert (total.calls, total.prompt_tokens) == (len(server.requests), server.prompt_tokens)
    assert total.cost == pytest.approx((server.prompt_tokens + 2 * server.completion_tokens) / 1e6)
    assert sum(usage.calls for usage in outcome.meter.by_character.values()) == total.calls
    assert outcome.meter.by_purpose.keys() == {"talk", "planning"}


def test_after_a_rate_limit_and_a_restart_no_reply_is_paid_for_twice():
    game, refusal = write(VOTE_OF_NINE), Answer(status=429, headers={"Retry-After": "3600"})
    with FakeModel() as steady:
        _, whole = play(steady, game, {"max_actions": 9})
    with FakeModel(respond=at(7, answer=refusal)) as server:
        with Run.start(game, seed=1, lang="en", save="a.db", minds=on_model(server, concurrency=1)) as run:
            assert run.play().status == "paused"
        with Run.resume("a.db", minds=on_model(server)) as run:
            assert run.play(max_actions=9).digest == whole.digest
    assert len(server.requests) == 9 + 1


def test_the_order_of_replies_and_the_hash_seed_do_not_change_the_story():
    digests = set()
    for attempt in range(3):
        delays = random.Random(attempt)
        with FakeModel(respond=lambda *_, delays=delays: time.sleep(delays.random() / 50)) as server:
            environment = {**os.environ, "PYTHONHASHSEED": str(attempt)}
            command = ("run", "werewolf9", "--seed", 1, *model_options(server))
            digests.add(cli_json(*command, through=spawned, env=environment)[0]["digest"])
    assert len(digests) == 1


def test_a_password_told_while_someone_is_away_is_in_none_of_their_prompts():
    game = write("""
        people: [{id: ann, bio: She knows that the password is swordfish.}, bo, {id: cy, place: yard}]
        places: [{id: hall, adjacent: [yard]}, yard]
    """)

    def respond(number, body, default):
        me, past = body["messages"][0]["content"], body["messages"][1]["content"]
        if "You are Ann" in me and "swordfish" not in past:
            return '{"action": "say", "words": "The password is swordfish."}'
        return json.dumps({"action": "move hall" if "You are Cy" in me and "move hall" in past else "wait"})

    with FakeModel(respond=respond) as server:
        run, _ = play(server, game, {"until": "20m"})
    holders = {
        name
        for name in ("Ann", "Bo", "Cy")
        for b in server.requests
        if f"You are {name}" in str(b) and "swordfish" in str(b)
    }
    assert holders == {"Ann", "Bo"}
    assert records(run, "arrived")[0]["actor"] == "cy"


def test_the_budget_pauses_before_it_is_passed():
    with FakeModel() as server:
        _, outcome = play(server, HALL, price=Price(1, 1), budget=0.01)
    assert outcome.status == "paused"
    assert 0 < outcome.meter.total.cost <= 0.01


def test_a_budget_with_no_price_is_refused_before_anything_is_saved():
    with FakeModel() as server, pytest.raises(BadInput, match="price"):
        Run.start(HALL, save="a.db", minds=on_model(server, budget=1))
    assert not Path("a.db").exists()


def test_each_purpose_can_have_its_own_model_and_each_seat_its_own_mind():
    with FakeModel() as server:
        _, outcome = play(server, default="random", seats={"werewolves": "model"}, purposes={"talk": "orator"})
    assert outcome.meter.by_character.keys() == {"zhang_wei", "chen_lei"}
    fields = [(b["model"], b["response_format"]["json_schema"]["schema"]["properties"]) for b in server.requests]
    assert {(model, "words" in asked) for model, asked in fields} == {
        ("orator", True),
        ("fake", False),
    }


def test_a_key_is_sent_but_never_saved_or_shown():
    write("RASHOMON_API_KEY=sk-not-a-real-key-123", ".env")
    with FakeModel(respond=at(3, answer=Answer("Bad key sk-not-a-real-key-123", status=401))) as server:
        result = spawned("run", FIVE_SEATS, "--save", "a.db", *model_options(server))
    assert (result.returncode, server.headers[0]["Authorization"]) == (3, "Bearer sk-not-a-real-key-123")
    assert "real-key" not in result.stdout + result.stderr + Path("a.db").read_bytes().decode("latin-1")


def test_a_prompt_does_not_grow_with_the_run():
    with FakeModel() as server:
        play(server, HALL, {"max_actions": 240})
    sizes = [len(json.dumps(body)) for body in server.requests]
    assert max(sizes[160:]) < 1.05 * max(sizes[80:160])


def test_a_budget_still_holds_after_a_resume():
    with FakeModel() as server:
        with Run.start(HALL, save="a.db", minds=on_model(server, price=Price(1, 1), budget=0.01)) as run:
            run.play(max_actions=1)
        result = cli("resume", "a.db", "--json", *model_options(server))
    assert result.returncode == 3
    assert json.loads(result.stdout)["meter"]["total"]["cost"] <= 0.01


def test_a_long_line_is_spoken_whole():
    words = "I have 3.5 reasons. " + "Hear me out, " * 30 + "and vote"
    with FakeModel(respond=at(1, answer=json.dumps({"action": "say", "words": words}))) as server:
        run, _ = play(server, HALL, {"max_actions": 1})
    assert records(run, "said")[0]["data"]["text"] == words


def test_a_model_that_always_takes_the_first_choice_does_not_always_pick_one_seat():
    def first(number, body, default):
        return json.dumps(
            {"action": body["response_format"]["json_schema"]["schema"]["properties"]["action"]["enum"][0]}
        )

    with FakeModel(respond=first) as server:
        run, _ = play(server, write(VOTE_OF_NINE), {"max_actions": 9})
    assert len({record["data"]["target"] for record in records(run, "voted")}) > 3


@pytest.mark.parametrize(
    ("line", "words", "gesture"),
    [
        ("P1: P1: （笑）我投 P3", "我投 P3", "笑"),
        ('Player 1 (sighing): "Not again."', "Not again.", "sighing"),
        ("**P1**: *laughs* Not again.", "Not again.", "laughs"),
        ("【P1】：[叹气]算了。", "算了。", "叹气"),
        ('Player 1, to Player 2: "Not again."', "Not again.", None),
        ("Stay calm.\nObservation: the door is open", "Stay calm.", None),
        ("Fine. *shrugs*", "Fine.", "shrugs"),
        ("P3: you (and your friend) lie (twice)", "P3: you (and your friend) lie (twice)", None),
    ],
)
def test_words_and_gesture_are_kept_apart(line, words, gesture):
    game = write("seats: 3\nphases: [{id: day_discuss, who: p1}]")
    with FakeModel(respond=at(1, answer=json.dumps({"action": "say", "words": line}))) as server:
        run, _ = play(server, game, {"max_actions": 1})
    heard = records(run, "said", who="p2")[0]["data"]
    assert (heard["text"], heard.get("gesture")) == (words, gesture)
    assert (gesture or words) in story(run, "p2")
