"""A memory that agents share, guarded by a protocol."""

from collections.abc import Collection, Mapping

from rashomon.beliefs.claim import Claim, Conditions
from rashomon.beliefs.commons import Commons, Entry, Footing
from rashomon.beliefs.evidence import Evidence
from rashomon.beliefs.policy import MessageType, Policy
from rashomon.beliefs.record import Record


class SharedMemory:
    """It has a method for each type of message, and settles what follows from one at once."""

    def __init__(
        self, policy: Policy, conditions: Mapping[str, Conditions] | None = None, single_valued: Collection[str] = ()
    ) -> None:
        self.record = Record(policy, conditions=conditions, single_valued=single_valued)
        """What each member believes, and who told whom."""
        self._pool: list[Evidence] = []
        self._entries: dict[Claim, Entry] = {}
        self._commons = Commons(policy, self._pool, self._entries, self.record.conditions, single_valued)

    @property
    def knowledge(self) -> list[Claim]:
        return [claim for claim, entry in self._entries.items() if entry.footing == "adopted"]

    @property
    def tasks(self) -> list[Claim]:
        """What somebody should try next."""
        return list(dict.fromkeys(case for claim in self._entries for case in self._commons.wanted(claim)))

    def footing(self, claim: Claim) -> Footing | None:
        return self._entries[claim].footing if claim in self._entries else None

    def repairs(self, claim: Claim) -> list[Claim]:
        """The narrower claims that fit the evidence, the broadest first."""
        return self._commons.repairs(claim)

    def observe(self, member: str, claim: Claim, *, supports: bool = True) -> None:
        self._allow("observe", claim)
        self._put_in(self.record.observe(member, claim, supports=supports))

    def tell(self, teller: str, listener: str, claim: Claim, *, origin: str | None = None) -> None:
        self._allow("tell", claim)
        self._put_in(self.record.tell(teller, listener, claim, origin=origin))

    def propose(self, claim: Claim) -> None:
        self._allow("propose", claim)
        self._entries.setdefault(claim, Entry("proposed"))
        self._settle()

    def narrow(self, claim: Claim, narrower: Claim) -> None:
        """Retire a disputed claim, once its retests are done, and propose the narrower one in its place."""
        self._allow("narrow", narrower)
        if self.footing(claim) != "disputed" or self._commons.wanted(claim):
            raise ValueError(f"'{claim}' cannot be narrowed: that takes a dispute whose retests are all done.")
        if narrower == claim or not claim.spans(narrower) or narrower.object != claim.object:
            raise ValueError(f"'{narrower}' is not '{claim}' with more conditions.")
        self._move(claim, "retired")
        if self.footing(narrower) in (None, "retired", "struck"):
            self._entries[narrower] = Entry("proposed")
        self._settle()

    def retract(self, member: str, claim: Claim) -> None:
        """Take back the member's support. What was adopted on it must qualify again."""
        self._allow("retract", claim)
        gone = [evidence for evidence in self.record.retract(member, claim) if evidence in self._pool]
        self._pool[:] = [evidence for evidence in self._pool if evidence not in gone]
        for known in self.knowledge:
            if any(evidence.bearing(known) > 0 for evidence in gone):
                self._entries[known] = Entry("proposed")
        self._settle()

    def _allow(self, message: MessageType, claim: Claim) -> None:
        declared = self.record.conditions.get(claim.predicate, {})
        for name, value in claim.conditions:
            if value not in declared.get(name, ()):
                raise ValueError(f"'{claim.predicate}' has no {name} '{value}'. Its conditions are: {dict(declared)}.")
        if message not in self.record.policy.messages:
            raise ValueError(f"This protocol has no '{message}'. It has: {', '.join(self.record.policy.messages)}.")

    def _put_in(self, evidence: Evidence) -> None:
        if self._commons.admits(evidence):
            self._pool.append(evidence)
            self._settle(evidence.claim.topic)

    def _settle(self, topic: tuple[str, str] | None = None) -> None:
        for claim in [claim for claim in self._entries if topic in (None, claim.topic)]:
            if (verdict := self._commons.verdict(claim)) != self.footing(claim):
                for moved in (claim, *(self._commons.struck_with(claim) if verdict == "struck" else ())):
                    self._move(moved, verdict)

    def _move(self, claim: Claim, footing: Footing) -> None:
        self._entries[claim] = Entry(footing, len(self.record.evidence))
        if footing in ("retired", "struck"):
            for member in {evidence.holder for evidence in self.record.evidence}:
                for evidence in self.record.taken_on_trust(member, claim):
                    self.record.withdraw(evidence)
