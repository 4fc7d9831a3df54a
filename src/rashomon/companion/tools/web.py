"""A tool that searches the web through the user's own SearXNG."""

import json
import time
from contextlib import suppress
from typing import Annotated, Any

import httpx2
from pydantic import StringConstraints

from rashomon.companion.tools.tool import Tool, from_function
from rashomon.core.errors import BadInput
from rashomon.llm import SetupError
from rashomon.llm.address import Address
from rashomon.llm.environment import Setting

TIMEOUT = 15
MOST_BYTES = 2_000_000
MOST_RESULTS = 5
LONGEST_FIELD = 500
CURES = {
    401: "Put its login in the address, as user:password@host.",
    403: "Its JSON format is probably off: add json to search.formats in its settings.yml.",
    404: "Check the address.",
    429: "Its limiter refused the search. Try later, or switch the limiter off.",
}

Query = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class SearchFailed(Exception):
    """The message names the cause and the cure."""


def web_search(address: str) -> Tool:
    server = web_address(address, "The SearXNG address")

    def search(query: Query) -> str:
        """Search the web."""
        return _results(server, _fetch(server, query))

    return from_function(search, "leaves", "web_search")


def web_address(text: str, name: str) -> Address:
    """The refusal leaves the text out, since a password could be anywhere in it."""
    with suppress(SetupError, httpx2.InvalidURL, ValueError):
        address = Address.parse(Setting(name, text))
        if httpx2.URL(address.url).host.encode("idna"):
            return address
    raise BadInput(f"{name} is malformed. Write it like http://127.0.0.1:8888, and / ? # in a password as %2F %3F %23.")


def _fetch(server: Address, query: str) -> bytes:
    url = f"{server.url.removesuffix('/search')}/search"
    parameters = dict(server.query) | {"q": query, "format": "json"}
    deadline, body = time.monotonic() + TIMEOUT, bytearray()
    try:
        with httpx2.stream(
            "GET",
            url,
            params=parameters,
            auth=server.login,
            timeout=TIMEOUT,
            follow_redirects=False,
            trust_env=not server.loopback,  # a system proxy cannot reach this machine's loopback
        ) as response:
            if (status := response.status_code) != 200:
                moved = "Redirects are not followed: set the address that it leads to."
                cure = moved if 300 <= status < 400 else CURES.get(status, "Check its log.")
                raise SearchFailed(f"{server.url} answered {status}. {cure}")
            for piece in response.iter_bytes():
                body += piece
                if len(body) > MOST_BYTES:
                    raise SearchFailed(f"{server.url} sent more than {MOST_BYTES:,} bytes. Check the address.")
                if time.monotonic() > deadline:
                    raise httpx2.ReadTimeout("")
    except httpx2.TimeoutException:
        raise SearchFailed(f"{server.url} did not answer in {TIMEOUT:g} seconds. Try later.") from None
    except httpx2.RequestError as error:
        kind = type(error).__name__
        raise SearchFailed(f"{server.url} cannot be reached ({kind}). Start SearXNG, or check the address.") from None
    return bytes(body)


def _results(server: Address, body: bytes) -> str:
    try:
        data = json.loads(body.decode("utf-8-sig", errors="replace"))
        hits = [hit for hit in data["results"] if hit.get("url")][:MOST_RESULTS]
    except ValueError, LookupError, TypeError, AttributeError, RecursionError:
        raise SearchFailed(f"{server.url} did not answer as SearXNG does. Check the address.") from None
    if not hits and data.get("unresponsive_engines"):
        raise SearchFailed("Nothing was found, and some of SearXNG's engines did not answer. Try later.")
    return "\n\n".join(f"{number}. {_entry(hit)}" for number, hit in enumerate(hits, 1)) or "Nothing was found."


def _entry(hit: dict[str, Any]) -> str:
    lines = (_line(str(hit.get(field) or "")) for field in ("title", "url", "content"))
    return "\n".join(filter(None, lines))


def _line(text: str) -> str:
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= LONGEST_FIELD else f"{line[:LONGEST_FIELD]}…"
