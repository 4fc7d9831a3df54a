"""Holds a run back to a speed at which it can be watched. It never changes the story."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from rashomon.core.errors import BadInput
from rashomon.core.events import WORLD
from rashomon.core.state import State

TALKING_SPEED = 10
FLAT_OUT = 10**6
"""The highest speed, which does not slow for talk."""
GLANCE = 0.02
"""Real seconds between looks at whether a wait should be broken off."""


@dataclass
class Pace:
    speed: float
    """Simulated seconds to a real one."""
    following: str | None = None
    """Only this character's conversations slow it, since any other's would show that there is one."""
    clock: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep
    longest_lull: float = math.inf
    """Real seconds to spend on a gap in which nobody is thinking or acting, such as that between two phases."""
    reached: int = field(default=0, init=False)
    """The story time that has been waited for, which lies between two steps."""
    rate: float = field(default=0, init=False)
    """The speed of the latest wait."""
    _last: float | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        if not 0.01 <= self.speed <= FLAT_OUT:
            raise BadInput(f"A speed is from 0.01 to 1,000,000 simulated seconds a second, not {self.speed:g}.")

    def speed_in(self, state: State) -> float:
        is_talking = state.talks.of(self.following) if self.following else state.talks.open
        return min(self.speed, TALKING_SPEED) if is_talking and self.speed < FLAT_OUT else self.speed

    def wait(self, state: State, due: int, stop: Callable[[], bool] | None = None) -> bool:
        """Until it is time for the step due then, or False if `stop` broke it off.

        Time spent waiting for a model counts, and is never made up.
        """
        # Within a phase, haste would tell whoever is followed that nobody is acting in secret.
        is_a_lull = not (state.agenda.busy or (self.following and state.world.get(WORLD, "_open")))
        lull = (due - state.now) / 1000 / self.longest_lull if is_a_lull else 0
        self.rate, now = max(self.speed_in(state), lull), self.clock()
        start = self.reached if state.now <= self.reached <= due else state.now
        end = max(now, (now if self._last is None else self._last) + (due - start) / 1000 / self.rate)
        while now < end:
            self.reached, self._last = max(start, round(due - (end - now) * 1000 * self.rate)), now
            if stop and stop():
                return False
            self.sleep(min(end - now, GLANCE) if stop else end - now)
            now = self.clock() if stop else end
        self.reached, self._last = due, end
        return True

    def restart(self) -> None:
        """After a pause, whose length must not count as waiting."""
        self._last = None
