"""Routes that follow a run: the whole of it for the creator, and one character's share for a seat."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic_core import to_json

from rashomon import BadInput, Moment, Passage, Setting
from rashomon.server.access import Caller, TheRun, TheStudio, Token
from rashomon.server.host import Host
from rashomon.server.shapes import Entry
from rashomon.server.sitting import sitting
from rashomon.server.tickets import Ticket

router = APIRouter(tags=["stream"])
TICK = 0.1
"""Real seconds between looks at the log."""
PAGE = 1000
After = Annotated[int, Query(ge=0, description="The last event that the caller has.")]


def _eyes(
    host: TheRun,
    caller: Caller,
    wanted: Annotated[
        str | None, Query(alias="as", description="Only this character's share, in its own count.")
    ] = None,
) -> str | None:
    with host.reading() as reel:
        who = reel.character(wanted) if wanted else None
    if caller and who not in (None, caller.who):
        raise HTTPException(403, "A seat has only its own character's view.")
    return caller.who if caller else who


Eyes = Annotated[str | None, Depends(_eyes)]


@router.get("/setting")
def setting(host: TheRun) -> Setting:
    with host.reading() as reel:
        return reel.setting()


@router.get("/log")
def log(host: TheRun, caller: Caller, eyes: Eyes, after: After = 0) -> list[Entry]:
    """Up to 1,000 events."""
    with host.reading() as reel:
        return list(map(Entry.of, reel.moments(eyes, remembered=bool(caller))[after : after + PAGE]))


@router.get("/passages")
def passages(host: TheRun, caller: Caller, eyes: Eyes) -> list[Passage]:
    if eyes is None and host.player and host.player.retold is not None:
        return host.player.retold[:]
    with host.reading() as reel:
        return reel.passages(eyes, remembered=bool(caller))[:]


@dataclass
class Follower:
    """One viewer's place in a run. Nothing is queued for it: it reads the log as fast as it can take it."""

    host: Host
    eyes: str | None
    seat: Ticket | None
    seq: int
    for_a_page: bool
    _reading: list[Moment] | None = None
    _passages: int = 0
    _framed: int = 0
    _sent: dict[str, str] = field(default_factory=dict)

    def news(self) -> tuple[list[ServerSentEvent], bool]:
        """And whether more is waiting."""
        with self.host.reading() as reel:
            moments, news = reel.moments(self.eyes, remembered=bool(self.seat)), []
            is_another = self._reading is not None and self._reading is not moments
            if is_another or (self.seat and self.seq > len(moments)):
                self.seq = self._passages = 0
                news.append(_message("reset", {}, 0))
            self._reading = moments
            page = moments[self.seq : self.seq + PAGE]
            self.seq += len(page)
            is_behind = self.seq < len(moments)
            worded = (moment for moment in page if not self.for_a_page or any(moment.lines()))
            news += [_message("event", Entry.of(moment), moment.event.seq) for moment in worded]
            if not is_behind:
                news += self._new_passages()
            # A page can draw the present while the past is still arriving. A program gets things in order.
            if self.for_a_page or not is_behind:
                news += self._present(reel.state.seq)
            return news, is_behind

    def _new_passages(self) -> Iterator[ServerSentEvent]:
        for passage in passages(self.host, self.seat, self.eyes)[self._passages :] if self.for_a_page else ():
            self._passages += 1
            yield _message("passage", passage)

    def _present(self, seq: int) -> Iterator[ServerSentEvent]:
        if self.seat:
            yield from self._if_changed("seat", sitting(self.host, self.seat.who))
            return
        if self.for_a_page and seq != self._framed:
            frame = self.host.frame(self.eyes)
            self._framed = frame.seq
            yield _message("frame", frame)
        yield from self._if_changed("status", self.host.status())

    def _if_changed(self, kind: str, content: object) -> Iterator[ServerSentEvent]:
        message = _message(kind, content)
        if message.raw_data and message.raw_data != self._sent.get(kind):
            self._sent[kind] = message.raw_data
            yield message


def _message(kind: str, content: object, seq: int | None = None) -> ServerSentEvent:
    return ServerSentEvent(event=kind, raw_data=to_json(content).decode(), id=None if seq is None else str(seq))


@router.get("/stream", response_class=EventSourceResponse)
async def stream(
    studio: TheStudio,
    host: TheRun,
    caller: Caller,
    token: Token,
    eyes: Eyes,
    after: After = 0,
    last_event_id: Annotated[int | None, Header(ge=0)] = None,
    page: Annotated[bool, Query(description="Add `frame` and `passage`, and leave out events with no words.")] = False,
) -> AsyncIterator[ServerSentEvent]:
    """Sends each `event` in order, and `status` when it changes. A seat gets `seat` in place of that."""
    follower = Follower(host, eyes, caller, after if last_event_id is None else last_event_id, page)
    yield ServerSentEvent(retry=1000)
    while not studio.is_closing and host.path.is_file() and (caller is None or studio.tickets.of(token or "")):
        try:
            news, is_behind = await run_in_threadpool(follower.news)
        except BadInput:  # the save is closed or damaged, as the next request will be told
            return
        for message in news:
            yield message
        await asyncio.sleep(0 if is_behind else TICK)
