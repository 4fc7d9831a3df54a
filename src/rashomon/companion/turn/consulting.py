"""Gathers what a turn may draw on: memories, passages of lore, and the lore entries that fire."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from rashomon import cards
from rashomon.companion import showing
from rashomon.companion.journal import Entry, Journal
from rashomon.companion.lore import Consultation, Finding, Lore, Passage
from rashomon.companion.patterns import gist, has, pattern, shared
from rashomon.companion.records import Recalled
from rashomon.companion.transcript import FINDINGS, FIRINGS
from rashomon.companion.turn.prompt import budget_of
from rashomon.core.events import Value

NEAR = 0.35
"""The coverage from which a passage that is no evidence is still worth a look."""
RECENT = 3
ENTRIES_SHARE = 0.45


def consult(journal: Journal, lore: Callable[[], Lore | None]) -> None:
    transcript, card = journal.transcript, journal.card
    settings, turn = transcript.settings, transcript.last
    recalled = journal.memories.recall(turn.words, len(transcript.turns)) if settings.memory else []
    recalled += journal.memories.recall_lived(turn.words)
    found = at_hand.consult(_asked(journal), card.called) if settings.lore and (at_hand := lore()) else None
    is_canon = found is not None and _is_canon(journal, found, recalled)
    findings = [each if is_canon else _in_passing(journal, each) for each in (found.findings if found else ())]
    lines = [text for past in transcript.turns for text in (past.words, showing.reply_of(past)) if text]
    books, tokens = showing.lorebooks(journal) if settings.lorebook else [], int(ENTRIES_SHARE * budget_of(journal))
    fired = cards.fire(books, lines, tokens, card.called, journal.user_name)
    log(journal, recalled, findings, fired, canon=is_canon, doubtful=bool(found and not found.is_canon))


def log(
    journal: Journal,
    recalled: Sequence[Recalled],
    found: Sequence[Finding],
    fired: Sequence[cards.Firing] = (),
    **more: Value,
) -> None:
    rows = [[memory.id, memory.tier, memory.relevance, memory.importance, memory.recency] for memory in recalled]
    texts = {"found": FINDINGS.dump_json(list(found)).decode(), "fired": FIRINGS.dump_json(list(fired)).decode()}
    journal.write(Entry("consulted", {"recalled": rows, **more}, {k: v for k, v in texts.items() if v != "[]"}))


def near_misses(journal: Journal) -> list[Passage]:
    return [finding.passage for finding in journal.transcript.last.take.findings[:3] if finding.coverage >= NEAR]


def _asked(journal: Journal) -> str:
    """In a question that follows a citation, "it" is what that passage is about."""
    *_, before, turn = journal.transcript.turns
    titles = [citation.passage.title for citation in showing.exchange(journal, before).citations]
    is_short = len(gist(turn.words)) <= RECENT
    pronoun = re.compile(pattern("facts", "pronoun").pattern, re.IGNORECASE)
    return pronoun.sub(lambda _: titles[0], turn.words, 1) if is_short and any(titles[:1]) else turn.words


def _is_canon(journal: Journal, found: Consultation, recalled: Sequence[Recalled]) -> bool:
    """In doubt it is, unless the two are at work, or the question is on what they have said to each other."""
    transcript = journal.transcript
    turn, asked = transcript.last, gist(transcript.last.words)
    if turn.is_story or "danger" in turn.cues or has("facts", "no_canon", turn.words):
        return False
    talk = [
        text
        for past in transcript.turns[-RECENT - 1 : -1]
        if past.said
        for text in (past.words, showing.reply_of(past))
    ]
    told = " ".join([transcript.settings.user_persona, *(memory.text for memory in recalled if memory.relevance)])
    if asked and shared(asked, told) == asked:
        return False
    is_on_their_talk = 2 * len(shared(asked, " ".join([told, *talk]))) >= len(asked)
    return found.is_canon or (found.may_be_canon and transcript.settings.mode != "work" and not is_on_their_talk)


def _in_passing(journal: Journal, finding: Finding) -> Finding:
    """Where nothing is asked of the lore, a passage is brought in only if it bears closely on what was said."""
    turn, subject = journal.transcript.last, gist(finding.passage.title)
    is_named = bool(subject) and len(shared(subject, turn.words)) * 2 > len(subject)
    is_close = finding.is_evidence and (turn.is_story or len(shared(gist(turn.words), finding.passage.text)) > 1)
    return replace(finding, is_evidence=(is_named or is_close) and "danger" not in turn.cues)
