"""Routes for the seat `player` of a mystery. Each answers once it is the player's turn again."""

from fastapi import APIRouter, HTTPException
from pydantic import Field

from rashomon import BadInput, Run, mystery
from rashomon.core.loops import Reset
from rashomon.mystery.records import PLAYER, Upshot
from rashomon.server.access import Seated, TheRun
from rashomon.server.shapes import Body
from rashomon.server.tickets import Ticket

router = APIRouter(prefix="/mystery", tags=["mystery"])


class Attempt(Body):
    """A suggestion's `verb` and `targets`, or only `words`, or both for speech."""

    verb: str | None = None
    targets: list[str] = Field(default_factory=list, max_length=20)
    words: str = Field("", max_length=600)
    turn: str | None = None


class Resetting(Body):
    kind: Reset
    sure: bool = False
    """The developer's reset clears the archive, and is refused without it."""


@router.post("/open")
def open_sheet(seat: Seated, host: TheRun) -> Upshot:
    _require_the_player(seat)
    host.reseat(host.minds())
    return host.do(mystery.carry_on)


@router.post("/act")
def act(seat: Seated, host: TheRun, attempt: Attempt) -> Upshot:
    _require_the_player(seat)
    words = " ".join(attempt.words.split())

    def take(run: Run) -> Upshot:
        if attempt.turn not in (None, mystery.carry_on(run).sheet.turn):
            raise HTTPException(409, run.wording.phrase("seat_no_turn"))
        if attempt.verb:
            return mystery.act(run, attempt.verb, attempt.targets, words)
        if not words:
            raise BadInput("Give a verb, or some words.")
        return mystery.say(run, words)

    return host.do(take)


@router.post("/reset")
def reset(seat: Seated, host: TheRun, body: Resetting) -> Upshot:
    _require_the_player(seat)
    if body.kind == "developer" and not body.sure:
        raise BadInput("The developer's reset clears the archive too. Send 'sure': true to go ahead.")
    return host.do(lambda run: mystery.reset(run, body.kind))


def _require_the_player(seat: Ticket) -> None:
    if seat.who != PLAYER:
        raise HTTPException(403, f"These routes are for the seat '{PLAYER}'.")
