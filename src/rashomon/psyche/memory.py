"""Memory in three layers: the last minutes, everything lived through, and what matters for good."""

import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from importlib.util import find_spec
from operator import attrgetter
from typing import TYPE_CHECKING, Protocol

from rashomon.core.events import INNER_EVENTS, Percept
from rashomon.core.inner import WORTH_A_LINE, Memory
from rashomon.core.memories import Stream
from rashomon.core.wording import Wording, tokens_in

if TYPE_CHECKING:
    from rashomon.recall import Document, Hit

WORKING_SPAN = 10 * 60_000
HALF_LIFE = 6 * 3_600_000
LONG_TERM = 0.6
"""The importance from which a memory is kept at hand, whatever the talk is of."""
STRIDE = 8
"""Working memory sheds its oldest in strides, so that successive prompts begin alike and can be cached."""
LAST_MOMENTS = 5
"""Just after time has turned back, so many memories from before it are still fresh."""
HITS, LATEST, FAINTEST = 30, 20, 0.3
LONGEST = 600
_SOON_FORGOTTEN = {"arrived", "left", "achieved"}
_IMPORTANCE = {"died": 1, "ended": 1, "caught_lying": 0.9, "insight": 0, "judged": 0.8, "went_back": 0.8}
_IMPORTANCE |= {
    "felt": 0.5,
    "achieved": 0.5,
    "said": 0.3,
    "concluded": 0.2,
    "arrived": 0.1,
    "left": 0.1,
    "phase_change": 0,
}


class Search(Protocol):
    def add(self, document: Document) -> None: ...

    def search(self, query: str, top: int = 10) -> list[Hit]: ...


@dataclass
class Shelf:
    """One character's memories, worded and indexed as far as anyone has yet needed them."""

    long_term_index: Callable[[], Search] | None
    lock: threading.Lock = field(default_factory=threading.Lock)
    worded: dict[int, Memory | None] = field(default_factory=dict)
    read: int = 0
    episode: int = 0
    long_term: list[Memory] = field(default_factory=list)
    indexes: list[Search] = field(default_factory=list)


