"""Routes for talking. Each answers when the turn is over, and `activity` streams the reply meanwhile."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.sse import EventSourceResponse
from pydantic import ConfigDict, Field

from rashomon.companion.chat import LONGEST_TEXT, SHOWN
from rashomon.companion.records import Activity, Settings, Sheet, Trace
from rashomon.server.access import TheStudio
from rashomon.server.routes.chats import TheChat
from rashomon.server.shapes import Body

TICK = 0.04
router = APIRouter(prefix="/chats/{chat}", tags=["companion"])


class Words(Body):
    model_config = ConfigDict(str_max_length=LONGEST_TEXT)

    text: str


class Approval(Body):
    call: int
    approved: bool


class Swiping(Body):
    take: int


class BadCase(Body):
    exchange: int
    note: str = ""
    has: list[str] = Field(default_factory=list, max_length=20)
    lacks: list[str] = Field(default_factory=list, max_length=20)


@router.get("")
def sheet(held: TheChat, most: Annotated[int, Query(ge=1, le=10**6)] = SHOWN) -> Sheet:
    return held.chat.sheet(most)


@router.get("/activity", response_class=EventSourceResponse)
async def activity(studio: TheStudio, held: TheChat) -> AsyncIterator[Activity]:
    """Sent at once, and then whenever it changes."""
    sent = None
    while not (studio.is_closing or held.is_closed):
        if (now := held.activity) != sent:
            yield (sent := now)
        await asyncio.sleep(TICK)


@router.post("/say")
def say(held: TheChat, body: Words) -> Sheet:
    return held.do(lambda chat: chat.say(body.text))


@router.post("/approve")
def approve(held: TheChat, body: Approval) -> Sheet:
    return held.do(lambda chat: chat.approve(body.call, approved=body.approved))


@router.post("/regenerate")
def regenerate(held: TheChat) -> Sheet:
    return held.do(lambda chat: chat.regenerate())


@router.post("/continue")
def go_on(held: TheChat) -> Sheet:
    return held.do(lambda chat: chat.go_on())


@router.post("/swipe")
def swipe(held: TheChat, body: Swiping) -> Sheet:
    return held.do(lambda chat: chat.swipe(body.take))


@router.post("/stop")
def stop(held: TheChat) -> None:
    """What has arrived of the reply is kept."""
    held.stop()


@router.put("/messages/{message}")
def edit(held: TheChat, message: int, body: Words) -> Sheet:
    return held.do(lambda chat: chat.edit(message, body.text))


@router.put("/summary")
def summarise(held: TheChat, body: Words) -> Sheet:
    return held.do(lambda chat: chat.summarise(body.text))


@router.patch("/settings")
def configure(held: TheChat, body: Settings) -> Sheet:
    """Only the fields that are sent change."""
    changes: dict[str, Any] = body.model_dump(exclude_unset=True)
    return held.do(lambda chat: chat.configure(**changes))


@router.get("/trace/{exchange}")
def trace(held: TheChat, exchange: int) -> Trace:
    return held.chat.trace(exchange)


@router.post("/bad-cases")
def flag(held: TheChat, body: BadCase) -> Sheet:
    return held.do(lambda chat: chat.flag(body.exchange, body.note, body.has, body.lacks))
