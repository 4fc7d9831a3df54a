"""Checks a scenario for its author: the game, or else each fault with the line that caused it."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from rashomon.core.errors import BadInput
from rashomon.core.registry import Registry
from rashomon.rules.problems import Problem, Problems, ScenarioError
from rashomon.rules.reading.files import MAX_FILE_BYTES, PACKAGE, Reader
from rashomon.runtime.adopting import is_yaml
from rashomon.runtime.loading import Game, load

MOST_FAULTS = 50
MARGIN = 60
"""Characters of a long line that are kept on each side of the fault."""


@dataclass(frozen=True)
class Excerpt:
    """A line of source, split where the fault begins."""

    before: str
    after: str


@dataclass(frozen=True)
class ScenarioFault:
    message: str
    file: str | None
    """From the scenario's folder, or from the package for a file of its library."""
    line: int | None
    column: int | None
    excerpt: Excerpt | None


@dataclass(frozen=True)
class Proof:
    game: Game | None
    faults: list[ScenarioFault]
    """The first `MOST_FAULTS` of them."""
    fault_count: int


def sources(main: Path) -> list[Path]:
    """The scenario's own files, as far as the loader gets with them."""
    reader, prefix = Reader(problems := Problems()), f"{main.parent.name}/"
    with suppress(BadInput):
        reader.scenario(main)
    read = [main.parent / name.removeprefix(prefix) for name in reader.texts if name.startswith(prefix)]
    unreadable = [Path(problem.where.file) for problem in problems.found if problem.where]
    return [path for path in dict.fromkeys([main, *read, *unreadable]) if path.is_relative_to(main.parent)]


def proofread(main: Path, registry: Registry) -> Proof:
    """`main` is a resolved path. Nothing is quoted but YAML files that really lie in its folder or in the package."""
    folder, read = main.parent, sources(main)
    if stray := next((path for path in read if not path.resolve().is_relative_to(folder)), None):
        return _refused(f"'{stray.relative_to(folder)}' links outside the scenario's folder. Copy it inside.")
    try:
        return Proof(load(main, registry=registry), [], 0)
    except ScenarioError as error:
        # A message may quote what it complains of, and `include: .env` is a file of keys.
        if other := next((path for path in read if not is_yaml(path.resolve())), None):
            advice = "Rename it, or see the faults with: rashomon check"
            return _refused(f"There are faults, and '{other.relative_to(folder)}' is not a .yaml file. {advice}")
        return Proof(None, [_fault(p, folder) for p in error.problems[:MOST_FAULTS]], len(error.problems))
    except BadInput as error:
        return _refused(str(error))


def _refused(message: str) -> Proof:
    return Proof(None, [ScenarioFault(message, None, None, None, None)], 1)


def _fault(problem: Problem, folder: Path) -> ScenarioFault:
    if problem.where is None:
        return ScenarioFault(problem.message, None, None, None, None)
    file, line, column = problem.where
    path = Path(file).resolve()
    for root in (folder, PACKAGE.parent):
        if path.is_relative_to(root) and is_yaml(path):
            name = path.relative_to(root).as_posix()
            return ScenarioFault(problem.message, name, line, column, _excerpt(path, line, column - 1))
    return ScenarioFault(problem.message, path.name, line, column, None)


def _excerpt(path: Path, line: int, at: int) -> Excerpt | None:
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        if path.stat().st_size <= MAX_FILE_BYTES and (text := next(islice(file, line - 1, line), "").rstrip("\n")):
            before, after = text[:at], text[at:]
            return Excerpt(
                f"…{before[-MARGIN:]}" if len(before) > MARGIN else before,
                f"{after[:MARGIN]}…" if len(after) > MARGIN else after,
            )
    return None
