"""A tool: its name, its typed arguments, how far it reaches, and what it does."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ConfigDict, ValidationError, create_model

from rashomon.core.errors import BadInput

type Reach = Literal["reads", "writes", "leaves", "unknown"]
"""`leaves` sends something off the machine. Nothing is known of a user's own tool, whatever it says of itself."""
type Arguments = Mapping[str, Any]


@dataclass(frozen=True)
class Tool:
    name: str
    about: str
    reach: Reach
    schema: Mapping[str, Any]
    """JSON Schema, of an object."""
    check: Callable[[Arguments], Arguments]
    """Gives the arguments exactly as they would be run, as JSON data, or raises BadInput. It has no effect."""
    run: Callable[[Arguments], str]
    """Any exception is a failure, and its message the result."""


def from_function(function: Callable[..., object], reach: Reach = "unknown", name: str | None = None) -> Tool:
    """Its annotations type the arguments, and its docstring tells the model what it is for."""
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    fields: dict[str, Any] = {
        p.name: (Any if p.annotation is p.empty else p.annotation, ... if p.default is p.empty else p.default)
        for p in parameters
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    }
    typed = create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)

    def check(arguments: Arguments) -> Arguments:
        try:
            return typed.model_validate(arguments).model_dump(mode="json")
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise BadInput(f"{'; '.join(faults)}.") from None

    def run(arguments: Arguments) -> str:
        return str(function(**dict(typed.model_validate(arguments))))

    about = " ".join((inspect.getdoc(function) or "").split())
    return Tool(name or function.__name__, about, reach, typed.model_json_schema(), check, run)
