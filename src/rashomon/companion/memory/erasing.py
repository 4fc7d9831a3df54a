"""Works out all that has to go with a memory: where it was said, and whatever was made from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rashomon.companion.journal import Journal
from rashomon.companion.memory.memories import Kept
from rashomon.companion.patterns import gist, shared
from rashomon.companion.records import Erasure
from rashomon.companion.transcript import Take, Turn, arguments_of
from rashomon.core.events import Event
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
    spellings: list[str]
    words: set[str]

    def is_quoted_in(self, text: str) -> bool:
        # A tool's arguments are JSON, which escapes quotation marks.
        return any(spelling in _bare(text) for spelling in self.spellings)

    def is_quoted(self, events: Iterable[Event]) -> bool:
        return any(self.is_quoted_in(text) for event in events for text in event.texts.values())

    def is_stated(self, turn: Turn) -> bool:
        says_it_all = len(self.words) > 1 and any(shared(self.words, text) == self.words for text in _own(turn.events))
        return says_it_all or self.is_quoted(turn.events)

    def is_echoed(self, events: Iterable[Event]) -> bool:
        return any(shared(self.words, text) for text in _own(events))


def plan(journal: Journal, kept: Kept) -> Plan:
    spellings = [_bare(wording).strip(" .!。") or _bare(wording) for wording in kept.wordings]
    traces, transcript = _Traces(spellings, set().union(*map(gist, kept.wordings))), journal.transcript
    sources = [turn for turn in transcript.turns if turn.id in kept.sources or traces.is_stated(turn)]
    since, whole = min([kept.id, *(turn.id for turn in sources)]), {turn.id for turn in sources}

    def is_derived(take: Take) -> bool:
        """A reply is, if it was made after the fact was told, and was handed it as relevant or echoes it."""
        recalled = (row for event in take.of_type("consulted") for row in event.data["recalled"])
        was_handed = any(id_ == kept.id and tier != "lived" and relevance for id_, tier, relevance, *_ in recalled)
        later = [event for event in take.events if event.seq > since and event.data.get("by") != "card"]
        return was_handed or traces.is_echoed(later) or traces.is_quoted(take.events)

    takes = [take for turn in transcript.turns for take in turn.takes if turn.id in whole or is_derived(take)]
    asides = [
        event
        for event in transcript.asides
        if traces.is_quoted([event])
        or event.data.get("reply") in {take.reply.id for take in takes if take.reply}
        or (event.type == "summarised" and event.seq > since and traces.is_echoed([event]))
    ]
    memories = [m for m in journal.memories.all.values() if m is kept or any(map(traces.is_quoted_in, m.wordings))]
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
    return " ".join(fold(text).replace("\\", "").split())
