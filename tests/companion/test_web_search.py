import json
import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from rashomon.companion.tools import web
from rashomon.companion.tools.web import SearchFailed, web_search
from rashomon.core.errors import BadInput


@contextmanager
def searxng(body="", status=200, stall=None):
    """Gives its address, with a login, and the requests that it gets. `stall` is "silent" or "dripping"."""
    seen, closing = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append(self)
            if stall == "silent":
                closing.wait()
                return
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())
                while stall and not closing.wait(0.01):
                    self.wfile.write(b" ")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://me:hunter2@127.0.0.1:{server.server_port}", seen
        finally:
            closing.set()
            server.shutdown()


def search(address, query="lamps"):
    return web_search(address).run({"query": query})


def test_the_top_five_come_as_plain_text():
    hits = [{"title": f"灯塔 {n}", "url": f"https://example.org/{n}", "content": "It is\n lit."} for n in range(9)]
    with searxng({"results": hits}) as (address, _):
        entries = search(address).split("\n\n")
    assert entries == [f"{n + 1}. 灯塔 {n}\nhttps://example.org/{n}\nIt is lit." for n in range(5)]


def test_an_odd_result_stays_short_and_printable():
    hits = [{"title": "No address"}, {"title": None, "url": "https://example.org", "content": "\x1b\ud83d" + "a" * 999}]
    with searxng({"results": hits}) as (address, _):
        assert search(address) == f"1. https://example.org\n{'a' * web.LONGEST_FIELD}…"


@pytest.mark.parametrize("ending", ["/searx", "/searx/ ", "/searx/search", "/searx/search?q=old&format=html"])
def test_the_query_and_login_reach_the_address_however_it_was_pasted(ending):
    with searxng({"results": []}) as (address, seen):
        assert search(address + ending, "灯塔 & a=b#c") == "Nothing was found."
    [request] = seen
    url = urlsplit(request.path)
    assert (url.path, parse_qsl(url.query)) == ("/searx/search", [("q", "灯塔 & a=b#c"), ("format", "json")])
    assert request.headers["Authorization"] == "Basic bWU6aHVudGVyMg=="


def test_a_search_leaves_the_machine_and_checking_it_sends_nothing():
    with searxng() as (address, seen):
        tool = web_search(address)
        assert (tool.name, tool.reach, tool.check({"query": " a "})) == ("web_search", "leaves", {"query": "a"})
        for query in (" ", "a" * 501, "a\ud83d", None):
            with pytest.raises(BadInput, match="query"):
                tool.check({"query": query})
    assert seen == []


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ({"status": 403}, "search.formats"),
        ({"status": 429}, "limiter"),
        ({"status": 500, "body": "hunter2"}, "answered 500"),
        ({"status": 302}, "not followed"),
        ({"body": "<html>"}, "as SearXNG does"),
        ({"body": {"results": [7]}}, "as SearXNG does"),
        ({"body": {"results": [], "unresponsive_engines": [["wikipedia", "timeout"]]}}, "engines did not answer"),
        ({"body": " " * (web.MOST_BYTES + 1)}, "more than"),
        ({"stall": "silent"}, "did not answer in"),
        ({"stall": "dripping"}, "did not answer in"),
    ],
)
def test_a_failure_names_its_cause_and_not_the_password(monkeypatch, answer, words):
    if "stall" in answer:
        monkeypatch.setattr(web, "TIMEOUT", 0.2)
    with searxng(**answer) as (address, seen), pytest.raises(SearchFailed, match=words) as failure:
        search(address)
    assert "hunter2" not in str(failure.value)
    assert len(seen) <= 1


def test_a_server_that_is_down_is_named():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(SearchFailed, match="Start SearXNG"):
            search(f"http://127.0.0.1:{unheard.getsockname()[1]}")


@pytest.mark.parametrize(
    "address",
    [
        *("", "localhost:8888", "me:hunter2@localhost", "ftp://me:hunter2@localhost", "http://me:hunter2@"),
        *("http://me:hunter2", "http://me:1/hunter2@localhost", "http://[::1", "http://a..b", "http://a b"),
    ],
)
def test_a_malformed_address_is_refused_at_once_and_not_shown(address):
    with pytest.raises(BadInput, match="malformed") as refusal:
        web_search(address)
    assert "hunter2" not in str(refusal.value)
