"""What an expression can read while it runs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from rashomon.core.chance import Chance
from rashomon.core.events import Percept, Value
from rashomon.core.state import State
from rashomon.core.world import Facts
from rashomon.rules.atlas import Atlas

STEP_BUDGET = 500_000


class OverBudget(Exception):
    pass


@dataclass(slots=True)
class Scope:
    facts: Facts
    """The truth for a rule; a character's own picture for what it is offered and what appeals to it."""
    atlas: Atlas
    seed: int
    chance: Chance
    now: int
    clock: int
    names: dict[str, Value] = field(default_factory=dict)
    state: State | None = None
    """Only where `facts` is the truth."""
    memories: Callable[[], Iterable[Percept]] = tuple
    log: Callable[[str], list[Value]] = lambda _: []
    memo: dict[tuple[Value, ...], Value] | None = None
    """What definitions have given so far, where no fact can change while the scope lives."""
    budget: int = STEP_BUDGET
    steps: int = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self.budget:
            raise OverBudget


def as_list(value: Value) -> list[Value]:
    """Nothing is an empty list, and one thing is a list of one."""
    return value if type(value) is list else [] if value is None else [value]


def flat(values: Iterable[Value], scope: Scope) -> list[Value]:
    """Lists never nest, which keeps the size of every value within the step budget."""
    result: list[Value] = []
    for value in values:
        if type(value) is list:
            scope.spend(len(value))
            result += value
        else:
            result.append(value)
    return result
