"""The shape of everything that is computed from the log."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rashomon.core.events import Audience, Event, Value


class Hearing(NamedTuple):
    """An audience with its groups resolved."""

    audience: Audience
    members: Sequence[str] | None
    """None stands for everyone who is in no earlier audience, so that a large cast is never listed."""


class Fold(ABC):
    """Accumulates events and judges nothing, so replay, resume and fork need no more of it than this."""

    survives: ClassVar[frozenset[str]] = frozenset()
    """The kinds of going back (`loop`, `rollback`, `regenerate`) that leave this fold as it is."""

    @abstractmethod
    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None: ...

    @abstractmethod
    def dump(self) -> Value:
        """The fold as JSON data."""

    @abstractmethod
    def load(self, dumped: Value) -> None:
        """Become what `dump` described."""

    def go_back(self, earlier: Value, event: Event) -> None:
        if event.data["kind"] not in self.survives:
            self.load(earlier)
