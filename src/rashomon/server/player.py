"""Plays one run on a thread of its own, and lets other threads have it between two steps."""

import logging
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Literal

from rashomon import BadInput, LiveNarrator, ModelOptions, Pace, Passage, Run, View
from rashomon.core.clock import DAY, SECOND
from rashomon.core.events import WORLD
from rashomon.runtime.narrator.retelling import NARRATION

USUAL_SPEED = 60
LONGEST_LULL = 1.5
type Doing = Literal["paused", "playing", "thinking", "waiting", "halted", "ended"]
"""It is `thinking` while a model keeps it waiting, and `waiting` while a person does. `halted` has a reason."""


class Player:
    """Other threads may read its public attributes, and must do all else through `do`."""

    def __init__(self, run: Run) -> None:
        self._run = run
        run.stops_at_gates = True
        self.pace = run.pace = Pace(run.settings.get("speed", USUAL_SPEED), longest_lull=LONGEST_LULL)
        self.doing: Doing = "paused"
        self.reason: str | None = None
        self.turns: Mapping[str, View] = {}
        self.retold: list[Passage] | None = None
        """The passages, if a model narrates."""
        self._narrator: LiveNarrator | None = None
        self._narrating_with: ModelOptions | None = None
        self._until: str | None = None
        self._jobs: SimpleQueue[tuple[Callable[[Run], Any], Future[Any]] | None] = SimpleQueue()
        self._queueing, self._is_closed = threading.Lock(), False
        self._thread = threading.Thread(target=self._serve, name="run", daemon=True)
        self._thread.start()

    def do[T](self, job: Callable[[Run], T]) -> T:
        """Breaks off any wait, for the pace or for a model. The run then goes on as it was."""
        done: Future[T] = Future()
        with self._queueing:
            if self._is_closed:
                raise BadInput("The run has just been closed. Open it again.")
            self._jobs.put((job, done))
        return done.result()

    def play(self) -> None:
        self.do(lambda _: self._set_playing(True))

    def pause(self) -> None:
        self.do(lambda _: self._set_playing(False))

    def set_speed(self, speed: float) -> None:
        self.pace.speed = Pace(speed).speed
        self.do(lambda run: run.annotate(speed=speed))

    def close(self) -> None:
        with self._queueing:
            self._is_closed = True
            self._jobs.put(None)
        self._thread.join()

    def _serve(self) -> None:
        with self._run:
            while order := self._jobs.get():
                job, done = order
                try:
                    result = job(self._run)
                    self.turns = self._run.turns
                    done.set_result(result)
                except Exception as error:
                    done.set_exception(error)
                if self.doing in ("playing", "thinking", "waiting") and self._jobs.empty():
                    self._advance()
            if self._narrator:
                self._narrator.close()

    def _set_playing(self, playing: bool) -> None:
        run = self._run
        if playing:
            self._choose_narrator()
        self.doing, self.reason = "playing" if playing else "paused", None
        is_endless = not run.rules.endings or run.state.world.get(WORLD, "ending")
        self._until = f"{(run.state.time + DAY) // SECOND}s" if is_endless else None
        self.pace.restart()
        run.annotate(playing=playing)

    def _choose_narrator(self) -> None:
        if self._run.minds.model == self._narrating_with:
            return
        if self._narrator:
            self._narrator.close()
        self._narrator = self.retold = None
        if NARRATION in self._run.minds.model.purposes:
            passages: list[Passage] = []
            self._narrator = LiveNarrator(self._run, passages.append, warn=logging.getLogger(__name__).warning)
            passages += self._narrator.past
            self.retold = passages
        self._narrating_with = self._run.minds.model

    def _advance(self) -> None:
        run = self._run
        self.pace.following = next(iter(run.played_by("person")), None)
        try:
            status, self.reason = run.advance(until=self._until, stop=self._glance)
            if status == "ended" and self._narrator:
                self._narrator.flush()
        except Exception as error:
            if not isinstance(error, BadInput):
                logging.getLogger(__name__).exception("A run has stopped on a fault.")
            status, self.reason = "paused", str(error) or type(error).__name__
        if status in ("limit", "endless", "idle"):
            self.reason = run.wording.phrase("halted_day" if status == "limit" else f"halted_{status}")
        self.turns = run.turns
        if status == "choosing":
            self.doing = "waiting"
        elif status != "stopped":
            self.doing = status if status == "ended" or status == "waiting" else "halted"
        if self.doing == "halted":
            with suppress(BadInput):  # the fault may be that the save cannot be written
                run.annotate(playing=False)

    def _glance(self) -> bool:
        """Called often while the run plays. True if another thread wants it."""
        run, entry = self._run, self._run.state.agenda.next()
        is_held_up = run.client and entry and self.pace.reached >= entry.due
        self.doing = "thinking" if is_held_up else "playing"
        if self.pace.following:
            self.turns = run.turns
        return not self._jobs.empty()
