"""Turns text into the terms that are matched: stems of words, and characters and their pairs where no spaces fall."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

from Stemmer import Stemmer

ENGLISH, CHINESE, THESAURUS = (
    tomllib.loads(files("rashomon.recall").joinpath(name).read_text("utf-8"))
    for name in ("english.toml", "chinese.toml", "thesaurus.toml")
)
UNSPACED = "\u3007\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\U00020000-\U000323af"

_PIECE = re.compile(rf"([{UNSPACED}]+)|([^\W_{UNSPACED}]+(?:'[a-z]+)?)")
_CLITIC = re.compile(r"'(s|d|m|ll|re|ve)$")
_ASKING = re.compile("|".join(CHINESE["asking"].split()))
_STOP = frozenset(ENGLISH["stop"].split())
_ROOTS = {form: root for root, *forms in map(str.split, ENGLISH["irregular"].split(",")) for form in forms}


def fold(text: str) -> str:
    """Case, full-width letters and curly apostrophes make no difference."""
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def terms(text: str) -> list[str]:
    found: list[str] = []
    for run, word in _PIECE.findall(_ASKING.sub(" ", fold(text))):
        if run:
            found += [*run, *map("".join, pairwise(run))]
        elif stem := _stem(word):
            found.append(stem)
    return found


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str | None:
    word = _CLITIC.sub("", word)
    # A stemmer may not be shared between threads, and a new one costs a microsecond.
    return None if word in _STOP else str(Stemmer("english", 0).stemWord(_ROOTS.get(word, word)))
