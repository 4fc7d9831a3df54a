"""Everyone's evidence with its true lineage, and who was there when each claim was aired."""

from collections import defaultdict
from collections.abc import Sequence

from rashomon.beliefs import Record
from rashomon.core.events import Event, Value
from rashomon.core.fold import Fold, Hearing
from rashomon.core.notions import claim_in, holds, notion


class Testimony(Fold):
    def __init__(self) -> None:
        self.load({"evidence": [], "withdrawn": [], "aired": {}})

    def has_heard(self, who: str, other: str, claim: str) -> bool:
        """Whether the two were ever together when this was said or seen."""
        occasions = self._aired.get(claim, {})
        return not set(occasions.get(who, ())).isdisjoint(occasions.get(other, ()))

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        data = event.data
        if event.type == "evidence":
            holders = data["holders"]
            for holder in holders:
                self._add(holder, *(data.get(key) for key in ("claim", "source", "of", "teller", "origin", "grounds")))
            for who in filter(None, [data["teller"], *holders] if data.get("together") else ()):
                self._aired[data["claim"]].setdefault(who, []).append(data["of"])
        elif event.type in ("retracted", "faded"):
            for id_ in data["evidence"]:
                self.record.withdraw(self.record.evidence[id_])

    def go_back(self, earlier: Value, event: Event) -> None:
        later, remember = self.dump(), event.data["remember"]
        if not remember:
            self.load(earlier)
            return
        # What the forgetful held stays on record, withdrawn, since the others' evidence may rest on it.
        gone = {True: set(later["withdrawn"]), False: set(earlier["withdrawn"])}
        gone[False].update(range(len(earlier["evidence"]), len(later["evidence"])))
        withdrawn = [e.id for e in self.record.evidence if e.id in gone[e.holder in remember]]
        self.load({**earlier, "evidence": later["evidence"], "withdrawn": withdrawn})

    def dump(self) -> Value:
        evidence = [
            (e.holder, notion(e.claim, e.supports), e.source, e.event, e.teller, e.said_origin, e.grounds)
            for e in self.record.evidence
        ]
        return {"evidence": evidence, "withdrawn": sorted(self.record.withdrawn), "aired": self._aired}

    def load(self, dumped: Value) -> None:
        self.record = Record()
        self._aired: defaultdict[str, dict[str, list[int]]] = defaultdict(dict, dumped["aired"])
        for evidence in dumped["evidence"]:
            self._add(*evidence)
        for id_ in dumped["withdrawn"]:
            self.record.withdraw(self.record.evidence[id_])

    def _add(self, holder: str, claim: Value, source: Value, of: Value, *provenance: Value) -> None:
        teller, origin, grounds = provenance
        self.record.add(
            *(holder, claim_in(claim), holds(claim), source),
            **{"event": of, "teller": teller, "said_origin": origin, "grounds": tuple(grounds or ())},
        )
