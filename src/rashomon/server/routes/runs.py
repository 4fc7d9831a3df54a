"""Routes that play, pause, checkpoint and fork a run, and give out its seats."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request
from pydantic import Field

from rashomon import Checkpoint
from rashomon.server.access import TheRun, TheStudio
from rashomon.server.shapes import Body, Status
from rashomon.server.tickets import Ticket

router = APIRouter(tags=["runs"])
Seq = Annotated[int, Field(ge=1, le=2**53)]


@router.get("/run")
def status(host: TheRun) -> Status:
    return host.status()


@router.post("/run/open")
def make_current(studio: TheStudio, host: TheRun) -> Status:
    studio.make_current(host)
    return host.status()


@router.post("/run/play")
def play(host: TheRun) -> Status:
    host.play()
    return host.status()


@router.post("/run/pause")
def pause(host: TheRun) -> Status:
    if host.player:
        host.player.pause()
    return host.status()


class Choosing(Body):
    option: int


@router.post("/run/choose")
def choose(host: TheRun, body: Choosing) -> Status:
    """Answers the gate that the status shows. A run that was playing goes on."""
    host.do(lambda run: run.choose(body.option))
    return host.status()


class Speed(Body):
    speed: float
    """Simulated seconds to a real one."""


@router.post("/run/speed")
def set_speed(host: TheRun, body: Speed) -> Status:
    host.started().set_speed(body.speed)
    return host.status()


class MindChoice(Body):
    mind: str = Field(min_length=1)


@router.post("/run/minds")
def set_minds(host: TheRun, body: MindChoice) -> Status:
    """Who plays every character that no person plays: `instinct`, `random` or `model`."""
    host.reseat(host.minds(body.mind))
    return host.status()


class Naming(Body):
    name: str | None = Field(None, max_length=200)
    at: Seq | None = None


@router.post("/save")
def checkpoint(host: TheRun, body: Naming | None = None) -> Checkpoint:
    """Names a moment. Every step is stored already."""
    naming = body or Naming()
    return host.do(lambda run: run.checkpoint(naming.name or run.wording.when(run.clock), naming.at))


@router.get("/save")
def checkpoints(host: TheRun) -> list[Checkpoint]:
    return host.status().checkpoints


class Forking(Body):
    at: Seq | None = None
    edited: bool = False
    """Whether to play on under the scenario's files as they are now."""


@router.post("/fork")
def fork(studio: TheStudio, host: TheRun, body: Forking | None = None) -> Status:
    """The fork is paused, and becomes the current run."""
    forking = body or Forking()
    return studio.fork(host, forking.at or host.status().seq, edited=forking.edited).status()


class Seating(Body):
    who: str


@dataclass(frozen=True)
class Invitation:
    run: str
    who: str
    token: str
    link: str


@router.post("/seats")
def give_seat(studio: TheStudio, host: TheRun, body: Seating, request: Request) -> Invitation:
    """Hands a character to a person or a program. Any earlier token for it stops working."""
    with host.reading() as reel:
        who = reel.character(body.who)
    host.change_seats(lambda minds: replace(minds, seats={**minds.seats, who: "person"}))
    token = studio.tickets.issue(Ticket(host.id, who))
    return Invitation(host.id, who, token, f"{request.base_url}#/seat/{token}")


@router.delete("/seats/{who}")
def take_seat_back(studio: TheStudio, host: TheRun, who: str) -> Status:
    with host.reading() as reel:
        who = reel.character(who)
    if who not in host.seats():
        raise HTTPException(404, f"No person plays {who}.")
    studio.tickets.revoke(Ticket(host.id, who))
    host.change_seats(lambda minds: replace(minds, seats={k: mind for k, mind in minds.seats.items() if k != who}))
    return host.status()
