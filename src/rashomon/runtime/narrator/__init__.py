"""Tells a run in passages: closely where much happens, briefly where little does, and never what did not happen."""

from rashomon.runtime.narrator.narrator import Narrator
from rashomon.runtime.narrator.passage import Passage
from rashomon.runtime.narrator.retelling import Borrowed, Reteller

__all__ = ["Borrowed", "Narrator", "Passage", "Reteller"]
