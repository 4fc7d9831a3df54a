"""An engine for worlds of AI characters, where each knows only what it lived through."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rashomon.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # The command line starts in a fraction of the time when nothing is imported before it is needed.
        api = import_module("rashomon.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'rashomon' has no attribute '{name}'")
        return getattr(api, name)
