"""What goes wrong because of input, as opposed to a fault in the engine."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(Exception):
    """Something the user gave cannot be used. The message names the cause."""


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The nearest known name, or a short list of them when none is near."""
    names = sorted(set(known))
    if close := get_close_matches(wrong.lower(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    if not names:
        return "None is declared."
    return f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else ''}."
