import shutil

import pytest
from fastapi.testclient import TestClient
from serving import Served, get, post, take_seat
from support import FIVE_SEATS, cli

from rashomon.server.access import Access
from rashomon.server.app import create_app
from rashomon.server.studio import Studio

TOKEN = "a-token-for-the-creator"
FOR_SEATS = {"/api/seat", "/api/seat/read", "/api/seat/act", "/api/setting", "/api/log", "/api/passages", "/api/stream"}
FOR_SEATS |= {"/api/mystery/open", "/api/mystery/act", "/api/mystery/reset"}


def every_route(client):
    paths = client.get("/openapi.json").json()["paths"]
    return [(method, path) for path, methods in paths.items() for method in methods]


@pytest.fixture
def guarded():
    with TestClient(create_app(Studio(), Access(TOKEN, ("studio.test",))), "http://localhost") as client:
        yield client


@pytest.mark.parametrize("host", ["evil.test", "localhost.evil.test", "127.0.0.1.evil.test:8765", "192.0.2.7", "[", ""])
@pytest.mark.parametrize("path", ["/", "/api/runs"])
def test_a_foreign_host_is_refused(client, host, path):
    assert client.get(path, headers={"Host": host}).status_code == 403


@pytest.mark.parametrize("host", ["localhost:8765", "127.0.0.1:8765", "[::1]:8765"])
def test_its_own_pages_may_use_it_under_any_of_loopbacks_names(client, host):
    assert client.get("/api/runs", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


@pytest.mark.parametrize(
    "header",
    [
        {"Origin": "http://evil.test"},
        {"Origin": "null"},
        {"Origin": "http://localhost:3000"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_page_from_elsewhere_starts_nothing(client, header):
    assert client.post("/api/scenario/load", json={"name": "werewolf"}, headers=header).status_code == 403
    assert get(client, "runs") == []


def test_with_a_token_no_route_answers_without_it(guarded):
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert {guarded.request(*route, headers=headers).status_code for route in every_route(guarded)} == {401}
    assert guarded.get("/api/runs", headers={"Authorization": f"Bearer {TOKEN}"}).status_code == 200


def test_with_a_token_it_answers_to_addresses_and_allowed_names_only(guarded):
    hosts = ("192.0.2.7:8765", "studio.test", "evil.test")
    answers = [guarded.get("/api/runs", params={"token": TOKEN}, headers={"Host": host}) for host in hosts]
    assert [answer.status_code for answer in answers] == [200, 200, 403]


def test_a_seat_is_refused_every_route_but_its_own(client):
    post(client, "scenario/load", name="werewolf")
    seat = take_seat(client, "li_si")
    others = [route for route in every_route(client) if route[1] not in FOR_SEATS]
    assert len(others) > 30
    assert {client.request(*route, headers=seat).status_code for route in others} == {403}


@pytest.mark.parametrize("credential", ["Bearer", "Bearer wrong", "Basic abc", ""])
def test_a_garbled_token_is_not_taken_for_the_creator(client, credential):
    assert client.get("/api/runs", headers={"Authorization": credential}).status_code == 401


def test_a_request_cannot_name_a_path(client, tmp_path):
    post(client, "scenario/load", name="werewolf")
    shutil.copy(next((tmp_path / "home" / "saves").glob("*.rashomon")), tmp_path / "mine.rashomon")
    assert client.post("/api/scenario/load", json={"name": str(FIVE_SEATS)}).status_code == 404
    for run in ("../../mine", str(tmp_path / "mine"), str(tmp_path / "mine.rashomon")):
        assert client.get("/api/scenario/state", params={"run": run}).status_code == 404
    assert client.get("/%2e%2e/app.py").status_code == 404


def test_pages_may_load_nothing_from_another_site(client):
    assert client.get("/").headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_offering_it_under_another_name_makes_up_a_token_and_a_busy_port_is_explained():
    with Served("--allow-host", "studio.test") as served:
        token = served.link.split("#/enter/")[1].strip("/")
        assert served.http.get("/api/runs").status_code == 401
        assert served.http.get("/api/runs", params={"token": token}).status_code == 200
        second = cli("serve", "--port", served.port)
        assert (second.returncode, "Choose another --host or --port" in second.stderr) == (2, True)


@pytest.mark.parametrize(
    ("host", "needs_one"), [("127.0.0.1", False), ("::1", False), ("0.0.0.0", True), ("192.0.2.7", True)]
)
def test_any_address_but_loopback_needs_a_token(host, needs_one, monkeypatch):
    from rashomon.server import listening

    given, bind = [], listening.bind
    monkeypatch.setattr(listening, "bind", lambda *_: bind("127.0.0.1", 0))
    monkeypatch.setattr(listening, "listen", lambda _, access, __: given.append(access))
    cli("serve", "--host", host)
    assert bool(given[0].token) == needs_one
