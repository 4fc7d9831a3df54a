"""Each character's stream of percepts, whole and in order. What everyone perceived is kept once."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from rashomon.core.events import Event, Percept, Value, percept_of
from rashomon.core.fold import Fold, Hearing

RECENT = 80

Entry = tuple[int, Percept | None]
"""A percept by event number. None stands in the way of a public one that this character missed."""


def _without_the_words(percept: Percept) -> Percept:
    """Talk does not outlast a loop, though what was learnt from it does. A blank keeps the numbering."""
    return Percept(percept.time, "forgot", {}, {}) if percept.type == "said" else percept


@dataclass(eq=False)
class Stream:
    """It only ever grows, so a mind that holds a length may read up to it from any thread."""

    percepts: list[Percept] = field(default_factory=list)
    events: list[int] = field(default_factory=list)
    """The event behind each. These numbers never reach a mind."""
    own_read: int = 0
    public_read: int = 0
    returns: list[int] = field(default_factory=list)
    """Where time turned back, after which its times begin again."""


class Memories(Fold):
    def __init__(self) -> None:
        self.load({"entries": [], "public": [], "own": {}, "joined": {}})

    def stream(self, who: str) -> Stream:
        if (stream := self._streams.get(who)) is None:
            missed = bisect(self._public, self._joined.get(who, 0), key=itemgetter(0))
            stream = self._streams[who] = Stream(public_read=missed)
        own = self._own.get(who, ())
        if stream.own_read < len(own) or stream.public_read < len(self._public):
            news = dict(self._public[stream.public_read :]) | dict(own[stream.own_read :])
            stream.own_read, stream.public_read = len(own), len(self._public)
            for seq in sorted(news):
                if (percept := news[seq]) is not None:
                    if percept.type == "went_back":
                        stream.returns.append(len(stream.percepts))
                    stream.percepts.append(percept)
                    stream.events.append(seq)
        return stream

    def count(self, who: str) -> int:
        return len(self.stream(who).percepts)

    def recent(self, who: str) -> tuple[Percept, ...]:
        return tuple(self.stream(who).percepts[-RECENT:])

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        if event.type == "revised":
            self._joined |= {
                who: event.seq for who, fact, value in event.changes if (fact, value) == ("kind", "person")
            }
        public = bool(hearings) and hearings[-1].members is None and hearings[-1].audience.fields is not None
        for audience, members in hearings:
            if audience.fields is not None or public:
                entry = (event.seq, None if audience.fields is None else percept_of(event, audience.fields, story_time))
                if members is None:
                    self._public.append(entry)
                for member in members or ():
                    self._own[member].append(entry)

    def go_back(self, earlier: Value, event: Event) -> None:
        kept = {who: self.stream(who) for who in event.data["remember"]}
        self.load(earlier)
        for who, stream in kept.items():
            self._own[who] = list(zip(stream.events, map(_without_the_words, stream.percepts), strict=True))
            self._joined[who] = event.seq - 1

    def dump(self) -> Value:
        numbers: dict[int, int] = {}
        entries: list[Entry] = []

        def number(entry: Entry) -> int:
            if numbers.setdefault(id(entry), len(entries)) == len(entries):
                entries.append(entry)
            return numbers[id(entry)]

        public = list(map(number, self._public))
        own = {who: list(map(number, self._own[who])) for who in sorted(self._own)}
        return {"entries": entries, "public": public, "own": own, "joined": self._joined}

    def load(self, dumped: Value) -> None:
        entries: list[Entry] = [(seq, percept and Percept(*percept)) for seq, percept in dumped["entries"]]
        self._public = [entries[number] for number in dumped["public"]]
        self._own: defaultdict[str, list[Entry]] = defaultdict(list)
        self._own.update((who, [entries[number] for number in own]) for who, own in dumped["own"].items())
        self._joined: dict[str, int] = dumped["joined"]
        """When each latecomer entered the story. What everyone saw before then is not theirs."""
        self._streams: dict[str, Stream] = {}
