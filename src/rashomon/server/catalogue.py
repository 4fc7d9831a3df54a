"""The scenarios that the studio may open. A request names one of them, and never a path."""

from collections.abc import Sequence
from pathlib import Path

from fastapi import HTTPException

from rashomon import shipped_worlds
from rashomon.core.errors import suggest
from rashomon.rules.reading.files import WORLDS, find


class Catalogue:
    def __init__(self, named: Sequence[str] = ()) -> None:
        """`named` are the shipped worlds, files and folders given on the command line."""
        self._named = [find(name).resolve() for name in named]

    def paths(self) -> dict[str, Path]:
        """Each scenario's main file, by the name that requests use."""
        shipped = {name: WORLDS / name / "scenario.yaml" for name in shipped_worlds()}
        return shipped | {path.parent.name if path.stem == "scenario" else path.stem: path for path in self._named}

    def path(self, name: str) -> Path:
        paths = self.paths()
        if name not in paths:
            raise HTTPException(404, f"The studio has no world '{name}'. {suggest(name, paths)}")
        return paths[name]

    def name_of(self, scenario: str) -> str:
        """The name of one that was given on the command line."""
        return next(name for name, path in self.paths().items() if path == find(scenario).resolve())
