import signal
import subprocess
import sys

import pytest
from serving import PATIENCE, Served, get, messages, post, take_seat
from support import ROOT


@pytest.fixture
def served():
    with Served("werewolf") as served:
        yield served


def events_until_the_end(http, **request):
    with http.stream("GET", "/api/stream", **request) as response:
        events = []
        for kind, data in messages(response):
            if kind == "event":
                events.append(data)
            elif data["doing"] == "ended":
                break
        return events


def test_the_end_is_broadcast_and_the_stream_resumes_from_any_number(served):
    with served.http.stream("GET", "/api/stream") as response:
        news = messages(response)
        next(data for kind, data in news if kind == "status")
        for voter in ("li_si", "zhang_wei", "li_na", "chen_lei"):
            post(served.http, "scenario/vote", voter=voter, target="wang_wu")
        post(served.http, "scenario/vote", voter="wang_wu", target="li_si")
        assert next(data for _, data in news if data.get("type") == "ended")["data"]["winner"] == "werewolves"
    whole = events_until_the_end(served.http)
    assert [event["seq"] for event in whole] == list(range(1, get(served.http, "run")["seq"] + 1))
    assert events_until_the_end(served.http, params={"after": 40}) == whole[40:]
    assert events_until_the_end(served.http, params={"after": 3}, headers={"Last-Event-ID": "50"}) == whole[50:]


def test_the_example_client_plays_to_the_end_and_a_seats_stream_is_its_own_share(served):
    invitation = post(served.http, "seats", who="li_si")
    post(served.http, "run/speed", speed=10**6)
    post(served.http, "run/play")
    bot = [sys.executable, ROOT / "examples" / "seat_client.py", invitation["link"]]
    printed = subprocess.run(bot, capture_output=True, text=True, timeout=PATIENCE, check=True).stdout
    assert get(served.http, "scene")["scene"]["winners"][0]["name"] in printed
    share = events_until_the_end(served.http, params={"token": invitation["token"]})
    assert [event["seq"] for event in share] == list(range(1, len(share) + 1))
    assert {who for event in share for who in event["audience"]} == {"li_si"}
    assert not {"kill", "inspected", "decided", "team_met"} & {event["type"] for event in share}


def test_a_stream_ends_with_its_seat_and_holds_up_no_shutdown(served, tmp_path):
    with served.http.stream("GET", "/api/stream", headers=take_seat(served.http, "li_si")) as response:
        served.http.delete("/api/seats/li_si")
        assert {kind for kind, _ in messages(response)} <= {"event", "seat"}
    with served.http.stream("GET", "/api/stream") as response:
        served.process.send_signal(signal.SIGINT)
        list(messages(response))
    assert served.process.wait(PATIENCE) == 0
    assert [path.suffix for path in (tmp_path / "home" / "saves").iterdir()] == [".rashomon"]
