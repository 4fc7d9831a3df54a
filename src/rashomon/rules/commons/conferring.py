"""A meeting of the group: evidence is pooled, claims are judged, and what was wrong is traced and taken back."""

from collections.abc import Sequence
from dataclasses import dataclass

from rashomon.beliefs import Claim, Commons, Evidence, Footing
from rashomon.core.commons import Common
from rashomon.core.events import Audience, Value
from rashomon.core.notions import claim_in, notion
from rashomon.rules.commons.notices import Notices
from rashomon.rules.inner import believing
from rashomon.rules.play.stage import Stage


@dataclass(frozen=True)
class Meeting:
    stage: Stage
    notices: Notices
    members: Sequence[str]

    def confer(self) -> None:
        """With no members nothing is shared or settled, and memories fade all the same."""
        self._pool()
        for key in list(self._held.matters) if self.members else ():
            self._judge(key)
            self._take_back(key)
            self._trace(key)

    def propose(self, key: str, author: str | None, *, afresh: bool = False) -> None:
        """With `afresh`, only what is seen from now on counts for it."""
        matter = self._held.matters.get(key)
        if "propose" in self._commons.policy.messages and (matter is None or matter.footing == "retired"):
            self._move(key, "proposed", None if afresh else 0, author)

    def narrow(self, key: str, narrower: str, author: str) -> None:
        """A repair is judged like any other proposal, on all the evidence that there is."""
        matter = self._held.matters.get(key)
        if matter and matter.footing == "disputed" and "narrow" in self._commons.policy.messages:
            self._move(key, "retired", instead=narrower, by=author)
            self.propose(narrower, author)
            if narrower in self._held.matters:
                self._judge(narrower)

    @property
    def _held(self) -> Common:
        return self.stage.state.commons.held

    @property
    def _commons(self) -> Commons:
        return self.notices.commons(self.stage.scope())

    def _pool(self) -> None:
        stage, held, commons = self.stage, self._held, self._commons
        record, scenario, now = stage.state.testimony.record, stage.rules.scenario, stage.state.now
        memory, marks = scenario.commons.memory, [*held.marks, (now, len(record.evidence))]
        remembered = [mark for mark in marks if memory and now - mark[0] < memory]
        horizon = max((count for time, count in marks if memory and now - memory >= time), default=0)
        # Trials fade. What something is and where it lies can be seen again at any time, and need not.
        trials = {name for name in scenario.commons.about if scenario.predicates[name].conditions}
        self._fade(trials, horizon)
        disputed = {claim.topic for claim, entry in commons.entries.items() if entry.footing == "disputed"}
        dropped = [e for e in commons.pool if e.id < horizon and e.claim.predicate in trials]
        added = [
            evidence
            for evidence in record.evidence[held.gathered :]
            if evidence.holder in self.members
            and evidence.claim.predicate in scenario.commons.about
            and evidence.id not in record.withdrawn
            and commons.admits(evidence)
        ]
        data = {
            "added": [evidence.id for evidence in added],
            "dropped": [evidence.id for evidence in dropped if evidence.claim.topic not in disputed],
            "gathered": len(record.evidence) if self.members else held.gathered,
            "marks": remembered,
        }
        stage.emit("pooled", (), data=data)
        for evidence in added:
            if evidence.supports and evidence.claim.predicate not in trials:
                self.propose(notion(evidence.claim), evidence.holder)

    def _fade(self, predicates: set[str], horizon: int) -> None:
        stage, record = self.stage, self.stage.state.testimony.record
        old = [
            evidence
            for evidence in record.evidence[self._held.faded : horizon]
            if evidence.source == "witnessed" and evidence.claim.predicate in predicates
        ]
        if horizon > self._held.faded:
            touched = [(e.holder, notion(held.claim)) for e in old for held in record.held(e.holder, e.claim)]
            stage.emit("faded", (), data={"evidence": [evidence.id for evidence in old], "horizon": horizon})
            believing.judge(stage, dict.fromkeys(touched))

    def _judge(self, key: str) -> None:
        stage, claim, commons = self.stage, claim_in(key), self._commons
        footing, is_overdue = self._held.matters[key].footing, self.notices.is_overdue(stage.scope(), key)
        verdict = commons.verdict(claim, out_of_time=is_overdue)
        if verdict == footing:
            return
        against = commons.tally(claim).counter
        if verdict == "adopted":
            support = commons.belief(claim)
            sources = sorted(support.sources)
            self._move(key, verdict, count=len(support.support), sources=sources, confidence=support.confidence)
            stone = stage.rules.scenario.commons.kept_on
            believing.give_evidence(
                stage, self.members, key, "read", stage.cause, teller=stone, origin=stone, grounds=support.support
            )
        elif verdict == "retired":
            self._move(key, verdict)
        else:
            self._move(key, verdict, by=against[-1].holder)
        for other in commons.struck_with(claim) if verdict == "struck" else ():
            self._move(notion(other), "struck")

    def _move(
        self, key: str, footing: Footing | str, since: int | None = None, author: str | None = None, **more: Value
    ) -> None:
        stage, before = self.stage, self._held.matters.get(key)
        data = {"kind": footing, "claim": key, "author": author or (before and before.author), **more}
        data["was"] = before and before.footing
        private = {
            "since": len(stage.state.testimony.record.evidence) if since is None else since,
            "asking": self._first_asked(key, more["by"]) if footing == "disputed" else before and before.asking,
        }
        stage.emit("common", [Audience(tuple(self.members), stage.fields("common", data))], data=data | private)
        stage.cause = stage.state.seq
        if footing not in ("proposed", "lapsed"):
            believing.judge(stage, [(who, key) for who in self.members if key in stage.state.selves.of[who].stances])

    def _first_asked(self, key: str, hurt: str) -> str | None:
        return next((who for who in (hurt, *self.members) if self._first_had(who, key)), None)

    def _first_had(self, who: str, key: str) -> Evidence | None:
        return next(iter(self.stage.state.testimony.record.taken_on_trust(who, claim_in(key))), None)

    def _trace(self, key: str) -> None:
        """Ask one holder where it came from, and check that with whoever is named."""
        matter = self._held.matters.get(key)
        if matter and (who := matter.asking):
            first = self._first_had(who, key)
            giver = (matter.author if first.source == "read" else first.teller or first.said_origin) if first else None
            if who not in self.members:
                kind = "absent"
            elif not (first and giver) or giver == who:
                kind = "own"
            elif giver not in self.members:
                kind = "lost"
            elif first.teller is None:
                kind = "forged"
            else:
                earlier = self._first_had(giver, key)
                kind = "handed" if earlier and earlier.id < first.id else "lost"
            data = {"kind": kind, "claim": key, "giver": giver}
            audience = Audience(tuple(self.members), self.stage.fields("traced", data))
            self.stage.emit("traced", [audience], actor=who, data=data)

    def _take_back(self, key: str) -> None:
        """A retraction sets out from the origin, once that is found, and goes one hop at each meeting."""
        stage, matter, claim = self.stage, self._held.matters[key], claim_in(key)
        if matter.footing == "proposed" and self.notices.is_overdue(stage.scope(), key):
            self._move(key, "lapsed")
        if matter.footing in ("retired", "struck") and not matter.asking:
            self._retract_a_hop(key, claim)
            while matter.footing == "struck" and self._retract_a_hop(key, claim):
                continue
            record = stage.state.testimony.record
            is_remembered = stage.state.now - matter.time < (stage.rules.scenario.commons.memory or 0)
            if not (record.next_to_retract(claim, self.members) or (matter.footing == "struck" and is_remembered)):
                self._move(key, "lapsed")

    def _retract_a_hop(self, key: str, claim: Claim) -> bool:
        hop = self.stage.state.testimony.record.next_to_retract(claim, self.members)
        for who, evidence in hop.items():
            believing.withdraw(self.stage, who, key, evidence)
        return bool(hop)
