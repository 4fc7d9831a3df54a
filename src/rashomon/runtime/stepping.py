"""The engine's loop: takes what is due next, has it judged, and stores the step."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rashomon.core.agenda import PERSON, Entry
from rashomon.core.registry import Registry
from rashomon.core.view import Lapse, View
from rashomon.minds.built_in import Instinct
from rashomon.psyche.memory import mem0_for
from rashomon.psyche.viewing import Viewer
from rashomon.rules.language.expressions import Expression
from rashomon.rules.lexicon import wording_of
from rashomon.rules.play.judge import Judge
from rashomon.rules.play.stage import Stage, ToolCall
from rashomon.runtime.interventions.revising import wind_devices
from rashomon.runtime.limits import Limits
from rashomon.runtime.loading import Game
from rashomon.runtime.pace import Pace
from rashomon.runtime.save import Save
from rashomon.runtime.seating import Minds, Seating
from rashomon.runtime.stored import Status
from rashomon.runtime.story import Moment
from rashomon.runtime.switches import rephrased, switched
from rashomon.runtime.thinking import Thinking
from rashomon.store.file import SaveFile

SNAPSHOT_EVERY, BYTES_AN_EVENT = 5000, 200
"""Events; more in a world whose state is large, so that snapshots stay a small share of the work."""


class Stepping(Save):
    def __init__(self, file: SaveFile, registry: Registry, minds: Minds, game: Game | None = None) -> None:
        """Use `start` or `resume`."""
        super().__init__(file, registry)
        if game:
            self.rules, self.scenario = game.rules, game.rules.scenario
        self.minds = minds
        self.subscribers: list[Callable[[Moment], None]] = []
        """Called with each event, once its step is stored."""
        self.pace: Pace | None = None
        """With none, it plays as fast as it can."""
        self.stops_at_gates = False
        """Otherwise a gate that no parameter has settled takes its first option."""
        self._thinking = self._new_thinking()
        self._unasked: list[Entry] = []
        self._tool_calls: dict[str, ToolCall] = {}
        self._next_snapshot = self.state.seq + SNAPSHOT_EVERY
        self._find_unasked()

    def close(self) -> None:
        try:
            self._thinking.seating.close()
        finally:
            super().close()

    @property
    def waiting(self) -> View | None:
        """The View of the person whose answer the run needs next."""
        entry = self.state.agenda.next()
        thought = entry and self._thinking.thoughts.get(entry.key.removeprefix(PERSON))
        return thought.view if thought and thought.entry == entry and thought.answer is None else None

    def _loop(self, limits: Limits, stop: Callable[[], bool] | None, pace: Pace | None) -> Status:
        while entry := self.state.agenda.next():
            # A tool whose intent is logged runs whatever the limits, since no later process may run it.
            if entry.timer.kind != "tool" and (status := limits.reached(self.state, entry.due - self.state.now)):
                return status
            self._ask_the_unasked()
            if self.waiting:
                return "waiting"
            if self.stops_at_gates and self.gate:
                return "choosing"
            if pace and not pace.wait(self.state, entry.due, stop):
                return "stopped"
            if stop and entry.timer.kind != "tool" and (stop() or not self._thinking.is_ready(entry, stop)):
                return "stopped"
            self._take(entry)
        return "ended"

    def _take(self, entry: Entry) -> None:
        if entry.timer.kind == "decide":
            thought = self._thinking.thoughts[entry.key.removeprefix(PERSON)]
            decision = self._thinking.collect(thought)
            if isinstance(decision, Lapse):
                instinct = Instinct().decide(thought.view)
                self._commit(
                    lambda judge: judge.decide(entry, instinct if judge.at_deadline(entry) else None, decision.reason)
                )
            else:
                self._commit(lambda judge: judge.decide(entry, decision, None))
            self._thinking.thoughts.pop(thought.glance.me, None)
        elif entry.timer.kind == "tool":
            status, result = self._use_tool(self._tool_calls.pop(entry.key, None))
            self._commit(lambda judge: judge.hear_back(entry, status, result))
        else:
            self._commit(lambda judge: judge.ring(entry))

    def _use_tool(self, call: ToolCall | None) -> tuple[str, str]:
        """Only the process that logged an intent acts on it. After a crash, nobody can know whether it ran."""
        if call is None:
            return "unknown", ""
        try:
            return "ok", str(self._registry.tools[call.tool](**call.arguments))
        except Exception as error:
            return "error", str(error) or type(error).__name__

    def _commit(self, step: Callable[[Judge], Stage], erasing: Sequence[str] = (), revised: Game | None = None) -> None:
        """With `revised`, the step is judged by those rules, and they are stored with it."""
        rules = switched(revised.rules, self.settings) if revised else self.rules
        wording = wording_of(rules.scenario, self.lang) if revised else self.wording
        try:
            stage = step(Judge(rules, self.state, self.seed, wording))
            if went_back := any(event.type == "went_back" for event, _ in stage.events):
                wind_devices(stage)
            keep_rules = partial(self._keep, stage.step, revised) if revised else None
            self._file.log.append([event for event, _ in stage.events], erasing, keep_rules)
        except BaseException:
            self._reload()
            raise
        self._tool_calls.update((call.key, call) for call in stage.tool_calls)
        if revised:
            self.rules, self.scenario, self.wording = rules, rules.scenario, wording
            self._thinking.see_through(self._viewer())
        if went_back or revised:
            self._find_unasked()
        else:
            asked = dict.fromkeys(key for event, _ in stage.events if event.type == "asked" for key, _ in event.timers)
            self._unasked += [entry for key in asked if (entry := self.state.agenda.get(key))]
        if self.state.seq >= self._next_snapshot and not erasing:
            self._next_snapshot = self.state.seq + max(SNAPSHOT_EVERY, self._snapshot() // BYTES_AN_EVENT)
        for subscriber in self.subscribers:
            for event, hearings in stage.events:
                subscriber(self._moment(event, hearings))

    def _snapshot(self) -> int:
        try:
            return self._history.snapshot(self.state)
        except BaseException:
            self._reload()  # or it would go on naming pages that were never stored
            raise

    def _keep(self, from_step: int, game: Game) -> None:
        self._file.add_scenario(from_step, game.rules.scenario.model_dump_json(exclude_defaults=True), game.files)

    def _ask_the_unasked(self) -> None:
        """Each sees the world as it was when asked, which after a restart means folding up to that step again."""
        earlier = None
        for entry in sorted(self._unasked, key=lambda entry: (entry.step, entry.order)):
            if entry.timer.kind != "decide" or self.state.agenda.get(entry.key) != entry:
                continue
            if entry.step == self.state.step:
                self._thinking.ask(self.state, entry)
            else:
                earlier = earlier or self._history.state_at(entry.step)
                self._history.catch_up(earlier, entry.step)
                self._thinking.ask(earlier, entry)
        self._unasked = []

    def _find_unasked(self) -> None:
        thoughts = self._thinking.thoughts
        asked = {thought.entry.order: thought.entry for thought in thoughts.values()}
        self._unasked = [entry for entry in self.state.agenda if asked.get(entry.order) != entry]

    def _reload(self) -> None:
        """Drop a half-made step, or erased words, from memory."""
        self._history.forget()
        self._file.log.reopen()
        self.state = self._history.state_at(self._file.log.last_step)
        self._find_unasked()

    def _metrics(self) -> Mapping[str, Expression]:
        return self.rules.metrics

    def _viewer(self) -> Viewer:
        long_term = mem0_for(secrets.token_hex(8)) if self.minds.memory == "mem0" else None
        return Viewer(self.rules, rephrased(self.wording, self.settings), self.seed, long_term)

    def _new_thinking(self) -> Thinking:
        self.rules = switched(self.rules, self.settings)
        seating = Seating(self.minds, self._registry, self._file.replies, self.settings.get("without", ()))
        return Thinking(self._viewer(), seating, self._file.replies, self.path.name if self.path else "")

    def _think_afresh(self) -> None:
        self._thinking.seating.close()
        self._thinking = self._new_thinking()
        self._find_unasked()
