"""Everything that can be asked of a save without playing it."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from pydantic import ValidationError
from pydantic_core import from_json

from rashomon.core.errors import BadInput
from rashomon.core.events import WORLD, Event, Value, variant_of
from rashomon.core.fold import Hearing
from rashomon.core.registry import Registry
from rashomon.core.state import State
from rashomon.core.wording import Language, Wording
from rashomon.llm import Meter
from rashomon.rules.compiler import compile_rules
from rashomon.rules.lexicon import wording_of
from rashomon.rules.metrics import measure
from rashomon.rules.play.judge import Judge, is_over
from rashomon.rules.play.opening import revise_world
from rashomon.rules.problems import Problems
from rashomon.rules.rulebook import Device, Rulebook
from rashomon.rules.schema import Scenario
from rashomon.rules.why_not import Finding, Inquiry
from rashomon.runtime.loading import Game
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.seating import character
from rashomon.runtime.story import Moment, as_lived_by
from rashomon.store.database import Database
from rashomon.store.file import SaveFile
from rashomon.store.history import History

Status = Literal["ended", "limit", "endless", "idle", "waiting", "paused", "unfinished"]


@dataclass(frozen=True)
class Outcome:
    status: Status
    ending: str | None
    winner: str | list[str] | None
    digest: str
    events: int
    actions: int
    calls: int
    fallbacks: int
    metrics: dict[str, Value]
    seed: int
    meter: Meter
    reason: str | None = None
    """When paused: the cause and the cure."""


class Save:
    def __init__(self, file: SaveFile, registry: Registry) -> None:
        self._file, self._registry = file, registry
        self._history = History(file.database, file.log, registry.folds)
        self.settings = file.settings()
        self.path = file.database.path
        self.seed: int = self.settings["seed"]
        self.lang: Language = self.settings["lang"]

    @classmethod
    def open(cls, path: str | Path, registry: Registry | None = None) -> "Save":
        """For reading. Another process may be playing it."""
        return Save(SaveFile.open(Path(path), write=False), registry or load_plugins())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.database.close()

    @cached_property
    def scenario(self) -> Scenario:
        return _parsed(list(self._file.scenarios().values())[-1])

    @cached_property
    def rules(self) -> Rulebook:
        return compile_rules(self.scenario, self._registry, Problems())

    @cached_property
    def wording(self) -> Wording:
        return wording_of(self.scenario, self.lang)

    @cached_property
    def state(self) -> State:
        return self._history.state_at(self._file.log.last_step)

    @property
    def clock(self) -> int:
        return self.scenario.clock_at_start() + self.state.now

    @property
    def actions(self) -> int:
        return self.state.tally.counts["acted"]

    @property
    def over(self) -> bool:
        return is_over(self.scenario, self.state) and self.state.agenda.next() is None

    def character(self, name: str) -> str:
        return character(self.scenario, name)

    def files(self) -> dict[str, str]:
        """The text of the scenario as its author wrote it."""
        return self._file.scenario_files()

    def meter(self) -> Meter:
        return Meter.of(self._file.replies.calls())

    def outcome(self) -> Outcome:
        return self._outcome("ended" if self.over else "unfinished")

    def log(self, as_character: str | None = None) -> Iterator[Moment]:
        """Every event, or one character's percepts under its own numbers."""
        return as_lived_by(self._moments(), self.character(as_character)) if as_character else self._moments()

    def replay(self) -> Outcome:
        """Fold the whole log again, with no rule, model or snapshot, and check it against its hashes."""
        self._file.log.verify()
        history = History(self._file.database, self._file.log, self._registry.folds, snapshots=False)
        if from_json(history.state_at(self.state.step).dump()) != from_json(self.state.dump()):
            raise BadInput("The save's snapshots do not match its log. It is damaged, or was edited.")
        return self.outcome()

    def fork(self, at: int, path: str | Path, game: Game | None = None) -> int:
        """Copy the run up to the end of the step that holds event `at`. Returns that step's last event."""
        step = self._file.log.step_of(at)

        def fill(database: Database) -> None:
            self._file.copy_into(database, step)
            if game is not None:
                copy = SaveFile(database)
                before = Save(copy, game.rules.registry)
                # The story's clock runs on, at whatever time of day the edited scenario would begin.
                opens_at = before.scenario.clock_at_start()
                edited = game.rules.scenario.model_copy(update={"starts": opens_at})
                rules = replace(game.rules, scenario=edited, opens_at=opens_at)
                judge = Judge(rules, before.state, self.seed, wording_of(edited, self.lang))
                stage = judge.outside(lambda stage: revise_world(stage, before.scenario))
                copy.add_scenario(stage.step, edited.model_dump_json(exclude_defaults=True), game.files)
                copy.log.append([event for event, _ in stage.events])

        Database.create(Path(path), fill).close()
        return self._file.log.end_of(step)

    def why_not(self, name: str, who: str | None = None, at: int | None = None) -> list[Finding]:
        """What stands in the way of a verb, device, phase or ending: now, or just after event `at`."""
        state = self.state if at is None else self._state_after(at)

        def last_trigger(device: Device) -> tuple[Event, State] | None:
            events = self._file.log.read(0, state.seq)
            found = deque((e for e in events if {e.type, variant_of(e.type, e.data)} & {*device.spec.when}), 1)
            return (found[0], self._state_after(found[0].seq)) if found else None

        return Inquiry(self.rules, state, self.seed, self.wording, last_trigger).about(
            name, who and self.character(who)
        )

    def _state_after(self, seq: int) -> State:
        state = self._history.state_at(self._file.log.step_of(seq) - 1)
        deque(self._history.walk(state, seq), 0)
        return state

    def _moments(self) -> Iterator[Moment]:
        state, scenarios = self._history.blank(), self._file.scenarios()
        for event, hearings in self._history.walk(state):
            if event.step in scenarios:
                scenario = _parsed(scenarios.pop(event.step))
                wording, opens_at = wording_of(scenario, self.lang), scenario.clock_at_start()
            if event.type in ("began", "revised", "went_back"):
                people = dict.fromkeys(state.world.of_kind("person"))
            yield Moment(event, hearings, opens_at + state.now, wording, people)

    def _moment(self, event: Event, hearings: Sequence[Hearing]) -> Moment:
        return Moment(event, hearings, self.clock, self.wording, self.state.world.of_kind("person"))

    def _outcome(self, status: Status, reason: str | None = None) -> Outcome:
        state, log, meter = self.state, self._file.log, self.meter()
        return Outcome(
            status=status,
            ending=state.world.get(WORLD, "ending"),
            winner=state.world.get(WORLD, "winner"),
            digest=log.digest(state.step),
            events=state.seq,
            actions=self.actions,
            calls=meter.total.calls,
            fallbacks=state.tally.counts["lost_in_thought"],
            metrics=measure(
                self.scenario, self._registry, state, self.seed, lambda type_: log.read(0, state.seq, type_)
            ),
            seed=self.seed,
            meter=meter,
            reason=reason,
        )


def _parsed(resolved: str) -> Scenario:
    try:
        return Scenario.model_validate_json(resolved)
    except ValidationError as error:
        raise BadInput("The save is damaged: its scenario cannot be read.") from error
