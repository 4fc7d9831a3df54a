"""Two runs of one world, side by side from where they part."""

from rashomon.runtime.worldlines.comparing import Worldline, compare, worldline_of
from rashomon.runtime.worldlines.records import Comparison, Excerpt

__all__ = ["Comparison", "Excerpt", "Worldline", "compare", "worldline_of"]
