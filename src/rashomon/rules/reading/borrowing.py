"""Brings in what a scenario uses of the standard library, and resolves `like`."""

from typing import Any

from rashomon.core.errors import suggest
from rashomon.rules.problems import Problems, Table, where_of
from rashomon.rules.reading.layers import Layer, Whole, entries, listed, overlay

EVERYDAY = "daily_life"
"""The phase of a scenario that names none, and of life after an ending."""
_DAY_AND_NIGHT = ["day_discuss", "day_vote", "night", "night_resolve"]


def over_library(own: Layer, library: Layer, problems: Problems) -> Layer:
    # A verb with effects of its own is a new verb, whatever the library has by that name.
    verbs = {name: Whole.at(verb, where_of(verb)) for name, verb in entries(own, "verbs").items() if "do" in verb}
    layer: Layer = overlay(library, overlay(own, {"verbs": verbs}) if verbs else own)
    layer["phases"] = layer.get("phases") or (_DAY_AND_NIGHT if layer.get("win_condition") else [EVERYDAY])
    for section in ("verbs", "phase_rules"):
        written = entries(layer, section)
        for name in written:
            layer[section][name] = _inherited(name, written, problems, ())

    known_phases = entries(layer, "phase_rules")
    for name in layer["phases"]:
        if name not in known_phases:
            problems.add(name, f"There is no phase '{name}'. {suggest(name, known_phases)}")
    layer["phases"] = [name for name in layer["phases"] if name in known_phases] or [EVERYDAY]
    playing = {*layer["phases"], *([EVERYDAY] if layer.get("life_goes_on") else [])}
    _keep(layer, "phase_rules", playing)
    _keep(layer, "roles", {*entries(own, "roles"), *(str(seat["role"]) for seat in entries(own, "fixed").values())})
    return layer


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


def lend_verbs(layer: Layer, own: Layer, library: Layer) -> None:
    """Give each of the scenario's own verbs a phase, unless it has one."""
    phases = entries(layer, "phase_rules")
    placed = {str(verb) for phase in phases.values() for verb in listed(phase.get("verbs"))}
    hosts = [name for name, phase in phases.items() if phase.get("other_verbs")]
    hosts = hosts or [name for name, phase in phases.items() if phase.get("verbs")] or list(phases)
    at_home = {verb for phase in entries(library, "phase_rules").values() for verb in listed(phase.get("verbs"))}
    for name, verb in entries(layer, "verbs").items():
        borrowed = name in at_home and "do" not in entries(own, "verbs").get(name, {})
        if name in entries(own, "verbs") and name not in placed and not borrowed and not verb.get("during"):
            verb["during"] = hosts
