"""Loads plugins: those installed, and those that the user names. A scenario or a save never chooses one."""

import importlib
import importlib.util
import sys
from collections.abc import Iterable
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from rashomon.core.errors import BadInput
from rashomon.core.registry import Registry
from rashomon.minds.built_in import Instinct, Person, Random


def load_plugins(named: Iterable[str | Path] = ()) -> Registry:
    """Each is a module or a Python file with a function `register(registry)`."""
    registry = Registry(minds={"instinct": Instinct, "random": Random, "person": Person})
    for entry in sorted(entry_points(group="rashomon.plugins")):
        entry.load()(registry)
    for name in named:
        register = getattr(_module(name), "register", None)
        if not callable(register):
            raise BadInput(f"The plugin {name} has no function register(registry). Add one.")
        register(registry)
    return registry


def _module(name: str | Path) -> ModuleType:
    path = Path(name)
    if path.is_file() and (spec := importlib.util.spec_from_file_location(f"plugin_{path.stem}", path)) and spec.loader:
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module
    try:
        return importlib.import_module(str(name))
    except (ModuleNotFoundError, TypeError, ValueError) as error:
        raise BadInput(f"The plugin {name} is no Python file, and cannot be imported: {error}.") from None
