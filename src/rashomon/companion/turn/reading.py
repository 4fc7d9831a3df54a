"""Has a model look for an answer in hits that share too few words with the question. It must quote what it finds."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from rashomon.companion.journal import Journal
from rashomon.companion.lore import Finding
from rashomon.companion.memory.facts import spelling
from rashomon.companion.patterns import gist, shared
from rashomon.llm import Message, Reply, Unreadable, read_object
from rashomon.minds.prompt import record


def question(journal: Journal) -> tuple[tuple[Message, ...], dict[str, Any]]:
    turn = journal.transcript.last
    passages = "\n\n".join(f"{finding.passage.title}: {finding.passage.text}" for finding in turn.take.findings)
    asked = journal.phrase("judge", char=journal.card.called, passages=passages, question=turn.words)
    fields = {"stated": {"type": "boolean"}, "quote": {"type": "string", "maxLength": 160}}
    if is_in_doubt(journal):
        asked, fields = f"{asked}{journal.phrase('judge_general')}", fields | {"general": {"type": "boolean"}}
    return (Message("user", asked),), record(fields)


def is_in_doubt(journal: Journal) -> bool:
    """Whether the question may not be on the character's world at all."""
    return bool(journal.transcript.last.take.events[0].data.get("doubtful"))


def is_general(journal: Journal, reply: Reply) -> bool:
    with suppress(Unreadable):
        return is_in_doubt(journal) and read_object(reply).get("general") is True
    return False


def borne_out(journal: Journal, reply: Reply) -> list[Finding]:
    """The hit that holds the quotation, if that says more than the question did."""
    turn = journal.transcript.last
    with suppress(Unreadable):
        answer = read_object(reply)
        if answer.get("stated") is True and isinstance(quote := answer.get("quote"), str):
            is_news = gist(quote) - shared(gist(quote), turn.words)
            holding = (found for found in turn.take.findings if spelling(quote) in spelling(found.passage.text))
            return [replace(found, is_evidence=True) for found in holding if is_news][:1]
    return []
