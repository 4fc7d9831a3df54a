"""The word lists and patterns of both languages at once, since a question or a text may mix them."""

import re
import tomllib
from functools import cache
from importlib.resources import files

LANGUAGES = [
    tomllib.loads(files("rashomon.companion.lore").joinpath(name).read_text("utf-8"))
    for name in ("english.toml", "chinese.toml")
]


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in language["lists"].get(name, "").split())


@cache
def pattern(name: str) -> re.Pattern[str]:
    """For folded text. Spaces in a pattern are ignored."""
    sides = [language["patterns"][name] for language in LANGUAGES if name in language["patterns"]]
    return re.compile("|".join(sides), re.VERBOSE)
