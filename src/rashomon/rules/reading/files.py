"""Finds a scenario's files and lays them over one another."""

from pathlib import Path
from typing import Any

from rashomon.core.errors import BadInput, suggest
from rashomon.rules.problems import Problems, ScenarioError, Table, Where, fault, key_in
from rashomon.rules.reading.layers import Layer, declared_by_name, listed, overlay
from rashomon.rules.reading.shorthand import SPELLINGS, longhand
from rashomon.rules.reading.yaml_text import parse_yaml

MAX_FILE_BYTES = 2_000_000
MAX_FILES = 100

PACKAGE = Path(__file__).resolve().parents[2]
WORLDS = PACKAGE / "worlds"
LIBRARY = sorted((PACKAGE / "rules" / "library").glob("*.yaml"))
OPTIONAL = {
    path.stem: sorted(path.glob("*.yaml")) or [path] for path in sorted((PACKAGE / "rules/library/optional").iterdir())
}
SECTIONS_IN_FILES = {"people": ("personas", "people"), "places": ("locations", "places"), "items": ("items",)}


def shipped_worlds() -> list[str]:
    return sorted(entry.parent.name for entry in WORLDS.glob("*/scenario.yaml"))


def find(name: str | Path) -> Path:
    """The main file of a shipped world, a folder or a file."""
    path = Path(name)
    if path.is_file():
        return path
    if main := yaml_named(path, "scenario"):
        return main
    if str(name) in shipped_worlds():
        return WORLDS / name / "scenario.yaml"
    if path.is_dir():
        raise BadInput(f"The folder {path} holds no scenario.yaml. Name the file itself, or start with 'rashomon new'.")
    raise BadInput(f"'{name}' is no file, folder or shipped world. {suggest(str(name), shipped_worlds())}")


def yaml_named(folder: Path, *stems: str) -> Path | None:
    paths = (folder / f"{stem}{suffix}" for stem in stems for suffix in (".yaml", ".yml"))
    return next((path for path in paths if path.is_file()), None)


class Reader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.texts: dict[str, str] = {}
        """Every file read, under a name that tells nothing of this machine."""
        self.unreadable = False
        self._reads = 0

    def library(self, extra: list[Path]) -> Layer:
        layer: Layer = {}
        for path in [*LIBRARY, *extra]:
            layer = overlay(layer, longhand(self._table(path, path.parent), self.problems))
        return layer

    def scenario(self, path: Path, root: Path | None = None, within: tuple[Path, ...] = ()) -> Layer:
        root = root or path.parent
        return self._layer(self._table(path, root), path, root, within, look_beside=True)

    def cast(self, name: str | Path) -> Layer:
        """People and places from a folder, a list of people, or another scenario."""
        path = yaml_named(Path(name), *SECTIONS_IN_FILES["people"], *SECTIONS_IN_FILES["places"]) or find(name)
        if path.stem in SECTIONS_IN_FILES["places"]:
            return self._layer(Table(), path, path.parent, (), look_beside=True)
        content = self._content(path, path.parent)
        is_scenario = isinstance(content, dict) and {SPELLINGS.get(key, key) for key in content} & {"name", "people"}
        table = content if is_scenario else Table(people=content)
        return self._layer(table, path, path.parent, (), look_beside=True)

    def _layer(self, table: Table, path: Path, root: Path, within: tuple[Path, ...], *, look_beside: bool) -> Layer:
        within = (*within, path.resolve())
        own = Table.at(dict(table), table.where)
        layer: Layer = {}
        if (parent := own.pop("extends", None)) is not None:
            if parent in shipped_worlds():
                layer = self.scenario(WORLDS / parent / "scenario.yaml", None, within)
            else:
                layer = self.scenario(self._inside(parent, key_in(table, "extends"), path, root, within), root, within)
        for name in listed(own.pop("uses", None)):
            if str(name) not in OPTIONAL:
                advice = suggest(str(name), OPTIONAL)
                raise fault([name, key_in(table, "uses")], f"The library has no part '{name}' to use. {advice}")
            for part in OPTIONAL[str(name)]:
                layer = overlay(layer, longhand(self._table(part, part.parent), self.problems))
        for name in listed(own.pop("include", None)):
            part = self._inside(name, key_in(table, "include"), path, root, within)
            layer = overlay(layer, self._layer(self._table(part, root), part, root, within, look_beside=False))
        for section, stems in SECTIONS_IN_FILES.items():
            key = next((key for key in own if key in stems), None)
            if key and isinstance(own[key], str):
                own[key] = self._section(self._inside(own[key], key, path, root, within), root, stems)
            elif not key and look_beside and (beside := yaml_named(path.parent, *stems)):
                own[section] = self._section(self._inside(beside.name, table, path, root, ()), root, stems)
        return dict(overlay(layer, declared_by_name(longhand(own, self.problems), layer)))

    def _inside(self, name: object, key: object, path: Path, root: Path, within: tuple[Path, ...]) -> Path:
        target = path.parent / str(name)
        target = yaml_named(target, "scenario") or target
        if not target.resolve().is_relative_to(root.resolve()):
            raise fault([name, key], f"'{name}' is outside the scenario's folder. Move or copy it inside.")
        if not target.is_file():
            nearby = [*shipped_worlds(), *(entry.name for entry in path.parent.glob("*.y*ml"))]
            raise fault([name, key], f"There is no file '{name}'. {suggest(str(name), nearby)}")
        if target.resolve() in within:
            raise fault([name, key], f"'{name}' leads back to this file. Remove the circle.")
        if self._reads > MAX_FILES:
            raise fault([name, key], f"A scenario reads at most {MAX_FILES} files. Join some of them.")
        return target

    def _section(self, path: Path, root: Path, stems: tuple[str, ...]) -> Any:
        content = self._content(path, root)
        titled = isinstance(content, dict) and len(content) == 1 and next(iter(content)) in stems
        return next(iter(content.values())) if titled else content

    def _table(self, path: Path, root: Path) -> Table:
        content = self._content(path, root)
        if isinstance(content, Table):
            return content
        if not self.unreadable:
            self.unreadable = True
            self.problems.add(Where(str(path), 1, 1), "Expected a scenario, with keys such as 'name:' and 'people:'.")
        return Table()

    def _content(self, path: Path, root: Path) -> Any:
        self._reads += 1
        try:
            text = read_text(path)
            self.texts[f"{root.resolve().name}/{path.relative_to(root).as_posix()}"] = text
            return parse_yaml(text, str(path))
        except ScenarioError as error:
            self.problems.take(error)
            self.unreadable = True
            return None


def read_text(path: Path) -> str:
    start = Where(str(path), 1, 1)
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise fault(start, f"This file is over {MAX_FILE_BYTES:,} bytes, the size limit. Split it with 'include'.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        where = start._replace(line=error.object.count(b"\n", 0, error.start) + 1)
        raise fault(where, "This file is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise fault(start, f"This file cannot be read: {error.strerror}.") from None
