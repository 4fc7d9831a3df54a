"""Character cards and lorebooks, as role-play apps exchange them. This package knows nothing of worlds or chats."""

from rashomon.cards.limits import MOST_BYTES
from rashomon.cards.lore import fire
from rashomon.cards.macros import expand
from rashomon.cards.reading import load, read
from rashomon.cards.records import Card, Entry, Firing, Lorebook
from rashomon.cards.writing import as_json, export

__all__ = ["MOST_BYTES", "Card", "Entry", "Firing", "Lorebook", "as_json", "expand", "export", "fire", "load", "read"]
