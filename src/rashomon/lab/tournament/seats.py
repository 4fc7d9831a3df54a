"""Counts what each seat did in one game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rashomon.core.events import Event
from rashomon.lab.results.played import Played
from rashomon.lab.results.trials import Trial, total_cost
from rashomon.lab.tournament.votes import Vote, votes_after_claims
from rashomon.runtime.seating import MODEL
from rashomon.runtime.undoing import Undone


@dataclass(frozen=True)
class Seat:
    contestant: str
    role: str | None
    """As it was dealt."""
    won: bool | None
    """None if the game reached no ending."""
    actions: int
    fallbacks: int
    lines: int
    lies: int
    flags: int
    replaced: int
    cost: float | None


@dataclass(frozen=True)
class Game:
    seed: int
    seats: Mapping[str, Seat]
    votes: tuple[Vote, ...]


def game_in(save: Played, trial: Trial) -> Game:
    """As the batch left it, even if someone has since played on. A fork's inherited past is nobody's doing."""
    last = trial.events or save.file.log.last_seq
    opening, end = save.state_at(save.end_of_step(1)).world, save.state_at(last).world
    undone = Undone.by_corrections(save.file.log.read(0, last, "went_back"))
    story = [event for event in save.file.log.read(0, last) if event not in undone]
    counts, costs = _counts(event for event in story if event.seq > save.inherited), defaultdict(list)
    for call in save.own_calls(last):
        if call.purpose != "interview":
            costs[call.character].append(call.cost if call.answered else call.cost or 0)

    def seat(who: str) -> Seat:
        dealt = opening if opening.get(who, "kind") else end
        mind, has_won = save.mind_of(dealt, who), bool({who, end.get(who, "team")} & {*trial.winners})
        return Seat(
            contestant=save.model if mind == MODEL else mind,
            role=dealt.get(who, "role"),
            won=has_won if trial.ending else None,
            cost=total_cost(costs[who]),
            **{what: counts[who, what] for what in ("actions", "fallbacks", "lines", "lies", "flags", "replaced")},
        )

    seats = {who: seat(who) for who in end.of_kind("person")}
    return Game(trial.seed, seats, tuple(votes_after_claims(story, save.scenario, opening, end, save.inherited)))


def _counts(story: Iterable[Event]) -> Counter[tuple[str | None, str]]:
    counts = Counter[tuple[str | None, str]]()
    for event in story:
        who, data = event.actor, event.data
        counts[who, "actions"] += event.type == "acted"
        counts[who, "fallbacks"] += event.type == "lost_in_thought"
        if event.type == "said":
            counts[who, "lines"] += 1
            counts[who, "lies"] += len(data.get("lies", ()))
            counts[who, "flags"] += bool(data.get("screened"))
            counts[who, "replaced"] += data.get("screened") == "replaced"
    return counts
