"""Reads and checks all that a batch names, so that bad input is refused before any run starts."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.lab.batch import varying
from rashomon.lab.batch.forking import Origin
from rashomon.lab.batch.plan import Condition, Edition, Plan
from rashomon.llm import SetupError
from rashomon.llm.environment import Environment
from rashomon.llm.options import check_values
from rashomon.rules.compiler import compile_rules
from rashomon.rules.problems import Problems, plain
from rashomon.runtime.limits import duration
from rashomon.runtime.loading import Game, load, policy_in
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.seating import MODEL, Minds

if TYPE_CHECKING:
    from rashomon.lab.batch.batch import Batch

MAX_RUNS, MAX_CONDITIONS = 1_000_000, 10_000


def plan_of(batch: Batch) -> Plan:
    if not 1 <= batch.size() <= MAX_RUNS:
        raise BadInput(f"A batch holds 1 to {MAX_RUNS:,} runs, and this one has {batch.size():,}.")
    if batch.size() > MAX_CONDITIONS * len(batch.seeds):
        raise BadInput(f"A batch holds at most {MAX_CONDITIONS:,} conditions. Vary fewer values.")
    if len(set(batch.seeds)) < len(batch.seeds):
        raise BadInput("A seed is listed twice. List each once.")
    if batch.until:
        duration(batch.until)
    planner = _Planner(batch)
    conditions = tuple(planner.condition(given) for given in batch.conditions())
    for key, values in values_in(conditions).items():
        if len(values) < len(batch.vary[key]):
            raise BadInput(f"{key} is given the same value twice. List each once.")
        if key in varying.FOR_MODELS and not any(condition.minds.uses_model for condition in conditions):
            raise BadInput(f"{key} changes only what a model does, and no model plays. Name one with --model.")
    return Plan(conditions, planner.minds, planner.origin, batch.plugins, batch.lang, batch.until, batch.max_actions)


def values_in(conditions: tuple[Condition, ...]) -> dict[str, list[Value]]:
    return {
        key: list({repr(condition.varied[key]): condition.varied[key] for condition in conditions}.values())
        for key in conditions[0].varied
    }


class _Planner:
    def __init__(self, batch: Batch) -> None:
        self._batch, self._registry = batch, load_plugins(batch.plugins)
        self.origin = Origin.of(batch.fork, self._registry) if batch.fork else None
        self._editions: dict[str, Edition] = {}
        if batch.scenario is None:
            if self.origin is None:
                raise BadInput("Name a scenario, or a save to go on from with --fork.")
            if batch.parameters or batch.cast or any(not key.startswith(varying.RUN) for key in batch.vary):
                raise BadInput(
                    "Parameters and --cast change a scenario. Name it too: rashomon batch SCENARIO --fork ..."
                )
        if self.origin and batch.lang not in (None, self.origin.settings["lang"]):
            raise BadInput(f"A fork keeps its language, which is {self.origin.settings['lang']}. Leave --lang out.")
        self.minds = self._common_minds()
        self._parameters = {**self._inherited_parameters(), **batch.parameters}

    def condition(self, given: Mapping[str, Value]) -> Condition:
        own = {key: varying.settled(key, value) for key, value in given.items() if key.startswith(varying.RUN)}
        edition = self._edition({key: given[key] for key in given if key not in own}, own.get(varying.POLICY))
        rules = edition or self.origin
        assert rules
        minds = varying.minds_under(self.minds, own)
        if "person" in minds.names().values():
            raise BadInput("A batch cannot wait for a person. Give that seat another mind, with --seat WHO=instinct.")
        minds = minds.checked(rules.scenario, self._registry, needs_keys=False)
        varied = {key: own[key] if key in own else plain(rules.scenario.parameters[key].default) for key in given}
        # The budget and the rate are the whole batch's, and no run has its own.
        return Condition(varied, edition, replace(minds, model=replace(minds.model, budget=None, rpm=None)))

    def _common_minds(self) -> Minds:
        minds, vary = self._batch.minds, self._batch.vary
        if varying.MODEL_NAME in vary and not (minds.uses_model or varying.seats_a_model(vary)):
            minds = replace(minds, default=MODEL)
        try:
            check_values(minds.model)
            # Named here, so that a worker's own environment cannot choose another.
            if not minds.model.model and (named := Environment().get("RASHOMON_MODEL")) and not named.from_file:
                minds = replace(minds, model=replace(minds.model, model=named.value))
        except SetupError as error:
            raise BadInput(str(error)) from None
        if self.origin:
            saved = self.origin.settings
            unset = (name for name in ("without", "prompts") if getattr(minds, name) is None)
            kept: dict[str, Value] = {name: saved.get(name) for name in unset}
            minds = replace(Minds.resumed(minds, {**saved, "budget": None}), **kept)
        return minds

    def _inherited_parameters(self) -> dict[str, Value]:
        """A fork keeps what its run had set, or a condition would change more than it says."""
        if not (self.origin and self._batch.scenario):
            return {}
        declared = load(self._batch.scenario, cast=self._batch.cast, registry=self._registry).rules.scenario.parameters
        had = {str(name): parameter.default for name, parameter in self.origin.scenario.parameters.items()}
        return {name: value for name, value in had.items() if name in declared and value != declared[name].default}

    def _edition(self, parameters: Mapping[str, Value], policy: str | None) -> Edition | None:
        if not (self._batch.scenario or self._batch.protocol or policy):
            return None
        if (key := repr((parameters, policy))) not in self._editions:
            game = self._game(parameters, self._batch.protocol if policy in (None, varying.DEFAULT) else policy)
            if self.origin:
                self.origin.check(game)
            self._editions[key] = Edition(game.rules.scenario, game.files)
        return self._editions[key]

    def _game(self, parameters: Mapping[str, Value], protocol: str | Path | None) -> Game:
        batch, registry = self._batch, self._registry
        if batch.scenario:
            settings = {**self._parameters, **parameters}
            return load(batch.scenario, parameters=settings, cast=batch.cast, protocol=protocol, registry=registry)
        assert self.origin
        scenario = self.origin.scenario.model_copy(update={"policy": policy_in(protocol)} if protocol else {})
        return Game(compile_rules(scenario, registry, Problems()), self.origin.files, ())
