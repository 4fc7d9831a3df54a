"""The chats that a studio has open. Each does one thing at a time, and can be watched while it does."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from fastapi import HTTPException

from rashomon import Registry
from rashomon.companion.chat import Chat, usable
from rashomon.companion.records import Activity, Sheet
from rashomon.companion.shelf import chats_folder
from rashomon.companion.surroundings import Surroundings
from rashomon.runtime.home import SUFFIX, id_of
from rashomon.server.model_settings import ModelSettings

IDLE_FOR = 600
PATIENCE = 2
"""Seconds that a request waits for another to finish, before it is told that the chat is busy."""


class OpenChat:
    def __init__(self, chat: Chat) -> None:
        self.chat, self.activity, self.last_used = chat, Activity(), time.monotonic()
        self._busy, self._stopping = threading.Lock(), threading.Event()
        self.is_closed = False
        chat.watch = self._watch

    @contextmanager
    def alone(self) -> Iterator[Chat]:
        if not self._busy.acquire(timeout=PATIENCE):
            raise HTTPException(409, self.chat.journal.phrase("busy"))
        try:
            self._stopping.clear()
            yield self.chat
        finally:
            self.activity = Activity()
            self._busy.release()

    def do(self, deed: Callable[[Chat], object]) -> Sheet:
        with self.alone() as chat:
            deed(chat)
            return chat.sheet()

    def stop(self) -> None:
        self._stopping.set()

    @property
    def is_idle(self) -> bool:
        return not self._busy.locked() and time.monotonic() - self.last_used > IDLE_FOR

    def close(self) -> None:
        self.stop()
        with self._busy:
            self.is_closed = True
            self.chat.close()

    def _watch(self, activity: Activity) -> bool:
        self.activity = activity
        return not self._stopping.is_set()


class Chats:
    def __init__(self, models: ModelSettings, registry: Registry, saves: Sequence[Path], mcp: Path | None) -> None:
        """It reaches the saves given here, besides the chats at home."""
        self.surroundings, self._models, self._saves = Surroundings(registry, mcp), models, saves
        self._open: dict[str, OpenChat] = {}
        self._opening = threading.RLock()

    def paths(self) -> dict[str, Path]:
        """By the id that requests use, which is never joined to a path."""
        return {id_of(path): path for path in [*chats_folder().glob(f"*{SUFFIX}"), *self._saves]}

    def get(self, id_: str) -> OpenChat:
        with self._opening:
            for other in [other for other, held in self._open.items() if held.is_idle and other != id_]:
                self._open.pop(other).close()
            if id_ not in self._open:
                if (path := self.paths().get(id_)) is None:
                    raise HTTPException(404, f"There is no chat '{id_}'.")
                self._open[id_] = OpenChat(Chat.open(path, surroundings=self.surroundings))
            held = self._open[id_]
            held.last_used, held.chat.model = time.monotonic(), usable(self._models.options())
            return held

    def delete(self, id_: str) -> None:
        with self._opening:
            self.get(id_)
            self._open.pop(id_).close()
            self.paths()[id_].unlink()

    def close(self) -> None:
        with self._opening:
            while self._open:
                self._open.popitem()[1].close()
            self.surroundings.close()
