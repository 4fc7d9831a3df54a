import socket
import sys

import pytest

from rashomon.recall import Document, Mem0Index, Unavailable

KEY, BELL = Document(7, "她把钥匙藏在灯塔"), Document("b", "The bell cracked", "Mara")


@pytest.fixture(autouse=True)
def no_network(monkeypatch, tmp_path):
    monkeypatch.setenv("MEM0_DIR", str(tmp_path))
    tried = []

    def refuse(*address, **_):
        tried.append(address)
        raise OSError("no network in this test")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    yield
    assert tried == []


@pytest.fixture
def store():
    from qdrant_client import QdrantClient  # slow, so not at collection

    return {"provider": "qdrant", "config": {"client": QdrantClient(":memory:"), "path": ":memory:"}}


def stored(store):
    return sorted(point.payload["data"] for point in store["config"]["client"].scroll("mem0", limit=999)[0])


def test_mem0_returns_our_documents_with_no_model_and_no_telemetry():
    index = Mem0Index([BELL, KEY], run="run", character="mara")
    assert index.search("钥匙在哪")[0].document == KEY
    assert sys.modules["mem0.memory.telemetry"].client_telemetry.posthog is None


def test_runs_and_characters_stay_apart_in_one_store(store):
    mine = Mem0Index([Document(0, "a bell and some soup")], run="one", character="Mara Vane", store=store)
    Mem0Index([BELL], run="one", character="林夏", store=store)
    Mem0Index([BELL], run="two", character="Mara Vane", store=store)
    assert [hit.id for hit in mine.search(BELL.text, top=1)] == [0]
    assert len(stored(store)) == 3


def test_rebuilding_and_removing_leave_nothing_behind(store):
    Mem0Index((Document(id, f"old {id}") for id in range(120)), run="run", character="mara", store=store)
    index = Mem0Index([BELL, KEY], run="run", character="mara", store=store)
    index.remove("b")
    index.add(Document("c", "soup"))
    assert (stored(store), index.search("bell")) == (["soup", KEY.text], [])


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "mem0", None)
    with pytest.raises(Unavailable, match=r"rashomon\[mem0\]"):
        Mem0Index(run="run", character="mara")
