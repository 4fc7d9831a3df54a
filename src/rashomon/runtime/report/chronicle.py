"""The story as it stands: the events that the report reads, without those that going back undid."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from rashomon.beliefs import Evidence
from rashomon.core.chance import Chance
from rashomon.core.clock import DAY, show_time
from rashomon.core.events import Event, Value
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.stage import truth_scope
from rashomon.runtime.report.records import Crowd, Occasion
from rashomon.runtime.undoing import Undone

if TYPE_CHECKING:
    from rashomon.runtime.save import Save

MOST_NAMES = 12
_READ = {"ended", "died", "tragedy", "caught_lying", "achieved", "planned"}
_READ_WITH = {"said": "lies", "felt": "toward"}


class Chronicle:
    def __init__(self, save: Save) -> None:
        self.save, self.rules, self.state, self.words = save, save.rules, save.state, save.wording
        self.people = self.state.world.of_kind("person")
        self.believes = self.rules.vocabulary.functions["believes"]
        self.returned_to: set[int] = set()
        """The last event of each step that the story went back to."""
        self._settings: list[tuple[int, str | None]] = [(self.rules.opens_at, None)]
        read, returns, step_ends = [], [], dict[int, int]()
        for moment in save.log():
            # Another process may have played on since the state was read.
            if (event := moment.event).seq > self.state.seq:
                break
            self._settings.append((moment.clock, event.place))
            if event.type == "went_back":
                returns.append(event)
            elif event.type in _READ or _READ_WITH.get(event.type) in event.data:
                read.append(event)
            step_ends[event.step] = event.seq
        self.returned_to.update(step_ends.get(event.data["step"], 0) for event in returns)
        self._undone = bytearray(self.state.seq + 1)
        for step, seq in Undone(returns).spans:
            first = step_ends.get(step, 0) + 1
            self._undone[first:seq] = b"\1" * (seq - first)
        self._events: defaultdict[str, list[Event]] = defaultdict(list)
        for event in read:
            if not self._undone[event.seq]:
                self._events[event.type].append(event)

    def events(self, type_: str) -> list[Event]:
        return self._events[type_]

    def stands(self, seq: int) -> bool:
        """Whether that event has happened, and was not undone."""
        return seq <= self.state.seq and not self._undone[seq]

    @cached_property
    def evidence(self) -> list[Evidence]:
        """Those who remember a loop keep its evidence, but that is no longer of anything that happened."""
        return [e for e in self.state.testimony.record.evidence if not self._undone[int(e.event or 0)]]

    def scope(self, **names: Value) -> Scope:
        return truth_scope(self.rules, self.state, self.save.seed, Chance(self.save.seed, "report"), names)

    def is_alive(self, who: str) -> bool:
        return bool(self.state.world.get(who, "alive"))

    def occasion(self, seq: int) -> Occasion:
        clock, place = self._settings[seq]
        return Occasion(seq, clock, place, self.words.when(clock) if self.state.now >= DAY else show_time(clock))

    def crowd(self, people: Iterable[str], names: Mapping[str, str] | None = None) -> Crowd:
        everyone = list(dict.fromkeys(people))
        ids, others = everyone[:MOST_NAMES], len(everyone) - MOST_NAMES
        called = [(names or {}).get(who) or self.words.name(who) for who in ids]
        if others > 0:
            text = self.words.phrase("report_and_others", people=self.words.join(called), count=others)
        else:
            text = self.words.name(called) if called else ""
        return Crowd(tuple(ids), len(everyone), text)
