"""How much a card's file may hold. Each limit is well above what real cards need."""

MOST_BYTES = 100_000_000
MOST_JSON_BYTES = 20_000_000
MOST_VALUES = 1_000_000
MOST_DEPTH = 64
MOST_ENTRIES = 10_000
MOST_NAME_LENGTH = 300
MOST_PARTS = 50_000
"""Files in a zip, or chunks in a PNG."""
MOST_PIXELS = 40_000_000


class Unreadable(Exception):
    """Why a file cannot be used. `read` puts the file's name before it."""


def too_much(what: str, limit: int, unit: str) -> Unreadable:
    return Unreadable(f"{what} is over the limit of {limit:,} {unit}. Export a smaller one from the app that made it.")
