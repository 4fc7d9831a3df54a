"""What a group holds in common, and what its policy makes of that. Nothing here changes anything."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rashomon.beliefs.belief import Belief, weigh
from rashomon.beliefs.claim import Claim, Conditions
from rashomon.beliefs.evidence import Evidence
from rashomon.beliefs.policy import Policy

type Footing = Literal["proposed", "adopted", "disputed", "retired", "struck"]
"""A claim is `retired` after an investigation, and `struck` out without one."""


class Entry(NamedTuple):
    footing: Footing
    since: int = 0
    """The id of the first evidence that is new to this footing."""


@dataclass(frozen=True)
class Commons:
    policy: Policy
    pool: Sequence[Evidence]
    """The evidence that members have put in, oldest first."""
    entries: Mapping[Claim, Entry]
    conditions: Mapping[str, Conditions]
    single_valued: Collection[str]

    def admits(self, evidence: Evidence) -> bool:
        is_let_go = self.policy.dispute.response == "ignore" and not evidence.supports
        return "observe" in self.policy.messages and evidence.source in self.policy.trust.shared and not is_let_go

    def tally(self, claim: Claim, since: int = 0) -> Belief:
        held = (evidence for evidence in self.pool if evidence.id >= since and evidence.claim.topic == claim.topic)
        return weigh(claim, held, self.policy.weights, lambda *_: 0.5, self.single_valued, self._conditions(claim))

    def belief(self, claim: Claim) -> Belief:
        """From the evidence that is new to its footing."""
        return self.tally(claim, self.entries[claim].since)

    def verdict(self, claim: Claim, *, out_of_time: bool = False) -> Footing:
        """Where it should stand now. One that a narrower claim can mend stays disputed until that is suggested."""
        footing, dispute = self.entries[claim].footing, self.policy.dispute
        if footing == "disputed" and (out_of_time or not self.wanted(claim)):
            if not self.wanted(claim) and not self.belief(claim).counter:
                return "adopted"
            return "disputed" if self.repairs(claim) else "retired"
        if footing not in ("proposed", "adopted"):
            return footing
        against = self._against(claim)
        if len(against) >= dispute.counterexamples and dispute.response != "ignore":
            return "disputed" if dispute.response == "investigate" else "struck"
        return footing if against or self.policy.lacking(self.belief(claim)) else "adopted"

    def wanted(self, claim: Claim) -> list[Claim]:
        """What should be tried next, to settle it."""
        footing = self.entries[claim].footing
        if footing == "disputed":
            return self._retests(claim)
        if footing in ("proposed", "adopted") and (against := self._against(claim)):
            return _cases(against)
        return self._checks(claim) if footing == "proposed" else []

    def repairs(self, claim: Claim) -> list[Claim]:
        """The narrower claims that something supports and nothing contradicts, the broadest first."""
        allowed = claim.narrower(self._conditions(claim)) if "narrow" in self.policy.messages else []
        return [belief.claim for belief in map(self.tally, allowed) if belief.support and not belief.counter]

    def struck_with(self, claim: Claim) -> list[Claim]:
        """Nobody has asked which part was wrong, so all that it covers goes too."""
        standing = (other for other, entry in self.entries.items() if entry.footing in ("proposed", "adopted"))
        return [other for other in standing if claim.spans(other) and other.object == claim.object and other != claim]

    def _against(self, claim: Claim) -> Sequence[Evidence]:
        """What was known against a claim when it was adopted has been dealt with."""
        return (self.tally(claim) if self.entries[claim].footing == "proposed" else self.belief(claim)).counter

    def _checks(self, claim: Claim) -> list[Claim]:
        """Unless the policy asks for other situations, a check is made where the claim is known to work."""
        belief, cases = self.belief(claim), claim.situations(self._conditions(claim))
        unvaried = {name: seen for name, seen in belief.tried.items() if len(seen) < self.policy.meta.situations}
        if new := [case for case in cases if any(v not in unvaried.get(name, [v]) for name, v in case.conditions)]:
            return new
        adopted = (other for other, entry in self.entries.items() if entry.footing == "adopted")
        known = {*_cases(self.tally(claim).support), *adopted}
        return [case for case in cases if case in known] or [claim]

    def _retests(self, claim: Claim) -> list[Claim]:
        """Each situation in doubt, by enough hands. If none of that fails, the claim must qualify all over again."""
        known, since = self.tally(claim), self.belief(claim)
        retests, cases = (*since.support, *since.counter), claim.situations(self._conditions(claim))
        held = [evidence.claim for evidence in known.support if evidence not in retests]
        failed = [case for case in cases if any(e.bearing(case, self.single_valued) < 0 for e in known.counter)]
        doubtful = [case for case in cases if case in failed or held.count(case) < 2] or cases
        hands = {case: {e.holder for e in retests if e.bearing(case, self.single_valued)} for case in doubtful}
        if untried := [case for case in doubtful if not hands[case]]:
            return untried
        is_unproven = not since.counter and self.policy.lacking(since)
        return (
            (failed or cases)
            if is_unproven or len(set().union(*hands.values())) < self.policy.dispute.retesters
            else []
        )

    def _conditions(self, claim: Claim) -> Conditions:
        return self.conditions.get(claim.predicate, {})


def _cases(evidence: Sequence[Evidence]) -> list[Claim]:
    return list(dict.fromkeys(piece.claim for piece in evidence))
