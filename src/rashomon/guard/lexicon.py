"""The word lists of every language, merged, since a line may mix languages. They are read when first needed."""

import re
import tomllib
from collections import defaultdict
from functools import cache
from importlib.resources import files
from itertools import product

LANGUAGES = ("english", "chinese")
OPENING = 5
HAN = "\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"


@cache
def _tables() -> dict[tuple[str, str], list[str]]:
    merged = defaultdict(list)
    for language, part in product(LANGUAGES, ("words", "senses", "everyday", "patterns", "phrases")):
        file = files("rashomon.guard") / "lists" / language / f"{part}.toml"
        for table, entries in tomllib.loads(file.read_text("utf-8")).items():
            for key, text in entries.items():
                merged[table, key].append(text)
    return dict(merged)


@cache
def listed(*names: str) -> frozenset[str]:
    return frozenset(word for name in names for text in _tables()["words", name] for word in text.split())


@cache
def letters(name: str) -> frozenset[str]:
    return frozenset("".join(_tables()["letters", name]))


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(" ".join(_tables()["patterns", name]).split()).replace("_", " "), re.IGNORECASE)


@cache
def _groups(name: str) -> list[list[str]]:
    return [group.split() for group in ",".join(_tables()["groups", name]).split(",")]


@cache
def nicknames() -> dict[str, list[str]]:
    """The short forms of each full name."""
    return {full: short for full, *short in _groups("nicknames")}


@cache
def _sayings() -> dict[str, list[str]]:
    found = defaultdict(list)
    for saying in map(" ".join, _groups("sayings")):
        found[saying[:OPENING] if saying.isascii() else saying[:1]].append(saying)
    return dict(found)


def sayings_in(text: str) -> list[str]:
    """Only those that open as some part of the text does are looked for."""
    openings = {text[at : at + OPENING] for at in range(len(text))}.union(text)
    return [saying for opening in openings & _sayings().keys() for saying in _sayings()[opening] if saying in text]


@cache
def _akin() -> dict[str, frozenset[str]]:
    found = defaultdict(set)
    for group in _groups("akin"):
        for word in group:
            found[word].update(group)
    return {word: frozenset(others) for word, others in found.items()}


def akin(word: str) -> frozenset[str]:
    """The words by which a paraphrase might replace it."""
    return _akin().get(word, frozenset())


@cache
def _senses() -> dict[str, frozenset[str]]:
    found = defaultdict(set)
    for (table, kind), texts in _tables().items():
        for group in map(str.split, ",".join(texts).split(",") if table == "senses" else ()):
            for word in group:
                found[word].add(f"{kind}:{group[0]}")
    return {word: frozenset(groups) for word, groups in found.items()}


def senses(word: str) -> frozenset[str]:
    """The groups that a word belongs to, each as `kind:name`: a dagger is an `object:knife`."""
    return _senses().get(word, frozenset())
