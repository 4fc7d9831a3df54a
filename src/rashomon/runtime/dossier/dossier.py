"""Answers an inspector's questions about one character at one moment."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from rashomon.core.errors import BadInput
from rashomon.core.state import State
from rashomon.core.view import WAIT
from rashomon.runtime.dossier.curves import curves
from rashomon.runtime.dossier.decisions import asked_for, decisions, is_decision, ranked
from rashomon.runtime.dossier.memories import MemoryStream
from rashomon.runtime.dossier.profile import profile
from rashomon.runtime.dossier.records import ActPage, BodyCurves, Deliberation, Exchange, Profile, Reason
from rashomon.runtime.story import Moment
from rashomon.runtime.tracing import Link, Tracer
from rashomon.store.replies import Replies

if TYPE_CHECKING:
    from rashomon.runtime.save import Save


@dataclass(frozen=True)
class Dossier:
    """Get one from `Save.dossier`. It is quick on a `Reel`, and good until the reel next catches up."""

    save: Save
    who: str
    state: State
    state_after: Callable[[int], State]
    tracer: Callable[[State, str], Tracer]
    replies: Replies

    def __post_init__(self) -> None:
        if self.state.world.get(self.who, "kind") != "person":
            raise BadInput(f"{self.save.wording.name(self.who)} is not yet in the story at event {self.state.seq}.")

    @cached_property
    def memories(self) -> MemoryStream:
        return MemoryStream(self.save.view(self.who, self.state.seq), self.state.memories.stream(self.who).events)

    def profile(self, memories: int | None = None) -> Profile:
        """With `memories`, only that many of the latest."""
        truth = self.save.truth(self.state.seq)
        return profile(self.save.rules, self.state, self.memories, self._moments, truth, memories)

    def body(self) -> BodyCurves:
        return curves(self.save.rules, self.who, self._moments, self.state_after)

    def acts(self, limit: int, offset: int = 0, *, waits: bool = True) -> ActPage:
        """Newest first."""
        wanted = (act for act in decisions(self.who, self._moments) if waits or act.verb != WAIT)
        found = list(islice(wanted, offset, offset + limit + 1))
        return ActPage(found[:limit], len(found) > limit)

    def why_act(self, seq: int) -> list[Reason]:
        """The grounds of the decision that is event `seq`, as they stood then."""
        if not (0 < seq <= self.state.seq and is_decision(self._moments[seq - 1], self.who)):
            raise BadInput(f"Event {seq} is no decision of {self.save.wording.name(self.who)} by this moment.")
        return _reasons(self.tracer(self.state_after(seq), self.who).decision(self._moments[seq - 1].event))

    def why_held(self, key: str) -> list[Reason]:
        """The grounds of a belief or an insight by its key, or of a relationship by the other's id."""
        if reasons := _reasons(self.tracer(self.state, self.who).grounds([key], 0)):
            return reasons
        raise BadInput(f"{self.save.wording.name(self.who)} holds nothing on '{key}' at this moment.")

    def deliberation(self) -> Deliberation:
        seats, world = self.save.settings["minds"], self.state.world
        keys = (self.who, world.get(self.who, "role"), world.get(self.who, "team"), "")
        mind = next(seats[key] for key in keys if key in seats)
        last = self.replies.last_decision(self.who, self.state.step)
        exchange, decided = Exchange(*last) if last else None, next(decisions(self.who, self._moments), None)
        if not (decided and (asked := asked_for(decided, self.who, self._moments))):
            return Deliberation(mind, exchange, decided, [], 0)
        then = self.save.view(self.who, self.save.end_of_step(asked))
        offers = ranked(then, decided)
        return Deliberation(mind, exchange, decided, offers, len(then.offers) - len(offers))

    @cached_property
    def _moments(self) -> list[Moment]:
        return list(islice(self.save.log(), self.state.seq))


def _reasons(links: Iterable[Link]) -> list[Reason]:
    return [Reason(*link) for link in links]
