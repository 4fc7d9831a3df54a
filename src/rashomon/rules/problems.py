"""Faults in a scenario, each tied to the place in the file that caused it."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from rashomon.core.errors import BadInput


class Where(NamedTuple):
    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Word(str):
    """A YAML scalar that remembers where it was written."""

    where: Where | None = None

    @classmethod
    def at(cls, text: object, where: Where | None) -> Self:
        word = cls(text)
        word.where = where
        return word


class Table(dict[str, Any]):
    """A YAML mapping that remembers where it was written. Its keys are words."""

    where: Where | None = None

    @classmethod
    def at(cls, entries: dict[str, Any], where: Where | None) -> Self:
        table = cls(entries)
        table.where = where
        return table


def plain(value: Any) -> Any:
    """Without its position, which has no place in a world."""
    if isinstance(value, list):
        return [plain(part) for part in value]
    return str(value) if isinstance(value, str) else value


def where_of(*candidates: object) -> Where | None:
    """The position of the first candidate that has one."""
    for candidate in candidates:
        if isinstance(candidate, list):
            candidate = where_of(*candidate)
        if where := candidate if isinstance(candidate, Where) else getattr(candidate, "where", None):
            return where
    return None


def key_in(table: dict[str, Any], key: str) -> str:
    """The key as it was written, with its position."""
    return next((written for written in table if written == key), key)


class Problem(NamedTuple):
    where: Where | None
    message: str

    def __str__(self) -> str:
        return f"{self.where or 'scenario'}: {self.message}"


class ScenarioError(BadInput):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems), key=lambda problem: (problem.where or (), problem.message))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def fault(culprit: object, message: str) -> ScenarioError:
    return ScenarioError([Problem(where_of(culprit), message)])


class Problems:
    """Gathers faults, so that an author sees them all at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.near: Where | None = None
        """The rule being read. It stands in for a number or an empty list, which keeps no position of its own."""

    def at(self, name: str) -> str:
        self.near = where_of(name)
        return str(name)

    def add(self, culprit: object, message: str) -> None:
        self.found.append(Problem(where_of(culprit, self.near), message))

    def take(self, error: ScenarioError) -> None:
        for problem in error.problems:
            self.add(*problem)

    def raise_any(self) -> None:
        if self.found:
            raise ScenarioError(self.found)
