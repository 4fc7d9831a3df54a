"""Pages through one character's memories, and searches them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rashomon.core.inner import Memory
from rashomon.core.view import View
from rashomon.minds.mentions import folded
from rashomon.minds.prompt import WORKING_TOKENS
from rashomon.runtime.dossier.records import MemoryPage, Recalled
from rashomon.runtime.portrait import Recall, newest_first, recaller

RELATED_TOKENS = 500


@dataclass(frozen=True)
class MemoryStream:
    """It reads only what never changes, so it may be used from any thread, however far the run goes on."""

    view: View
    events: Sequence[int]
    """The event behind each percept."""

    def placed(self, memory: Memory) -> Recalled:
        return Recalled(**memory._asdict(), seq=self.events[memory.number - 1])

    def numbered(self, numbers: Sequence[int]) -> list[Recalled]:
        return [self.placed(memory) for memory in map(self._recall, numbers) if memory]

    def page(self, limit: int, offset: int = 0, query: str = "") -> MemoryPage:
        """Newest first. With a query, those that hold all its words, and then those that it calls to mind."""
        found = list(islice(self._matching(query), offset, offset + limit + 1))
        memories = [self.placed(memory) for memory, _ in found[:limit]]
        return MemoryPage(memories, sum(is_exact for _, is_exact in found[:limit]), len(found) > limit)

    def _matching(self, query: str) -> Iterator[tuple[Memory, bool]]:
        # Recall leaves out trifles and repetitions, which someone who searches for their words still expects.
        words, exact = folded(query).split(), set()
        for memory in newest_first(self.view, self._recall):
            if all(word in folded(memory.text) for word in words):
                exact.add(memory.number)
                yield memory, True
        related = self.view.memory.recall(query, RELATED_TOKENS, exact, only_relevant=True) if words else []
        for memory in reversed(related):
            yield self._recall(memory.number) or memory, False

    @cached_property
    def _recall(self) -> Recall:
        return recaller(self.view, WORKING_TOKENS)
