"""Routes that turn to any moment of a run, and list the moments worth turning to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Query

from rashomon import Moment
from rashomon.core.events import STARTLING
from rashomon.runtime.undoing import Undone
from rashomon.server.access import At, TheRun
from rashomon.server.shapes import Frame

router = APIRouter(tags=["timeline"])
Kind = Literal["phase", "death", "vote", "hand", "ending", "shock"]
MOST_MARKS = 300
_KINDS: dict[str, Kind] = {
    "phase_change": "phase",
    "died": "death",
    "vote_complete": "vote",
    "intervened": "hand",
    "ended": "ending",
    "went_back": "shock",
}


@dataclass(frozen=True)
class Mark:
    seq: int
    clock: int
    kind: Kind
    text: str
    ballots: dict[str, str]
    """Of a vote, by voter."""
    undone: bool


@router.get("/scene")
def scene(
    host: TheRun,
    at: At = None,
    time: Annotated[int | None, Query(ge=0, description="Log time in milliseconds, in place of `at`.")] = None,
    eyes: Annotated[str | None, Query(alias="as", description="Draw it as this character believes it.")] = None,
) -> Frame:
    with host.reading() as reel:
        return host.frame(eyes, at if time is None else reel.seq_at(time))


@router.get("/timeline")
def timeline(host: TheRun) -> list[Mark]:
    """Of a long run, shocks are left out, and then the earliest marks."""
    with host.reading() as reel:
        return thinned(list(marks_in(reel.moments())))[-MOST_MARKS:]


def thinned(marks: list[Mark]) -> list[Mark]:
    return marks if len(marks) <= MOST_MARKS else [mark for mark in marks if mark.kind != "shock"]


def marks_in(moments: Sequence[Moment]) -> Iterator[Mark]:
    ballots: dict[str, str] = {}
    undone = Undone.by_corrections(moment.event for moment in moments)
    for moment in moments:
        event = moment.event
        if event.type == "voted" and event.actor and isinstance(event.data.get("target"), str):
            ballots[event.actor] = event.data["target"]
        is_a_shock = event.salience > STARTLING and event.type not in ("said", "published")
        if kind := _KINDS.get(event.type, "shock" if is_a_shock else None):
            if text := moment.wording.sentences(*(line.text for line in moment.lines())):
                yield Mark(event.seq, moment.clock, kind, text, ballots if kind == "vote" else {}, event in undone)
            ballots = {} if kind == "vote" else ballots
