"""All the folds of one log, and the clock."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from pydantic_core import from_json, to_json

from rashomon.core.agenda import Agenda
from rashomon.core.commons import CommonGround
from rashomon.core.events import AT_PLACE, EVERYONE, IN_TEAM, Audience, Event, Value
from rashomon.core.fold import Fold, Hearing
from rashomon.core.loops import Loops
from rashomon.core.memories import Memories
from rashomon.core.pictures import Pictures
from rashomon.core.selves import Selves
from rashomon.core.talks import Talks
from rashomon.core.testimony import Testimony
from rashomon.core.world import World


class Tally(Fold):
    """How many events of each type the log holds."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        self.counts[event.type] += 1

    def go_back(self, earlier: Value, event: Event) -> None:
        """What was undone is still in the log."""

    def dump(self) -> Value:
        return self.counts

    def load(self, dumped: Value) -> None:
        self.counts = Counter(dumped)


class State:
    def __init__(
        self,
        extra: Mapping[str, Callable[[], Fold]],
        dump_at: Callable[[int], bytes],
        page: Callable[[str], bytes] = lambda _: b"[]",
    ) -> None:
        """`dump_at` gives the state at the end of an earlier step, for going back, and `page` sealed memories."""
        self.world = World()
        self.pictures = Pictures(self.world)
        self.memories = Memories(page)
        self.talks = Talks(self.memories)
        self.testimony = Testimony()
        self.selves = Selves()
        self.commons = CommonGround()
        self.loops = Loops()
        self.agenda = Agenda()
        self.tally = Tally()
        self.folds: dict[str, Fold] = {
            "world": self.world,
            "pictures": self.pictures,
            "memories": self.memories,
            "talks": self.talks,
            "testimony": self.testimony,
            "selves": self.selves,
            "commons": self.commons,
            "loops": self.loops,
            "agenda": self.agenda,
            "tally": self.tally,
            **{name: make() for name, make in extra.items()},
        }
        self.seq = self.step = self.time = 0
        self.now = 0
        """Story time. It runs with log time, but can go back."""
        self._dump_at = dump_at

    def apply(self, event: Event) -> list[Hearing]:
        self.now += event.time - self.time
        self.seq, self.step, self.time = event.seq, event.step, event.time
        if event.type == "went_back":
            earlier = from_json(self._dump_at(event.data["step"]))
            self.now = earlier["clock"][-1]
            for name, fold in self.folds.items():
                fold.go_back(earlier["folds"][name], event)
        hearings = self._resolve(event.audiences)
        for fold in self.folds.values():
            fold.apply(event, hearings, self.now)
        return hearings

    def is_like(self, other: State) -> bool:
        ours, theirs = (from_json(state.dump()) for state in (self, other))
        del ours["folds"]["memories"], theirs["folds"]["memories"]
        return bool(ours == theirs) and self.memories.is_like(other.memories)

    def dump(self) -> bytes:
        folds = {name: fold.dump() for name, fold in self.folds.items()}
        return to_json({"clock": [self.seq, self.step, self.time, self.now], "folds": folds})

    def load(self, dumped: bytes) -> None:
        data = from_json(dumped)
        self.seq, self.step, self.time, self.now = data["clock"]
        for name, fold in self.folds.items():
            fold.load(data["folds"][name])

    def _resolve(self, audiences: tuple[Audience, ...]) -> list[Hearing]:
        hearings = []
        reached: set[str] = set()
        for audience in audiences:
            if EVERYONE in audience.who:
                hearings.append(Hearing(audience, None))
                break
            named = dict.fromkeys(member for who in audience.who for member in self._members(who))
            hearings.append(Hearing(audience, [member for member in named if member not in reached]))
            reached.update(named)
        return hearings

    def _members(self, who: str) -> Sequence[str]:
        if who.startswith(AT_PLACE):
            return self.world.living_at(who.removeprefix(AT_PLACE))
        if who.startswith(IN_TEAM):
            return self.world.living_in(who.removeprefix(IN_TEAM))
        return (who,)
