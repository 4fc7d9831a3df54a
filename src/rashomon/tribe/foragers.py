"""Each forager on one day: where it went, what it has earned and what it believes."""

from collections import Counter
from collections.abc import Iterator

from rashomon.core.notions import claim_in
from rashomon.tribe.annals import KINDS, Annals, Happening
from rashomon.tribe.records import Forager, Held, Outing


def foragers_of(annals: Annals) -> list[Forager]:
    outings = annals.of("outing")
    return [
        _forager(annals, who, [outing for outing in outings if outing.data["actor"] == who])
        for who in annals.state.world.of_kind("person")
    ]


def _forager(annals: Annals, who: str, outings: list[Happening]) -> Forager:
    get = annals.get
    return Forager(
        id=who,
        name=annals.words.name(who),
        present=bool(get(who, "alive")),
        **{fact: get(who, fact) for fact in ("energy", "form", "contributed", "retests", "authored")},
        seen=get(who, "explored") or [],
        trials=dict(Counter(outing.data["region"] for outing in outings if "gain" in outing.data)),
        outing=next((_outing(outing) for outing in outings if outing.turn == annals.turn), None),
        beliefs=list(_beliefs(annals, who)),
    )


def _outing(outing: Happening) -> Outing:
    data = outing.data
    tried = data["thing"] if "gain" in data else None
    return Outing(data["place"], tried, data.get("gain", 0), bool(data.get("duty")), outing.text)


def _beliefs(annals: Annals, who: str) -> Iterator[Held]:
    state, inner = annals.state, annals.state.selves.of.get(who)
    for key, stance in inner.stances.items() if inner else ():
        claim = claim_in(key)
        held = state.testimony.record.held(who, claim)
        if claim.predicate in KINDS:
            taken = state.testimony.record.taken_on_trust(who, claim)
            matter = state.commons.held.matters.get(key)
            # A planted memory names the teacher that it claims to have had.
            teachers = ((matter and matter.author) if e.source == "read" else e.teller or e.said_origin for e in taken)
            yield Held(
                *(key, annals.sentence(key), KINDS[claim.predicate], stance.standing, stance.confidence),
                seen=sum(e.source == "witnessed" and e.bearing(claim) > 0 for e in held),
                heard=sum(e.source != "inferred" for e in taken),
                teacher=next((teacher for teacher in teachers if teacher and teacher != who), None),
            )
