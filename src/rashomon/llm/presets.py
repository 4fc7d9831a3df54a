"""The table of known servers, and how to find one in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from typing import Any


@dataclass(frozen=True)
class Preset:
    """A row of `presets.toml`, which explains the fields. The defaults describe a server of unknown make."""

    name: str = ""
    url: str = ""
    key: str | None = None
    hosts: Sequence[str] = ()
    port: int | None = None
    prefixes: Sequence[str] = ()
    json: str = "json_schema"
    limit: str = "max_tokens"
    cached: str = "prompt_tokens_details.cached_tokens"
    extra: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def extra_for(self, model: str) -> Mapping[str, Any]:
        return next((fields for pattern, fields in self.extra.items() if fnmatchcase(model, pattern)), {})


UNKNOWN = Preset()


@cache
def presets() -> dict[str, Preset]:
    import tomllib
    from importlib.resources import files

    table = tomllib.loads(files("rashomon.llm").joinpath("presets.toml").read_text(encoding="utf-8"))
    return {name: Preset(name, **row) for name, row in table.items()}


def preset_at(host: str, port: int | None) -> Preset | None:
    return next((row for row in presets().values() if host in row.hosts or (port and port == row.port)), None)


def maker_of(model: str) -> Preset | None:
    if ":" in model or "/" in model:  # `qwen3:8b` and `deepseek-ai/DeepSeek-V3` name downloads, not hosted models
        return None
    return next((row for row in presets().values() if model.startswith(tuple(row.prefixes))), None)
