"""One MCP server's session, which stays open on a background event loop and is called from ordinary threads."""

import json
import logging
import math
import os
import tempfile
from concurrent.futures import CancelledError, Future
from contextlib import AsyncExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TextIO

import anyio
import httpx2
from anyio.from_thread import BlockingPortal
from pydantic import BaseModel

from rashomon.companion.tools.tool import Arguments
from rashomon.companion.tools.web import web_address
from rashomon.core.errors import BadInput

if TYPE_CHECKING:
    from mcp import Client, types

START_TIMEOUT = 30
CALL_TIMEOUT = 60
LONGEST_RESULT = 20_000
LONGEST_REASON = 300
SHORTEST_SECRET = 6
NO_TELEMETRY = {"OTEL_SDK_DISABLED": "true"}


class McpFailed(Exception):
    """A server could not be used, or its tool reported an error."""


class Entry(BaseModel, frozen=True, coerce_numbers_to_str=True):
    """Other fields are ignored, since other programs share the file."""

    command: str = ""
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str = "."
    url: str = ""
    headers: dict[str, str] = {}
    type: str = ""
    disabled: Literal[False] = False


def prepare_sdk() -> None:
    os.environ.update(NO_TELEMETRY)
    try:
        import mcp  # noqa: F401
    except ImportError:
        raise BadInput("MCP servers need the MCP SDK. Install it with: pip install 'rashomon[mcp]'") from None
    for name in ("mcp", "client"):  # with no handler, the SDK's tracebacks would reach the terminal
        if not (logger := logging.getLogger(name)).handlers:
            logger.addHandler(logging.NullHandler())


class Session:
    """It begins to connect at once, and ends with the portal. `listing` gives its tools, or McpFailed."""

    def __init__(self, name: str, entry: Entry, folder: Path, portal: BlockingPortal) -> None:
        self.name = name
        self.listing: Future[list[types.Tool]] = Future()
        self._entry, self._folder, self._portal = entry, folder, portal
        self._address = web_address(entry.url, "The url") if entry.url else None
        self._client: Client | None = None
        portal.start_task_soon(self._keep_open)

    def call(self, tool: str, arguments: Arguments) -> str:
        if (client := self._client) is None:
            raise McpFailed(f"The session with {self.name} has ended. Start the chat again to open a new one.")

        async def ask() -> types.CallToolResult:
            with anyio.fail_after(CALL_TIMEOUT):
                return await client.call_tool(tool, dict(arguments))

        try:
            result = self._portal.call(ask)
        except TimeoutError, CancelledError:
            raise McpFailed(f"{self.name} did not answer in time. The tool may still have run.") from None
        except Exception as error:
            raise McpFailed(f"{self.name} failed: {self._reason(error)}.") from None
        if result.is_error:
            raise McpFailed(self._scrub(_text(result)) or "The tool failed, and gave no reason.")
        return _text(result)

    async def _keep_open(self) -> None:
        with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as stderr:
            try:
                with anyio.move_on_after(START_TIMEOUT) as starting:
                    async with AsyncExitStack() as stack:
                        self._client = await self._connect(stack, stderr)
                        tools = await _list_tools(self._client)
                        starting.deadline = math.inf
                        self.listing.set_result(tools)
                        await anyio.sleep_forever()
                reason = f"no answer in {START_TIMEOUT:g} seconds"
            except Exception as error:
                reason = self._reason(error)
            finally:
                self._client = None
            if not self.listing.done():
                stderr.seek(max(0, stderr.seek(0, os.SEEK_END) - LONGEST_RESULT))
                last = self._scrub(stderr.read()).strip().rpartition("\n")[2]
                said = f" Its last words: {_brief(last)}." if last else ""
                self.listing.set_exception(McpFailed(f"It did not start: {reason}.{said} Check its entry."))

    async def _connect(self, stack: AsyncExitStack, stderr: TextIO) -> Client:
        from mcp import Client, StdioServerParameters, stdio_client
        from mcp.client.streamable_http import streamable_http_client

        entry, address = self._entry, self._address
        if address is None:
            # To these variables the SDK adds only a few harmless ones, such as PATH and HOME.
            cwd = self._folder / Path(entry.cwd).expanduser()
            child = StdioServerParameters(command=entry.command, args=entry.args, env=NO_TELEMETRY | entry.env, cwd=cwd)
            return await stack.enter_async_context(Client(stdio_client(child, stderr)))
        http = httpx2.AsyncClient(
            headers={name: value.strip() for name, value in entry.headers.items()},
            timeout=httpx2.Timeout(START_TIMEOUT, read=None),
            trust_env=not address.loopback,
        )
        await stack.enter_async_context(http)
        transport = streamable_http_client(entry.url.strip(), http_client=http, keep_open_on_network_error=True)
        return await stack.enter_async_context(Client(transport))

    def _reason(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        return _brief(self._scrub(str(error))) or type(error).__name__

    def _scrub(self, text: str) -> str:
        secrets = [*self._entry.env.values(), *(value.rpartition(" ")[2] for value in self._entry.headers.values())]
        if address := self._address:
            text = text.replace(self._entry.url, address.url)
            secrets += [*(address.login or ()), *(value for _, value in address.query)]
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= SHORTEST_SECRET:
                text = text.replace(secret, "***")
        return text


async def _list_tools(client: Client) -> list[types.Tool]:
    page = await client.list_tools()
    tools = list(page.tools)
    while page.next_cursor:
        page = await client.list_tools(cursor=page.next_cursor)
        tools += page.tools
    return tools


def _text(result: types.CallToolResult) -> str:
    text = "\n".join(map(_block_text, result.content))
    if not text and result.structured_content is not None:
        text = json.dumps(result.structured_content, ensure_ascii=False)
    if len(text) > LONGEST_RESULT:
        return f"{text[:LONGEST_RESULT]}\n[Only the first {LONGEST_RESULT:,} characters are shown.]"
    return text


def _block_text(block: types.ContentBlock) -> str:
    if block.type == "text":
        return block.text
    if block.type == "resource":
        return str(getattr(block.resource, "text", block.resource.uri))
    return str(block.uri) if block.type == "resource_link" else f"[{block.type}, not shown]"


def _brief(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:LONGEST_REASON].rstrip(".")
