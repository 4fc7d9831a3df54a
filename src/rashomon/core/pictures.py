"""Each character's picture of the world: the facts it last perceived, which may be stale or wrong."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rashomon.core.events import Change, Event, Value
from rashomon.core.fold import Fold, Hearing
from rashomon.core.world import Sheet, World, changes_in


class Picture:
    """What one character knows, laid over what everyone knows."""

    __slots__ = ("_own", "_public", "_roster")

    def __init__(self, own: Sheet, public: Sheet, roster: World) -> None:
        self._own, self._public, self._roster = own, public, roster

    def get(self, entity: str, fact: str) -> Value:
        own = self._own.facts.get(entity)
        if own is not None and fact in own:
            return own[fact]
        public = self._public.facts.get(entity)
        return None if public is None else public.get(fact)

    def at(self, place: str) -> list[str]:
        found = {*self._own.contents.get(place, ()), *self._public.contents.get(place, ())}
        get = self.get
        return sorted([e for e in found if get(e, "place") == place], key=self._roster.rank.__getitem__)

    def of_kind(self, kind: str) -> list[str]:
        # Who and what exists is no secret; where it is and how it stands may be.
        return self._roster.of_kind(kind)

    def about(self, entity: str) -> dict[str, Value]:
        return {**self._public.facts.get(entity, {}), **self._own.facts.get(entity, {})}


class Pictures(Fold):
    """What everyone learns is kept once, so that it costs the same in any size of cast."""

    def __init__(self, roster: World) -> None:
        self._roster = roster
        self.load({"public": {}, "own": {}})

    def of(self, character: str) -> Picture:
        return Picture(self._own[character], self._public, self._roster)

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        for audience, members in reversed(hearings):
            if members is None:
                self._tell_everyone(audience.learns)
            elif audience.learns:
                for member in members:
                    self._tell(member, audience.learns)

    def dump(self) -> Value:
        own = ((who, {entity: facts for entity, facts in own.facts.items() if facts}) for who, own in self._own.items())
        return {"public": self._public.facts, "own": {who: facts for who, facts in own if facts}}

    def load(self, dumped: Value) -> None:
        self._public = Sheet()
        self._own: defaultdict[str, Sheet] = defaultdict(Sheet)
        self._knowers: defaultdict[str, set[str]] = defaultdict(set)
        self._tell_everyone(changes_in(dumped["public"]))
        for who, facts in dumped["own"].items():
            self._tell(who, changes_in(facts))

    def _tell(self, character: str, changes: Iterable[Change]) -> None:
        own = self._own[character]
        for entity, fact, value in changes:
            own.write(entity, fact, value)
            self._knowers[entity].add(character)

    def _tell_everyone(self, changes: Iterable[Change]) -> None:
        for entity, fact, value in changes:
            self._public.write(entity, fact, value)
            for knower in self._knowers.get(entity, ()):
                self._own[knower].strike(entity, fact)
