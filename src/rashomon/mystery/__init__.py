"""Plays any world that uses the library's `mystery`, one act at a time, from the player's side."""

from rashomon.mystery.playing import act, carry_on, reset, say
from rashomon.mystery.sheet import sheet_of

__all__ = ["act", "carry_on", "reset", "say", "sheet_of"]
