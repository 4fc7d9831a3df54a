"""Decides when a call may be sent: the concurrency limit, the shared back-off, the budget and the pause."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rashomon.llm.errors import Pause
from rashomon.llm.failures import Failure


@dataclass(eq=False)
class Turn:
    """One call in flight. It holds `reserved` dollars of the budget, and is charged `cost` when it ends."""

    reserved: float
    setbacks_before: int
    cost: float = 0


class Gate:
    def __init__(self, concurrency: int, budget: float | None, spent: float) -> None:
        self._concurrency = concurrency
        self._budget = math.inf if budget is None else budget
        self._spent = spent
        self._turns: set[Turn] = set()
        self._width = concurrency  # how many calls the server is trusted with now
        self._opens_at = 0.0
        self._setbacks = 0
        self._streak = 0  # setbacks since the last reply
        self._pause: Pause | None = None
        self._changed = threading.Condition()

    @contextmanager
    def turn(self, worst_cost: float, patience: float = math.inf) -> Iterator[Turn | None]:
        """Wait until a call that may cost `worst_cost` can go; None after `patience` seconds. Pause if it never can."""
        turn = self._admit(worst_cost, time.monotonic() + patience)
        if turn is None:
            yield None
            return
        try:
            yield turn
        finally:
            with self._changed:
                self._turns.remove(turn)
                self._spent += turn.cost
                self._changed.notify_all()

    def succeeded(self) -> None:
        with self._changed:
            self._streak = 0
            self._width = min(self._concurrency, self._width + 1)

    def failed(self, turn: Turn, failure: Failure, tries: int) -> None:
        """Hold every caller back, or raise Pause once the server or this one request has failed too often."""
        with self._changed:
            if turn.setbacks_before == self._setbacks:  # calls that were sent together fail as one
                self._setbacks += 1
                self._streak += 1
            tries = max(tries, self._streak)
            if tries > len(failure.waits):
                raise self.pause(failure.cause, failure.cure)
            wait = max(failure.waits[tries - 1], failure.retry_after)
            self._opens_at = max(self._opens_at, time.monotonic() + wait)
            self._width = 1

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

    def _admit(self, worst_cost: float, deadline: float) -> Turn | None:
        with self._changed:
            while self._pause is None:
                delay = self._opens_at - time.monotonic()
                if delay <= 0 and len(self._turns) < self._width:
                    if self._spent + sum(turn.reserved for turn in self._turns) + worst_cost <= self._budget:
                        turn = Turn(worst_cost, self._setbacks)
                        self._turns.add(turn)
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
            raise self.pause(self._pause.cause, self._pause.cure)
