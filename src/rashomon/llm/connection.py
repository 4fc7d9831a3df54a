"""Carries one request to a server and brings back its response, with no retries."""

import queue
import threading
import time
from typing import TYPE_CHECKING, Any

from rashomon.llm import failures
from rashomon.llm.failures import Failure
from rashomon.llm.routes import Route

if TYPE_CHECKING:
    from openai import OpenAI

CONNECT_TIMEOUT = 5
NEVER_SENT = ("ConnectError", "ProxyError", "UnsupportedProtocol", "LocalProtocolError")
PLAIN_HEADERS = ("accept", "content-type", "user-agent")
OPENAI_HEADERS = ("openai-organization", "openai-project")


class Connection:
    def __init__(self, route: Route, timeout: float) -> None:
        self._route = route
        self._timeout = timeout
        self._sdk: OpenAI | None = None
        self._headers: dict[str, Any] = {}
        self._opening = threading.Lock()
        self._last_reply = 0.0

    def post(self, body: dict[str, Any]) -> str | Failure:
        """The payload of a successful response.

        The timeout runs from the server's last reply to anyone, so a call that waits in the queue of a slow
        server is not given up. A socket's timeout cannot be put back like that, hence the thread.
        """
        try:
            sdk = self._open()
        except Exception as error:  # an odd host name or proxy setting; the HTTP library has no one type for them
            return failures.no_connection(self._route, str(error), waits=())
        outcomes: queue.SimpleQueue[str | Failure | Exception] = queue.SimpleQueue()
        threading.Thread(target=lambda: outcomes.put(self._send(sdk, body)), daemon=True).start()
        sent = time.monotonic()
        while (left := max(sent, self._last_reply) + self._timeout - time.monotonic()) > 0:
            try:
                outcome = outcomes.get(timeout=left)
            except queue.Empty:
                continue
            if isinstance(outcome, Exception):
                raise outcome
            return outcome
        return failures.silence(self._route, self._timeout)

    def close(self) -> None:
        with self._opening:
            if self._sdk is not None:
                self._sdk.close()

    def _send(self, sdk: OpenAI, body: dict[str, Any]) -> str | Failure | Exception:
        import openai

        try:
            # The raw call skips the SDK's parameter transforms and response models, which cost most of its CPU.
            payload = sdk.post("/chat/completions", body=body, cast_to=bytes, options={"headers": self._headers})
        except openai.APIStatusError as error:
            response = error.response
            return failures.refusal(
                self._route, response.status_code, response.text, response.headers.get("retry-after")
            )
        except openai.APIConnectionError as error:
            kind, reason = type(error.__cause__).__name__, str(error.__cause__ or error)
            if kind == "ConnectTimeout":
                return failures.no_connection(self._route, reason, failures.UNREACHABLE)
            if kind in NEVER_SENT:
                return failures.no_connection(self._route, reason, failures.BROKEN)
            return failures.lost_connection(self._route, reason)
        except Exception as error:
            return error
        self._last_reply = time.monotonic()
        return payload.decode("utf-8-sig", errors="replace")

    def _open(self) -> OpenAI:
        with self._opening:
            if self._sdk is None:
                import openai

                address = self._route.address
                self._sdk = openai.OpenAI(
                    api_key="unused",  # without one, the SDK would pick a key from the environment
                    base_url=address.url,
                    default_query=dict(address.query),
                    max_retries=0,
                    timeout=openai.Timeout(None, connect=CONNECT_TIMEOUT),
                    # A system proxy cannot reach this machine's loopback, and a redirect leads to an unchosen server.
                    http_client=openai.DefaultHttpxClient(trust_env=not address.loopback, follow_redirects=False),
                )
                # The SDK's other headers describe this machine, or come from variables that are meant for OpenAI.
                kept = PLAIN_HEADERS + (OPENAI_HEADERS if self._route.preset.name == "openai" else ())
                self._headers = {name: openai.omit for name in self._sdk.default_headers if name.lower() not in kept}
                self._headers["Authorization"] = self._route.authorization or openai.omit
            return self._sdk
