"""Finds a key in a text: as words, in scripts with and without spaces, or as a /pattern/ on a time limit."""

import re
import unicodedata
from functools import cached_property, lru_cache
from math import prod
from time import thread_time

import regex

from rashomon.cards.conditions import Conditions
from rashomon.cards.macros import expand
from rashomon.recall.terms import UNSPACED, fold

PATTERN_SECONDS = 0.02
ALL_PATTERNS_SECONDS = 1.0
LONGEST_PATTERN = 1000
MOST_REPEATS = 2000

_SLOW_ONES_FORGIVEN = 10
_LETTER = rf"[^\W_{UNSPACED}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"
"""Of a script that puts spaces between words."""
_WORD, _INSIDE_A_WORD = re.compile(f"{_LETTER}+"), re.compile(f"(?<={_LETTER}){_LETTER}")
_PATTERN = re.compile(r"/(.+)/([dgimsuvy]*)", re.DOTALL)
_FLAGS = {"i": regex.IGNORECASE, "m": regex.MULTILINE, "s": regex.DOTALL}
_COUNT = re.compile(r"\{(\d+)")
_JAVASCRIPT = re.compile(r"\\u\{([0-9a-fA-F]{1,6})\}|\\k<(\w+)>|(\[\^\])|\\.", re.DOTALL)
_MARKS = {r"\b": r"(?a:\b)"}
"""In JavaScript only ASCII makes a word, so that there is a boundary on each side of `AI` in `这个AI很强`."""


def is_pattern(key: str) -> bool:
    return _PATTERN.fullmatch(key) is not None


class Passage:
    """A text to look in, prepared once for all keys."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def cased(self) -> str:
        return _levelled(self.text, True)

    @cached_property
    def folded(self) -> str:
        return _levelled(self.text, False)

    @cached_property
    def words(self) -> set[str]:
        return {*_WORD.findall(self.cased), *_WORD.findall(self.folded)}

    def holds(self, key: str, case_sensitive: bool, whole_words: bool) -> bool:
        text, key = self.cased if case_sensitive else self.folded, _levelled(key, case_sensitive)
        if not key or not whole_words:
            return bool(key) and key in text
        if not self.words.issuperset(_WORD.findall(key)):
            return False
        start = text.find(key)
        while start >= 0 and (_INSIDE_A_WORD.match(text, start) or _INSIDE_A_WORD.match(text, start + len(key))):
            start = text.find(key, start + 1)
        return start >= 0


def _levelled(text: str, case_sensitive: bool) -> str:
    return " ".join((unicodedata.normalize("NFKC", text).replace("’", "'") if case_sensitive else fold(text)).split())


class Matcher:
    """Serves one turn, in which all patterns share one allowance of time."""

    def __init__(self, char: str, user: str) -> None:
        self._names = char, user
        self._escaped = re.escape(char), re.escape(user)
        self._seconds_left = ALL_PATTERNS_SECONDS
        self._slow: set[str] = set()

    def finds(self, key: str, passage: Passage, conditions: Conditions) -> bool:
        if not is_pattern(key):
            return passage.holds(expand(key, *self._names), conditions.case_sensitive, conditions.whole_words)
        if key in self._slow or self._seconds_left <= 0 or len(key) > LONGEST_PATTERN:
            return False
        # Once a book has shown many slow patterns each gets less, so that the sound ones still have their turn.
        allowed = PATTERN_SECONDS if len(self._slow) < _SLOW_ONES_FORGIVEN else PATTERN_SECONDS / 20
        started = thread_time()
        try:
            pattern = _compiled(expand(key, *self._escaped))
            return bool(pattern and pattern.search(passage.text, timeout=allowed, concurrent=False))
        except TimeoutError, MemoryError:
            self._slow.add(key)
            return False
        finally:
            self._seconds_left -= thread_time() - started


@lru_cache(maxsize=8192)
def _compiled(key: str) -> regex.Pattern[str] | None:
    if not (parts := _PATTERN.fullmatch(key)):
        return None
    source = _JAVASCRIPT.sub(_translated, parts[1])
    # Compiling has no time limit, and writes out each counted repeat. Counts multiply only through a group.
    counts = [max(int(count), 1) for count in _COUNT.findall(source)]
    if (prod(counts) if re.search(r"[)}]\{", source) else sum(counts)) > MOST_REPEATS or _is_verbose(source):
        return None
    try:
        return regex.compile(source, sum(_FLAGS.get(letter, 0) for letter in set(parts[2])), cache_pattern=False)
    except Exception:  # besides its own error, the parser lets several others out
        return None


def _is_verbose(source: str) -> bool:
    """Spaces and comments, which JavaScript does not allow, could hide a count."""
    return re.search(r"\(\?(?:#|[\w-]*x)", source) is not None


def _translated(piece: re.Match[str]) -> str:
    if piece[1]:
        return f"\\U{int(piece[1], 16):08x}"
    if piece[2]:
        return f"(?P={piece[2]})"
    return r"[\s\S]" if piece[3] else _MARKS.get(piece[0], piece[0])
