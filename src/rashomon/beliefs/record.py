"""Everyone's evidence, with the true lineage that no holder sees."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal, get_args

from rashomon.beliefs.belief import Belief, Trust, weigh
from rashomon.beliefs.claim import Claim, Conditions
from rashomon.beliefs.evidence import Evidence, Source
from rashomon.beliefs.policy import Policy, Standing

Moment = str | int | None


class Record:
    """Evidence is only ever added or withdrawn, so the same calls in the same order rebuild the same record."""

    def __init__(
        self,
        policy: Policy | None = None,
        *,
        trust: Trust = lambda *_: 0.5,
        single_valued: Collection[str] = (),
        conditions: Mapping[str, Conditions] | None = None,
    ) -> None:
        """A subject has one object at a time under each predicate in `single_valued`, so rival claims contradict.

        `conditions` says, by predicate, what its claims may depend on.
        """
        self.conditions = conditions or {}
        self.policy, self.trust, self.single_valued = policy or Policy(), trust, frozenset(single_valued)
        self.evidence: list[Evidence] = []
        """All of it by id, withdrawn or not."""
        self.withdrawn: set[int] = set()
        self._held: defaultdict[str, defaultdict[tuple[str, str], list[Evidence]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self._resting_on: defaultdict[int, list[Evidence]] = defaultdict(list)
        self._confirmed: defaultdict[str, dict[Claim, Moment]] = defaultdict(dict)

    def observe(
        self,
        holder: str,
        claim: Claim,
        *,
        supports: bool = True,
        source: Literal["witnessed", "given"] = "witnessed",
        event: Moment = None,
    ) -> Evidence:
        return self.add(holder, claim, supports, source, event=event)

    def tell(
        self,
        teller: str,
        listener: str,
        claim: Claim,
        *,
        supports: bool = True,
        origin: str | None = None,
        source: Literal["told", "overheard", "read"] = "told",
        event: Moment = None,
    ) -> Evidence:
        """`origin` is where the teller says that it came from. A report with no grounds was made up."""
        theirs = self.belief(teller, claim)
        grounds = tuple(evidence.id for evidence in (theirs.support if supports else theirs.counter))
        return self.add(
            listener, claim, supports, source, event=event, teller=teller, said_origin=origin, grounds=grounds
        )

    def infer(
        self, holder: str, claim: Claim, premises: Iterable[Evidence], *, supports: bool = True, event: Moment = None
    ) -> Evidence:
        grounds = tuple(premise.id for premise in premises)
        if not grounds or any(self.evidence[id_].holder != holder or id_ in self.withdrawn for id_ in grounds):
            raise ValueError(f"An inference needs premises, and {holder} must hold every one of them.")
        return self.add(holder, claim, supports, "inferred", event=event, grounds=grounds)

    def confirm(self, holder: str, claim: Claim, *, event: Moment = None) -> None:
        """Knowledge is what the judge of the world has confirmed. It is never weighed, for or against anything."""
        self._confirmed[holder].setdefault(claim, event)

    def knowledge(self, holder: str) -> dict[Claim, Moment]:
        return dict(self._confirmed[holder])

    def belief(self, holders: str | Iterable[str], claim: Claim) -> Belief:
        """Of one holder, or of a group that pools what its members hold."""
        held, conditions = self.held(holders, claim), self.conditions.get(claim.predicate, ())
        return weigh(claim, held, self.policy.weights, self.trust, self.single_valued, conditions)

    def beliefs(self, holder: str) -> list[Belief]:
        """One for each claim that the holder has evidence of, in the order that it first came by them."""
        held = sorted((e for topic in self._held[holder].values() for e in topic), key=lambda evidence: evidence.id)
        return [self.belief(holder, claim) for claim in dict.fromkeys(evidence.claim for evidence in held)]

    def standing(self, holders: str | Iterable[str], claim: Claim) -> Standing:
        return self.policy.standing(self.belief(holders, claim))

    def lineage(self, evidence: Iterable[Evidence]) -> list[Evidence]:
        """This evidence and all that it really rests on, oldest first."""
        found, frontier = set(), [piece.id for piece in evidence]
        while frontier:
            if (id_ := frontier.pop()) not in found:
                found.add(id_)
                frontier += self.evidence[id_].grounds
        return [self.evidence[id_] for id_ in sorted(found)]

    def true_sources(self, belief: Belief) -> frozenset[str]:
        """Who really began it. Fewer than `belief.sources` is the mark of an echo chamber."""
        return frozenset(root.teller or root.holder for root in self.lineage(belief.support) if not root.grounds)

    def retract(self, holder: str, claim: Claim) -> list[Evidence]:
        """Withdraw the holder's support for a claim and what it told others of it, then all that loses its grounds."""
        gone = self.at_stake(holder, claim)
        for evidence in gone:
            self.withdraw(evidence)
        return gone

    def at_stake(self, holder: str, claim: Claim) -> list[Evidence]:
        """What `retract` would withdraw."""
        frontier = [e for e in self.evidence if holder in (e.holder, e.teller) and e.supports and e.claim == claim]
        gone, lost = [], set(self.withdrawn)
        for evidence in frontier:
            if evidence.id not in lost:
                gone.append(evidence)
                lost.add(evidence.id)
                frontier += self._undermined_by(evidence, lost)
        return gone

    def next_to_retract(self, claim: Claim, among: Collection[str]) -> dict[str, list[Evidence]]:
        """One hop down the chain: those who hold it from nobody who still does, each with what they must take back."""
        holding = {who: taken for who in among if (taken := self.taken_on_trust(who, claim))}
        ends = {who: taken for who, taken in holding.items() if taken[0].teller not in holding}
        return ends or holding

    def taken_on_trust(self, holder: str, claim: Claim) -> list[Evidence]:
        """The holder's support for just this claim, less what it saw, oldest first."""
        return [e for e in self.held(holder, claim) if e.is_on_trust(claim)]

    def withdraw(self, evidence: Evidence) -> list[Evidence]:
        """Take back one piece. Returns what now lacks grounds, for a caller who passes word on one hop at a time."""
        if evidence.id not in self.withdrawn:
            self.withdrawn.add(evidence.id)
            self._held[evidence.holder][evidence.claim.topic].remove(evidence)
        return self._undermined_by(evidence, self.withdrawn)

    def _undermined_by(self, evidence: Evidence, lost: Collection[int]) -> list[Evidence]:
        """An inference needs every premise. A report stands while its teller has any of its reasons left."""
        return [
            later
            for later in self._resting_on[evidence.id]
            if later.id not in lost and (later.source == "inferred" or all(id_ in lost for id_ in later.grounds))
        ]

    def held(self, holders: str | Iterable[str], claim: Claim) -> list[Evidence]:
        """All that they hold on the claim's subject and predicate, oldest first."""
        names = [holders] if isinstance(holders, str) else dict.fromkeys(holders)
        return sorted((e for name in names for e in self._held[name].get(claim.topic, ())), key=lambda e: e.id)

    def add(self, holder: str, claim: Claim, supports: bool, source: Source, **provenance: Any) -> Evidence:
        """Enter evidence just as it is given, for a caller who keeps a log of its own."""
        if source not in get_args(Source.__value__):
            raise ValueError(f"There is no source '{source}'. Choose from: {', '.join(get_args(Source.__value__))}.")
        evidence = Evidence(len(self.evidence), holder, claim, supports, source, **provenance)
        self.evidence.append(evidence)
        self._held[holder][claim.topic].append(evidence)
        for ground in evidence.grounds:
            self._resting_on[ground].append(evidence)
        return evidence
