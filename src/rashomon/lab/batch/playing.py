"""Plays one job of a plan: from the start, from a fork, or from where its save stopped."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rashomon.core.errors import BadInput
from rashomon.lab.batch.plan import Condition, Edition, Job, Plan
from rashomon.lab.batch.rows import Row
from rashomon.llm import Meter
from rashomon.llm.gate import Allowance
from rashomon.rules.compiler import compile_rules
from rashomon.rules.problems import Problems
from rashomon.runtime.limits import Limits
from rashomon.runtime.loading import Game
from rashomon.runtime.pace import Pace
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.run import Run
from rashomon.runtime.seating import Minds
from rashomon.runtime.stored import Outcome, Status

type Stop = Callable[[], bool]


class Player:
    def __init__(self, plan: Plan) -> None:
        self.plan, self._registry = plan, load_plugins(plan.plugins)
        self._game = lru_cache(maxsize=4)(self._compile)

    def play(self, job: Job, shared: Allowance | None, stop: Stop | None = None) -> Row:
        """Whatever goes wrong in the run becomes its row's reason."""
        if job.withheld:
            return self.plan.unplayed(job, "paused", job.withheld)
        condition = self.plan.conditions[job.condition]
        minds = replace(condition.minds, model=replace(condition.minds.model, shared=shared))
        try:
            with ExitStack() as stack:
                run = stack.enter_context(self._opened(job, condition, minds, stack))
                return Row(condition.varied, replace(run.play_out(self.plan, stop), seed=job.seed), job.save)
        except Exception as error:
            return self.plan.unplayed(job, "failed", reason_for(error))

    def _opened(self, job: Job, condition: Condition, minds: Minds, stack: ExitStack) -> _Attempt:
        save = job.save
        if not (save and save.exists()):
            game = self._game(condition.edition) if condition.edition else None
            if self.plan.origin is None:
                assert game
                return _Attempt.start(game, seed=job.seed, lang=self.plan.lang, save=save, minds=minds)
            save = save or Path(stack.enter_context(TemporaryDirectory()), "fork.rashomon")
            self.plan.origin.branch(save, job.seed, game, self._registry, minds.record())
        return _Attempt.resume(save, minds=minds, registry=self._registry)

    def _compile(self, edition: Edition) -> Game:
        return Game(compile_rules(edition.scenario, self._registry, Problems()), edition.files, ())


def reason_for(error: BaseException) -> str:
    return str(error) if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"


class _Attempt(Run):
    """A run that ends in the same place however often it was broken off."""

    _first_event = 1

    def play_out(self, plan: Plan, stop: Stop | None) -> Outcome:
        self._first_event = plan.origin.last if plan.origin else 1
        stopped = self.advance(until=plan.until, max_actions=plan.max_actions, stop=stop)
        self.stop_thinking()
        outcome = self._outcome(*stopped)
        return replace(outcome, meter=Meter.of(self.ledger.calls()[plan.origin.calls :])) if plan.origin else outcome

    def _loop(self, limits: Limits, stop: Stop | None, pace: Pace | None) -> Status:
        # The limits on a world with no end count from when they are first asked, so they are shown the steps so far.
        steps = range(self._file.log.step_of(self._first_event), self.state.step)
        if steps and limits.until is None and limits.max_actions is None:
            state = self._history.state_at(steps.start)
            for step in steps:
                self._history.catch_up(state, step)
                if (entry := state.agenda.next()) and entry.timer.kind != "tool":
                    limits.reached(state, entry.due - state.now)
        return super()._loop(limits, stop, pace)
