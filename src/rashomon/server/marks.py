"""The moments of a run that are worth turning to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rashomon import Moment
from rashomon.core.events import STARTLING
from rashomon.runtime.undoing import Undone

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
