"""What is due when: pending decisions, acts under way, deadlines and delayed effects."""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rashomon.core.events import Event, Timer, Value
from rashomon.core.fold import Fold, Hearing

PERSON = "person:"
"""A character has at most one timer, under this prefix and its id."""
GATE = "gate"

# At one instant a tool returns first, the floor passes once all have spoken, and a deadline falls last.
_RANK = {"tool": 0, GATE: 0, "loop": 0, "talk": 2, "phase": 3}


class Entry(NamedTuple):
    due: int
    rank: int
    order: int
    key: str
    timer: Timer
    step: int
    """The step whose end a pending decision sees."""


class Agenda(Fold):
    def __init__(self) -> None:
        self.load({"entries": [], "order": 0})

    def __iter__(self) -> Iterator[Entry]:
        return iter(sorted(self._entries.values()))

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: str) -> Entry | None:
        return self._entries.get(key)

    def next(self) -> Entry | None:
        while self._heap and self._entries.get(self._heap[0].key) is not self._heap[0]:
            heapq.heappop(self._heap)
        return self._heap[0] if self._heap else None

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        for key, timer in event.timers:
            if self._entries.pop(key, None):
                self.busy -= key.startswith(PERSON)
            if timer is not None:
                self._order += 1
                self._add(Entry(timer.due, _RANK.get(timer.kind, 1), self._order, key, timer, event.step))

    def go_back(self, earlier: Value, event: Event) -> None:
        self.load({**earlier, "entries": [[*entry[:-1], event.step] for entry in earlier["entries"]]})

    def dump(self) -> Value:
        return {"entries": list(self), "order": self._order}

    def load(self, dumped: Value) -> None:
        self._entries: dict[str, Entry] = {}
        self._heap: list[Entry] = []
        self._order: int = dumped["order"]
        self.busy = 0
        """How many characters are thinking or acting."""
        for due, rank, order, key, timer, step in dumped["entries"]:
            self._add(Entry(due, rank, order, key, Timer(*timer), step))

    def _add(self, entry: Entry) -> None:
        self._entries[entry.key] = entry
        heapq.heappush(self._heap, entry)
        self.busy += entry.key.startswith(PERSON)
