"""One open save: a reel that viewers read, and a player that is made only when something must be written."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from rashomon import BadInput, Meter, Minds, Reel, Registry, Run
from rashomon.runtime.seating import MODEL
from rashomon.server.model_settings import ModelSettings
from rashomon.server.player import USUAL_SPEED, Player
from rashomon.server.shapes import Frame, Gauge, Status, Stretch
from rashomon.server.spending import Spending, Spike

METER_EVERY = 0.5
"""Real seconds, while it plays."""


class Host:
    def __init__(self, id_: str, path: Path, registry: Registry, models: ModelSettings, run: Run | None = None) -> None:
        self.id, self.path, self.registry, self._models = id_, path, registry, models
        self.last_used = time.monotonic()
        self.player = Player(run) if run else None
        self._reel = Reel.open(path, registry)
        self._reading, self._starting, self._seating = threading.RLock(), threading.Lock(), threading.Lock()
        self._spending = Spending()
        self._metered: tuple[float, Meter, Spike | None] | None = None
        # People at their seats should not have to find the creator after a restart.
        if self._reel.settings.get("playing") and self.seats() and not self._reel.over:
            with suppress(BadInput):
                self.play()

    @contextmanager
    def reading(self) -> Iterator[Reel]:
        """The save as it now stands. Viewers take turns with it, and the run waits for none of them."""
        with self._reading:
            self.last_used = time.monotonic()
            self._reel.catch_up()
            yield self._reel

    def do[T](self, job: Callable[[Run], T]) -> T:
        return self.started().do(job)

    def started(self, minds: Minds | None = None) -> Player:
        with self._starting:
            self.player = self.player or Player(
                Run.resume(self.path, minds=minds or self.minds(), registry=self.registry)
            )
            return self.player

    def play(self) -> None:
        """With the model settings as they are now, so that a raised budget takes hold."""
        self.reseat(self.minds())
        self.started().play()

    def reseat(self, minds: Minds) -> None:
        def change(run: Run) -> None:
            if (wanted := Minds.resumed(minds, run.settings)) != run.minds:
                run.reseat(wanted)

        self.started(minds).do(change)

    def change_seats(self, change: Callable[[Minds], Minds]) -> None:
        with self._seating:
            self.reseat(change(self.minds()))

    def minds(self, default: str | None = None) -> Minds:
        """The save's own, with the studio's model. A new `default` leaves only people in their seats."""
        with self.reading() as reel:
            seats: dict[str, str] = dict(reel.settings["minds"])
        minds = Minds(seats.pop(""), seats)
        if default:
            minds = Minds(default, {who: mind for who, mind in seats.items() if mind == "person"})
        return replace(minds, model=self._models.options()) if MODEL in minds.names().values() else minds

    def seats(self) -> list[str]:
        with self.reading() as reel:
            return [
                who for who, mind in reel.settings["minds"].items() if mind == "person" and who in reel.scenario.people
            ]

    def frame(self, eyes: str | None = None, at: int | None = None) -> Frame:
        with self.reading() as reel:
            seq = reel.state.seq if at is None else reel.end_of_step(at)
            moments, scene = reel.moments(), reel.scene(eyes, seq)
            now, due = moments[seq - 1], reel.state.agenda.next()
            if seq < len(moments):
                until = now.clock + moments[seq].event.time - now.event.time
            else:
                until = reel.rules.opens_at + due.due if due else now.clock
            undone = [Stretch(events.start, events.stop - 1) for events in reel.undone(seq)]
            return Frame(seq, now.event.time, until, scene, reel.mistakes(eyes, seq) if eyes else [], undone)

    def clock(self) -> tuple[int, float]:
        """The story's clock as it runs between steps, and how fast it is running."""
        with self.reading() as reel:
            due, pace = reel.state.agenda.next(), self.player and self.player.pace
            now = min(max(reel.state.now, pace.reached), due.due) if pace and due else reel.state.now
            return (
                reel.rules.opens_at + now,
                pace.rate if pace and self.player and self.player.doing == "playing" else 0,
            )

    def status(self) -> Status:
        with self.reading() as reel:
            player, (clock, rate) = self.player, self.clock()
            return Status(
                run=self.id,
                world=reel.settings.get("world"),
                seed=reel.seed,
                doing="ended" if reel.over else player.doing if player else "paused",
                reason=player.reason if player else None,
                seq=reel.state.seq,
                actions=reel.actions,
                clock=clock,
                speed=reel.settings.get("speed", USUAL_SPEED),
                rate=rate,
                seats=self.seats(),
                waiting_for=list(player.turns) if player else [],
                gate=reel.gate,
                gauge=self._gauge(reel),
                checkpoints=reel.checkpoints,
            )

    @property
    def is_playing(self) -> bool:
        return self.player is not None and self.player.doing in ("playing", "thinking")

    def close(self) -> None:
        with self._reading:
            self._reel.close()  # first, or the writer could not fold its journal into the save
        if self.player:
            self.player.close()

    def _gauge(self, reel: Reel) -> Gauge:
        now, settings = time.monotonic(), reel.settings
        if not (self.is_playing and self._metered and now - self._metered[0] < METER_EVERY):
            meter = reel.meter()
            self._metered = (
                now,
                meter,
                self._spending.spike(now, meter.total, settings["budget"], playing=self.is_playing),
            )
        model = (settings["model"] or MODEL) if MODEL in settings["minds"].values() else None
        fallbacks = reel.state.tally.counts["lost_in_thought"]
        return Gauge(self._metered[1], model, fallbacks, settings["budget"], self._metered[2])
