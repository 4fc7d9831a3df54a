"""Reads and compiles a scenario in one go."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from rashomon.beliefs import Policy
from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.core.registry import Registry
from rashomon.rules.compiler import compile_rules
from rashomon.rules.problems import Problems
from rashomon.rules.reading.files import read_text
from rashomon.rules.reading.loader import read_scenario
from rashomon.rules.requirements import check_requirements
from rashomon.rules.rulebook import Rulebook
from rashomon.runtime.plugins import load_plugins


@dataclass(frozen=True)
class Game:
    """A checked scenario, from which any number of runs can start."""

    rules: Rulebook
    files: Mapping[str, str]
    notes: tuple[str, ...]


def load(
    scenario: str | Path,
    *,
    parameters: Mapping[str, Value] | None = None,
    cast: str | Path | None = None,
    protocol: Policy | str | Path | None = None,
    registry: Registry | None = None,
) -> Game:
    """`scenario` is a shipped name, a file or a folder. Raises `ScenarioError` with every fault found.

    `protocol`, or the JSON file or shipped policy of that name, replaces the scenario's policy.
    """
    registry, problems = registry or load_plugins(), Problems()
    reading = read_scenario(scenario, parameters or {}, cast, registry.libraries, problems)
    resolved = reading.scenario
    if protocol is not None:
        policy = protocol if isinstance(protocol, Policy) else policy_in(protocol)
        resolved = resolved.model_copy(update={"policy": policy})
    rules = compile_rules(resolved, registry, problems)
    check_requirements(rules)
    return Game(rules, reading.files, reading.notes)


def policy_in(protocol: str | Path) -> Policy:
    if not Path(protocol).exists():
        try:
            return Policy.named(str(protocol))
        except ValueError as error:
            raise BadInput(f"{protocol} is no file. {error}") from None
    text = read_text(Path(protocol))
    try:
        return Policy.read(text)
    except ValueError as error:
        raise BadInput(f"{protocol} is not a protocol. {error}.") from None
