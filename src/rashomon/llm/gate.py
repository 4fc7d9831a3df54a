"""Decides when a call may be sent: the limits on concurrency and rate, the back-off, the budget and the pause."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from rashomon.llm.errors import Pause

if TYPE_CHECKING:
    from rashomon.llm.failures import Failure


@dataclass(eq=False)
class Turn:
    """One call in flight. It holds `reserved` dollars of the budget, and is charged `cost` when it ends."""

    reserved: float
    setbacks_before: int
    cost: float = 0
    answered: bool = False
    back_off: float = 0
    """Seconds for which its failure holds everyone back."""


class Allowance(Protocol):
    """A budget and a rate limit that several clients draw on, in whatever process."""

    def take(self, worst_cost: float) -> int:
        """Waits for a turn, and returns its ticket. Raises Pause."""

    def settle(self, ticket: int, cost: float, answered: bool, back_off: float) -> None: ...


class Gate:
    def __init__(
        self,
        concurrency: int,
        budget: float | None,
        spent: float,
        per_minute: float | None = None,
        shared: Allowance | None = None,
    ) -> None:
        self._concurrency, self._shared = concurrency, shared
        self._budget = math.inf if budget is None else budget
        self._spacing = 60 / per_minute if per_minute else 0
        self._spent = spent
        self._turns: set[Turn] = set()
        self._width = concurrency  # how many calls the server is trusted with now
        self._opens_at = 0.0
        self._setbacks = 0
        self._streak = 0  # setbacks since the last reply
        self._pause: Pause | None = None
        self._changed, self._queueing = threading.Condition(), threading.Lock()

    @contextmanager
    def turn(self, worst_cost: float, patience: float = math.inf) -> Iterator[Turn | None]:
        """Wait until a call that may cost `worst_cost` can go; None after `patience` seconds. Pause if it never can."""
        turn, ticket = self.admit(worst_cost, time.monotonic() + patience), None
        if turn is None:
            yield None
            return
        try:
            if self._shared:
                with self._queueing:  # one at a time, so that a run that stops leaves no queue behind it
                    self._stay_open()
                    ticket = self._shared.take(worst_cost)
                self._stay_open()
            yield turn
        finally:
            self.release(turn)
            if self._shared and ticket is not None:
                self._shared.settle(ticket, turn.cost, turn.answered, turn.back_off)

    def admit(self, worst_cost: float, deadline: float = math.inf) -> Turn | None:
        with self._changed:
            while True:
                self._stay_open()
                delay = self._opens_at - time.monotonic()
                if delay <= 0 and len(self._turns) < self._width:
                    if self._spent + sum(turn.reserved for turn in self._turns) + worst_cost <= self._budget:
                        turn = Turn(worst_cost, self._setbacks)
                        self._turns.add(turn)
                        self._opens_at = time.monotonic() + self._spacing
                        return turn
                    if not self._turns:
                        raise self.pause(
                            f"The budget of ${self._budget:g} is spent: ${self._spent:.4f} is used, "
                            f"and the next call could cost ${worst_cost:.4f}.",
                            "Resume with a larger --budget.",
                        )
                if (left := deadline - time.monotonic()) <= 0:
                    return None
                wait = min(left, delay) if delay > 0 else left
                self._changed.wait(None if wait == math.inf else wait)

    def release(self, turn: Turn) -> None:
        with self._changed:
            self._turns.remove(turn)
            self._spent += turn.cost
            if turn.answered:
                self._streak = 0
                self._width = min(self._concurrency, self._width + 1)
            elif turn.back_off:
                self._opens_at = max(self._opens_at, time.monotonic() + turn.back_off)
                self._width = 1
            self._changed.notify_all()

    def failed(self, turn: Turn, failure: Failure, tries: int) -> None:
        """Hold every caller back, or raise Pause once the server or this one request has failed too often."""
        with self._changed:
            if turn.setbacks_before == self._setbacks:  # calls that were sent together fail as one
                self._setbacks += 1
                self._streak += 1
            tries = max(tries, self._streak)
            if tries > len(failure.waits):
                raise self.pause(failure.cause, failure.cure)
            turn.back_off = max(failure.waits[tries - 1], failure.retry_after)

    def pause(self, cause: str, cure: str) -> Pause:
        """Let no more calls through. Every caller is given the first reason, each in an exception of its own."""
        with self._changed:
            if self._pause is None:
                self._pause = Pause(cause, cure)
                self._changed.notify_all()
            return Pause(self._pause.cause, self._pause.cure)

    @property
    def drained(self) -> bool:
        """No call is in flight, and none ever will be."""
        with self._changed:
            return self._pause is not None and not self._turns

    def _stay_open(self) -> None:
        if self._pause:
            raise self.pause(self._pause.cause, self._pause.cure)
