"""A typed statement, and how two of them bear on each other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Self

type Term = str | int | float | bool | None
type Conditions = Mapping[str, Sequence[Term]]
"""What a claim may depend on, with the values that each can take."""


@dataclass(frozen=True, slots=True)
class Claim:
    subject: str
    predicate: str
    object: Term = None
    conditions: tuple[tuple[str, Term], ...] = ()
    """When and where it holds. Kept sorted, so that the order of writing makes no new claim."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "conditions", tuple(sorted(dict(self.conditions).items())))

    def when(self, **conditions: Term) -> Self:
        """The same claim, narrowed."""
        return type(self)(self.subject, self.predicate, self.object, (*self.conditions, *conditions.items()))

    @property
    def topic(self) -> tuple[str, str]:
        return self.subject, self.predicate

    def spans(self, other: Claim) -> bool:
        """Whether every situation that the other speaks of is one that this speaks of."""
        return self.topic == other.topic and set(self.conditions) <= set(other.conditions)

    def broader(self) -> list[Self]:
        """With one or more of its conditions dropped, the nearest first."""
        sizes = reversed(range(len(self.conditions)))
        kept = (some for size in sizes for some in combinations(self.conditions, size))
        return [type(self)(self.subject, self.predicate, self.object, some) for some in kept]

    def narrower(self, conditions: Conditions) -> list[Self]:
        """With one or more conditions added, the nearest first."""
        left = self.leaves_open(conditions)
        added = (some for size in range(len(left)) for some in combinations(left, size + 1))
        return [claim for some in added for claim in self.situations({name: conditions[name] for name in some})]

    def situations(self, conditions: Conditions) -> list[Self]:
        """Each case of it, with nothing left open."""
        left = self.leaves_open(conditions)
        cases = product(*(conditions[name] for name in left))
        return [self.when(**dict(zip(left, values, strict=True))) for values in cases]

    def leaves_open(self, conditions: Iterable[str]) -> list[str]:
        fixed = dict(self.conditions)
        return [name for name in conditions if name not in fixed]

    def __str__(self) -> str:
        words = " ".join(str(part) for part in (self.subject, self.predicate, self.object) if part is not None)
        conditions = ", ".join(f"{name}={value}" for name, value in self.conditions)
        return f"{words} ({conditions})" if conditions else words
