"""Plays jobs on processes of this machine. One that dies is replaced, and none outlives the batch."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue

from rashomon.lab.batch.line import Desk, Line
from rashomon.lab.batch.plan import Job, Plan
from rashomon.lab.batch.playing import Player
from rashomon.lab.batch.purse import Purse
from rashomon.lab.batch.rows import Row

ATTEMPTS = 2
type Played = Generator[tuple[Job, Row]]


def in_this_process(plan: Plan, jobs: Iterator[Job], purse: Purse) -> Played:
    player = Player(plan)
    return ((job, player.play(job, purse)) for job in jobs)


def on_processes(plan: Plan, jobs: Iterator[Job], purse: Purse, workers: int) -> Played:
    hands = [_Hand(plan, purse) for _ in range(workers)]
    played: SimpleQueue[tuple[Job, Row] | Exception | None] = SimpleQueue()
    dealing = threading.Lock()

    def deal() -> Job | None:
        with dealing:
            return next(jobs, None)

    def keep_busy(hand: _Hand) -> None:
        try:
            while not hand.is_dismissed and (job := deal()):
                played.put((job, hand.play(job)))
            played.put(None)
        except Exception as error:
            played.put(error)

    threads = [threading.Thread(target=keep_busy, args=(hand,), daemon=True) for hand in hands]
    for thread in threads:
        thread.start()
    try:
        for _ in hands:
            for news in iter(played.get, None):
                if isinstance(news, Exception):
                    raise news
                yield news
    finally:
        for hand, thread in zip(hands, threads, strict=True):
            hand.dismiss()
            thread.join()


class _Pipe:
    """One end, which any thread may send on. If the other end is gone, its reader finds that out."""

    def __init__(self, connection: Connection) -> None:
        self.connection, self._sending = connection, threading.Lock()

    def send(self, message: object) -> None:
        with self._sending, suppress(OSError):
            self.connection.send(message)


class _Hand:
    def __init__(self, plan: Plan, purse: Purse) -> None:
        self._plan, self._purse, self._changing = plan, purse, threading.Lock()
        self.is_dismissed = False
        self._hire()

    def play(self, job: Job) -> Row:
        for _ in range(ATTEMPTS):
            with suppress(EOFError, OSError), closing(Desk(self._purse, self._pipe.send)) as desk:
                self._pipe.send(job)
                while not isinstance(message := self._pipe.connection.recv(), Row):
                    desk.hear(message)
                return message
            with self._changing:
                code = self._bury()
                if self.is_dismissed:
                    break
                self._hire()
        return self._plan.unplayed(job, "failed", f"Its process died {ATTEMPTS} times, the last with status {code}.")

    def dismiss(self) -> None:
        with self._changing:
            self.is_dismissed = True
            self._bury()

    def _bury(self) -> int | None:
        self._process.kill()
        self._process.join()
        return self._process.exitcode

    def _hire(self) -> None:
        # A fork spares a second of imports, and is safe only while no other thread can be holding a lock.
        may_fork = sys.platform == "linux" and threading.active_count() == 1
        context = multiprocessing.get_context("fork") if may_fork else multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        self._pipe = _Pipe(ours)
        self._process = context.Process(target=_work, args=(self._plan, theirs, gc.get_threshold()[0]), daemon=True)
        with theirs:
            self._process.start()


def _work(plan: Plan, connection: Connection, gc_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    gc.set_threshold(gc_threshold)
    pipe = _Pipe(connection)
    line, jobs = Line(pipe.send), SimpleQueue[Job]()

    def listen() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        try:
            while parent.sentinel not in wait([parent.sentinel, connection]):
                message = connection.recv()
                jobs.put(message) if isinstance(message, Job) else line.hear(message)
        finally:
            os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    player = Player(plan)
    while True:
        pipe.send(player.play(jobs.get(), line))
