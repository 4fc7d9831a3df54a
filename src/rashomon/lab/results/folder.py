"""Reads the folder that a batch keeps."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import prod
from pathlib import Path

from pydantic import TypeAdapter

from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.lab.results.trials import Trial
from rashomon.runtime.home import id_of

PLAN, LINES = "batch.json", "results.jsonl"


@dataclass(frozen=True)
class Plan:
    """What the batch set out to play."""

    scenario: str = ""
    seeds: list[int] = field(default_factory=list)
    vary: dict[str, list[Value]] = field(default_factory=dict)
    minds: dict[str, str] = field(default_factory=dict)
    model: str | None = None
    forked_from: dict[str, Value] | None = None

    @classmethod
    def of(cls, record: Mapping[str, Value]) -> Plan:
        return TypeAdapter(cls).validate_python(record)

    @property
    def size(self) -> int:
        return len(self.seeds) * prod(map(len, self.vary.values()))

    def minds_under(self, condition: Mapping[str, Value]) -> tuple[dict[str, str], str | None]:
        """The minds by seat, and the model."""
        varied = {key: value for key, value in condition.items() if value != "default"}
        seats = {key.removeprefix("run.seat."): mind for key, mind in varied.items() if key.startswith("run.seat.")}
        usual = {"": varied["run.mind"]} if "run.mind" in varied else {}
        return self.minds | usual | seats, varied.get("run.model", self.model)


def is_a_batch(folder: Path) -> bool:
    return (folder / PLAN).is_file() or (folder / LINES).is_file()


def studio_id(save: Path) -> str:
    """Every batch names its saves alike, so the folder's name keeps a link from opening another batch's run."""
    return id_of(save.with_name(f"{save.parent.name}--{save.name}"))


def plan_in(folder: Path | None) -> Plan:
    if not (folder and (path := folder / PLAN).is_file()):
        return Plan()
    try:
        return Plan.of(json.loads(_text(path)))
    except ValueError:
        raise BadInput(f"{path} is damaged. Restore it, or delete it to go by the results alone.") from None


def records_in(folder: Path) -> list[dict[str, Value]]:
    """A last line that a kill has torn is left out."""
    if not (path := folder / LINES).is_file():
        raise BadInput(f"{folder} holds no {LINES}. Give the folder of: rashomon batch SCENARIO --save FOLDER")
    lines, records = _text(path).split("\n"), []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                Trial.of(record := json.loads(line))
                records.append(record)
        except ValueError:
            if number < len(lines):
                raise BadInput(f"Line {number} of {path} is not a run's result. Mend or delete it.") from None
    return records


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from error
