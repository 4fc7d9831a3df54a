"""The word lists and patterns of both languages at once, since a question or a text may mix them."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from rashomon.recall.terms import UNSPACED, terms

UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")

type Key = tuple[str, ...]
"""The terms that a text must hold, to hold a word."""


@dataclass(frozen=True)
class Kind:
    """A way of asking, and what its answer looks like. The word lists explain each part."""

    asked: re.Pattern[str]
    given: re.Pattern[str]
    before: int
    after: int


@cache
def _languages() -> list[dict[str, Any]]:
    folder = files("rashomon.companion.lore") / "lists"
    return [tomllib.loads((folder / name).read_text("utf-8")) for name in ("english.toml", "chinese.toml")]


def _sides(table: str, name: str) -> list[str]:
    return [language[table][name] for language in _languages() if name in language[table]]


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(" ".join(_sides("lists", name)).split())


@cache
def pattern(name: str) -> re.Pattern[str]:
    return _compiled("|".join(_sides("patterns", name)))


def _compiled(source: str) -> re.Pattern[str]:
    """For folded text. A pattern may be laid out over lines, its `_` is a space, and `<name>` is another pattern."""
    source = re.sub(r"(?<!P)<([a-z]+)>", lambda part: f"(?:{'|'.join(_sides('patterns', part[1]))})", source)
    return re.compile("".join(source.split()).replace("_", r"\s"))


@cache
def kinds() -> list[Kind]:
    """The first that fits a question is its kind."""
    return [
        Kind(_compiled(kind["asked"]), _compiled(kind.get("given", "")), *kind.get("within", (0, 0)))
        for language in _languages()
        for kind in language["kinds"]
    ]


def key(word: str) -> Key:
    """A stem, or the pairs of characters in Chinese."""
    found = terms(word)
    return tuple([term for term in found if len(term) > 1] or found)


@cache
def keys(name: str) -> frozenset[Key]:
    return frozenset(map(key, listed(name)))


@cache
def paraphrases() -> dict[Key, dict[Key, str]]:
    """For a question's word, the words in which a text may say the same."""
    groups = [(group, group) for group in ",".join(_sides("paraphrases", "alike")).split(",")]
    one_way = [line.partition(":")[::2] for line in ";".join(_sides("paraphrases", "told")).split(";")]
    found: dict[Key, dict[Key, str]] = {}
    for asked, told in groups + one_way:
        words = {key(word): word for word in told.split() if key(word)}
        for word in asked.split():
            found.setdefault(key(word), {}).update(words)
    return found
