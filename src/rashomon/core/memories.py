"""Each character's stream of percepts: how many it has had, and the latest of them."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import partial

from rashomon.core.events import Event, Percept, Value, percept_of
from rashomon.core.fold import Fold, Hearing

RECENT = 80

Stream = deque[tuple[int, Percept]]
"""Percepts by event number. The numbers only merge streams, and never reach a mind."""


class Memories(Fold):
    def __init__(self) -> None:
        self.load({"public": [], "own": {}, "public_count": 0, "own_count": {}, "joined": {}})

    def count(self, character: str) -> int:
        return self._public_count + self._own_count[character]

    def recent(self, character: str) -> tuple[Percept, ...]:
        return tuple(percept for _, percept in self._merged(character))

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        if event.type == "revised":
            for who in (entity for entity, fact, value in event.changes if (fact, value) == ("kind", "person")):
                self._joined[who], self._own_count[who] = event.seq, -self._public_count
        public = any(members is None and audience.fields is not None for audience, members in hearings)
        self._public_count += public
        for audience, members in hearings:
            if audience.fields is None:
                continue
            entry = (event.seq, percept_of(event, audience.fields, story_time))
            if members is None:
                self._public.append(entry)
            for member in members or ():
                self._own[member].append(entry)
                self._own_count[member] += not public

    def go_back(self, earlier: Value, event: Event) -> None:
        kept = {who: (self._merged(who), self.count(who)) for who in event.data["remember"]}
        self.load(earlier)
        for who, (entries, count) in kept.items():
            self._own[who] = deque(entries, RECENT)
            self._own_count[who] = count - self._public_count

    def dump(self) -> Value:
        return {
            "public": list(self._public),
            "own": {who: list(stream) for who, stream in self._own.items()},
            "public_count": self._public_count,
            "own_count": self._own_count,
            "joined": self._joined,
        }

    def load(self, dumped: Value) -> None:
        self._public = _stream(dumped["public"])
        self._own: defaultdict[str, Stream] = defaultdict(partial(deque, maxlen=RECENT))
        self._own.update((who, _stream(entries)) for who, entries in dumped["own"].items())
        self._public_count: int = dumped["public_count"]
        self._own_count: Counter[str] = Counter(dumped["own_count"])
        self._joined: dict[str, int] = dumped["joined"]
        """When each latecomer entered the story. What everyone saw before then is not theirs."""

    def _merged(self, character: str) -> list[tuple[int, Percept]]:
        entries = dict(self._public)
        if joined := self._joined.get(character):
            entries = {seq: percept for seq, percept in entries.items() if seq > joined}
        entries.update(self._own.get(character, ()))
        return sorted(entries.items())[-RECENT:]


def _stream(entries: Iterable[Value]) -> Stream:
    return deque(((seq, Percept(*percept)) for seq, percept in entries), RECENT)
