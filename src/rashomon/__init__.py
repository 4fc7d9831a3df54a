"""An engine for worlds of AI characters, where each knows only what it lived through."""

from pathlib import Path
from typing import TYPE_CHECKING

from rashomon.first_use import on_first_use

if TYPE_CHECKING:
    from rashomon.api import *  # noqa: F403
else:
    __getattr__ = on_first_use(__name__, Path(__file__).with_name("api.py"))
