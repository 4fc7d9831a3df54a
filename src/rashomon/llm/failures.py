"""Says what a failed call means: its cause, its cure, and whether to try again."""

import json
import math
import re
import time
from contextlib import suppress
from dataclasses import dataclass

from rashomon.llm.reading import well_formed
from rashomon.llm.routes import Route

LONGEST_WAIT = 60
NO_CREDIT = re.compile(r"insufficient.(quota|balance|credit)|credit balance|arrearage|余额不足|欠费", re.IGNORECASE)
TOO_LONG = re.compile(
    r"context.(length|size|window)|(prompt|input) is too long|maximum.model.length|range of input length"
    r"|input token count",
    re.IGNORECASE,
)
BAD_KEY = re.compile(r"api.key.(not.valid|invalid)|(invalid|valid|incorrect).api.key", re.IGNORECASE)

# The waits, in seconds, before each further try.
BROKEN = (0.25, 0.5, 1, 2, 4)
BUSY = (0.5, 1, 2, 4, 8, 15, 30, 30, 30)
UNREACHABLE = (0.25,)  # each try has already waited for a connection


@dataclass(frozen=True)
class Failure:
    """`complaint` is set when the server rejected the form of the request, so that another form may do."""

    cause: str
    cure: str
    waits: tuple[float, ...] = ()
    retry_after: float = 0
    reached: bool = True
    maybe_billed: bool = False
    complaint: str | None = None


def refusal(route: Route, status: int, payload: str, retry_after: str | None) -> Failure:
    cause = f"{route.address.url} answered {status} for {route.model}{_quote(route, payload)}"
    if status == 402 or (status < 500 and NO_CREDIT.search(payload)):
        return Failure(cause, "The account has no credit. Add some, or choose another model.")
    if status in (401, 403) or (status == 400 and BAD_KEY.search(payload)):
        return Failure(cause, f"The key is missing, wrong or not allowed this model. {route.key_advice}")
    if status in (404, 405) or status < 400:
        return Failure(cause, "Check the model's name and the address, which usually ends in /v1.")
    if status == 413 or (status != 429 and TOO_LONG.search(payload)):
        return Failure(cause, "The prompt is too long. Give the server a larger context, or choose another model.")
    if status in (408, 429) or status >= 500:
        wait = _seconds(retry_after)
        if wait > LONGEST_WAIT:
            return Failure(cause, f"The server asks for a wait of {wait:.0f} seconds. Resume after that.")
        if status in (429, 503, 529):
            return Failure(cause, "The server stays busy. Resume later, or lower --concurrency.", BUSY, wait)
        return Failure(cause, "The server keeps failing. Check its log or status page, then resume.", BROKEN, wait)
    cure = "Change the option that the server names, or choose another model."
    return Failure(cause, cure, complaint=payload if status in (400, 422) else None)


def not_a_completion(route: Route, payload: str) -> Failure:
    return Failure(
        f"{route.address.url} answered with something other than a chat completion{_quote(route, payload)}",
        "Check that the address is that of an OpenAI-compatible API; it usually ends in /v1.",
    )


def no_connection(route: Route, reason: str, waits: tuple[float, ...]) -> Failure:
    return Failure(
        f"{route.address.url} cannot be reached{_quote(route, reason)}",
        "Start the server, or check the address, the network and any proxy.",
        waits,
        reached=False,
    )


def lost_connection(route: Route, reason: str) -> Failure:
    return Failure(
        f"The connection to {route.address.url} broke{_quote(route, reason)}",
        "Check the server and the network, then resume.",
        BROKEN,
        maybe_billed=True,
    )


def silence(route: Route, timeout: float) -> Failure:
    """Not tried again: the server may still be working on the call, and would be paid twice."""
    return Failure(
        f"{route.address.url} answered nothing for {timeout:g} seconds.",
        "Check the server, or choose a faster model or a longer timeout.",
        maybe_billed=True,
    )


def _quote(route: Route, payload: str) -> str:
    """The server's own words, short and safe to print, as the end of a sentence."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        data = json.loads(payload)
        error = (data[0] if isinstance(data, list) else data)["error"]
        payload = str(error["message"] if isinstance(error, dict) else error)
    safe = route.scrub_parts(route.scrub(well_formed(payload))[:1000])
    printable = "".join(char if char.isprintable() else " " for char in safe[:300])
    words = " ".join(printable.split()).rstrip(".")
    return f": {words}." if words else "."


def _seconds(retry_after: str | None) -> float:
    """Retry-After is a number of seconds or a date."""
    from email.utils import parsedate_to_datetime

    with suppress(ValueError):
        seconds = float(retry_after or 0)
        return max(0, seconds) if math.isfinite(seconds) else 0
    with suppress(ValueError, OverflowError):
        return max(0, parsedate_to_datetime(retry_after or "").timestamp() - time.time())
    return 0
