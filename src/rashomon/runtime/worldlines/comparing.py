"""Finds where two runs part, and how differently they now stand."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from rashomon.core.errors import BadInput
from rashomon.core.events import WORLD
from rashomon.core.notions import claim_in
from rashomon.core.state import State
from rashomon.rules.schema import Scenario
from rashomon.runtime.report.claims import WEIGHTY
from rashomon.runtime.story import Moment
from rashomon.runtime.worldlines.aligning import align, lines_of
from rashomon.runtime.worldlines.records import BeliefGap, Comparison, Excerpt, WorldlineEnd

LINES_BEFORE, MOST_GAPS = 4, 8


@dataclass(frozen=True)
class Worldline:
    """All that a comparison needs of a run. It stays as it is when the run plays on or its save is closed."""

    world: str
    moments: Sequence[Moment]
    end: WorldlineEnd
    believers: Mapping[str, Sequence[str]]
    """By weighty claim or denial."""


def worldline_of(scenario: Scenario, moments: Sequence[Moment], state: State, *, over: bool) -> Worldline:
    world, words, people = state.world, moments[-1].wording, state.world.of_kind("person")
    believers = defaultdict(list)
    for who, inner in state.selves.of.items():
        for stance in inner.stances.values():
            predicate = scenario.predicates.get(claim_in(stance.claim).predicate)
            is_weighty = predicate and predicate.lasting and words.importance(stance.claim) >= WEIGHTY
            if is_weighty and inner.believes(stance.leaning):
                believers[stance.leaning].append(who)
    winner = world.get(WORLD, "winner") or []
    endings = (moment for moment in reversed(moments) if moment.event.type == "ended")
    ended = next(endings, None) if world.get(WORLD, "ending") else None
    end = WorldlineEnd(
        lang=words.lang,
        seq=state.seq,
        clock=moments[-1].clock,
        over=over,
        ending=words.sentences(*(line.text for line in ended.lines())) if ended else None,
        winners={id_: words.name(id_) for id_ in ([winner] if isinstance(winner, str) else winner)},
        alive=[who for who in people if world.get(who, "alive")],
        dead=[who for who in people if not world.get(who, "alive")],
    )
    return Worldline(scenario.name, moments, end, dict(believers))


def compare(here: Worldline, there: Worldline, excerpt: Excerpt) -> Comparison:
    if here.world != there.world:
        raise BadInput(f"Only runs of one world can be compared. These are of '{here.world}' and '{there.world}'.")
    logs = here.moments, there.moments
    shortest = min(map(len, logs))
    shared = next((n for n in range(shortest) if logs[0][n].event != logs[1][n].event), shortest)
    lead = len(logs[0]) - len(logs[1])
    earlier = (line for moment in reversed(logs[0][:shared]) for line in reversed(list(lines_of(moment))))
    aligned = align(logs, (here.end.over, there.end.over), shared, minor=excerpt.minor)
    rows = [row for row in aligned if excerpt.same or not (row.here and row.here.likeness == "same")]
    gaps = _gaps(here, there)
    return Comparison(
        relation="parted" if shared < shortest else "ahead" if lead > 0 else "behind" if lead else "identical",
        shared=shared,
        clock=min(log[shared].clock for log in logs) if shared < shortest else logs[0][shared - 1].clock,
        before=list(islice((line for line in earlier if not line.minor), LINES_BEFORE))[::-1],
        rows=rows[excerpt.start : excerpt.start + excerpt.most],
        total=len(rows),
        here=here.end,
        there=there.end,
        beliefs=gaps[:MOST_GAPS],
        more_beliefs=len(gaps[MOST_GAPS:]),
    )


def _gaps(here: Worldline, there: Worldline) -> list[BeliefGap]:
    """The weightiest first, counting each person whom it divides."""
    words, gaps = here.moments[-1].wording, []
    for claim in {**here.believers, **there.believers}:
        ours, theirs = (set(side.believers.get(claim, ())) for side in (here, there))
        if ours != theirs:
            gaps.append(
                BeliefGap(claim, words.sentence(words.name(claim)), sorted(ours - theirs), sorted(theirs - ours))
            )
    return sorted(gaps, key=lambda gap: -words.importance(gap.claim) * (len(gap.here) + len(gap.there)))
