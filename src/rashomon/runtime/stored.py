"""An open save: its rules, its log, its state at any moment, and how it stands."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from rashomon.core.events import WORLD, Event, Value
from rashomon.core.fold import Hearing
from rashomon.core.registry import Registry
from rashomon.core.state import State
from rashomon.core.view import View
from rashomon.core.wording import Language, Wording
from rashomon.llm import Meter
from rashomon.psyche.viewing import Viewer
from rashomon.rules.compiler import compile_rules
from rashomon.rules.language.expressions import Expression
from rashomon.rules.lexicon import wording_of
from rashomon.rules.metrics import measure, metrics_alone
from rashomon.rules.play.judge import is_over
from rashomon.rules.problems import Problems
from rashomon.rules.rulebook import Rulebook
from rashomon.rules.schema import Scenario
from rashomon.runtime.cursor import Cursor, parsed
from rashomon.runtime.gates import OpenGate, open_gate
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.seating import character
from rashomon.runtime.story import Moment, as_lived_by
from rashomon.runtime.switches import rephrased, switched
from rashomon.runtime.undoing import Undone
from rashomon.store.file import SaveFile
from rashomon.store.history import History

Status = Literal["ended", "limit", "endless", "idle", "waiting", "choosing", "paused", "stopped", "unfinished"]


@dataclass(frozen=True)
class Outcome:
    status: Status | Literal["failed"]
    """Only a run of a batch has failed; any other raises."""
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


@dataclass(frozen=True)
class Checkpoint:
    name: str
    seq: int
    clock: int


class Stored:
    def __init__(self, file: SaveFile, registry: Registry) -> None:
        self._file, self._registry = file, registry
        self._history = History(file.database, file.log, registry.folds)
        self.settings = file.settings()
        self.path = file.database.path
        self.seed: int = self.settings["seed"]
        self.lang: Language = self.settings["lang"]

    @classmethod
    def open(cls, path: str | Path, registry: Registry | None = None) -> Self:
        """For reading. Another process may be playing it."""
        return cls(SaveFile.open(Path(path), write=False), registry or load_plugins())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.database.close()

    @cached_property
    def scenario(self) -> Scenario:
        return parsed(list(self._file.scenarios().values())[-1])

    @cached_property
    def rules(self) -> Rulebook:
        return switched(compile_rules(self.scenario, self._registry, Problems()), self.settings)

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

    @property
    def gate(self) -> OpenGate | None:
        """The choice that is due next, if it is the player's."""
        return open_gate(self.scenario, self.state, self.lang)

    @property
    def checkpoints(self) -> list[Checkpoint]:
        return [Checkpoint(**saved) for saved in self.settings.get("checkpoints", ())]

    def end_of_step(self, at: int) -> int:
        """The last event of the step that holds event `at`."""
        return self._file.log.end_of(self._file.log.step_of(at))

    def state_at(self, at: int | None) -> State:
        """Just after event `at`, or else now. It is for reading only."""
        return self.state if at is None else self._state_after(at)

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

    def undone(self, at: int | None = None) -> list[range]:
        """The numbers of the events that rollbacks have undone: by now, or by event `at`."""
        spans = self._undone(at or self.state.seq).spans
        return [range(self._file.log.end_of(step) + 1, seq) for step, seq in spans]

    def _undone(self, seq: int) -> Undone:
        return Undone.by_corrections(
            self._file.log.read(0, seq, "went_back") if self.state.tally.counts["went_back"] else ()
        )

    def _metrics(self) -> Mapping[str, Expression]:
        return metrics_alone(self.scenario, self._registry)

    def _viewer(self) -> Viewer:
        return Viewer(self.rules, rephrased(self.wording, self.settings), self.seed)

    def _view(self, state: State, who: str) -> View:
        return self._viewer().view(state, who)

    def _state_after(self, seq: int) -> State:
        state = self._history.state_at(self._file.log.step_of(seq) - 1)
        deque(self._history.walk(state, seq), 0)
        return state

    def _moments(self) -> Iterator[Moment]:
        return Cursor(self._file, self._history, self.lang).onward()

    def _moment(self, event: Event, hearings: Sequence[Hearing]) -> Moment:
        people = self.state.world.of_kind("person")
        return Moment(event, hearings, self.clock, self.wording, people, event.seq == self.state.seq)

    def _outcome(self, status: Status, reason: str | None = None) -> Outcome:
        state, log, meter = self.state, self._file.log, self.meter()
        undone = self._undone(state.seq)

        def standing(type_: str) -> Iterator[Event]:
            return (event for event in log.read(0, state.seq, type_) if event not in undone)

        return Outcome(
            status=status,
            ending=state.world.get(WORLD, "ending"),
            winner=state.world.get(WORLD, "winner"),
            digest=log.digest(state.step),
            events=state.seq,
            actions=self.actions,
            calls=meter.total.calls,
            fallbacks=state.tally.counts["lost_in_thought"],
            metrics=measure(self.scenario, self._metrics(), state, self.seed, standing),
            seed=self.seed,
            meter=meter,
            reason=reason,
        )
