"""Who is calling: the creator, someone at a seat, or a stranger."""

import ipaddress
import secrets
import socket
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, HTTPException, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rashomon.server.host import Host
from rashomon.server.studio import Studio
from rashomon.server.tickets import Ticket

SAFE_PAGES = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'self'; form-action 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def is_loopback(name: str) -> bool:
    return name == "localhost" or bool((address := _address(name)) and address.is_loopback)


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


@dataclass(frozen=True)
class Access:
    """With no token, it answers to loopback's names only, and whoever shows no token is the creator."""

    token: str | None = None
    hosts: tuple[str, ...] = ()
    """Names to answer to besides the machine's own, such as that of a proxy."""

    def objection(self, headers: Headers, path: str) -> str | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._answers_to(host):
            return f"This studio does not answer to the host '{host}'. To let it: rashomon serve --allow-host NAME"
        is_foreign = origin is not None and origin not in (f"http://{host}", f"https://{host}")
        if is_foreign or (path.startswith("/api") and headers.get("sec-fetch-site") in ("cross-site", "same-site")):
            return "Pages from another origin may not use this studio."
        return None

    def _answers_to(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        # Another site can point a name of its own at this machine, but cannot borrow an address.
        own = {socket.gethostname().lower(), f"{socket.gethostname().lower()}.local", *map(str.lower, self.hosts)}
        return is_loopback(name) or bool(self.token and (_address(name) or name in own))


@dataclass(frozen=True)
class Gate:
    """Turns away foreign hosts and origins before any route sees them, and forbids pages to load from elsewhere."""

    app: ASGIApp
    access: Access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SAFE_PAGES)
                headers.setdefault("Cache-Control", "no-store" if scope["path"].startswith("/api") else "no-cache")
            await send(message)

        objection = scope["type"] == "http" and self.access.objection(Headers(scope=scope), scope["path"])
        await (JSONResponse({"detail": objection}, 403) if objection else self.app)(scope, receive, send_safely)


async def _studio(request: Request) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


TheStudio = Annotated[Studio, Depends(_studio)]


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    request: Request,
) -> str | None:
    """The query is for `EventSource` and links, which cannot send a header. Any other header is a wrong token."""
    return bearer.credentials if bearer else request.query_params.get("token", request.headers.get("authorization"))


Token = Annotated[str | None, Depends(_token)]


async def _caller(request: Request, studio: TheStudio, token: Token) -> Ticket | None:
    """None for the creator."""
    own: str | None = request.app.state.access.token
    if token is None and own is None:
        return None
    if token and own and secrets.compare_digest(token.encode(), own.encode()):
        return None
    if token and (ticket := studio.tickets.of(token)):
        return ticket
    reason = "This studio needs a token." if token is None else "That token is wrong, or its seat was given up."
    raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})


Caller = Annotated[Ticket | None, Depends(_caller)]


async def creator_only(caller: Caller) -> None:
    if caller:
        raise HTTPException(403, "A seat has only its character's view: use /api/seat and /api/stream.")


async def _seat(caller: Caller) -> Ticket:
    if caller is None:
        raise HTTPException(403, "This route is for a seat's token. Get one with POST /api/seats.")
    return caller


Seated = Annotated[Ticket, Depends(_seat)]


def _host(
    studio: TheStudio,
    caller: Caller,
    run: Annotated[str | None, Query(description="By default, the current one.")] = None,
) -> Host:
    if caller and run not in (None, caller.run):
        raise HTTPException(403, "That seat is in another run.")
    return studio.host(caller.run if caller else run)


TheRun = Annotated[Host, Depends(_host)]
At = Annotated[int | None, Query(ge=1, le=2**53, description="An event's number. By default, the latest.")]
