"""A typed statement, and how two of them bear on each other."""

from dataclasses import dataclass
from typing import Self

type Term = str | int | float | bool | None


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

    def __str__(self) -> str:
        words = " ".join(str(part) for part in (self.subject, self.predicate, self.object) if part is not None)
        conditions = ", ".join(f"{name}={value}" for name, value in self.conditions)
        return f"{words} ({conditions})" if conditions else words
