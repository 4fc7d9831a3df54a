"""The runs that a studio can reach, which of them are open, and which is the current one."""

import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from fastapi import HTTPException

from rashomon import BadInput, Game, Minds, ModelOptions, Registry, Run, load, load_plugins
from rashomon.core.events import Value
from rashomon.core.wording import Language
from rashomon.lab.results.folder import studio_id
from rashomon.runtime.home import SUFFIX, fresh_save, home, id_of, saves_folder
from rashomon.runtime.seating import MODEL
from rashomon.server.catalogue import Catalogue
from rashomon.server.chats import Chats
from rashomon.server.host import Host
from rashomon.server.model_settings import ModelSettings
from rashomon.server.tickets import Tickets

IDLE_FOR = 600
"""Real seconds after which a run that nobody plays or watches is closed."""


class Studio:
    def __init__(
        self,
        scenarios: Sequence[str] = (),
        saves: Sequence[Path] = (),
        model: ModelOptions | None = None,
        registry: Registry | None = None,
        chats: Sequence[Path] = (),
        mcp: Path | None = None,
        batches: Sequence[Path] = (),
    ) -> None:
        """It reaches the scenarios, saves, chats and batches given here, besides those in the usual folders."""
        self.catalogue, self.models = Catalogue(scenarios), ModelSettings(model)
        self.registry = registry or load_plugins()
        self.tickets = Tickets(home() / "studio" / "seats")
        self.chats = Chats(self.models, self.registry, [path.resolve() for path in chats], mcp)
        self.is_closing = False
        self._saves, self._current = [path.resolve() for path in saves], home() / "studio" / "current"
        self._batches = [folder.resolve() for folder in batches]
        self._open: dict[str, Host] = {}
        self._opening = threading.RLock()

    def saves(self) -> dict[str, Path]:
        """By the id that requests use, which is never joined to a path."""
        found = (path for folder in (saves_folder(), *self._batches) for path in folder.glob(f"*{SUFFIX}"))
        return {self.id_of(path): path for path in [*found, *self._saves]}

    def id_of(self, path: Path) -> str:
        return studio_id(path) if path.parent in self._batches else id_of(path)

    @property
    def current(self) -> str | None:
        id_ = self._current.read_text(encoding="utf-8") if self._current.is_file() else None
        return id_ if id_ in self._open or id_ in self.saves() else None

    def make_current(self, host: Host) -> None:
        self._current.parent.mkdir(parents=True, exist_ok=True)
        with self._opening:
            draft = self._current.with_suffix(".new")
            draft.write_text(host.id, encoding="utf-8")
            draft.replace(self._current)

    def host(self, id_: str | None = None) -> Host:
        if (id_ := id_ or self.current) is None:
            raise HTTPException(404, "No run is open. Start one with POST /api/scenario/load.")
        if (host := self._open.get(id_)) and host.path.is_file():
            host.last_used = time.monotonic()
            return host
        with self._opening:
            if host and self._open.get(id_) is host:  # its file was deleted, and whatever it wrote would be lost
                self._open.pop(id_).close()
            if (path := self.saves().get(id_)) is None:
                raise HTTPException(404, f"There is no run '{id_}'.")
            return self._open.get(id_) or self._admit(path)

    def open_hosts(self) -> Mapping[str, Host]:
        return dict(self._open)

    def game(self, world: str, parameters: Mapping[str, Value] | None = None) -> Game:
        return load(self.catalogue.path(world), parameters=parameters, registry=self.registry)

    def start(
        self,
        world: str,
        *,
        mind: str = "instinct",
        seed: int | None = None,
        lang: Language | None = None,
        parameters: Mapping[str, Value] | None = None,
    ) -> Host:
        """Paused, with its first phase open. It becomes the current run."""
        game, path = self.game(world, parameters), fresh_save(world)
        minds = Minds(mind, model=self.models.options()) if mind == MODEL else Minds(mind)
        run = Run.start(game, seed=seed, lang=lang, save=path, minds=minds)
        try:
            run.annotate(world=world, parameters=parameters or {})
            run.pass_the_lull()
        except BaseException:
            run.close()
            raise
        host = self._admit(path, run)
        self.make_current(host)
        return host

    def resume_or_start(self, world: str, *, mind: str, lang: Language | None) -> Host:
        """So that the same command, given again after a crash, carries on."""
        with suppress(BadInput, HTTPException), self.host().reading() as reel:
            is_alike = reel.settings.get("world") == world and lang in (None, reel.lang) and not reel.over
            if is_alike and mind in ("instinct", reel.settings["minds"][""]) and reel.files() == self.game(world).files:
                return self.host()
        return self.start(world, mind=mind, lang=lang)

    def fork(self, host: Host, at: int, *, edited: bool) -> Host:
        """With `edited`, it plays on under the scenario's files as they are now."""
        with host.reading() as reel:
            world = reel.settings.get("world") or reel.scenario.name
            path = fresh_save(world)
            reel.fork(at, path, self.game(world, reel.settings.get("parameters")) if edited else None)
        fork = self._admit(path)
        self.make_current(fork)
        return fork

    def close(self) -> None:
        self.chats.close()
        with self._opening:
            while self._open:
                self._open.popitem()[1].close()

    def _admit(self, path: Path, run: Run | None = None) -> Host:
        with self._opening:
            for host in list(self._open.values()):
                if not host.is_playing and time.monotonic() - host.last_used > IDLE_FOR:
                    self._open.pop(host.id).close()
            id_ = self.id_of(path)
            self._open[id_] = Host(id_, path, self.registry, self.models, run)
            return self._open[id_]
