"""Joins the evidence on one claim into nodes and lines."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from rashomon.core.errors import BadInput
from rashomon.core.notions import affirmed, claim_in
from rashomon.core.state import State
from rashomon.core.wording import Wording
from rashomon.runtime.lineage.pieces import Piece, pieces_of
from rashomon.runtime.lineage.records import Attribution, Lineage, LineageLine, LineageNode, LineKind
from rashomon.runtime.lineage.steps import steps_of, words_of
from rashomon.runtime.story import Moment
from rashomon.runtime.truth import Truth

MOST_NODES = 48
_WORST_FIRST: tuple[Attribution, ...] = ("false", "relay", "origin")


def lineage_of(
    key: str, moments: Sequence[Moment], state: State, words: Wording, truth: Truth, single_valued: Collection[str]
) -> Lineage:
    """`moments` is the whole log, and `state` the moment in question. A denial has the lineage of its claim."""
    claim = affirmed(key)
    is_held = any(m.event.type == "evidence" and affirmed(m.event.data["claim"]) == claim for m in moments)
    if not (is_held or words.is_claim(claim)):
        raise BadInput(f"'{key}' is not a claim of this world. Take one from the list of the run's claims.")
    pieces = list(pieces_of(claim_in(claim), moments, state, single_valued))
    appearances: defaultdict[str, list[Piece]] = defaultdict(list)
    for piece in pieces:
        for id_ in filter(None, (_source_of(piece), piece.evidence.holder, _cited_by(piece))):
            appearances[id_].append(piece)
    drawn, people = _worth_drawing(pieces, appearances), set(moments[-1].people)
    steps, earlier, later = steps_of(claim, pieces, moments, state, words)
    named = {id_ for step in steps for id_ in (step.teller, step.origin, *step.hearers, *step.overhearers) if id_}
    stances = (inner.stances.get(claim) for inner in state.selves.of.values())
    return Lineage(
        claim=claim,
        text=words.sentence(words.name(claim)),
        true=truth.of(claim),
        standings=dict(Counter(stance.standing for stance in stances if stance)),
        nodes=[_node(id_, own, claim, drawn, state, words) for id_, own in appearances.items() if id_ in drawn],
        lines=list(_lines(pieces, drawn, state)),
        people=len(people.intersection(appearances)),
        left_out=len(appearances) - len(drawn),
        steps=steps,
        earlier=earlier,
        later=later,
        names={id_: words.name(id_) for id_ in sorted(named)},
    )


def _source_of(piece: Piece) -> str:
    """The teller, or else a node for the occasion. All that was given at the start shares one."""
    evidence = piece.evidence
    occasion = piece.occasion if piece.cause or evidence.source != "given" else 0
    return evidence.teller or f"@{evidence.source}:{occasion}:{'for' if piece.supports else 'against'}"


def _cited_by(piece: Piece) -> str | None:
    """A thing that is read is its own source, and names none."""
    evidence = piece.evidence
    return None if evidence.source == "read" and evidence.said_origin == evidence.teller else evidence.said_origin


def _worth_drawing(pieces: Sequence[Piece], everything: Collection[str]) -> set[str]:
    """Those who passed it on come before those who only heard it, and each comes with where they first had it."""
    if len(everything) <= MOST_NODES:
        return set(everything)
    parents = {piece.evidence.holder: _source_of(piece) for piece in reversed(pieces)}
    tellers = (piece.evidence.teller for piece in pieces if piece.evidence.teller)
    drawn: set[str] = set()
    for id_ in (*tellers, *(piece.evidence.holder for piece in pieces)):
        if len(drawn | (more := {id_, parents.get(id_, id_)})) <= MOST_NODES:
            drawn |= more
    return drawn


def _node(id_: str, own: Sequence[Piece], claim: str, drawn: set[str], state: State, words: Wording) -> LineageNode:
    first, clock, present = own[0], own[0].moment.clock, any(piece.on_record for piece in own)
    is_person = id_ in own[-1].moment.people
    reached = first.evidence.holder if first.evidence.holder in drawn and not is_person else None
    if id_ == _source_of(first) and (source := first.evidence.source) in ("witnessed", "given", "inferred"):
        premise = next(iter(first.premises(state.testimony.record)), None)
        text = words_of(first, state, words) or ""
        return LineageNode(id_, source, text, clock, None, reached, present, True, None, None, premise)
    # Whoever spoke before hearing anything began it, whatever they were told afterwards.
    parent = _source_of(first) if id_ == first.evidence.holder != _source_of(first) else None
    inner = state.selves.of.get(id_)
    stance = inner.stances.get(claim) if inner else None
    return LineageNode(
        id=id_,
        kind="person" if is_person else "thing",
        text=words.name(id_),
        clock=clock,
        parent=parent if parent in drawn else None,
        reached=reached,
        present=present,
        alive=state.world.get(id_, "alive") is not False,
        standing=stance.standing if stance else None,
        confidence=stance.confidence if stance else None,
        premise=None,
    )


def _lines(pieces: Sequence[Piece], drawn: set[str], state: State) -> Iterator[LineageLine]:
    joined: defaultdict[tuple[LineKind, str, str, bool], list[Piece]] = defaultdict(list)
    for piece in (piece for piece in pieces if piece.on_record):
        evidence, how = piece.evidence, piece.evidence.source
        kind: LineKind = how if how in ("witnessed", "given", "inferred") else "told"
        joined[kind, _source_of(piece), evidence.holder, piece.supports].append(piece)
        if evidence.teller and (origin := _cited_by(piece)):
            joined["cited", origin, evidence.teller, True].append(piece)
    for (kind, source, target, supports), group in joined.items():
        if source not in drawn or target not in drawn:
            continue
        once = {piece.occasion: piece for piece in group}.values()
        named = {piece.attribution(state.testimony.record) for piece in once if kind == "cited"}
        yield LineageLine(
            *(kind, source, target, supports),
            count=len(once),
            lies=sum(piece.is_a_lie for piece in once if kind == "told"),
            overheard=sum(piece.evidence.source == "overheard" for piece in once if kind == "told"),
            withdrawn=all(piece.fate == "withdrawn" for piece in group),
            attribution=next((worst for worst in _WORST_FIRST if worst in named), None),
            seq=group[-1].moment.event.seq,
        )
