"""Routes for a world that uses the library's tribe: its days, its demonstrations, the hunt and the card."""

from typing import Annotated

from fastapi import APIRouter, Query

from rashomon import tribe
from rashomon.server.access import TheRun
from rashomon.server.shapes import Body
from rashomon.tribe.records import Card, Day, Hunt, Land

router = APIRouter(prefix="/tribe", tags=["tribe"])


@router.get("/land")
def land(host: TheRun) -> Land:
    with host.reading() as reel:
        return tribe.land_of(reel)


@router.get("/day")
def day(
    host: TheRun,
    turn: Annotated[int | None, Query(ge=0, description="By default, the latest.")] = None,
    truth: Annotated[bool, Query(description="Whether to tell what no forager knows.")] = False,
) -> Day:
    with host.reading() as reel:
        return tribe.day_of(reel, turn, truth=truth)


@router.post("/turn")
def play_a_turn(host: TheRun) -> Day:
    """Plays to the end of the next turn, or up to a gate, and answers when that is done."""
    host.reseat(host.minds())
    host.do(tribe.play_a_turn)
    return day(host)


class Somebody(Body):
    who: str


@router.post("/remove")
def remove(host: TheRun, body: Somebody) -> Day:
    host.do(lambda run: tribe.remove(run, body.who))
    return day(host)


class Cutting(Body):
    cut: bool


@router.post("/cut")
def cut(host: TheRun, body: Cutting) -> Day:
    """Cuts communication between the foragers, or restores it."""
    host.do(lambda run: tribe.cut_off(run, cut=body.cut))
    return day(host)


@router.get("/hunt")
def hunt(host: TheRun) -> Hunt:
    """Refused until the first attack is over. Until the hunt starts, it has no lines."""
    with host.reading() as reel:
        return tribe.hunt_of(reel)


@router.post("/hunt/start")
def start_hunt(host: TheRun) -> Hunt:
    return host.do(tribe.start_hunt)


@router.post("/hunt/guess")
def guess(host: TheRun, body: Somebody) -> Hunt:
    return host.do(lambda run: tribe.guess(run, body.who))


@router.get("/card")
def card(host: TheRun) -> Card:
    """Refused until the story has ended."""
    with host.reading() as reel:
        return tribe.card_of(reel)
