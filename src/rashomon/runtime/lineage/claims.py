"""Lists every claim that anyone has had evidence of."""

from collections import defaultdict
from collections.abc import Iterable
from math import log

from rashomon.core.notions import affirmed
from rashomon.core.wording import Wording
from rashomon.runtime.lineage.records import ClaimIndex, HeldClaim
from rashomon.runtime.story import Moment
from rashomon.runtime.truth import Truth

MOST_CLAIMS = 100


def claims_in(moments: Iterable[Moment], words: Wording, truth: Truth, search: str) -> ClaimIndex:
    holders: defaultdict[str, set[str]] = defaultdict(set)
    tellings: defaultdict[str, set[int]] = defaultdict(set)
    for event in (moment.event for moment in moments if moment.event.type == "evidence"):
        claim = affirmed(event.data["claim"])
        holders[claim].update(event.data["holders"])
        if event.data["teller"]:
            tellings[claim].add(event.data["of"] or event.seq)

    def weight(claim: str) -> float:
        return words.importance(claim) * log(2 + len(tellings[claim]))

    terms = search.casefold().split()
    found = [claim for claim in holders if all(term in words.name(claim).casefold() for term in terms)]
    found.sort(key=lambda claim: (-weight(claim), -len(holders[claim])))
    listed = [
        HeldClaim(claim, words.sentence(words.name(claim)), truth.of(claim), len(holders[claim]), len(tellings[claim]))
        for claim in found[:MOST_CLAIMS]
    ]
    return ClaimIndex(listed, len(found))
