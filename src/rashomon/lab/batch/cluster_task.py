"""What a Dask worker does with a job. Its save and its turns come and go through the scheduler's queues."""

import pickle
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import distributed

from rashomon.lab.batch.carrying import packed, unpack
from rashomon.lab.batch.line import Line
from rashomon.lab.batch.plan import Job, Plan
from rashomon.lab.batch.playing import Player
from rashomon.lab.batch.rows import Row

SEND_SAVE_EVERY, SHARE_FOR_SENDING = 1, 0.05
"""Seconds, or more if sending would take a larger share of the time. What is played since is lost with its worker."""
dask: Any = distributed
"""Its functions have no types."""
_this_thread = threading.local()


def kit_of(plan: Plan) -> bytes:
    """The plan, with the text of each plugin that is a file."""
    return pickle.dumps((plan, plan.plugin_files()))


def play_remotely(kit: bytes, inbox: str, number: int, job: tuple[int, int, bool, str | None]) -> Row:
    condition, seed, is_kept, withheld = job
    worker = dask.get_worker()
    key = worker.get_current_task()

    def is_abandoned() -> bool:
        return getattr(worker.state.tasks.get(key), "state", None) not in ("executing", "resumed")

    with TemporaryDirectory(dir=worker.local_directory) as folder, _line(inbox, number, is_abandoned) as line:
        save, due = Path(folder, "run.rashomon"), time.monotonic() + SEND_SAVE_EVERY

        def between_steps() -> bool:
            nonlocal due
            if is_kept and (began := time.monotonic()) > due:
                line.ask("keep", packed(save))
                due = began + max(SEND_SAVE_EVERY, (time.monotonic() - began) / SHARE_FOR_SENDING)
            return is_abandoned()

        unpack(line.ask("fetch"), save)
        local = Job(number, condition, seed, save if is_kept else None, withheld)
        row = _player(kit, inbox, worker.local_directory).play(local, line, between_steps)
        line.ask("keep", packed(save))
        return replace(row, save=None)


def _player(kit: bytes, batch: str, scratch: str) -> Player:
    """One to a thread, since compiled rules are not for sharing."""
    if getattr(_this_thread, "batch", None) != batch:
        plan, sources = pickle.loads(kit)
        with TemporaryDirectory(dir=scratch) as folder:
            plugins = tuple(_placed(name, sources, Path(folder)) for name in plan.plugins)
            _this_thread.player, _this_thread.batch = Player(replace(plan, plugins=plugins)), batch
    player: Player = _this_thread.player
    return player


def _placed(plugin: str | Path, sources: Mapping[str, bytes], folder: Path) -> str | Path:
    if str(plugin) not in sources:
        return plugin
    (path := folder / uuid4().hex / Path(plugin).name).parent.mkdir()
    path.write_bytes(sources[str(plugin)])
    return path


@contextmanager
def _line(inbox: str, number: int, is_abandoned: Callable[[], bool]) -> Iterator[Line]:
    client, address, own = dask.get_client(), dask.get_worker().address, f"{inbox}-{uuid4().hex}"
    with closing(dask.Queue(inbox, client)) as questions, closing(dask.Queue(own, client)) as answers:
        line = Line(lambda question: questions.put((own, address, number, question)), is_abandoned)

        def listen() -> None:
            for answer in iter(answers.get, None):
                line.hear(answer)

        (listener := threading.Thread(target=listen, daemon=True)).start()
        try:
            yield line
        finally:
            answers.put(None)
            listener.join()
