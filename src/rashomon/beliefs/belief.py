"""Weighs evidence into a belief, using only what its holders know."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from math import inf

from rashomon.beliefs.claim import Claim, Term
from rashomon.beliefs.evidence import Evidence, Source

MOST_CONFIDENT = 0.99
type Trust = Callable[[str, str], float]
"""How far a holder trusts a teller, from 0 to 1."""


@dataclass(frozen=True)
class Belief:
    """A Beta distribution from a flat prior, with the evidence that counted toward it."""

    claim: Claim
    alpha: float
    beta: float
    support: tuple[Evidence, ...]
    counter: tuple[Evidence, ...]
    conditions: tuple[str, ...] = ()
    """What it may depend on, besides whatever its evidence names."""

    @property
    def confidence(self) -> float:
        """Never certain either way, however it is rounded to a percentage."""
        return min(MOST_CONFIDENT, max(1 - MOST_CONFIDENT, self.alpha / (self.alpha + self.beta)))

    @property
    def sources(self) -> frozenset[str]:
        return frozenset(evidence.voice for evidence in self.support)

    @property
    def tried(self) -> dict[str, set[Term]]:
        """For each condition that it leaves open, the values under which it is said to have held."""
        named = [dict(evidence.claim.conditions) for evidence in self.support]
        left = self.claim.leaves_open([*self.conditions, *(name for case in named for name in case)])
        return {name: {case[name] for case in named if name in case} for name in left}

    @property
    def situations(self) -> float:
        """How far its least varied condition has been varied. One that leaves none open lacks nothing."""
        return min(map(len, self.tried.values()), default=inf)

    @property
    def first_hand(self) -> int:
        """How often it was seen to hold. A mere case of it counts only if it came after the claim was heard."""
        heard = min((e.id for e in self.support if e.teller and e.claim == self.claim), default=-1)
        return sum(e.source == "witnessed" and (e.claim == self.claim or e.id > heard) for e in self.support)

    @property
    def is_own(self) -> bool:
        """Whether it is one holder's, who saw, remembers or concluded just this."""
        is_personal = len({evidence.holder for evidence in self.support}) == 1
        return is_personal and any(e.teller is None and e.claim == self.claim for e in self.support)

    @property
    def counterexamples(self) -> tuple[Evidence, ...]:
        return tuple(evidence for evidence in self.counter if evidence.source == "witnessed")


def weigh(
    claim: Claim,
    held: Iterable[Evidence],
    weights: Mapping[Source, float],
    trust: Trust,
    single_valued: Collection[str],
    conditions: Iterable[str] = (),
) -> Belief:
    """`held` is oldest first, and may pool the evidence of several holders."""

    def weight(evidence: Evidence) -> float:
        # Hearsay is no better than the least trusted mouth that the holder knows it came through.
        mouths = {evidence.teller, evidence.said_origin} - {None, evidence.holder}
        return weights[evidence.source] * min((trust(evidence.holder, str(mouth)) for mouth in mouths), default=1)

    bearings = {evidence: bearing for evidence in held if (bearing := evidence.bearing(claim, single_valued))}
    counted = [evidence for evidence in _once_each(bearings, weight) if weight(evidence) > 0]
    support, counter = (tuple(evidence for evidence in counted if bearings[evidence] == side) for side in (1, -1))
    return Belief(
        claim, 1 + sum(map(weight, support)), 1 + sum(map(weight, counter)), support, counter, tuple(conditions)
    )


def _once_each(bearings: Mapping[Evidence, int], weight: Callable[[Evidence], float]) -> list[Evidence]:
    """Each observation counts. A voice counts once on each side, and not at all beside its own observations."""
    first_hand = [evidence for evidence in bearings if evidence.source == "witnessed"]
    witnesses = {evidence.holder for evidence in first_hand}
    strongest: dict[tuple[str, int], Evidence] = {}
    # A teller who goes on to name a source, or to take it back, has made one report and not two.
    latest = {(e.holder, e.teller, e.claim): e for e in bearings if e.teller}
    for evidence, bearing in bearings.items():
        last = latest.get((evidence.holder, evidence.teller, evidence.claim), evidence) if evidence.teller else evidence
        if last.supports != evidence.supports or (last.said_origin and not evidence.said_origin):
            continue
        echo = evidence.teller is not None and evidence.voice == evidence.holder
        if evidence.source == "witnessed" or echo or (evidence.teller and evidence.voice in witnesses):
            continue
        if evidence.teller == evidence.voice:  # whoever changes their own story takes back the old one
            strongest.pop((evidence.voice, -bearing), None)
        side = (evidence.voice, bearing)
        strongest[side] = max(strongest.get(side, evidence), evidence, key=weight)
    return sorted([*first_hand, *strongest.values()], key=lambda evidence: evidence.id)
