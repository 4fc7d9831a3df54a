"""What the companion can reach on this machine. It is kept apart from any save, which a stranger may have made."""

import os
import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, ConfigDict, ValidationError

from rashomon.cards import Card
from rashomon.companion.lore import Lore
from rashomon.companion.personas import shipped_lore
from rashomon.companion.records import Permission
from rashomon.companion.tools.tool import Tool, from_function
from rashomon.companion.tools.web import web_search
from rashomon.core.errors import BadInput
from rashomon.core.registry import Registry
from rashomon.runtime.home import home, replace_privately

if TYPE_CHECKING:
    from rashomon.companion.tools.mcp import McpServers


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    folder: Path | None = None
    """The one folder that tools read and write."""
    search_address: str | None = None
    permissions: dict[str, Permission] = {}
    lore: dict[str, Path] = {}
    """By the character's name."""


class Surroundings:
    def __init__(self, registry: Registry | None = None, mcp: Path | None = None) -> None:
        """The registry's tools are offered. MCP servers are those of `mcp`, or else of companion/mcp.json at home."""
        self._home, self._functions = home() / "companion", registry.tools if registry else {}
        self._mcp = mcp or self._home / "mcp.json"
        if mcp and not mcp.is_file():
            raise BadInput(f"There is no list of MCP servers at {mcp}.")
        self._servers: McpServers | None = None
        self._lore: dict[Path, Lore] = {}
        self._lock = threading.RLock()

    @property
    def setup(self) -> Setup:
        """Read each time, so that a permission withdrawn in one window holds in all."""
        path = self._home / "settings.json"
        try:
            return Setup.model_validate_json(path.read_text("utf-8-sig"))
        except FileNotFoundError:
            return Setup()
        except (OSError, ValueError) as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            raise BadInput(f"{path} cannot be read: {cause}. Mend it, or delete it.") from None

    def choose_folder(self, folder: str | Path | None) -> None:
        path = _absolute(folder)
        if path and not path.is_dir():
            raise BadInput(f"There is no folder at {path}.")
        self._save(folder=path)

    def choose_search(self, address: str | None) -> None:
        if address:
            web_search(address)
        self._save(search_address=address or None)

    def choose_lore(self, card: Card, folder: str | Path | None) -> None:
        others = {name: path for name, path in self.setup.lore.items() if name != card.name}
        path = _absolute(folder)
        if path and not path.exists():
            raise BadInput(f"There is no lore at {path}.")
        self._save(lore=others | ({card.name: path} if path else {}))

    def permit(self, tool: str, permission: Permission) -> None:
        with self._lock:
            self._save(permissions=self.setup.permissions | {tool: permission})

    def lore_folder(self, card: Card) -> Path | None:
        return self.setup.lore.get(card.name) or shipped_lore(card)

    def lore(self, card: Card) -> Lore | None:
        if (folder := self.lore_folder(card)) is None:
            return None
        with self._lock:
            if folder not in self._lore:
                self._lore[folder] = Lore(folder, self._home / "lore")
            return self._lore[folder]

    def forget(self, card: Card, queries: Sequence[str]) -> None:
        if (folder := self.lore_folder(card)) and folder.exists() and (lore := self.lore(card)):
            lore.forget(queries)

    def added_tools(self) -> list[Tool]:
        """The user's own. MCP servers start when they are first needed."""
        with self._lock:
            if self._servers is None and self._mcp.is_file():
                from rashomon.companion.tools.mcp import McpServers

                self._servers = McpServers(self._mcp)
            return [*self._plugins_tools, *(self._servers.tools if self._servers else ())]

    @property
    def faults(self) -> list[str]:
        return list(self._servers.faults) if self._servers else []

    def close(self) -> None:
        if self._servers:
            self._servers.close()

    @cached_property
    def _plugins_tools(self) -> list[Tool]:
        return [from_function(function, name=name) for name, function in self._functions.items()]

    def _save(self, **changes: object) -> None:
        with self._lock:
            setup = Setup.model_validate(dict(self.setup) | changes)
            replace_privately(self._home / "settings.json", setup.model_dump_json(indent=2).encode())


def _absolute(folder: str | Path | None) -> Path | None:
    return Path(os.path.expanduser(folder)).absolute() if folder else None  # noqa: PTH111 - which raises for ~nobody
