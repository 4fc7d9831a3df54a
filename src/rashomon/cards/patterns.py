"""Compiles a key that is written as a JavaScript /pattern/flags, unless that alone would be slow."""

import re
from functools import lru_cache
from math import prod

import regex

LONGEST_PATTERN = 1000
LARGEST_UNROLLED = 20_000

_PATTERN = re.compile(r"/(.+)/([dgimsuvy]*)", re.DOTALL)
_FLAGS = {"i": regex.IGNORECASE, "m": regex.MULTILINE, "s": regex.DOTALL}
_COUNT = re.compile(r"\{(\d+)")
_SPACING = re.compile(r"\(\?(?:#|[\w-]*x)")
"""Comments and free spacing, which JavaScript lacks, and which could hide a count."""
_JAVASCRIPT = re.compile(r"\\u\{([0-9a-fA-F]{1,6})\}|\\k<(\w+)>|\[\^\]|\\.", re.DOTALL)
_EQUIVALENTS = {"[^]": r"[\s\S]", r"\b": r"(?a:\b)"}
"""In JavaScript only ASCII makes a word, so there is a boundary on each side of `AI` in `这个AI很强`."""


def is_pattern(key: str) -> bool:
    return _PATTERN.fullmatch(key) is not None


def compiled(key: str) -> regex.Pattern[str] | None:
    if len(key) > LONGEST_PATTERN or not (parts := _PATTERN.fullmatch(key)) or _SPACING.search(key):
        return None
    source = _JAVASCRIPT.sub(_translated, parts[1])
    if (size := _unrolled(source)) > LARGEST_UNROLLED:
        return None
    return (_remembered if size <= LONGEST_PATTERN else _compile)(source, parts[2])


def _unrolled(source: str) -> int:
    """At most how long it is with each repeat written out, which the compiler does with no time limit."""
    copies = [int(count) + 1 for count in _COUNT.findall(source)]
    size = len(source) * prod(copies) if "){" in source else len(source) + sum(copies)
    return size << source.count(")+")


def _compile(source: str, flags: str) -> regex.Pattern[str] | None:
    try:
        return regex.compile(source, sum(_FLAGS.get(letter, 0) for letter in set(flags)), cache_pattern=False)
    except Exception:  # besides its own error, the parser lets several others out
        return None


_remembered = lru_cache(maxsize=4096)(_compile)


def _translated(piece: re.Match[str]) -> str:
    if piece[1]:
        return f"\\U{int(piece[1], 16):08x}"
    return f"(?P={piece[2]})" if piece[2] else _EQUIVALENTS.get(piece[0], piece[0])
