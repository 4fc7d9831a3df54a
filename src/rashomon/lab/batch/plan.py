"""A batch with every file read: all that a worker needs, wherever it runs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic_core import to_json

from rashomon.core.events import Value
from rashomon.core.wording import Language
from rashomon.lab.batch.forking import Origin
from rashomon.lab.batch.rows import Row, no_outcome
from rashomon.llm import ModelOptions
from rashomon.llm.routes import find_routes
from rashomon.rules.schema import Scenario
from rashomon.runtime.seating import Minds


@dataclass(frozen=True, eq=False)
class Edition:
    """A resolved scenario. Conditions that differ only in their minds share one."""

    scenario: Scenario
    files: Mapping[str, str]


@dataclass(frozen=True)
class Condition:
    varied: Mapping[str, Value]
    edition: Edition | None
    """None where a fork goes on under its own rules."""
    minds: Minds


class Job(NamedTuple):
    number: int
    condition: int
    seed: int
    save: Path | None
    withheld: str | None = None
    """Why it is not worth starting now."""


@dataclass(frozen=True)
class Plan:
    conditions: tuple[Condition, ...]
    minds: Minds
    """Before any condition changes them."""
    origin: Origin | None
    plugins: tuple[str | Path, ...]
    lang: Language | None
    until: str | None
    max_actions: int | None

    def unplayed(self, job: Job, status: Literal["paused", "failed"], reason: str) -> Row:
        save = job.save if job.save and job.save.exists() else None
        return Row(self.conditions[job.condition].varied, no_outcome(status, job.seed, reason), save)

    def plugin_files(self) -> dict[str, bytes]:
        return {str(name): Path(name).read_bytes() for name in self.plugins if Path(name).is_file()}

    def fingerprints(self) -> dict[str, str | None]:
        """Of all that decides what the runs give and cost, beyond what a folder lists in plain words."""
        editions = dict.fromkeys(condition.edition for condition in self.conditions if condition.edition)
        minds = [condition.minds for condition in self.conditions]
        models = [replace(each, without=None, prompts=None) for each in minds if each.uses_model]
        code = [content.hex() for content in self.plugin_files().values()]
        return {
            "rules": _hashed(edition.scenario.model_dump_json(exclude_defaults=True) for edition in editions),
            "plugin_code": _hashed(code) if code else None,
            "past": self.origin.digest if self.origin else "",
            "model_settings": _hashed((each.record(), _names(each.model), each.memory) for each in models),
            "switches": _hashed(sorted(each.without or ()) for each in minds),
            "prompts": _hashed(sorted((each.prompts or {}).items()) for each in minds),
        }


def _names(options: ModelOptions) -> dict[str, str]:
    return {purpose: route.model for purpose, route in find_routes(options, needs_keys=False).items()}


def _hashed(parts: Iterable[object]) -> str:
    return sha256(to_json(list(parts))).hexdigest()
