"""The scenarios that the studio may open. A request names one of them, and never a path."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal

from fastapi import HTTPException

from rashomon import shipped_worlds
from rashomon.core.errors import suggest
from rashomon.rules.reading.files import WORLDS, find
from rashomon.runtime.adopting import is_section, is_yaml
from rashomon.runtime.home import home
from rashomon.server.cards import Cards

type Origin = Literal["shipped", "named", "home", "here"]


@dataclass(frozen=True)
class WorldEntry:
    name: str
    """What requests call it. One's own ends in a digest of its path, so no other world can change or take it."""
    label: str
    """The name of its folder or file."""
    origin: Origin
    """Shipped, named on the command line, in the worlds folder, or in the working directory."""
    path: str
    """Its main file, for the author to edit."""


def worlds_folder() -> Path:
    return home() / "worlds"


def legible(name: str | Path) -> str:
    """A file's name need not be UTF-8, and an answer must be."""
    return os.fsencode(name).decode(errors="replace")


class Catalogue:
    def __init__(self, named: Sequence[str] = ()) -> None:
        """`named` are the shipped worlds, files and folders given on the command line."""
        self._named = [find(name).resolve() for name in named]
        self.cards = Cards()

    def entries(self) -> dict[Path, WorldEntry]:
        """By main file. A scenario that is found in two ways is listed once."""
        found: dict[Origin, list[Path]] = {
            "shipped": [WORLDS / name / "scenario.yaml" for name in shipped_worlds()],
            "named": self._named,
            "home": _confined([*_mains(worlds_folder(), "*/"), *_single_files(worlds_folder())]),
            "here": _confined([*_mains(Path(), ""), *_mains(Path(), "*/")]),
        }
        entries: dict[Path, WorldEntry] = {}
        for origin, paths in found.items():
            for path in paths:
                label = legible(path.parent.name if path.stem == "scenario" else path.stem)
                name = label if origin == "shipped" else f"{label}~{sha256(bytes(path)).hexdigest()[:6]}"
                entries.setdefault(path, WorldEntry(name, label, origin, legible(path)))
        return entries

    def paths(self) -> dict[str, Path]:
        """Each scenario's main file, by the name that requests use."""
        return {entry.name: path for path, entry in self.entries().items()}

    def path(self, name: str) -> Path:
        """A label will do as well, where it is no world's name and only one world's label."""
        if path := (paths := self.paths()).get(name):
            return path
        alike = {entry.name: path for path, entry in self.entries().items() if entry.label == name}
        if len(alike) > 1:
            raise HTTPException(409, f"Several worlds are called '{name}'. Choose from: {', '.join(alike)}.")
        if not alike:
            raise HTTPException(404, f"The studio has no world {name!r}. {suggest(name, paths)}")
        return alike.popitem()[1]

    def name_of(self, scenario: str) -> str:
        """The name of one that was given on the command line."""
        return self.entries()[find(scenario).resolve()].name


def _mains(folder: Path, within: str) -> Iterator[Path]:
    with suppress(OSError):
        yield from sorted(filter(is_yaml, folder.glob(f"{within}scenario.y*ml")))


def _single_files(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        yield from sorted(path for path in folder.glob("[!.]*") if is_yaml(path) and not is_section(path))


def _confined(paths: list[Path]) -> list[Path]:
    """A folder may be a link. A main file that links out of its folder would have any file shown as a scenario."""
    real = [(path.resolve(), path.parent.resolve()) for path in paths if os.path.isfile(path)]  # noqa: PTH113
    return [path for path, folder in real if path.parent == folder and is_yaml(path)]
