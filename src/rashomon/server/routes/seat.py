"""Routes for whoever holds a seat's token."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, HTTPException
from pydantic import Field

from rashomon import BadInput, Offer, Reading, Run, View
from rashomon.minds.menu import Menu
from rashomon.server.access import Seated, TheRun
from rashomon.server.shapes import Body
from rashomon.server.sitting import Sitting, sitting

router = APIRouter(prefix="/seat", tags=["seat"])


class Move(Body):
    """An act from the turn's choices, or only `words`, which are said to whoever they call by name, or else to all."""

    verb: str | None = None
    targets: list[str] = Field(default_factory=list, max_length=20)
    words: str = Field("", max_length=600)
    gesture: str = Field("", max_length=120)
    turn: int | None = None
    reading: Literal["as_read", "mere_talk"] | None = None
    """Whether the words assert what is read into them. By default they do, unless the reading is a model's guess."""


@dataclass(frozen=True)
class Understanding:
    lines: list[str]
    """What the words would assert, ask or do. It is empty for mere talk."""
    is_a_lie: bool
    is_a_guess: bool


@router.get("")
def view(seat: Seated, host: TheRun) -> Sitting:
    return sitting(host, seat.who)


@router.post("/read")
def read(seat: Seated, host: TheRun, move: Move) -> Understanding:
    """How the engine reads typed words. It changes nothing."""
    reading = host.do(lambda run: _reading(run, seat.who, move))
    return Understanding(list(reading.lines), bool(reading.lies), reading.is_a_guess)


@router.post("/act")
def act(seat: Seated, host: TheRun, move: Move) -> Sitting:
    """Answers the open turn. The answer is stored at once, and is carried out when it falls due."""

    def answer(run: Run) -> None:
        if move.words.strip():
            reading = _reading(run, seat.who, move)
            as_read = move.reading == "as_read" or (move.reading is None and not reading.is_a_guess)
            proposal = reading.proposal if as_read else reading.mere_talk
        elif offer := _offer(_asked(run, seat.who, move), move):
            proposal = offer.accept()
        else:
            raise BadInput("Give a verb, or some words.")
        run.answer(proposal._replace(gesture=" ".join(move.gesture.split())), seat.who)

    host.do(answer)
    return sitting(host, seat.who)


def _asked(run: Run, who: str, move: Move) -> View:
    view = run.turns.get(who)
    if view is None or move.turn not in (None, view.now):
        raise HTTPException(409, run.wording.phrase("seat_no_turn"))
    return view


def _offer(view: View, move: Move) -> Offer | None:
    if move.verb is None:
        return None
    exact = (offer for offer in view.offers if (offer.verb, list(offer.targets)) == (move.verb, move.targets))
    if offer := next(exact, None) or Menu(view).find(" ".join([move.verb, *move.targets])):
        return offer
    raise BadInput(view.wording.phrase("seat_not_offered", act=" ".join([move.verb, *move.targets])))


def _reading(run: Run, who: str, move: Move) -> Reading:
    return run.interpret(" ".join(move.words.split()), _offer(_asked(run, who, move), move), who)
