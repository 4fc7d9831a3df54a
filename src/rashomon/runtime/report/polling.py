"""Asks every character what it thinks: the living at the end, and the dead as they died."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from rashomon.core.events import Value
from rashomon.core.notions import affirmed, denied
from rashomon.core.state import State
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.stage import picture_scope
from rashomon.runtime.report.chronicle import Chronicle

Opinion = Literal["believed", "disbelieved", "unsure", "never_heard"]


class Asked(NamedTuple):
    question: str
    about: Value


class Poll:
    def __init__(self, story: Chronicle, questions: Sequence[Asked], claims: Sequence[str]) -> None:
        self._people = story.people
        self._answers: dict[str, dict[str, Value]] = defaultdict(dict)
        self._opinions: dict[tuple[str, str], Opinion] = {}
        for who, state in _last_moments(story) if questions or claims else ():
            scope = picture_scope(story.rules, state, story.save.seed, who)
            for asked in questions:
                own = replace(scope, names={"me": who, "about": asked.about}, memo={})
                self._answers[repr(asked)][who] = story.rules.questions[asked.question].belief(own)
            for claim in claims:
                self._opinions[claim, who] = _opinion(story, scope, claim)

    def answers(self, asked: Asked) -> dict[str, Value]:
        return {who: self._answers[repr(asked)][who] for who in self._people}

    def who(self, opinion: Opinion, claim: str) -> list[str]:
        return [who for who in self._people if self._opinions[claim, who] == opinion]


def _opinion(story: Chronicle, scope: Scope, claim: str) -> Opinion:
    """One can know a thing without being told, but disbelieve only what one has heard."""
    if story.believes(scope, claim):
        return "believed"
    if affirmed(claim) not in scope.insides.inner(scope.names["me"]).stances:
        return "never_heard"
    return "disbelieved" if story.believes(scope, denied(claim)) else "unsure"


def _last_moments(story: Chronicle) -> Iterator[tuple[str, State]]:
    """Public news goes on reaching the pictures of the dead, so the log is folded again as far as the last death."""
    died = {event.data["who"]: event.seq for event in story.events("died") if not story.is_alive(event.data["who"])}
    yield from ((who, story.state) for who in story.people if who not in died)
    dying, dumps = {seq: who for who, seq in died.items()}, dict[int, bytes]()
    state = State(story.rules.registry.folds, dumps.__getitem__)
    for moment in story.save.log() if dying else ():
        state.apply(event := moment.event)
        if event.seq in story.returned_to:
            dumps[event.step] = state.dump()
        if event.seq in dying:
            yield dying.pop(event.seq), state
            if not dying:
                return
