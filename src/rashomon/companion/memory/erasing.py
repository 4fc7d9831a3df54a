"""Works out all that has to go with a memory: where it was said, and whatever was made from it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rashomon.companion.journal import Journal
from rashomon.companion.memory.facts import marks_in
from rashomon.companion.memory.memories import Kept
from rashomon.companion.patterns import gist, shared
from rashomon.companion.records import Erasure
from rashomon.companion.transcript import Take, Turn, arguments_of
from rashomon.core.events import Event
from rashomon.minds.mentions import any_of
from rashomon.recall.terms import fold

_COPIED = ("found", "fired")
"""Passages and lore entries, which are made from no memory."""


class Plan(NamedTuple):
    events: list[int]
    queries: list[str]
    """What the lore was asked, which the review page may have kept."""
    erasure: Erasure


@dataclass(frozen=True)
class _Traces:
    quotation: re.Pattern[str]
    words: set[str]
    marks: set[str]
    """The names and numbers among those, any one of which gives it away."""

    @classmethod
    def of(cls, journal: Journal, kept: Kept) -> _Traces:
        """A name that the character or another confirmed memory has is not this memory's alone."""
        quotation = any_of(_bare(wording).strip(" .!。") or wording for wording in kept.wordings)
        others = (m.text for m in journal.memories.all.values() if m.standing == "confirmed" and m is not kept)
        elsewhere = [
            journal.card.name,
            journal.card.description,
            *(t for t in others if not quotation.search(_bare(t))),
        ]
        marks = set().union(*map(marks_in, kept.wordings))
        return cls(quotation, set().union(*map(gist, kept.wordings)), marks - shared(marks, " ".join(elsewhere)))

    def is_quoted(self, texts: Iterable[str]) -> bool:
        return any(self.quotation.search(_bare(text)) for text in texts)

    def is_told(self, texts: Sequence[str], words: int) -> bool:
        """Whether one of them quotes it, has one of its marks, or has so many of its words."""
        found = (shared(self.words | self.marks, text) for text in texts)
        return self.is_quoted(texts) or any(held & self.marks or len(held) >= max(words, 1) for held in found)


def plan(journal: Journal, kept: Kept) -> Plan:
    traces, transcript = _Traces.of(journal, kept), journal.transcript
    in_full, echo = max(len(traces.words), 2), min(len(traces.words), 2)
    sources = [t for t in transcript.turns if t.id in kept.sources or traces.is_told(_own(t.events), in_full)]
    since, whole = min([kept.id, *(turn.id for turn in sources)]), {turn.id for turn in sources}

    def is_derived(turn: Turn, take: Take) -> bool:
        """Where it was handed the memory as relevant, one word in common is enough, in the question or the reply."""
        recalled = (row for event in take.of_type("consulted") for row in event.data["recalled"])
        was_handed = any(id_ == kept.id and tier != "lived" and relevance for id_, tier, relevance, *_ in recalled)
        later = _own(event for event in take.events if event.seq > since and event.data.get("by") != "card")
        is_quoted = traces.is_quoted(text for event in take.events for text in event.texts.values())
        return is_quoted or (traces.is_told([turn.words, *later], 1) if was_handed else traces.is_told(later, echo))

    takes = [take for turn in transcript.turns for take in turn.takes if turn.id in whole or is_derived(turn, take)]
    replies = {take.reply.id for take in takes if take.reply}
    asides = [
        event
        for event in transcript.asides
        if traces.is_quoted(event.texts.values())
        or event.data.get("reply") in replies
        or (event.type != "configured" and event.seq > since and traces.is_told(_own([event]), echo))
    ]
    memories = [
        other
        for other in journal.memories.all.values()
        if other is kept
        or traces.is_quoted(other.wordings)
        or (other.standing != "confirmed" and traces.is_told(other.wordings, in_full))
    ]
    spoken = [*(event for turn in sources for event in turn.events), *(e for take in takes for e in take.events)]
    events = [event for event in (*spoken, *asides) if event.texts]
    uses = [use for take in takes for use in take.tools.values() if use.arguments]
    left_behind = (use for use in uses if use.reach != "reads" and use.status in ("ok", "error", "unknown"))
    return Plan(
        events=sorted({*(event.seq for event in events), *(seq for memory in memories for seq in memory.events)}),
        queries=[*_own(e for turn in sources for e in turn.events), *(str(arguments_of(u).get("query")) for u in uses)],
        erasure=Erasure(
            lines=list(dict.fromkeys([*(m.text for m in memories), *_own(sorted(events, key=lambda e: e.seq))])),
            files=[f"{use.tool} {use.arguments}" for use in left_behind],
            notice=journal.phrase("copies_untouched"),
        ),
    )


def _own(events: Iterable[Event]) -> list[str]:
    return [text for event in events for name, text in event.texts.items() if text and name not in (*_COPIED, "tool")]


def _bare(text: str) -> str:
    """A tool's arguments are JSON, which escapes line breaks and quotation marks."""
    return " ".join(fold(text).replace("\\n", " ").replace("\\", "").split())
