"""Finds in the log all the evidence that bears on a claim, and how each piece stood at one moment."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rashomon.beliefs import Claim, Evidence, Record
from rashomon.core.inner import FIRST_HAND
from rashomon.core.notions import claim_in, holds, notion
from rashomon.core.state import State
from rashomon.runtime.lineage.records import Attribution, Fate
from rashomon.runtime.story import Moment


@dataclass(frozen=True)
class Piece:
    """One holder's evidence. Its id and grounds mean something only while it is on record."""

    evidence: Evidence
    moment: Moment
    cause: Moment | None
    supports: bool
    """Whether it is for the claim in question, which need not be its own."""
    fate: Fate
    first_hand: bool
    """Whether its teller knew at first hand, as one can from facts, which leave no evidence."""

    @property
    def occasion(self) -> int:
        return (self.cause or self.moment).event.seq

    @property
    def asserted(self) -> str:
        return notion(self.evidence.claim, self.evidence.supports)

    @property
    def on_record(self) -> bool:
        return self.fate in ("held", "withdrawn")

    @property
    def is_a_lie(self) -> bool:
        lies = self.cause.event.data.get("lies") if self.cause and self.cause.event.type == "said" else None
        return bool(self.evidence.teller) and self.asserted in (lies or ())

    def attribution(self, record: Record) -> Attribution | None:
        evidence, named = self.evidence, self.evidence.said_origin
        if named is None or not self.on_record:
            return None
        chain = record.lineage([evidence])
        origins = {e.teller or e.holder for e in chain if not e.grounds or e.source == "inferred"}
        if named == evidence.teller:
            return "origin" if named in origins or self.first_hand else "false"
        return "origin" if named in origins else "relay" if any(e.teller == named for e in chain) else "false"

    def premises(self, record: Record) -> list[str]:
        grounds = (record.evidence[id_] for id_ in self.evidence.grounds) if self.on_record else ()
        return [notion(ground.claim, ground.supports) for ground in grounds]


def pieces_of(claim: Claim, moments: Sequence[Moment], state: State, single_valued: Collection[str]) -> Iterator[Piece]:
    record = state.testimony.record
    # Going back in time uses ids again, so the log's evidence is matched to the record's by where it came from.
    kept = {_provenance(evidence): evidence for evidence in record.evidence if evidence.claim.topic == claim.topic}
    first_hand: dict[tuple[str | None, Claim], bool] = {}
    for moment in moments:
        data = moment.event.data
        if moment.event.type not in ("evidence", "judged") or (own := claim_in(data["claim"])).topic != claim.topic:
            continue
        if moment.event.type == "judged":
            first_hand |= {(who, own): data["source"] in FIRST_HAND for who in moment.audience()}
            continue
        cause, knew = moments[data["of"] - 1] if data["of"] else None, first_hand.get((data["teller"], own), False)
        for holder in data["holders"]:
            logged = Evidence(
                -1, holder, own, holds(data["claim"]), data["source"], data["of"], data["teller"], data["origin"]
            )
            if not (bearing := logged.bearing(claim, single_valued)):
                break
            evidence = kept.get(_provenance(logged))
            fate: Fate = "undone" if evidence is None else "withdrawn" if evidence.id in record.withdrawn else "held"
            fate = "ahead" if moment.event.seq > state.seq else fate
            yield Piece(evidence or logged, moment, cause, bearing > 0, fate, knew)


def _provenance(evidence: Evidence) -> tuple[object, ...]:
    return evidence.holder, evidence.claim, evidence.supports, evidence.source, evidence.event, evidence.teller
