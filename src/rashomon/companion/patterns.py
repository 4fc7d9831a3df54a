"""Reads words by the lists in patterns.toml: their sentences, their cues, and the terms that set them apart."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from rashomon.recall.terms import UNSPACED, fold, terms

PATTERNS: dict[str, Any] = tomllib.loads(files("rashomon.companion").joinpath("patterns.toml").read_text("utf-8"))

_PLAIN = {*PATTERNS["plain"].split(), *(term for term in terms(PATTERNS["plain"]) if term.isascii())}
_UNSPACED = re.compile(f"[{UNSPACED}]+")
_STOP = r"""[。！？]+[”’」』）*]*|(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?]+["'”’)*]*(?=[\s\[]|$)"""
_SENTENCE = re.compile(rf".*?(?:(?:{_STOP})(?: ?\[\d+\])*|\n|$)\s*")


@cache
def pattern(section: str, name: str) -> re.Pattern[str]:
    return re.compile("|".join(PATTERNS[section][name]))


def has(section: str, name: str, text: str) -> bool:
    return bool(pattern(section, name).search(fold(text).strip()))


def cues_in(text: str) -> list[str]:
    return [cue for cue in PATTERNS["cues"] if has("cues", cue, text)]


def sentences(text: str) -> list[str]:
    """Joined again, they are the text."""
    return [sentence for sentence in _SENTENCE.findall(text) if sentence]


def gist(text: str) -> set[str]:
    """Its telling words. Chinese is cut into words, since most texts share some character."""
    found = set(terms(_UNSPACED.sub(" ", text)))
    if runs := _UNSPACED.findall(text):
        import rjieba

        found.update(word for run in runs for word in rjieba.cut(run))
    return found - _PLAIN


def shared(words: set[str], text: str) -> set[str]:
    """Those of a gist that a text holds."""
    stems = set(terms(text))
    return {word for word in words if word in stems or (not word.isascii() and word in text)}
