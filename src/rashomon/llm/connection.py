"""Carries one request to a server and brings back its response, with no retries."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from rashomon.llm import failures
from rashomon.llm.failures import Failure
from rashomon.llm.routes import Route
from rashomon.llm.streaming import Draft, Listener

if TYPE_CHECKING:
    from openai import APIConnectionError, APIStatusError, AsyncOpenAI, OpenAI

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
        while (left := self._time_left(sent)) > 0:
            try:
                outcome = outcomes.get(timeout=left)
            except queue.Empty:
                continue
            if isinstance(outcome, Exception):
                raise outcome
            return outcome
        return failures.silence(self._route, self._timeout)

    def stream(self, body: dict[str, Any], draft: Draft, listener: Listener) -> str | Failure:
        """As `post`, telling the listener of the draft. Each event counts as a reply for the timeout.

        Only a task can be cancelled, and its connection closed, before the server has answered; hence the event loop.
        """
        from anyio.from_thread import start_blocking_portal

        news: queue.SimpleQueue[str | Future[str | Failure | None]] = queue.SimpleQueue()
        with start_blocking_portal() as portal:
            receiving = portal.start_task_soon(self._receive, body, news.put)
            receiving.add_done_callback(news.put)
            sent = time.monotonic()
            try:
                while not (listener.stopped or draft.is_over):
                    try:
                        event = news.get(timeout=listener.patience)
                    except queue.Empty:
                        if self._time_left(sent) <= 0:
                            return draft.whole(failures.silence(self._route, self._timeout))
                    else:
                        if not isinstance(event, str):
                            outcome = event.result()
                            return outcome if isinstance(outcome, str) else draft.whole(outcome)
                        draft.add(event)
                    listener.tell(draft.text)
            finally:
                receiving.cancel()
        return draft.cut_short() if listener.stopped else draft.whole(None)

    def close(self) -> None:
        with self._opening:
            if self._sdk is not None:
                self._sdk.close()

    def _time_left(self, sent: float) -> float:
        return max(sent, self._last_reply) + self._timeout - time.monotonic()

    def _send(self, sdk: OpenAI, body: dict[str, Any]) -> str | Failure | Exception:
        import openai

        try:
            # The raw call skips the SDK's parameter transforms and response models, which cost most of its CPU.
            payload = sdk.post("/chat/completions", body=body, cast_to=bytes, options={"headers": self._headers})
        except (openai.APIStatusError, openai.APIConnectionError) as error:
            return self._failure(error)
        except Exception as error:
            return error
        self._last_reply = time.monotonic()
        return payload.decode("utf-8-sig", errors="replace")

    async def _receive(self, body: dict[str, Any], deliver: Callable[[str], None]) -> str | Failure | None:
        """None at the end of a stream, or the payload of a server that sent its reply in one piece."""
        import httpx2
        import openai

        try:
            sdk = self._new_sdk(openai.AsyncOpenAI, openai.DefaultAsyncHttpxClient)
        except Exception as error:
            return failures.no_connection(self._route, str(error), waits=())
        try:
            async with sdk:
                options: openai.RequestOptions = {"headers": self._headers_for(sdk)}
                response = await sdk.post(
                    "/chat/completions", body=body, cast_to=httpx2.Response, options=options, stream=True
                )
                response.encoding = "utf-8-sig"
                if "text/event-stream" not in response.headers.get("content-type", "").lower():
                    await response.aread()
                    self._last_reply = time.monotonic()
                    return str(response.text)
                async for event in httpx2.EventSource(response):
                    if event.data:
                        self._last_reply = time.monotonic()
                        deliver(event.data)
        except (openai.APIStatusError, openai.APIConnectionError) as error:
            return self._failure(error)
        except (httpx2.RequestError, OSError) as error:
            return failures.lost_connection(self._route, str(error))
        return None

    def _failure(self, error: APIStatusError | APIConnectionError) -> Failure:
        import openai

        if isinstance(error, openai.APIStatusError):
            response = error.response
            return failures.refusal(
                self._route, response.status_code, response.text, response.headers.get("retry-after")
            )
        kind, reason = type(error.__cause__).__name__, str(error.__cause__ or error)
        if kind == "ConnectTimeout":
            return failures.no_connection(self._route, reason, failures.UNREACHABLE)
        if kind in NEVER_SENT:
            return failures.no_connection(self._route, reason, failures.BROKEN)
        return failures.lost_connection(self._route, reason)

    def _open(self) -> OpenAI:
        with self._opening:
            if self._sdk is None:
                import openai

                self._sdk = self._new_sdk(openai.OpenAI, openai.DefaultHttpxClient)
                self._headers = self._headers_for(self._sdk)
            return self._sdk

    def _new_sdk[Sdk](self, sdk: Callable[..., Sdk], http_client: Callable[..., object]) -> Sdk:
        import openai

        address = self._route.address
        return sdk(
            api_key="unused",  # without one, the SDK would pick a key from the environment
            base_url=address.url,
            default_query=dict(address.query),
            max_retries=0,
            timeout=openai.Timeout(None, connect=CONNECT_TIMEOUT),
            # A system proxy cannot reach this machine's loopback, and a redirect leads to an unchosen server.
            http_client=http_client(trust_env=not address.loopback, follow_redirects=False),
        )

    def _headers_for(self, sdk: OpenAI | AsyncOpenAI) -> dict[str, Any]:
        """The SDK's other headers describe this machine, or come from variables that are meant for OpenAI."""
        import openai

        kept = PLAIN_HEADERS + (OPENAI_HEADERS if self._route.preset.name == "openai" else ())
        omitted = {name: openai.omit for name in sdk.default_headers if name.lower() not in kept}
        return omitted | {"Authorization": self._route.authorization or openai.omit}
