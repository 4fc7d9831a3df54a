"""Screens a speaker's words for what it has no source for. This package knows nothing of worlds."""

from rashomon.guard.screen import screen
from rashomon.guard.sources import Flag, Sources

__all__ = ["Flag", "Sources", "screen"]
