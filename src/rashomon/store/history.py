"""Folds the log into the state at any step, starting from a snapshot where there is one."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from hashlib import blake2b

from rashomon.core.errors import BadInput
from rashomon.core.events import Event
from rashomon.core.fold import Fold, Hearing
from rashomon.core.state import State
from rashomon.store.database import Database
from rashomon.store.log import LAST, Log

SNAPSHOT_LAYOUT = 4
"""Raise it when a fold's dump changes; older snapshots are then ignored."""


class History:
    def __init__(
        self, database: Database, log: Log, folds: Mapping[str, Callable[[], Fold]], *, snapshots: bool = True
    ) -> None:
        self._database, self._log, self._folds = database, log, folds
        self._layout = " ".join([str(SNAPSHOT_LAYOUT), *sorted(folds)]) if snapshots else None
        self._kept: dict[int, bytes] = {}

    def blank(self) -> State:
        return State(self._folds, self._dump_at, self._page)

    def state_at(self, step: int) -> State:
        state = self.blank()
        kept = max((earlier for earlier in self._kept if earlier <= step), default=0)
        if dump := self._snapshot(after=kept, through=step) or self._kept.get(kept):
            state.load(dump)
        self.catch_up(state, step)
        return state

    def catch_up(self, state: State, step: int) -> None:
        for _ in self.walk(state, self._log.end_of(step)):
            pass

    def walk(self, state: State, through: int = LAST) -> Iterator[tuple[Event, list[Hearing]]]:
        """Fold the following events into `state`, yielding each."""
        for event in self._log.read(state.seq, through):
            yield event, state.apply(event)

    def snapshot(self, state: State) -> int:
        """Returns its size in bytes."""

        def keep(page: bytes) -> str:
            name = blake2b(page, digest_size=12).hexdigest()
            self._database.rows(
                "INSERT OR IGNORE INTO pages VALUES (?, ?, ?)", name, state.step, zlib.compress(page, 1)
            )
            return name

        with self._database.transaction():
            state.memories.seal(keep)
            row = state.step, self._layout, zlib.compress(dump := state.dump(), 1)
            self._database.rows("REPLACE INTO snapshots VALUES (?, ?, ?)", *row)
        return len(dump)

    def keep(self, state: State) -> int:
        """Like a snapshot, but in memory. Returns its size in bytes."""
        self._kept[state.step] = state.dump()
        return len(self._kept[state.step])

    def forget(self) -> None:
        self._kept.clear()

    def _dump_at(self, step: int) -> bytes:
        # Kept, or a log that goes back often would be folded again for every return within a return.
        if step not in self._kept:
            self.keep(self.state_at(step))
        return self._kept[step]

    def _page(self, name: str) -> bytes:
        try:
            return zlib.decompress(self._database.rows("SELECT entries FROM pages WHERE name = ?", name)[0][0])
        except IndexError, zlib.error:
            cure = "Open it again. If that fails too, empty its tables 'snapshots' and 'pages', which are only a cache."
            raise BadInput(f"A page of memories is missing from the save, or damaged. {cure}") from None

    def _snapshot(self, after: int, through: int) -> bytes | None:
        rows = self._database.rows(
            "SELECT state FROM snapshots WHERE step > ? AND step <= ? AND layout = ? ORDER BY step DESC LIMIT 1",
            *(after, through, self._layout),
        )
        try:
            return zlib.decompress(rows[0][0]) if rows else None
        except zlib.error:
            return None
