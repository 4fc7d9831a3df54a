"""Notices when a run begins to spend much faster than it has been."""

from collections import deque
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rashomon.llm.meter import Usage

WINDOW = 30
"""Real seconds."""
SURGE, FEWEST_CALLS = 3, 12
"""A surge is so many times the earlier rate of tokens, over at least so many calls."""
DOLLARS_A_MINUTE = 0.5
MINUTES_OF_BUDGET = 2


@dataclass(frozen=True)
class Spike:
    cause: Literal["surge", "costly", "budget"]
    calls_a_minute: float
    cost_a_minute: float | None


class _Sample(NamedTuple):
    time: float
    calls: int
    tokens: int
    cost: float


class Spending:
    def __init__(self) -> None:
        self._recent: deque[_Sample] = deque()
        self._earlier_tokens, self._earlier_seconds = 0, 0.0

    def spike(self, now: float, used: Usage, budget: float | None, *, playing: bool) -> Spike | None:
        """Call it every second or so. Time spent paused is left out of the usual rate."""
        recent = self._recent
        if not playing:
            recent.clear()
            return None
        recent.append(last := _Sample(now, used.calls, used.prompt_tokens + used.completion_tokens, used.cost or 0))
        while len(recent) > 1 and now - recent[1].time >= WINDOW:
            old = recent.popleft()
            self._earlier_tokens += recent[0].tokens - old.tokens
            self._earlier_seconds += recent[0].time - old.time
        seconds, calls, tokens, cost = (after - before for after, before in zip(last, recent[0], strict=True))
        minutes = max(seconds, WINDOW) / 60
        usual = self._earlier_tokens / self._earlier_seconds * 60 if self._earlier_seconds >= WINDOW else None
        rates = calls / minutes, None if used.cost is None else cost / minutes
        if budget is not None and cost and budget - last.cost < MINUTES_OF_BUDGET * cost / minutes:
            return Spike("budget", *rates)
        if cost / minutes > DOLLARS_A_MINUTE:
            return Spike("costly", *rates)
        if usual is not None and calls >= FEWEST_CALLS and tokens / minutes > SURGE * usual:
            return Spike("surge", *rates)
        return None
