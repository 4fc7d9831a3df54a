"""Tells a claim's travels in order, with the words that were spoken."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence

from rashomon.core.notions import affirmed
from rashomon.core.state import State
from rashomon.core.wording import Wording
from rashomon.runtime.lineage.pieces import Piece
from rashomon.runtime.lineage.records import Fate, LineageStep
from rashomon.runtime.story import Moment

MOST_STEPS, MOST_NAMED = 200, 8


def steps_of(
    claim: str, pieces: Iterable[Piece], moments: Iterable[Moment], state: State, words: Wording
) -> tuple[list[LineageStep], int, int]:
    """Those nearest to the state's moment, and how many are left out before and after them."""
    occasions: defaultdict[tuple[object, ...], list[Piece]] = defaultdict(list)
    for piece in pieces:
        evidence = piece.evidence
        occasions[piece.occasion, evidence.teller or evidence.source, piece.asserted].append(piece)
    retractions = (m for m in moments if m.event.type == "retracted" and affirmed(m.event.data["claim"]) == claim)
    found: list[tuple[Moment, list[Piece]]] = [(group[0].moment, group) for group in occasions.values()]
    found += [(moment, []) for moment in retractions]
    found.sort(key=lambda step: step[0].event.seq)
    now = bisect_right(found, state.seq, key=lambda step: step[0].event.seq)
    start = max(0, min(now - MOST_STEPS // 2, len(found) - MOST_STEPS))
    steps = [
        _telling(group, state, words) if group else _retraction(moment, state, words)
        for moment, group in found[start : start + MOST_STEPS]
    ]
    return steps, start, len(found) - start - len(steps)


def words_of(piece: Piece, state: State, words: Wording) -> str | None:
    if piece.evidence.source == "inferred":
        return words.sentences(*(words.sentence(words.name(key)) for key in piece.premises(state.testimony.record)))
    if piece.cause is None:
        return None
    if piece.cause.event.type == "said" and piece.evidence.teller:
        return piece.cause.event.texts.get("text")
    return words.sentences(*(line.text for line in piece.cause.lines())) or None


def _telling(group: Sequence[Piece], state: State, words: Wording) -> LineageStep:
    first = group[0]
    hearers, overhearers = (
        list(dict.fromkeys(p.evidence.holder for p in group if (p.evidence.source == "overheard") == by_chance))
        for by_chance in (False, True)
    )
    return LineageStep(
        seq=first.moment.event.seq,
        clock=first.moment.clock,
        source=first.evidence.source,
        teller=first.evidence.teller,
        hearers=hearers[:MOST_NAMED],
        overhearers=overhearers[:MOST_NAMED],
        others=len(hearers[MOST_NAMED:]) + len(overhearers[MOST_NAMED:]),
        asserted=words.sentence(words.name(first.asserted)),
        supports=first.supports,
        words=words_of(first, state, words),
        lie=first.is_a_lie,
        origin=first.evidence.said_origin if first.evidence.source != "read" else None,
        attribution=first.attribution(state.testimony.record),
        fate="held" if any(piece.fate == "held" for piece in group) else first.fate,
    )


def _retraction(moment: Moment, state: State, words: Wording) -> LineageStep:
    event = moment.event
    stands = not state.testimony.record.withdrawn.isdisjoint(event.data["evidence"])
    fate: Fate = "ahead" if event.seq > state.seq else "held" if stands else "undone"
    asserted = words.sentence(words.name(event.data["claim"]))
    return LineageStep(
        event.seq, moment.clock, "retracted", event.actor, [], [], 0, asserted, False, None, False, None, None, fate
    )
