"""How much a card's file may hold, which is well above what real ones need, and how a file is refused."""

from rashomon.core.errors import BadInput

MOST_BYTES = 100_000_000
MOST_JSON_BYTES = 20_000_000
MOST_VALUES = 1_000_000
MOST_DEPTH = 64
MOST_ENTRIES = 10_000
MOST_NAME_LENGTH = 300
MOST_PARTS = 50_000
"""Files in a zip, or chunks in a PNG."""
MOST_PIXELS = 40_000_000


class Unreadable(BadInput):
    """Why a file cannot be used. `read` puts the file's name before it."""


class Foreign(Unreadable):
    """The file may be sound, but it is something else."""


def too_much(what: str, limit: int, unit: str) -> Unreadable:
    return Unreadable(f"{what} is over the limit of {limit:,} {unit}. Export a smaller one from the app that made it.")
