import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import onnx
import pytest
from support import cli_json, spawned, write
from tokenizers import Tokenizer, models, pre_tokenizers

from rashomon.recall import Document, Endpoint, Index, Onnx, Unavailable

MEANINGS = {"?": [0, 0], "soup": [1, 0], "boat": [0, 1], "ship": [0.1, 1]}
NOTES = '{"id": 0, "text": "soup"}\n{"id": 1, "text": "boat"}'


@pytest.fixture
def model(tmp_path):
    """A real ONNX model, which looks each word up in MEANINGS."""
    graph = onnx.parser.parse_model(
        '<ir_version: 8, opset_import: ["": 13]>'
        "lookup (int64[1, N] input_ids) => (float[1, N, 2] states) { states = Gather(table, input_ids) }"
    )
    graph.graph.initializer.append(onnx.numpy_helper.from_array(np.float32([*MEANINGS.values()]), "table"))
    (tmp_path / "onnx").mkdir()
    onnx.save(graph, tmp_path / "onnx/model.onnx")
    tokenizer = Tokenizer(models.WordLevel({word: id for id, word in enumerate(MEANINGS)}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    return tmp_path


class Embeddings(BaseHTTPRequestHandler):
    def do_POST(self):
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        self.server.asked.append((self.path, self.headers["Authorization"], texts))
        data = [{"index": index, "embedding": MEANINGS[text]} for index, text in enumerate(texts)]
        status, body = self.server.fault or (200, json.dumps({"data": data[::-1]}))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Embeddings) as server:
        server.asked, server.fault, server.url = [], None, f"http://127.0.0.1:{server.server_port}/v1"
        server.options = ("--vectors", "endpoint", "--model", "small", "--base-url", server.url)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_an_onnx_model_finds_a_synonym(model):
    [line] = cli_json("search", write(NOTES, "n.jsonl"), "ship", "--vectors", "onnx", "--model", model)
    assert line["hits"][0]["id"] == 1


def test_a_broken_model_or_a_missing_extra_is_named(model, monkeypatch):
    (model / "onnx/model.onnx").write_text("not a model")
    with pytest.raises(Unavailable, match="Cannot load"):
        Onnx(str(model))
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(Unavailable, match=r"rashomon\[embeddings\]"):
        Onnx(str(model))


def test_an_endpoint_finds_a_synonym(server, monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "secret-key")
    [line] = cli_json("search", write(NOTES, "n.jsonl"), "ship", *server.options)
    assert line["hits"][0]["id"] == 1
    assert server.asked[0] == ("/v1/embeddings", "Bearer secret-key", ["soup", "boat"])


def test_a_refusal_is_shown_without_the_key(server, monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "secret-key")
    server.fault = 401, "wrong key secret-key"
    result = spawned("search", write(NOTES, "n.jsonl"), "ship", *server.options)
    assert (result.returncode, result.stderr) == (2, f"{server.url} answered 401: wrong key ***\n")


@pytest.mark.parametrize("body", ["<html>", '{"data": []}', '{"data": [{"index": 0, "embedding": null}]}'])
def test_an_index_outlives_a_bad_reply_and_embeds_a_document_only_once(server, body):
    index = Index([Document(0, "boat")], embedder=Endpoint(server.url, "small", use_proxy=False))
    server.fault = 200, body
    with pytest.raises(Unavailable, match="one embedding for each text"):
        index.search("ship")
    server.fault, server.asked = None, []
    assert index.search("ship") == index.search("ship") != []
    assert [texts for *_, texts in server.asked] == [["boat"], ["ship"], ["ship"]]
