"""Builds a reply from the events of a stream, and keeps a listener told of it."""

import json
import time
from collections.abc import Callable
from typing import Any

from rashomon.llm import failures
from rashomon.llm.failures import Failure
from rashomon.llm.protocol import SHORTEST_REAL_KEY, content_of, estimate_tokens
from rashomon.llm.reading import well_formed
from rashomon.llm.routes import Route

TICK = 0.2
STOPPED = "stopped"


class Listener:
    """The caller's function. An exception from it waits in `error`, so that the call is still recorded."""

    def __init__(self, listen: Callable[[str], bool]) -> None:
        self.heard = ""
        self.stopped = False
        self.error: Exception | None = None
        self._listen = listen
        self._told_at = time.monotonic()

    @property
    def patience(self) -> float:
        """Seconds until it is told again, though nothing is new."""
        return max(0, self._told_at + TICK - time.monotonic())

    def tell(self, text: str) -> None:
        if self.stopped or (text == self.heard and self.patience):
            return
        self.heard = text
        try:
            self.stopped = self._listen(text) is False
        except Exception as error:
            self.stopped, self.error = True, error
        self._told_at = time.monotonic()


class Draft:
    """What one attempt has streamed so far."""

    def __init__(self, route: Route, max_tokens: int) -> None:
        self.text = ""
        self.is_over = False
        self._route = route
        self._max_tokens = max_tokens
        self._content: str | None = None
        self._reasoning = ""
        self._finish: object = None
        self._usage: object = None
        self._fault: str | None = None

    def add(self, event: str) -> None:
        if event.strip() == "[DONE]":
            self.is_over = True
            if self._content is not None:
                self._finish = self._finish or "stop"
            return
        try:
            chunk = json.loads(event, strict=False)
            if chunk.get("error") or chunk.get("object") == "error":
                self._fault, self.is_over = event, True
                return
            self._usage = chunk.get("usage") or self._usage
            if choices := chunk.get("choices"):
                self._extend(choices[0].get("delta") or {})
                self._finish = choices[0].get("finish_reason") or self._finish
        except ValueError, LookupError, TypeError, AttributeError, RecursionError:
            self._fault, self.is_over = event, True

    def whole(self, breakage: Failure | None) -> str | Failure:
        """The payload that the server would have sent without streaming. Past the finish, a break costs only usage."""
        if self._fault is not None:
            return failures.lost_connection(self._route, self._fault)
        if self._finish is None:
            return breakage or failures.lost_connection(self._route, "the stream ended before the reply did")
        return _payload(self._content, self._finish, self._usage)

    def cut_short(self) -> str:
        tokens = min(self._max_tokens, estimate_tokens(self._reasoning + (self._content or "")))
        return _payload(self.text, STOPPED, {"completion_tokens": tokens})

    def _extend(self, delta: dict[str, Any]) -> None:
        self._reasoning += str(delta.get("reasoning_content") or delta.get("reasoning") or "")
        self._content = (self._content or "") + content_of(delta)
        # The halves of a surrogate pair, like the parts of a key, may come in separate events.
        text = self._content.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        settled = text[:-1] if "\ud800" <= text[-1:] <= "\udbff" else text
        self.text = self._route.scrub_unfinished(well_formed(settled), SHORTEST_REAL_KEY)


def _payload(content: str | None, finish: object, usage: object) -> str:
    return json.dumps({"choices": [{"message": {"content": content}, "finish_reason": finish}], "usage": usage})
