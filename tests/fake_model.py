"""A small OpenAI-compatible server on the loopback interface, for tests."""

import hashlib
import json
import re
import select
import sys
import threading
from contextlib import nullcontext
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

PIECE = 4
ENGLISH = ("Fine weather today.", "Have you eaten yet?", "It is quiet around here.", "I slept badly.", "Any news?")
CHINESE = ("今天天气不错。", "你吃过了吗？", "这里真安静。", "我昨晚没睡好。", "有什么新鲜事？")


@dataclass(frozen=True)
class Answer:
    """What to send back. With a status other than 200, `content` is the error message; `raw` replaces the body.

    A stream waits after `hold_after` characters until the model's `release` is set, and loses its connection after
    `break_after`.
    """

    content: str | None = ""
    finish: str = "stop"
    status: int = 200
    headers: dict = field(default_factory=dict)
    raw: str | None = None
    hold_after: int | None = None
    break_after: int | None = None


class FakeModel:
    """Answers each request after `delay` seconds, `slots` at a time, with an instance of the request's schema.

    `respond(number, body, default_text)` overrides the answer: it returns content, an HTTP status, an `Answer`,
    or None for the default. Numbers start at 1.

    Asked for a stream, it sends `PIECE` characters an event, unless `streams` is off. It sets `held` when a stream
    begins to wait, and `hung_up` if the client then closes the connection.
    """

    def __init__(self, delay=0, respond=None, slots=None, streams=True):
        self.streams = streams
        self.held, self.release, self.hung_up = threading.Event(), threading.Event(), threading.Event()
        self.delay = delay
        self.respond = respond
        self.requests = []
        self.headers = []
        self.peak = 0
        self.prompt_tokens = 0
        self.completion_tokens = 0
        self._in_flight = 0
        self._slots = threading.Semaphore(slots) if slots else nullcontext()
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.model = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def serve(self, body, headers):
        with self._lock:
            self.requests.append(body)
            self.headers.append(headers)
            number = len(self.requests)
            self._in_flight += 1
            self.peak = max(self.peak, self._in_flight)
        try:
            with self._slots:
                self._closing.wait(self.delay)
                answer = self._answer(number, body)
        finally:
            with self._lock:
                self._in_flight -= 1
        if answer.raw is not None:
            return answer, answer.raw
        if answer.status != 200:
            return answer, json.dumps({"error": {"message": answer.content or f"Error {answer.status}"}})
        completion = self._completion(body, answer)
        return answer, _chunks(body, answer, completion) if self.streams and body.get("stream") else json.dumps(
            completion
        )

    def hold(self, connection):
        self.held.set()
        while not (self.release.is_set() or self._closing.is_set()):
            if select.select([connection], [], [], 0.01)[0]:  # all that a client can still send is its close
                self.hung_up.set()
                raise ConnectionAbortedError

    def _answer(self, number, body):
        default = _default_text(body)
        answer = self.respond(number, body, default) if self.respond else None
        if isinstance(answer, Answer):
            return answer
        if isinstance(answer, int):
            return Answer(default if answer == 200 else "", status=answer)
        return Answer(default if answer is None else answer)

    def _completion(self, body, answer):
        limit = body.get("max_tokens") or body.get("max_completion_tokens") or sys.maxsize
        prompt, completion = _tokens(_prompt(body)), min(limit, _tokens(answer.content or ""))
        with self._lock:
            self.prompt_tokens += prompt
            self.completion_tokens += completion
        message = {"role": "assistant", "content": answer.content}
        return {
            "id": "chatcmpl-fake",
            "object": "chat.completion",
            "created": 0,
            "model": body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": answer.finish}],
            "usage": {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": prompt + completion},
        }


class _Server(ThreadingHTTPServer):
    request_queue_size = 512

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # tests kill clients on purpose
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path.partition("?")[0] == "/v1/chat/completions":
            answer, text = self.server.model.serve(body, self.headers)
        else:
            answer, text = Answer(status=404), "Not found"
        if not isinstance(text, str):
            self._stream(answer, text)
            return
        payload = text.encode()
        self.send_response(answer.status)
        for name, value in {"Content-Type": "application/json", **answer.headers}.items():
            self.send_header(name, str(value))
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    def _stream(self, answer, chunks):
        for number, (sent, data) in enumerate(chunks):
            if sent == answer.hold_after:
                self.server.model.hold(self.connection)
            if sent == answer.break_after:
                raise ConnectionAbortedError
            if number == 0:  # as llama.cpp does, it sends no header before its first token
                self.send_response(200)
                self.send_header("Content-Type", "text/event-stream")
                self.send_header("Transfer-Encoding", "chunked")
                self.end_headers()
            event = f"data: {data}\n\n".encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(event), event))
        self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass


def _chunks(body, answer, completion):
    """Each event's data, with the number of characters sent before it."""
    text = answer.content or ""
    cuts = sorted({*range(0, len(text), PIECE), answer.hold_after or 0, answer.break_after or 0, len(text)})
    for start, end in pairwise(cuts):
        yield start, json.dumps({"choices": [{"index": 0, "delta": {"content": text[start:end]}}]})
    yield len(text), json.dumps({"choices": [{"index": 0, "delta": {}, "finish_reason": answer.finish}]})
    if body.get("stream_options", {}).get("include_usage"):
        yield len(text), json.dumps({"choices": [], "usage": completion["usage"]})
    yield len(text), "[DONE]"


def _prompt(body):
    return "\n".join(message["content"] for message in body["messages"])


def _tokens(text):
    return (len(text.encode(errors="replace")) + 3) // 4


def _default_text(body):
    prompt = _prompt(body)
    lines = CHINESE if re.search("[一-鿿]", prompt) else ENGLISH
    seed = hashlib.sha256(prompt.encode()).hexdigest()
    schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
    if schema is None:
        return _pick(lines, seed)
    return json.dumps(_instance(schema, schema, seed, lines), ensure_ascii=False)


def _pick(choices, seed):
    return choices[int.from_bytes(hashlib.sha256(seed.encode()).digest()[:4]) % len(choices)]


def _instance(schema, root, seed, lines):
    """A valid instance of `schema`, the same for the same seed."""
    if "$ref" in schema:
        _, section, name = schema["$ref"].split("/")
        return _instance(root[section][name], root, seed, lines)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        return _pick(schema["enum"], seed)
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return _instance(_pick(branches, seed), root, f"{seed}|", lines)
    kind = schema.get("type", "object" if "properties" in schema else "string")
    match _pick(kind, f"{seed}?") if isinstance(kind, list) else kind:
        case "object":
            fields = schema.get("properties", {})
            return {name: _instance(part, root, f"{seed}.{name}", lines) for name, part in fields.items()}
        case "array":
            length = max(schema.get("minItems", 0), min(schema.get("maxItems", 1), _pick((0, 1), seed)))
            return [_instance(schema.get("items", {}), root, f"{seed}.{n}", lines) for n in range(length)]
        case "integer" | "number":
            low = schema.get("minimum", min(0, schema.get("maximum", 0)))
            return min(low + _pick(range(4), seed), schema.get("maximum", low + 3))
        case "boolean":
            return _pick((False, True), seed)
        case "null":
            return None
    return _pick(lines, seed).ljust(schema.get("minLength", 0), ".")[: schema.get("maxLength")]
