"""A save that keeps up with whoever is playing it, and turns to any of its moments quickly."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain

from rashomon.core.registry import Registry
from rashomon.core.state import State
from rashomon.psyche.viewing import Viewer
from rashomon.runtime.cursor import Cursor
from rashomon.runtime.narrator import Narrator, Passage
from rashomon.runtime.save import Save
from rashomon.runtime.story import Moment, as_lived_by
from rashomon.runtime.undoing import Undone
from rashomon.store.file import SaveFile

KEYFRAME_EVERY = 300
"""Events; more as the state grows, so that keyframes stay in proportion to the log."""
BYTES_AN_EVENT = 500


@dataclass
class _Account:
    """One character's share of the moments, or the whole, and its telling."""

    narrator: Narrator
    source: list[Moment]
    returns: int
    moments: list[Moment] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    sifted: int = 0
    shared: int = 0
    told: int = 0


class Reel(Save):
    """It only reads, on a connection of its own, so it never holds up the run. It holds the log in memory."""

    def __init__(self, file: SaveFile, registry: Registry) -> None:
        super().__init__(file, registry)
        self._recent_state = lru_cache(4)(super()._state_after)
        self._next_keyframe = KEYFRAME_EVERY
        self._rewind()
        self.catch_up()

    def catch_up(self) -> None:
        """Read what has been played since."""
        self.settings, last, known = self._file.settings(), self._file.log.last_seq, len(self._all)
        if known and next(self._file.log.read(known, last, "erased"), None):
            self._rewind()
        while self.state.seq < last:
            self._all += self._cursor.onward(self.end_of_step(min(self._next_keyframe, last)))
            if self.state.seq >= self._next_keyframe:
                self._next_keyframe = self.state.seq + max(
                    KEYFRAME_EVERY, self._history.keep(self.state) // BYTES_AN_EVENT
                )
        if vars(self).get("scenario") is not self._cursor.scenario:
            self.scenario, self.wording = self._cursor.scenario, self._cursor.wording
            vars(self).pop("rules", None)
            self._sight: Viewer | None = None

    def moments(self, as_character: str | None = None, *, remembered: bool = False) -> list[Moment]:
        """The one numbered `n` is at index `n - 1`. The list only ever grows.

        With `remembered`, what a return in time made it forget is left out, and each return begins a new list.
        """
        if as_character is None:
            return self._all
        who = self.character(as_character)
        account = self._account(who, remembered)
        account.moments += as_lived_by(account.source[account.shared :], who, len(account.moments))
        account.shared = len(account.source)
        return account.moments

    def passages(self, as_character: str | None = None, *, remembered: bool = False) -> list[Passage]:
        """Those that have closed so far, written from templates. The list grows as that of `moments` does."""
        account = self._account(as_character and self.character(as_character), remembered)
        account.passages += chain.from_iterable(map(account.narrator.feed, account.source[account.told :]))
        account.told = len(account.source)
        if self.over:
            account.passages += account.narrator.flush()
        return account.passages

    def seq_at(self, time: int) -> int:
        """The last event by that log time, in milliseconds."""
        return max(1, bisect_right(self._all, time, key=lambda moment: moment.event.time))

    def _account(self, who: str | None, remembered: bool) -> _Account:
        returns = self.state.tally.counts["went_back"] if who and remembered else 0
        account = self._accounts.get((who, remembered))
        if account is None or account.returns != returns:
            account = _Account(Narrator(self.scenario, who), [] if returns else self._all, returns)
            self._accounts[who, remembered] = account
        if returns:
            account.source += self._unforgotten(str(who), self._all[account.sifted :])
            account.sifted = len(self._all)
        return account

    def _unforgotten(self, who: str, moments: list[Moment]) -> Iterator[Moment]:
        """In story time, since log time would tell how much was undone."""
        returns = [moment.event for moment in moments if moment.event.type == "went_back"]
        woke = max((event.seq for event in returns if who in event.data["remember"]), default=0)
        forgotten = Undone(event for event in returns if who not in event.data["remember"])
        for moment in moments:
            if moment.event not in forgotten and not (moment.event.type == "said" and moment.event.seq < woke):
                yield replace(moment, event=moment.event._replace(time=moment.clock - self.rules.opens_at))

    def _rewind(self) -> None:
        self._history.forget()
        self._recent_state.cache_clear()
        self._cursor = Cursor(self._file, self._history, self.lang)
        self.state = self._cursor.state
        self._next_keyframe = KEYFRAME_EVERY
        self._all: list[Moment] = []
        self._accounts: dict[tuple[str | None, bool], _Account] = {}

    def _moments(self) -> Iterator[Moment]:
        return iter(self._all)

    def _state_after(self, seq: int) -> State:
        return self.state if seq == self.state.seq else self._recent_state(seq)

    def _viewer(self) -> Viewer:
        self._sight = self._sight or super()._viewer()  # it keeps each character's search index
        return self._sight
