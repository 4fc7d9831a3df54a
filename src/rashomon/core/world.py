"""The truth: every entity's facts."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from rashomon.core.events import Change, Event, Value
from rashomon.core.fold import Fold, Hearing


class Facts(Protocol):
    """What expressions read: either the world, or one character's picture of it."""

    def get(self, entity: str, fact: str) -> Value: ...

    def at(self, place: str) -> list[str]:
        """The people and items in a place, or the items that a person holds, in declared order."""

    def of_kind(self, kind: str) -> list[str]: ...


class Sheet:
    """Facts by entity, with an index of what is where."""

    def __init__(self) -> None:
        self.facts: dict[str, dict[str, Value]] = {}
        self.contents: dict[str, set[str]] = {}

    def get(self, entity: str, fact: str) -> Value:
        facts = self.facts.get(entity)
        return None if facts is None else facts.get(fact)

    def write(self, entity: str, fact: str, value: Value) -> None:
        if fact == "place":
            self.strike(entity, fact)
            if value is not None:
                self.contents.setdefault(value, set()).add(entity)
        self.facts.setdefault(entity, {})[fact] = value

    def strike(self, entity: str, fact: str) -> None:
        value = self.facts.get(entity, {}).pop(fact, None)
        if fact == "place" and value is not None:
            self.contents[value].discard(entity)


def changes_in(facts: dict[str, dict[str, Value]]) -> Iterable[Change]:
    return ((entity, fact, value) for entity, known in facts.items() for fact, value in known.items())


class World(Sheet, Fold):
    def __init__(self) -> None:
        super().__init__()
        self.rank: dict[str, int] = {}
        self._kinds: dict[str, list[str]] = {}

    def at(self, place: str) -> list[str]:
        return sorted(self.contents.get(place, ()), key=self.rank.__getitem__)

    def of_kind(self, kind: str) -> list[str]:
        return self._kinds.get(kind, [])

    def living_at(self, place: str) -> list[str]:
        return [entity for entity in self.at(place) if self.facts[entity].get("alive")]

    def living_in(self, team: str) -> list[str]:
        return [p for p in self.of_kind("person") if self.facts[p]["alive"] and self.facts[p].get("team") == team]

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        self._write_all(event.changes)

    def dump(self) -> Value:
        return self.facts

    def load(self, dumped: Value) -> None:
        self.facts, self.contents, self.rank, self._kinds = {}, {}, {}, {}
        self._write_all(changes_in(dumped))

    def _write_all(self, changes: Iterable[Change]) -> None:
        for entity, fact, value in changes:
            if fact == "kind":
                self.rank[entity] = len(self.rank)
                self._kinds.setdefault(value, []).append(entity)
            self.write(entity, fact, value)
