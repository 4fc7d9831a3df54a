"""Searches one loop at a time for the nearest thing to learn. It may miss what exists, and so proves nothing."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from rashomon.core.view import WAIT
from rashomon.lab.solver.positions import Position, Table

BARREN_LOOPS = 3
"""So many in a row that teach nothing end a search. A loop can differ by its number alone."""


@dataclass
class Search:
    table: Table
    clues: dict[str, int] = field(default_factory=dict)
    """Each with the earliest loop in which it was seen learnt."""
    endings: dict[str, Position] = field(default_factory=dict)
    starts: list[Position] = field(default_factory=list)
    setbacks: dict[object, Position] = field(default_factory=dict)
    """Where something lasting had just changed with nothing gained, by what it was."""

    def climb(
        self, position: Position, wanted: Collection[str], is_done: Callable[[Position], bool]
    ) -> Position | None:
        """Takes the nearest gain again and again, and begins a new loop when there is none. Gives where it was done."""
        barren, tried = 0, set()
        while barren < BARREN_LOOPS:
            is_fresh, rest = position.now <= self.table.start.now, None
            self.starts += [position] * is_fresh
            if (kind := (position.world, position.clues, position.bonds, position.now)) in tried:
                return None
            tried.add(kind)
            for reached in self.explore(position):
                if is_done(reached):
                    return reached
                if reached.ending:
                    continue
                if reached.loop == position.loop and _gains(position, reached, wanted):
                    position, barren = reached, 0
                    break
                if reached.loop > position.loop and _is_a_better_rest(position, reached, rest, wanted):
                    rest = reached
            else:
                if rest is None:
                    return None
                barren = 0 if _gains(position, rest, wanted) else barren + is_fresh
                position = rest
        return None

    def explore(self, origin: Position, *, by_the_clock: bool = False) -> Iterator[Position]:
        """Every position in this loop, the earliest first, and those in which it has just ended.

        One is passed over if the same world was reached no later and with no fewer points.
        `by_the_clock` tells times apart too.
        """
        order, best = count(), defaultdict[object, list[tuple[int, int]]](list)
        frontier = [(origin.now, next(order), origin)]
        while frontier:
            position = heappop(frontier)[-1]
            for reached in self._onward(position, by_the_clock):
                self._note(position, reached)
                rivals = best[reached.loop, reached.world, reached.clues, reached.bonds, by_the_clock and reached.now]
                if not any(now <= reached.now and points >= reached.points for now, points in rivals):
                    rivals.append((reached.now, reached.points))
                    yield reached
                    if reached.loop == origin.loop and not reached.ending:
                        heappush(frontier, (reached.now, next(order), reached))

    def _onward(self, position: Position, by_the_clock: bool) -> Iterator[Position]:
        """To wait is to wait until something changes."""
        for act in position.acts:
            reached = self.table.after(position, act)
            while reached and act == (WAIT,) and not by_the_clock and _is_unchanged(position, reached):
                reached = self.table.after(reached, act)
            if reached:
                yield reached

    def _note(self, before: Position, reached: Position) -> None:
        for clue in reached.clues - before.clues:
            self.clues[clue] = min(self.clues.get(clue, before.loop), before.loop)
        if reached.ending:
            self.endings.setdefault(reached.ending, reached)
        elif _lasting(before) != _lasting(reached) and not _is_friendlier(before, reached):
            feelings = frozenset(enumerate(reached.bonds)) - frozenset(enumerate(before.bonds))
            self.setbacks.setdefault((reached.carried ^ before.carried, feelings), reached)


def _lasting(position: Position) -> object:
    return position.bonds, position.carried


def _is_unchanged(before: Position, after: Position) -> bool:
    return (before.loop, before.world, before.clues) == (
        after.loop,
        after.world,
        after.clues,
    ) and after.now > before.now


def _is_friendlier(before: Position, after: Position) -> bool:
    changes = [new.trust - old.trust for old, new in zip(before.bonds, after.bonds, strict=True)]
    return min(changes) >= 0 < max(changes)


def _gains(before: Position, after: Position, wanted: Collection[str]) -> bool:
    return any(clue in wanted for clue in after.clues - before.clues) or _is_friendlier(before, after)


def _is_a_better_rest(origin: Position, new: Position, old: Position | None, wanted: Collection[str]) -> bool:
    """Of the ways to end a loop: one that teaches, else one that leaves a new mark on the world, else the shortest."""

    def worth(end: Position) -> tuple[bool, bool, bool, int]:
        return _gains(origin, end, wanted), end.bonds == origin.bonds, end.carried != origin.carried, -len(end.path)

    return old is None or worth(new) > worth(old)
