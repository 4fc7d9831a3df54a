"""What is asked, answered and paid, and the ledger that keeps it."""

import threading
from dataclasses import dataclass
from typing import Any, Literal, Protocol


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    """One question for a model. A `key` that the ledger has a reply for is never asked again."""

    key: str
    purpose: str
    character: str | None
    messages: tuple[Message, ...]
    schema: dict[str, Any] | None = None


@dataclass(frozen=True)
class Reply:
    """The content of a completion, and the server's `finish_reason`, or `stopped` if a listener ended it."""

    text: str
    finish: str


@dataclass(frozen=True)
class Call:
    """One request that reached a server. Cached tokens are a part of the prompt tokens; `cost` is in US dollars."""

    purpose: str
    character: str | None
    model: str
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int
    cost: float | None
    answered: bool = True


class Ledger(Protocol):
    """Where calls are kept. Every method may be called from several threads at once."""

    def stored_reply(self, key: str) -> Reply | None: ...

    def record_request(self, request: Request) -> None:
        """Called before the request is first sent."""

    def record_call(self, key: str, call: Call, reply: Reply | None) -> None:
        """Called for each attempt, before its reply is used."""

    def calls(self) -> list[Call]: ...


class MemoryLedger:
    """A ledger that lasts as long as the process."""

    def __init__(self) -> None:
        self.requests: dict[str, Request] = {}
        self._replies: dict[str, Reply] = {}
        self._calls: list[Call] = []
        self._lock = threading.Lock()

    def stored_reply(self, key: str) -> Reply | None:
        with self._lock:
            return self._replies.get(key)

    def record_request(self, request: Request) -> None:
        with self._lock:
            self.requests[request.key] = request

    def record_call(self, key: str, call: Call, reply: Reply | None) -> None:
        with self._lock:
            self._calls.append(call)
            if reply is not None:
                self._replies[key] = reply

    def calls(self) -> list[Call]:
        with self._lock:
            return list(self._calls)
