"""Holds a run back to a speed at which it can be watched. It never changes the story."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from rashomon.core.errors import BadInput
from rashomon.core.state import State

TALKING_SPEED = 10


@dataclass
class Pace:
    speed: float
    """Simulated seconds to a real one."""
    following: str | None = None
    """Only this character's conversations slow it, since any other's would show that there is one."""
    clock: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep
    _last: float | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        if not 0.01 <= self.speed <= 10**6:
            raise BadInput(f"A speed is from 0.01 to 1,000,000 simulated seconds a second, not {self.speed:g}.")

    def speed_in(self, state: State) -> float:
        is_talking = state.talks.of(self.following) if self.following else state.talks.open
        return min(self.speed, TALKING_SPEED) if is_talking else self.speed

    def wait(self, state: State, due: int) -> None:
        """Until it is time for the step due then. Time spent waiting for a model counts, and is never made up."""
        now = self.clock()
        self._last = max(
            now, (now if self._last is None else self._last) + (due - state.now) / 1000 / self.speed_in(state)
        )
        if self._last > now:
            self.sleep(self._last - now)
