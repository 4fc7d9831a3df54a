"""Folds what the user has had remembered, and chooses the few that a turn needs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Literal

from rashomon.companion.memory.facts import ASKING, asked_by, slot_of, spelling
from rashomon.companion.patterns import gist, shared
from rashomon.companion.records import Recalled, Standing
from rashomon.core.errors import BadInput
from rashomon.core.events import Event
from rashomon.core.wording import tokens_in
from rashomon.psyche.memory import FAINTEST, HITS, LATEST, relevance_of, worth
from rashomon.recall import Document, Hit, Index
from rashomon.recall.terms import terms

TOP = 5
PINNED_TOKENS, RECALLED_TOKENS = 300, 250
HALF_LIFE = 50
"""In exchanges, so that a month away makes nothing fade."""


@dataclass
class Kept:
    id: int
    wordings: list[str]
    importance: float
    turn: int
    """How many exchanges had passed when it was last stated."""
    sources: list[int]
    events: list[int]
    """Those that hold its text. The last is its id in the index."""
    standing: Standing = "candidate"
    is_pinned: bool = False

    @property
    def text(self) -> str:
        return self.wordings[-1]


@dataclass
class _Search:
    index: Index = field(default_factory=Index)
    of: dict[int, Kept] = field(default_factory=dict)
    slots: defaultdict[tuple[str, ...], list[int]] = field(default_factory=lambda: defaultdict(list))

    def add(self, kept: Kept) -> None:
        if (version := kept.events[-1]) not in self.of:
            self.of[version], slot = kept, slot_of(kept.text)
            self.index.add(Document(version, f"{kept.text} {asked_by(slot)}"))
            if slot:
                self.slots[slot].append(version)

    def standing(self, version: int) -> Kept | None:
        kept = self.of[version]
        return kept if kept.standing == "confirmed" and kept.events[-1] == version else None


class Memories:
    def __init__(self, lived: Sequence[tuple[str, float]] = ()) -> None:
        self.all: dict[int, Kept] = {}
        self.lived = lived
        """Text and importance, from the run that the character came out of."""
        self.pinned: dict[int, Kept] = {}
        self._spelt: dict[str, Kept] = {}
        self._search: _Search | None = None

    def __getitem__(self, id_: int) -> Kept:
        if id_ not in self.all:
            raise BadInput(f"There is no memory {id_}.")
        return self.all[id_]

    def apply(self, event: Event) -> None:
        data, text = event.data, event.texts.get("text")
        if data["kind"] == "proposed" and text is not None:
            kept = Kept(event.seq, [text], data["importance"], data["turn"], list(data["sources"]), [event.seq])
            self.all[kept.id] = self._spelt[spelling(text)] = kept
        elif earlier := self.all.get(data.get("memory", 0)):
            self._change(earlier, event)

    def same_as(self, text: str) -> Kept | None:
        return self._spelt.get(spelling(text))

    def replaced_by(self, newer: Kept) -> list[Kept]:
        if (slot := slot_of(newer.text)) is None:
            return []
        search = self._searchable()
        return [kept for kept in map(search.standing, search.slots.get(slot, ())) if kept and kept is not newer]

    def recall(self, query: str, turn: int) -> list[Recalled]:
        """Every pinned one, then the top few by relevance, importance and recency."""
        search = self._searchable()
        hits = [hit for hit in _hits(search.index, query) if search.standing(int(hit.id))]
        relevance = {
            search.of[version].id: score for version, score in relevance_of([hits]).items() if score >= FAINTEST
        }
        latest = islice((kept.id for kept in reversed(self.all.values()) if kept.standing == "confirmed"), LATEST)

        def recalled(id_: int, tier: Literal["pinned", "confirmed"]) -> Recalled:
            kept = self.all[id_]
            recency = round(0.5 ** ((turn - kept.turn) / HALF_LIFE), 2)
            return Recalled(id_, kept.text, tier, round(relevance.get(id_, 0), 2), kept.importance, recency)

        others = [recalled(id_, "confirmed") for id_ in dict.fromkeys([*relevance, *latest]) if id_ not in self.pinned]
        return [*(recalled(id_, "pinned") for id_ in self.pinned), *_top(others)]

    def recall_lived(self, query: str) -> list[Recalled]:
        if not self.lived:
            return []
        relevance = relevance_of([_hits(self._lived_index, query)])
        weightiest = max(importance for _, importance in self.lived)
        return _top(
            [
                Recalled(at, text, "lived", round(relevance.get(at, 0), 2), importance, round(at / len(self.lived), 2))
                for at, (text, importance) in enumerate(self.lived)
                if at in relevance or importance >= 0.9 * weightiest
            ]
        )

    @cached_property
    def _lived_index(self) -> Index:
        return Index(Document(at, text) for at, (text, _) in enumerate(self.lived))

    def _searchable(self) -> _Search:
        if self._search is None:
            self._search = _Search()
            for kept in self.all.values():
                if kept.standing == "confirmed":
                    self._search.add(kept)
        return self._search

    def _change(self, kept: Kept, event: Event) -> None:
        data = event.data
        match data["kind"]:
            case "restated":
                kept.sources, kept.turn = [*kept.sources, *data["sources"]], data["turn"]
                # Whoever says an outdated thing again may mean that it holds again.
                if kept.standing == "superseded" or (kept.standing == "rejected" and data["insists"]):
                    kept.standing = "candidate"
            case "reworded" if "text" in event.texts:
                self._spelt.pop(spelling(kept.text), None)
                kept.wordings.append(event.texts["text"])
                kept.events.append(event.seq)
                self._spelt[spelling(kept.text)] = kept
            case "pinned" | "unpinned":
                kept.is_pinned = data["kind"] == "pinned"
            case "confirmed" | "rejected" | "superseded":
                kept.standing = data["kind"]
        kept.is_pinned &= kept.standing == "confirmed"
        if kept.is_pinned:
            self.pinned[kept.id] = kept
        else:
            self.pinned.pop(kept.id, None)
        if self._search and kept.standing == "confirmed":
            self._search.add(kept)


def _hits(index: Index, query: str) -> list[Hit]:
    """Chinese is matched by the character, so a hit must also share a whole word with the query."""
    words, is_spaced = gist(query) | shared(ASKING, query), any(term.isascii() for term in terms(query))
    return [hit for hit in index.search(query, HITS) if is_spaced or shared(words, hit.text)]


def _top(memories: list[Recalled]) -> list[Recalled]:
    chosen, room = list[Recalled](), RECALLED_TOKENS
    for memory in sorted(memories, key=lambda m: worth(m.relevance, m.importance, m.recency), reverse=True):
        if len(chosen) < TOP and tokens_in(memory.text) <= room:
            chosen.append(memory)
            room -= tokens_in(memory.text)
    return chosen
