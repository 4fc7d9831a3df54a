"""Puts the routes and the pages together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from rashomon import BadInput
from rashomon.server.access import Access, Gate, creator_only
from rashomon.server.routes import (
    agents,
    chat_memory,
    chat_reach,
    chats,
    chatting,
    compare,
    export,
    game,
    hand,
    lineage,
    models,
    mystery,
    report,
    runs,
    seat,
    stream,
    timeline,
    tribe,
    worlds,
)
from rashomon.server.studio import Studio

PAGES = Path(__file__).parent / "static"


def create_app(studio: Studio, access: Access | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        studio.close()

    app = FastAPI(
        title="Rashomon",
        version=version("rashomon"),
        lifespan=lifespan,
        docs_url=None,  # its page loads from another site
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.studio, app.state.access = studio, access or Access()
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Gate, access=app.state.access)
    app.add_exception_handler(BadInput, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.add_exception_handler(Exception, _own_up)
    of_runs = (runs, game, hand, timeline, agents, lineage, compare, report, export, tribe)
    for routes in (worlds, models, *of_runs, chats, chatting, chat_memory, chat_reach):
        app.include_router(routes.router, prefix="/api", dependencies=[Depends(creator_only)])
    for routes in (seat, stream, mystery):
        app.include_router(routes.router, prefix="/api")
    app.mount("/", StaticFiles(directory=PAGES, html=True, check_dir=False))
    return app


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    """Every refusal is one sentence under `detail`. It never echoes the request, which may hold a key."""
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, fault['loc'][1:] or fault['loc']))}: {fault['msg']}" for fault in error.errors())
        return JSONResponse({"detail": _sendable("; ".join(faults))}, 422)
    return JSONResponse({"detail": _sendable(str(error))}, 400)


async def _own_up(_: Request, __: Exception) -> JSONResponse:
    return JSONResponse({"detail": "The studio has hit a fault of its own. Its terminal has the details."}, 500)


def _sendable(text: str) -> str:
    return text.encode(errors="replace").decode()
