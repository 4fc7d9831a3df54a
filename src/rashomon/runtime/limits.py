"""When a run stops short of its ending: at the user's limits, or before it can go on for ever."""

from dataclasses import dataclass

from rashomon.core.clock import DAY, parse_duration
from rashomon.core.errors import BadInput
from rashomon.core.events import WORLD
from rashomon.core.state import State
from rashomon.rules.play.offers import open_phase
from rashomon.rules.rulebook import Rulebook
from rashomon.runtime.stored import Status

ACTIONS_WITH_NO_ENDING = 200
TIME_WITH_NO_ENDING = 7 * DAY
FREE_ACTIONS_A_PERSON = 200
"""Phases with turns end in a stalemate at worst. Free ones have no rounds to count, and may have no set hour."""
MAX_IDLE_STEPS = 20_000


def duration(text: str) -> int:
    try:
        return parse_duration(text)
    except ValueError as error:
        raise BadInput(str(error)) from None


@dataclass
class Limits:
    rules: Rulebook
    until: int | None
    max_actions: int | None
    _actions: int | None = None
    _idle: int = 0
    _free_actions: int = 0
    _endless_since: tuple[int, int] | None = None

    def reached(self, state: State, wait: int) -> Status | None:
        """Asked before each step, with how long it is until that step."""
        actions, due, people = state.tally.counts["acted"], state.time + wait, len(self.rules.scenario.people)
        acted, self._actions = self._actions is not None and actions > self._actions, actions
        self._idle = 0 if acted else self._idle + 1
        if self.max_actions is not None and actions >= self.max_actions:
            return "limit"
        if self.until is not None:
            return "limit" if due > self.until else None
        if self._idle > MAX_IDLE_STEPS + 200 * people:
            return "idle"
        if self.max_actions is not None:
            return None
        if not self.rules.endings or state.world.get(WORLD, "ending"):
            first_action, first_time = self._endless_since = self._endless_since or (actions, state.time)
            spent = actions - first_action >= ACTIONS_WITH_NO_ENDING or due - first_time > TIME_WITH_NO_ENDING
            return "endless" if spent else None
        if any(e.spec.after is not None and e.spec.when is None for e in self.rules.endings.values()):
            return None
        phase = open_phase(self.rules, state)
        self._free_actions += bool(acted and phase and phase.spec.turns == "free")
        return "endless" if self._free_actions >= FREE_ACTIONS_A_PERSON * max(people, 5) else None
