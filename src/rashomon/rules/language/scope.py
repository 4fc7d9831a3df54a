"""What an expression can read while it runs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from rashomon.beliefs import Evidence
from rashomon.core.chance import Chance
from rashomon.core.commons import Common
from rashomon.core.events import Percept, Value
from rashomon.core.inner import FIRST_HAND, Inner
from rashomon.core.loops import Past
from rashomon.core.notions import claim_in, holds
from rashomon.core.state import State
from rashomon.core.world import Facts
from rashomon.rules.atlas import Atlas

STEP_BUDGET = 500_000


class OverBudget(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Insides:
    """The inner lives that an expression may look into: anyone's for a rule, and for a character its own."""

    _state: State
    _only: str | None = None

    def inner(self, who: Value) -> Inner:
        return self._state.selves.of[self._allowed(who)]

    def picture(self, who: Value) -> Facts:
        return self._state.pictures.of(self._allowed(who))

    def has_heard(self, who: Value, other: Value, claim: str) -> bool:
        return self._state.testimony.has_heard(self._allowed(who), other, claim)

    def saw(self, who: Value, claim: str) -> bool:
        """Whether it has this, or this denial, at first hand."""
        parts, held = claim_in(claim), self.evidence(who, claim)
        return any(e.source in FIRST_HAND and e.claim == parts and e.supports == holds(claim) for e in held)

    def evidence(self, who: Value, claim: str) -> list[Evidence]:
        """All that it holds on the claim's subject and predicate."""
        return self._state.testimony.record.held(self._allowed(who), claim_in(claim))

    def past(self, who: Value) -> Past:
        return self._state.loops.lives.of[self._allowed(who)]

    def loop(self) -> int:
        """The number of this loop among those remembered, which for whoever remembers none is the first."""
        lives = self._state.loops.lives
        return 1 + (lives.lived if self._only is None else len(lives.of[self._only].timeline))

    @property
    def common(self) -> Common:
        """Anyone may read it, since all of it was put before everyone."""
        return self._state.commons.held

    @property
    def pool(self) -> list[Evidence]:
        return [self._state.testimony.record.evidence[id_] for id_ in self.common.pool]

    def percepts(self, who: Value) -> Sequence[Percept]:
        return self._state.memories.stream(self._allowed(who)).percepts

    def conversation(self, who: Value) -> list[Percept]:
        """The lines that it has heard or spoken in the conversation that it is in."""
        if self._state.talks.of(self._allowed(who)) is None:
            return []
        percepts = self.percepts(who)[self._state.talks.joined[who] :]
        return [percept for percept in percepts if percept.type == "said" and "act" in percept.data]

    def _allowed(self, who: Value) -> str:
        if not isinstance(who, str) or self._only not in (None, who):
            raise LookupError("a character can read only its own mind" if self._only else "it names nobody's mind")
        return who


@dataclass(slots=True)
class Scope:
    facts: Facts
    """The truth for a rule; a character's own picture for what it is offered and what appeals to it."""
    atlas: Atlas
    seed: int
    chance: Chance
    now: int
    clock: int
    insides: Insides
    names: dict[str, Value] = field(default_factory=dict)
    state: State | None = None
    """Only where `facts` is the truth."""
    memories: Callable[[], Iterable[Percept]] = tuple
    log: Callable[[str], list[Value]] = lambda _: []
    memo: dict[tuple[Value, ...], Value] | None = None
    """What definitions have given so far, where no fact can change while the scope lives."""
    grounds: dict[str, None] | None = None
    """When set, gathers the beliefs, insights and relationships that are read."""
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
