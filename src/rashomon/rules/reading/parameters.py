"""Settles a scenario's parameters, and puts them where `$name` stands."""

from collections.abc import Mapping
from typing import Any

from rashomon.core.errors import BadInput, suggest
from rashomon.rules.problems import Problems, Table, Word, where_of
from rashomon.rules.reading.layers import Layer, entries, listed
from rashomon.rules.reading.yaml_text import plain_value


def with_parameters(layer: Layer, settings: Mapping[str, Any], problems: Problems) -> Layer:
    """A deep copy, which the caller may change."""
    declared = entries(layer, "parameters")
    values = {name: parameter.get("default") for name, parameter in declared.items()}
    for name, given in settings.items():
        if name not in declared:
            raise BadInput(f"This scenario has no parameter '{name}'. {suggest(name, declared)}")
        values[name] = _checked(name, given, declared[name])
    copy: Layer = _substituted(layer, values, problems)
    for name, parameter in entries(copy, "parameters").items():
        parameter["default"] = values[name]
    return copy


def _checked(name: str, given: Any, parameter: dict[str, Any]) -> Any:
    default = parameter.get("default")
    value = plain_value(given) if isinstance(given, str) and not isinstance(default, str) else given
    if isinstance(default, list) and isinstance(given, str):
        value = [plain_value(part.strip()) for part in given.split(",")]
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise BadInput(f"The parameter '{name}' takes true or false, not '{given}'.")
    elif isinstance(default, int | float):
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise BadInput(f"The parameter '{name}' takes a number, not '{given}'.")
        if isinstance(least := parameter.get("min"), int | float) and value < least:
            raise BadInput(f"The parameter '{name}' must be at least {least}, not {value}.")
        if isinstance(most := parameter.get("max"), int | float) and value > most:
            raise BadInput(f"The parameter '{name}' must be at most {most}, not {value}.")
    if (choices := listed(parameter.get("choices"))) and value not in choices:
        raise BadInput(f"The parameter '{name}' cannot be '{given}'. {suggest(str(given), map(str, choices))}")
    return value


def _substituted(value: Any, parameters: Mapping[str, Any], problems: Problems) -> Any:
    if isinstance(value, dict):
        return Table.at({key: _substituted(part, parameters, problems) for key, part in value.items()}, where_of(value))
    if isinstance(value, list):
        return [_substituted(part, parameters, problems) for part in value]
    if not (isinstance(value, str) and value.startswith("$") and value[1:].isidentifier()):
        return value
    if value[1:] not in parameters:
        problems.add(value, f"There is no parameter '{value[1:]}'. {suggest(value[1:], parameters)}")
        return None
    found = parameters[value[1:]]
    return Word.at(found, where_of(value)) if isinstance(found, str) else found
