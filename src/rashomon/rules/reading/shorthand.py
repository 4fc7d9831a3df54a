"""Rewrites the short ways of saying things into the one form that the schema knows."""

from collections.abc import Callable
from typing import Any

from rashomon.rules.problems import Problems, Table, Word, key_in, where_of
from rashomon.rules.reading.layers import Layer, Whole, listed, overlay

SPELLINGS = {"personas": "people", "locations": "places", "custom_actions": "verbs", "faction": "team"}
_KINDS = {"agent_id": "person", "agent": "person", "location_id": "place", "location": "place", "item_id": "item"}


def longhand(written: Table, problems: Problems) -> Layer:
    layer = _respelt(written, problems)
    for section in ("people", "places", "items", "teams"):
        if section in layer:
            layer[section] = _by_id(layer[section], key_in(layer, section), problems, Whole)
    for section in ("devices", "endings"):
        if section in layer:
            layer[section] = _by_id(layer[section], key_in(layer, section), problems, Table, unnamed=section[:-1])
    _each(layer, "places", lambda place: _place(place, problems))
    _each(layer, "verbs", lambda verb: _verb(verb, problems))
    _each(layer, "roles", lambda role: _role(role, problems))
    _each(layer, "facts", lambda fact: fact if isinstance(fact, dict) else {"start": fact})
    _each(layer, "parameters", lambda parameter: parameter if isinstance(parameter, dict) else {"default": parameter})
    _split_roles(layer)
    _split_phases(layer, problems)
    _hooks_to_devices(layer, problems)
    return layer


def _each(layer: Layer, section: str, rewrite: Callable[[Any], Any]) -> None:
    if isinstance(table := layer.get(section), dict):
        rewritten = {key: None if entry is None else rewrite(entry) for key, entry in table.items()}
        layer[section] = (Whole if isinstance(table, Whole) else Table).at(rewritten, where_of(table))


def _respelt(written: dict[str, Any], problems: Problems) -> Table:
    table = Table.at({}, where_of(written))
    for key, value in written.items():
        usual = Word.at(SPELLINGS.get(key, key), where_of(key))
        if usual in table and not (isinstance(value, dict) and isinstance(table[usual], dict)):
            problems.add(key, f"'{key}' says again what '{usual}' says. Keep one of them.")
        table[usual] = overlay(table.get(usual), value)
    return table


def _name(value: Any, *near: object) -> Word:
    return Word.at(str(value).lower() if isinstance(value, bool) else value, where_of(value, *near))


def _by_id(section: Any, key: str, problems: Problems, kind: type[Table], unnamed: str = "") -> Any:
    """A list of entries with ids, or of bare ids, as a mapping."""
    if not isinstance(section, list):
        return section
    table = kind.at({}, where_of(section, key))
    for entry in section:
        body = Table.at(dict(entry), where_of(entry)) if isinstance(entry, dict) else Table.at({}, where_of(entry))
        id_ = body.pop("id", None) if isinstance(entry, dict) else entry
        if id_ is None and unnamed and body.where:
            id_ = f"{unnamed}_at_line_{body.where.line}"
            while id_ in table:
                id_ += "_again"
        if id_ is None or isinstance(id_, dict | list):
            problems.add([entry, key], f"Each entry of '{key}' needs an id, such as 'id: ada'.")
        elif (name := _name(id_, entry, key)) in table:
            problems.add(name, f"The id '{name}' is used twice in '{key}'. Rename one.")
        else:
            table[name] = body
    return table


def _place(place: Any, problems: Problems) -> Any:
    if not isinstance(place, dict) or place.get("adjacent") is None:
        return place
    paths = place["adjacent"]
    if isinstance(paths, dict):
        paths = {to: path if isinstance(path, dict) else {"takes": path} for to, path in paths.items()}
    else:
        paths = _by_id(listed(paths), key_in(place, "adjacent"), problems, Whole)
    return Table.at({**place, "adjacent": paths}, where_of(place))


def _verb(written: Any, problems: Problems) -> Any:
    if not isinstance(written, dict):
        return written
    verb = Table.at(dict(written), where_of(written))
    if (hours := verb.pop("cooldown_hours", None)) is not None:
        key = key_in(written, "cooldown_hours")
        if isinstance(hours, int | float) and hours >= 0:
            verb[Word.at("cooldown", where_of(key))] = f"{hours}h"
        else:
            problems.add([hours, key], "'cooldown_hours' takes a number of hours, such as 24.")
    if (target := verb.pop("target", None)) not in (None, "none"):
        verb["targets"] = overlay({key_in(written, "target"): target}, verb.get("targets") or {})
    _each(verb, "targets", _target)
    return verb


def _target(written: Any) -> Any:
    target = written if isinstance(written, dict) else {"kind": written}
    if isinstance(kind := target.get("kind"), str) and kind in _KINDS:
        return {**target, "kind": _KINDS[kind]}
    return target


def _role(written: Any, problems: Problems) -> Any:
    if not isinstance(written, dict):
        return {"role": written}
    role = _respelt(written, problems)
    if role.get("count") == "rest":
        role.update(count=0, rest=True)
    elif "count" in role:
        role["rest"] = False
    return role


def _split_roles(layer: Layer) -> None:
    """Under `roles`, an entry that names a role seats a person; any other describes a role."""
    if isinstance(roles := layer.get("roles"), dict):
        layer["fixed"] = {who: seat for who, seat in roles.items() if seat and "role" in seat}
        layer["roles"] = {name: role for name, role in roles.items() if name not in layer["fixed"]}


def _split_phases(layer: Layer, problems: Problems) -> None:
    """A list of phases gives their order, and may describe them too. A mapping only describes them."""
    key = key_in(layer, "phases")
    phases = layer.pop("phases", None)
    if isinstance(phases, dict):
        layer["phase_rules"] = phases
    elif phases is not None:
        described = [phase for phase in listed(phases) if isinstance(phase, dict)]
        layer["phase_rules"] = _by_id(described, key, problems, Table)
        names = (phase.get("id") if isinstance(phase, dict) else phase for phase in listed(phases))
        layer[key] = [_name(name, key) for name in names if name is not None]


def _hooks_to_devices(layer: Layer, problems: Problems) -> None:
    key = key_in(layer, "hooks")
    hooks = layer.pop("hooks", None) or {}
    if not isinstance(hooks, dict):
        problems.add([hooks, key], "'hooks' takes lines such as 'on_vote_complete: resolve'.")
        return
    for hook, body in hooks.items():
        steps = [{"run": step} if isinstance(step, str) else step for step in listed(body)]
        device = Whole.at({"when": Word.at(hook.removeprefix("on_"), hook.where), "do": steps}, hook.where)
        layer["devices"] = overlay(layer.get("devices"), {hook: None if body is None else device})
