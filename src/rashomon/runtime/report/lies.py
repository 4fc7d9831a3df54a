"""Each lie, and where it travelled by the true lineage of the evidence."""

from dataclasses import dataclass, field
from itertools import groupby

from rashomon.beliefs import Evidence
from rashomon.core.notions import notion
from rashomon.runtime.report.chronicle import Chronicle
from rashomon.runtime.report.polling import Poll
from rashomon.runtime.report.records import Discovery, Lie, Section, Telling, capped
from rashomon.runtime.truth import Truth

MOST_LIES, MOST_TELLINGS, MOST_DISCOVERIES = 20, 10, 6


@dataclass
class Told:
    """One liar's one lie."""

    liar: str
    claim: str
    lines: list[int] = field(default_factory=list)
    heard: list[Evidence] = field(default_factory=list)


@dataclass
class _Hop:
    seq: int
    teller: str | None
    claim: str
    after: _Hop | None
    """How the teller came by it."""
    news: list[Evidence] = field(default_factory=list)


def told(story: Chronicle) -> Section[Told]:
    """The weightiest and most widely heard, in the order that they were first told."""
    lies: dict[tuple[str, str], Told] = {}
    by_line: dict[tuple[object, str | None, str], Told] = {}
    for line in story.events("said"):
        for claim in line.data["lies"]:
            lie = lies.setdefault((str(line.actor), claim), Told(str(line.actor), claim))
            lie.lines.append(line.seq)
            by_line[line.seq, line.actor, claim] = lie
    for evidence in story.evidence if lies else ():
        if (key := (evidence.event, evidence.teller, _held(evidence))) in by_line:
            by_line[key].heard.append(evidence)
    ranked = sorted(lies.values(), key=lambda lie: (-story.words.importance(lie.claim), -len(lie.heard)))
    kept = capped(ranked, MOST_LIES)
    return Section(tuple(sorted(kept.rows, key=lambda lie: lie.lines[0])), kept.left_out)


def followed(story: Chronicle, truth: Truth, poll: Poll, lie: Told) -> Lie:
    words, hops = story.words, _hops(story, lie)
    shown = capped(hops, MOST_TELLINGS)
    reached = dict.fromkeys(e.holder for hop in hops if hop.claim == lie.claim for e in hop.news)

    def onward(after: _Hop | None) -> tuple[Telling, ...]:
        return tuple(_telling(story, lie, hop, onward(hop)) for hop in shown.rows if hop.after is after)

    return Lie(
        liar=lie.liar,
        claim=lie.claim,
        true=truth.of(lie.claim),
        at=story.occasion(lie.lines[0]),
        times=len(lie.lines),
        reached=story.crowd(reached),
        tellings=Section(onward(None), shown.left_out),
        believed=story.crowd(who for who in poll.who("believed", lie.claim) if who in reached),
        found_out=_discoveries(story, lie),
        text=words.phrase(
            "report_lie", liar=words.name(lie.liar), claim=words.sentence(words.name(lie.claim, lie.liar))
        ),
    )


def _held(evidence: Evidence) -> str:
    return notion(evidence.claim, evidence.supports)


def _hops(story: Chronicle, lie: Told) -> list[_Hop]:
    """Evidence rests only on earlier evidence, so one pass finds all of it. Each person hangs where it first heard."""
    first_hand = {evidence.id for evidence in lie.heard}
    hops: dict[tuple[int, str | None, str], _Hop] = {}
    first_heard: dict[tuple[str, str], _Hop | None] = {(lie.liar, lie.claim): None}
    tainted: dict[int, _Hop | None] = {}
    for evidence in story.evidence if first_hand else ():
        if evidence.id not in first_hand and tainted.keys().isdisjoint(evidence.grounds):
            continue
        seq, claim = int(evidence.event or 0), _held(evidence)
        if (evidence.holder, claim) not in first_heard:
            after = next((tainted[ground] for ground in evidence.grounds if ground in tainted), None)
            hop = hops.setdefault((seq, evidence.teller, claim), _Hop(seq, evidence.teller, claim, after))
            hop.news.append(evidence)
            first_heard[evidence.holder, claim] = hop
        tainted[evidence.id] = first_heard[evidence.holder, claim]
    return list(hops.values())


def _telling(story: Chronicle, lie: Told, hop: _Hop, onward: tuple[Telling, ...]) -> Telling:
    words = story.words
    hearers = story.crowd(evidence.holder for evidence in hop.news if evidence.source != "overheard")
    overhearers = story.crowd(evidence.holder for evidence in hop.news if evidence.source == "overheard")
    how = (
        "inferred"
        if hop.teller is None
        else "overheard"
        if not hearers.count
        else "both"
        if overhearers.count
        else "told"
    )
    text = words.phrase(
        f"report_hop_{how}",
        teller=words.name(hop.teller),
        hearers=hearers.text,
        overhearers=overhearers.text,
        claim=words.name(hop.claim),
    )
    if hop.teller and hop.claim != lie.claim:
        text = words.phrase("with_note", sentence=text, note=words.name(hop.claim))
    return Telling(hop.teller, hop.claim, hearers, overhearers, story.occasion(hop.seq), text, onward)


def _discoveries(story: Chronicle, lie: Told) -> Section[Discovery]:
    """Those of one minute count as one."""
    caught = (e for e in story.events("caught_lying") if (e.data["liar"], e.data["claim"]) == (lie.liar, lie.claim))
    minutes = [list(group) for _, group in groupby(caught, lambda event: story.occasion(event.seq).text)]
    return capped(minutes, MOST_DISCOVERIES).each(
        lambda events: Discovery(story.crowd(str(event.actor) for event in events), story.occasion(events[0].seq))
    )
