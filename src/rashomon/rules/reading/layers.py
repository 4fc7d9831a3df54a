"""Lays one file's data over another's."""

from typing import Any

from rashomon.rules.problems import Table, where_of

type Layer = dict[str, Any]


class Whole(Table):
    """A mapping that replaces the one beneath it, because its author wrote it as a list."""


def overlay(under: Any, over: Any) -> Any:
    """Mappings merge, key by key. Anything else replaces."""
    if not (isinstance(under, dict) and isinstance(over, dict)) or isinstance(over, Whole):
        return over
    written = {key: key for key in (*under, *over)}
    merged = {written[key]: value for key, value in under.items()}
    for key, value in over.items():
        merged[key] = overlay(under.get(key), value)
    return Table.at(merged, where_of(over, under))


def declared_by_name(layer: Layer, under: Layer) -> Layer:
    """An entry left empty removes the one beneath it. Where there is none, it declares that name."""
    for section in ("people", "places", "items", "teams", "roles", "verbs"):
        if isinstance(table := layer.get(section), dict):
            table.update(
                {name: {} for name, entry in table.items() if entry is None and name not in entries(under, section)}
            )
    return layer


def entries(layer: Layer, section: str) -> dict[str, Any]:
    """The well-formed entries of a section. The schema reports the others."""
    found = layer.get(section)
    return {key: entry for key, entry in found.items() if isinstance(entry, dict)} if isinstance(found, dict) else {}


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
