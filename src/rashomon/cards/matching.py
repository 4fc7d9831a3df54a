"""Finds a key in a text: as words, in scripts with and without spaces, or as a /pattern/ on a time limit."""

import re
import unicodedata
from functools import cached_property
from time import thread_time

from rashomon.cards.conditions import Conditions
from rashomon.cards.macros import expand
from rashomon.cards.patterns import compiled, is_pattern
from rashomon.recall.terms import UNSPACED, fold

PATTERN_SECONDS = 0.02
ALL_PATTERNS_SECONDS = 1.0

_SLOW_ONES_FORGIVEN = 10
_LETTER = rf"[^\W_{UNSPACED}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"
"""Of a script that puts spaces between words."""
_WORD, _INSIDE_A_WORD = re.compile(f"{_LETTER}+"), re.compile(f"(?<={_LETTER}){_LETTER}")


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
        if key in self._slow or self._seconds_left <= 0:
            return False
        # Once a book has shown many slow patterns each gets less, so that the sound ones still have their turn.
        allowed = PATTERN_SECONDS if len(self._slow) < _SLOW_ONES_FORGIVEN else PATTERN_SECONDS / 20
        started = thread_time()
        try:
            pattern = compiled(expand(key, *self._escaped))
            return bool(pattern and pattern.search(passage.text, timeout=allowed, concurrent=False))
        except TimeoutError, MemoryError:
            self._slow.add(key)
            return False
        finally:
            self._seconds_left -= thread_time() - started
