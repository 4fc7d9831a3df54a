"""The paths between places, and the quickest way along them."""

import heapq
from collections.abc import Mapping
from functools import lru_cache

from rashomon.rules.schema import Path, Place


class Atlas:
    def __init__(self, places: Mapping[str, Place]) -> None:
        self.paths: dict[str, dict[str, Path]] = {str(place): {} for place in places}
        declared = [(str(a), str(b), path) for a in places for b, path in places[a].adjacent.items() if b in places]
        # A path runs both ways, and whichever end describes it speaks for both.
        for start, goal, path in sorted(declared, key=lambda entry: entry[2] != Path()):
            self.paths[start][goal] = self.paths[goal][start] = path
        self.doors = sorted({str(path.door) for _, _, path in declared if path.door})
        self._routes_to = lru_cache(maxsize=1024)(self._search)

    def doors_at(self, place: str) -> list[str]:
        return [str(path.door) for path in self.paths.get(place, {}).values() if path.door]

    def next_place(self, start: str, goal: str, shut: frozenset[str] = frozenset()) -> str | None:
        """The first place on the way, avoiding shut doors. None at the goal, or when there is no way."""
        return self._routes_to(goal, shut).get(start, (None, 0))[0]

    def distance(self, start: str, goal: str) -> int | None:
        """How many paths the quickest way takes."""
        return self._routes_to(goal, frozenset()).get(start, (None, None))[1]

    def _search(self, goal: str, shut: frozenset[str]) -> dict[str, tuple[str | None, int]]:
        found: dict[str, tuple[str | None, int]] = {}
        frontier = [(0, 0, str(goal), "")] if goal in self.paths else []
        while frontier:
            time, hops, place, onward = heapq.heappop(frontier)
            if place not in found:
                found[place] = (onward or None, hops)
                for neighbour, path in self.paths[place].items():
                    if neighbour not in found and path.door not in shut:
                        heapq.heappush(frontier, (time + path.takes, hops + 1, neighbour, place))
        return found