@dataclass(frozen=True)
class Remembering:
    """Reads the stream only up to `count`, so it gives the same however far the run has gone on."""

    who: str
    stream: Stream
    count: int
    now: int
    opens_at: int
    wording: Wording
    shelf: Shelf
    latest_talk: int
    """How many memories came before the latest conversation."""
    is_talking: bool
    insights: Collection[str]
    """Those that it has not let go of."""

    def numbered(self, number: int) -> Memory | None:
        """None for a percept that has no wording."""
        if not 0 < number <= self.count:
            return None
        if number not in self.shelf.worded:
            self.shelf.worded[number] = self._worded(number)
        return self.shelf.worded[number]

    def _worded(self, number: int) -> Memory | None:
        percept = self.stream.percepts[number - 1]
        if not (text := self.wording.report(percept.type, percept.data, percept.texts)):
            return None
        speaker = percept.data.get("actor") if percept.type == "said" and "act" in percept.data else None
        teller, importance = speaker if speaker != self.who else None, self._importance(percept)
        return Memory(
            number=number,
            clock=self.opens_at + percept.time,
            # On one line, so that nothing said can pass for an event of its own.
            text=" ".join((f"[{text}]" if percept.type == "phase_change" else text).split())[:LONGEST],
            source="inferred" if percept.type in INNER_EVENTS else "heard" if teller else "seen",
            teller=teller,
            importance=importance,
            layer="long-term" if importance >= LONG_TERM else "episodic",
        )

    def working(self, tokens: int) -> list[Memory]:
        start = max((at for at in self.stream.returns if at < self.count), default=0)
        percepts, talk = self.stream.percepts, max(start, min(self.latest_talk, self.count))
        since = (percepts[talk].time if self.is_talking else self.now) - WORKING_SPAN
        recent = bisect_left(range(self.count), True, start, key=lambda at: percepts[at].time >= since)
        first = max(0, start - LAST_MOMENTS) if recent == start else min(talk, recent)
        kept: list[Memory] = []
        for at in reversed(range(max(first, self.count - 400), self.count)):
            if (at < talk and percepts[at].type == "said") or percepts[at].type in ("dealt", "insight"):
                continue
            if at < recent and percepts[at].type in _SOON_FORGOTTEN:
                continue
            if (memory := self.numbered(at + 1)) and _is_telling(memory):
                if (tokens := tokens - tokens_in(memory.text)) < 0:
                    kept = [m for m in kept if m.number > (at // STRIDE + 1) * STRIDE] or kept
                    break
                kept.append(memory._replace(layer="working"))
        return kept[::-1]

    def recall(
        self, query: str, tokens: int, without: Collection[int] = (), *, only_relevant: bool = False
    ) -> list[Memory]:
        with self.shelf.lock:
            shelf = self._shelf()
            relevance = relevance_of(index.search(query, HITS + len(without)) for index in shelf.indexes)
            at_hand = {memory.number: 0.0 for memory in shelf.long_term[-LATEST:] if not only_relevant}
        scores = at_hand | {number: score for number, score in self._associated(relevance).items() if score >= FAINTEST}
        found = (self.numbered(number) for number in scores if number not in without and self._is_kept(number))
        chosen: dict[str, Memory] = {}
        for memory in sorted(filter(None, found), key=lambda m: self._worth(m, scores[m.number]), reverse=True):
            if memory.text not in chosen and tokens_in(memory.text) <= tokens:
                chosen[memory.text], tokens = memory, tokens - tokens_in(memory.text)
        return sorted(chosen.values(), key=attrgetter("number"))

    def _associated(self, relevance: dict[int, float]) -> dict[int, float]:
        """A conclusion brings back what it was drawn from, and an act its repetitions, however they were worded."""
        scores = dict(relevance)
        repetitions: defaultdict[str, list[int]] = defaultdict(list)
        for number, score in relevance.items():
            percept = self.stream.percepts[number - 1]
            for cited in percept.data.get("cites", ()):
                scores[cited] = max(scores.get(cited, 0), score / 2)
            if percept.type == "said" and percept.data.keys() - {"actor", "act", "to", "target", "volume"}:
                repetitions[repr(percept.data)].append(number)
        for numbers in repetitions.values():
            scores |= dict.fromkeys(numbers, max(scores[number] for number in numbers) * (1 + 0.2 * (len(numbers) > 1)))
        return scores

    def _worth(self, memory: Memory, relevance: float) -> float:
        recency: float = 0.5 ** (abs(self.opens_at + self.now - memory.clock) / HALF_LIFE)
        conclusion = 1.3 if memory.source == "inferred" and memory.layer == "long-term" else 1
        return worth(relevance, memory.importance, recency) * conclusion

    def _is_kept(self, number: int) -> bool:
        percept = self.stream.percepts[number - 1]
        return percept.type != "dealt" and (percept.type != "insight" or percept.data["insight"] in self.insights)

    def _importance(self, percept: Percept) -> float:
        data = percept.data
        held = (data.get(name) for name in ("claim", "goal", "insight"))
        notions = [*data.get("claims", ()), *held] if percept.type in ("said", "concluded", "insight") else []
        weights = map(self.wording.importance, filter(None, notions))
        return max(_IMPORTANCE.get(percept.type, 0.4), percept.salience, *weights)

    def _shelf(self) -> Shelf:
        from rashomon.recall import Document, Index  # here, since built-in minds never search

        shelf = self.shelf if self.shelf.read <= self.count else Shelf(self.shelf.long_term_index)
        shelf.indexes = shelf.indexes or [Index(), *([shelf.long_term_index()] if shelf.long_term_index else ())]
        percepts = self.stream.percepts
        for at in range(shelf.read, self.count):
            shelf.episode += abs(percepts[at].time - percepts[max(at - 1, 0)].time) > WORKING_SPAN
            if (memory := self.numbered(at + 1)) and memory.importance and _is_telling(memory):
                lasting = memory.layer == "long-term"
                shelf.long_term += [memory] * lasting
                for index in shelf.indexes[: None if lasting else 1]:
                    index.add(Document(memory.number, memory.text, session=shelf.episode))
        shelf.read = self.count
        return shelf


def worth(relevance: float, importance: float, recency: float) -> float:
    """Relevance leads. In an equal sum with importance and recency it would be drowned."""
    return (relevance + 0.3 * importance) * (1 + importance / 2) * (1 + recency / 4)


def _is_telling(memory: Memory) -> bool:
    return memory.source != "inferred" or memory.importance >= WORTH_A_LINE


def mem0_for(run: str) -> Callable[[str], Search] | None:
    """None where mem0 is not installed."""
    from rashomon.recall import Mem0Index

    return (lambda who: Mem0Index(run=run, character=who)) if find_spec("mem0") else None


def relevance_of(searches: Iterable[list[Hit]]) -> dict[int, float]:
    found: dict[int, float] = {}
    for hits in searches:
        for hit in hits:
            found[int(hit.id)] = max(found.get(int(hit.id), 0), hit.score / (hits[0].score or 1))
    return found
