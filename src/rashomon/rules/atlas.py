"""The paths between places, and the quickest way along them."""

import heapq
from collections.abc import Mapping
from functools import lru_cache

from rashomon.rules.schema import Path, Place


def in_ward(place: str, ward: int) -> str:
    return f"{place}_{ward}" if ward > 1 else place


class Atlas:
    def __init__(self, places: Mapping[str, Place]) -> None:
        self.paths: dict[str, dict[str, Path]] = {str(place): {} for place in places}
        declared = [(str(a), str(b), path) for a in places for b, path in places[a].adjacent.items() if b in places]
        # A path runs both ways, and whichever end describes it speaks for both.
        for start, goal, path in sorted(declared, key=lambda entry: entry[2] != Path()):
            self.paths[start][goal] = self.paths[goal][start] = path
        self.doors = sorted({str(path.door) for _, _, path in declared if path.door})
        self._route = lru_cache(maxsize=2**16)(self._search)

    def doors_at(self, place: str) -> list[str]:
        return [str(path.door) for path in self.paths.get(place, {}).values() if path.door]

    def next_place(self, start: str, goal: str, shut: frozenset[str] = frozenset()) -> str | None:
        """The first place on the way, avoiding shut doors. None at the goal, or when there is no way."""
        return self._route(start, goal, shut)[0]

    def distance(self, start: str, goal: str) -> int | None:
        """How many paths the quickest way takes."""
        return self._route(start, goal, frozenset())[1]

    def _search(self, start: str, goal: str, shut: frozenset[str]) -> tuple[str | None, int | None]:
        """Outward from the goal, and no further than the start, so that a short walk is cheap on any map."""
        reached: set[str] = set()
        frontier = [(0, 0, str(goal), "")] if goal in self.paths else []
        while frontier:
            time, hops, place, onward = heapq.heappop(frontier)
            if place == start:
                return onward or None, hops
            if place not in reached:
                reached.add(place)
                for neighbour, path in self.paths[place].items():
                    if neighbour not in reached and path.door not in shut:
                        heapq.heappush(frontier, (time + path.takes, hops + 1, neighbour, place))
        return None, None
