"""Plays jobs on Dask distributed. The purse and the saves stay here, with the process that started the batch."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple
from uuid import uuid4

from rashomon.core.errors import BadInput
from rashomon.lab.batch.carrying import packed, unpack
from rashomon.lab.batch.cluster_task import dask, kit_of, play_remotely
from rashomon.lab.batch.line import Desk, Message
from rashomon.lab.batch.plan import Job, Plan
from rashomon.lab.batch.playing import reason_for
from rashomon.lab.batch.pool import Played
from rashomon.lab.batch.purse import Purse
from rashomon.lab.batch.rows import Row

PATIENCE = 10
"""Seconds to wait for the scheduler, and for its first worker."""
ROLL_CALL = 0.5


@contextmanager
def connected(address: str) -> Iterator[Any]:
    try:
        client = dask.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {address}: {error}. Write it like tcp://HOST:8786.") from None
    with client:
        try:
            client.wait_for_workers(1, PATIENCE)
        except TimeoutError:
            raise BadInput(f"The scheduler has no workers. Start some with: dask worker {address}") from None
        yield client


def on_cluster(plan: Plan, jobs: Iterator[Job], purse: Purse, client: Any) -> Played:
    name = f"rashomon-{uuid4().hex}"
    # As a task's result, the kit is sent to each worker once, and made again if all who had it die.
    kit = client.submit(bytes, kit_of(plan), key=f"{name}-kit")
    out: dict[int, Job] = {}
    futures: dict[Any, Job] = {}
    done: SimpleQueue[Any] = SimpleQueue()
    with closing(_Switchboard(client, name, purse, out)) as switchboard:
        while not switchboard.trouble:
            for job in islice(jobs, max(0, 2 * max(1, switchboard.threads) - len(futures))):
                out[job.number], sent = job, (job.condition, job.seed, job.save is not None, job.withheld)
                future = client.submit(play_remotely, kit, name, job.number, sent, key=f"{name}-{job.number}")
                futures[future] = job
                future.add_done_callback(done.put)
            if not futures:
                return
            with suppress(Empty):
                job = futures.pop(future := done.get(timeout=ROLL_CALL))
                if future.cancelled():  # by the loss of the scheduler, which is no fault of the run
                    switchboard.trouble = ConnectionError("the scheduler is gone, or has dropped the batch")
                else:
                    switchboard.hang_up(job)
                    yield job, _row(plan, job, future)
        cause = reason_for(switchboard.trouble)
        raise BadInput(f"The batch was broken off: {cause}. Give the same command again to go on.")


def _row(plan: Plan, job: Job, future: Any) -> Row:
    try:
        row: Row = future.result()
    except Exception as error:
        return plan.unplayed(job, "failed", reason_for(error))
    return replace(row, save=job.save if job.save and job.save.exists() else None)


class _Caller(NamedTuple):
    worker: str
    job: Job
    desk: Desk
    answers: Any


class _Switchboard:
    """Gives each attempt a desk, and closes those of workers that have gone, whose turns would block the rest."""

    def __init__(self, client: Any, name: str, purse: Purse, out: dict[int, Job]) -> None:
        self._client, self._purse, self._out = client, purse, out
        self._inbox = dask.Queue(name, client)
        self._callers: dict[str, _Caller] = {}
        self._lock, self._closing = threading.RLock(), threading.Event()
        self.threads: int = sum(client.nthreads().values())
        self.trouble: Exception | None = None
        for duty in (self._listen, self._call_the_roll):
            threading.Thread(target=self._attend, args=(duty,), daemon=True).start()

    def hang_up(self, job: Job) -> None:
        with self._lock:
            del self._out[job.number]
            self._drop([name for name, caller in self._callers.items() if caller.job == job])

    def close(self) -> None:
        self._closing.set()
        with self._lock, suppress(OSError):
            self._out.clear()
            self._drop(list(self._callers))
            if not self.trouble:
                self._inbox.put(None)
                self._inbox.close()

    def _attend(self, duty: Callable[[], None]) -> None:
        try:
            duty()
        except Exception as error:
            self.trouble = error

    def _listen(self) -> None:
        for name, worker, number, question in iter(self._inbox.get, None):
            with self._lock:
                if job := self._out.get(number):
                    if name not in self._callers:
                        self._callers[name] = self._caller(name, worker, job)
                    self._callers[name].desk.hear(question)

    def _call_the_roll(self) -> None:
        while not self._closing.wait(ROLL_CALL):
            with self._lock:
                present = self._client.nthreads()
                self.threads = sum(present.values())
                self._drop([name for name, caller in self._callers.items() if caller.worker not in present])

    def _caller(self, name: str, worker: str, job: Job) -> _Caller:
        answers = dask.Queue(name, self._client)

        def send(answer: Message) -> None:
            with self._lock:
                if name in self._callers:
                    answers.put(answer)

        def fetch() -> bytes | None:
            with suppress(BadInput):  # a damaged save is played again from the start
                return packed(job.save) if job.save else None
            return None

        desk = Desk(
            self._purse, send, fetch=fetch, keep=lambda content: unpack(content, job.save) if job.save else None
        )
        return _Caller(worker, job, desk, answers)

    def _drop(self, names: list[str]) -> None:
        for caller in map(self._callers.pop, names):
            caller.desk.close()
            caller.answers.close()
