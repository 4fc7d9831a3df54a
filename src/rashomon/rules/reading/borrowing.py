"""Brings in what a scenario uses of the standard library, and resolves `like`."""

from collections.abc import Collection
from typing import Any

from rashomon.core.errors import suggest
from rashomon.rules.problems import Problems, Table, where_of
from rashomon.rules.reading.layers import Layer, entries, listed, overlay

EVERYDAY = "daily_life"
"""The phase of a scenario that names none, and of life after an ending."""
_DAY_AND_NIGHT = ["day_discuss", "day_vote", "night", "night_resolve"]


def over_library(own: Layer, library: Layer, problems: Problems) -> Layer:
    layer: Layer = overlay(library, own)
    layer["phases"] = layer.get("phases") or (_DAY_AND_NIGHT if layer.get("win_condition") else [EVERYDAY])
    for name in entries(layer, "phase_rules"):
        layer["phase_rules"][name] = _inherited(name, entries(layer, "phase_rules"), problems, ())
    in_play = _listed_verbs(layer, layer["phases"])
    for name, verb in entries(own, "verbs").items():
        # With effects of its own, or where the library's verb of that name is out of play, it is a new verb.
        if "do" in verb or not (name in in_play or "during" in verb):
            layer["verbs"][name] = verb
    written = entries(layer, "verbs")
    for name in written:
        layer["verbs"][name] = _inherited(name, written, problems, ())

    known_phases = entries(layer, "phase_rules")
    for name in layer["phases"]:
        if name not in known_phases:
            problems.add(name, f"There is no phase '{name}'. {suggest(name, known_phases)}")
    layer["phases"] = [name for name in layer["phases"] if name in known_phases] or [EVERYDAY]
    playing = {*layer["phases"], *([EVERYDAY] if layer.get("life_goes_on") else [])}
    _keep(layer, "phase_rules", playing)
    _keep(layer, "roles", {*entries(own, "roles"), *(str(seat["role"]) for seat in entries(own, "fixed").values())})
    return layer


def _listed_verbs(layer: Layer, phases: Collection[str]) -> set[str]:
    played = [phase for name, phase in entries(layer, "phase_rules").items() if name in phases]
    hosts = [*played, *entries(layer, "practices").values()]
    return {str(verb) for host in hosts for verb in listed(host.get("verbs"))}


def _keep(layer: Layer, section: str, used: set[str]) -> None:
    if isinstance(table := layer.get(section), dict):
        layer[section] = {name: entry for name, entry in table.items() if name in used or not isinstance(entry, dict)}


def _inherited(name: str, written: dict[str, Any], problems: Problems, within: tuple[str, ...]) -> Any:
    entry = Table.at(dict(written[name]), where_of(written[name]))
    if (like := entry.pop("like", None)) is None:
        return entry
    if str(like) not in written or like in (*within, name) or len(within) > 20:
        others = written.keys() - {*within, name}
        problems.add([like, entry], f"'{name}' cannot be like '{like}'. {suggest(str(like), others)}")
        return entry
    return overlay(_inherited(str(like), written, problems, (*within, name)), entry)


def lend_verbs(layer: Layer, own: Layer) -> None:
    """Give each of the scenario's own verbs a phase, unless it has one."""
    phases = entries(layer, "phase_rules")
    placed = _listed_verbs(layer, phases)
    hosts = [name for name, phase in phases.items() if phase.get("other_verbs")]
    hosts = hosts or [name for name, phase in phases.items() if phase.get("verbs")] or list(phases)
    unplaced = entries(own, "verbs").keys() - placed
    for name, verb in entries(layer, "verbs").items():
        if name in unplaced and not verb.get("during"):
            verb["during"] = hosts
