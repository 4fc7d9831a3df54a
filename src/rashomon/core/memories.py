"""Each character's stream of percepts, whole and in order. What everyone perceived is kept once."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter

from pydantic_core import from_json, to_json

from rashomon.core.events import Event, Percept, Value, percept_of
from rashomon.core.fold import Fold, Hearing

RECENT = 80
SHORTEST_PAGE = 64
PUBLIC = ""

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


class Scroll:
    """Entries in order. The older ones may be sealed in pages, which are read only when they are needed."""

    __slots__ = ("_entries", "_sealed", "_unread", "pages")

    def __init__(self, pages: Sequence[str] = (), entries: Iterable[Entry] = ()) -> None:
        self.pages, self._entries = list(pages), list(entries)
        self._unread, self._sealed = len(self.pages), 0

    @property
    def unsealed(self) -> list[Entry]:
        return self._entries[self._sealed :]

    def append(self, entry: Entry) -> None:
        self._entries.append(entry)

    def whole(self, read: Callable[[str], list[Entry]]) -> list[Entry]:
        if self._unread:
            earlier = [entry for page in self.pages[: self._unread] for entry in read(page)]
            self._entries, self._sealed, self._unread = earlier + self._entries, len(earlier) + self._sealed, 0
        return self._entries

    def seal(self, keep: Callable[[bytes], str]) -> None:
        if len(entries := self.unsealed) >= SHORTEST_PAGE:
            self.pages.append(keep(to_json(entries)))
            self._sealed = len(self._entries)


class Memories(Fold):
    def __init__(self, page: Callable[[str], bytes]) -> None:
        """`page` gives back what `seal` had kept."""
        self._page = page
        self.load({"entries": [], "scrolls": {}, "joined": {}, "counts": {}})

    def stream(self, who: str) -> Stream:
        public, own = self._scrolls[PUBLIC].whole(self._read), self._scrolls[who].whole(self._read)
        if (stream := self._streams.get(who)) is None:
            missed = bisect(public, self._joined.get(who, 0), key=itemgetter(0))
            stream = self._streams[who] = Stream(public_read=missed)
        if stream.own_read < len(own) or stream.public_read < len(public):
            news = dict(public[stream.public_read :]) | dict(own[stream.own_read :])
            stream.own_read, stream.public_read = len(own), len(public)
            for seq in sorted(news):
                if (percept := news[seq]) is not None:
                    if percept.type == "went_back":
                        stream.returns.append(len(stream.percepts))
                    stream.percepts.append(percept)
                    stream.events.append(seq)
        return stream

    def count(self, who: str) -> int:
        """The length of its stream, which need not be read for this."""
        return self._counts[PUBLIC] + self._counts[who]

    def recent(self, who: str) -> tuple[Percept, ...]:
        return tuple(self.stream(who).percepts[-RECENT:])

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        if event.type == "revised":
            for who in (who for who, fact, value in event.changes if (fact, value) == ("kind", "person")):
                self._joined[who], self._counts[who] = event.seq, -self._counts[PUBLIC]
        public = bool(hearings) and hearings[-1].members is None and hearings[-1].audience.fields is not None
        for audience, members in hearings:
            if audience.fields is not None or public:
                entry = (event.seq, None if audience.fields is None else percept_of(event, audience.fields, story_time))
                gain = 1 if members is None else (audience.fields is not None) - public
                for member in (PUBLIC,) if members is None else members:
                    self._scrolls[member].append(entry)
                    self._counts[member] += gain

    def go_back(self, earlier: Value, event: Event) -> None:
        kept = {who: self.stream(who) for who in event.data["remember"]}
        self.load(earlier)
        for who, stream in kept.items():
            self._scrolls[who] = Scroll((), zip(stream.events, map(_without_the_words, stream.percepts), strict=True))
            self._joined[who], self._counts[who] = event.seq - 1, len(stream.events) - self._counts[PUBLIC]

    def seal(self, keep: Callable[[bytes], str]) -> None:
        """From now on a dump names the pages, so that it does not grow with the run."""
        for scroll in self._scrolls.values():
            scroll.seal(keep)

    def is_like(self, other: Memories) -> bool:
        """However much of either is sealed."""
        ours, theirs = ({who: s.whole(fold._read) for who, s in list(fold._scrolls.items())} for fold in (self, other))
        return all(to_json(ours.get(who, [])) == to_json(theirs.get(who, [])) for who in ours.keys() | theirs)

    def dump(self) -> Value:
        numbers: dict[int, int] = {}
        entries: list[Entry] = []

        def number(entry: Entry) -> int:
            if numbers.setdefault(id(entry), len(entries)) == len(entries):
                entries.append(entry)
            return numbers[id(entry)]

        written = (
            (who, scroll.pages, list(map(number, scroll.unsealed))) for who, scroll in sorted(self._scrolls.items())
        )
        scrolls = {who: (pages, unsealed) for who, pages, unsealed in written if pages or unsealed}
        counts = {who: count for who, count in sorted(self._counts.items()) if count}
        return {"entries": entries, "scrolls": scrolls, "joined": self._joined, "counts": counts}

    def load(self, dumped: Value) -> None:
        entries = _entries(dumped["entries"])
        self._scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)
        for who, (pages, unsealed) in dumped["scrolls"].items():
            self._scrolls[who] = Scroll(pages, (entries[number] for number in unsealed))
        self._joined: dict[str, int] = dumped["joined"]
        """When each latecomer entered the story. What everyone saw before then is not theirs."""
        self._counts: Counter[str] = Counter(dumped["counts"])
        """How many everyone perceived, and how many more or fewer each character did."""
        self._streams: dict[str, Stream] = {}
        self._shared: dict[int, Entry] = {}

    def _read(self, page: str) -> list[Entry]:
        """What several witnessed alike is held once, as it was before it was sealed."""
        entries = _entries(from_json(self._page(page)))
        return [same if (same := self._shared.setdefault(entry[0], entry)) == entry else entry for entry in entries]


def _entries(dumped: Value) -> list[Entry]:
    return [(seq, percept and Percept(*percept)) for seq, percept in dumped]
