"""Checks layered data against the schema, and words each complaint for an author."""

from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rashomon.core.errors import suggest
from rashomon.rules.problems import Problems, key_in
from rashomon.rules.reading.layers import Layer
from rashomon.rules.schema import Scenario

_ALSO_WRITTEN = {
    "Scenario": ["extends", "include", "grid", "hooks", "personas", "locations", "custom_actions"],
    "Verb": ["target", "cooldown_hours", "like"],
    "Phase": ["like"],
    "Role": ["faction", "role"],
    "Seat": ["faction"],
}
_EXPECTED = {
    "dict_type": "lines of 'key: value'",
    "model_type": "lines of 'key: value'",
    "list_type": "a list, such as [a, b]",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}
_RAW = {"do", "start", "end", "routines"}


def validated(layer: Layer, problems: Problems) -> Scenario:
    """Whatever is wrong is reported and cut out, so that later checks can still find the rest."""
    _drop_blanks(layer)
    first_pass = True
    while True:
        try:
            return Scenario.model_validate(layer)
        except ValidationError as failure:
            faults = [(error, _trail(layer, error["loc"])) for error in failure.errors()]
            for error, trail in faults if first_pass else ():
                near = [part for owner, key in reversed(trail) for part in (owner[key], _key(owner, key), owner)]
                problems.add(near[1:] if error["type"] == "extra_forbidden" else [*near, layer], _complaint(error))
            first_pass = False
            if not all(trail for _, trail in faults):
                problems.raise_any()
            for _, trail in faults:
                owner, key = trail[-1]
                owner[key] = None
                if key == "default":  # left empty, this key alone would stay
                    del owner[key]
            _drop_blanks(layer)


def _drop_blanks(value: Any) -> None:
    """A key left empty means that it was not given. Effects keep theirs, where null is a value."""
    if isinstance(value, dict):
        for key in [key for key, part in value.items() if part is None and key != "default"]:
            del value[key]
        for key, part in value.items():
            if key not in _RAW:
                _drop_blanks(part)
    elif isinstance(value, list):
        value[:] = [part for part in value if part is not None]
        for part in value:
            _drop_blanks(part)


def _trail(layer: Layer, loc: tuple[int | str, ...]) -> list[tuple[Any, Any]]:
    trail = []
    node: Any = layer
    key: Any
    for key in loc:
        if (isinstance(node, dict) and key in node) or (isinstance(node, list) and isinstance(key, int)):
            trail.append((node, key))
            node = node[key]
    return trail


def _key(owner: Any, key: Any) -> object:
    return key_in(owner, key) if isinstance(owner, dict) else None


def _complaint(error: ErrorDetails) -> str:
    names = [part for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    key, given = names[-1], error["input"]
    if error["type"] == "extra_forbidden":
        blank = " If this is wording that begins with '{', put it in quotes." if len(names) > 1 and not given else ""
        return f"'{key}' is not a key here. {suggest(key, _keys_at(error['loc']))}{blank}"
    if error["type"] == "missing":
        return f"'{key}' is missing here. Add it."
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if isinstance(given, str) and "：" in given:
        return "This holds a full-width colon '：'. Write a plain colon and a space, ': '."
    if error["type"] in _EXPECTED:
        return f"'{key}' takes {_EXPECTED[error['type']]}. Check the indentation, and the space after each colon."
    return f"'{key}' cannot be that. {error['msg']}."


def _keys_at(loc: tuple[int | str, ...]) -> list[str]:
    model: type[BaseModel] = Scenario
    named = False
    for key in loc[:-1]:
        fields = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
        if not named and isinstance(key, str) and key in fields:
            model, named = _model_in(fields[key]) or model, str(fields[key]).startswith("dict")
        else:
            named = False
    keys = [field.alias or name for name, field in model.model_fields.items()]
    return [*keys, *_ALSO_WRITTEN.get(model.__name__, [])]


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    annotation = getattr(annotation, "__value__", annotation)  # past a type alias
    return next((model for argument in get_args(annotation) if (model := _model_in(argument))), None)
