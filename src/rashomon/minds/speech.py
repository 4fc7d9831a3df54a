"""Parts what a model means to say from the script-like trimmings that it puts around it."""

import re
from collections.abc import Iterable

_DIRECTION = r"[(（]([^()（）]*)[)）]|\*([^*]+)\*"
_LEADING = re.compile(rf"\s*(?:{_DIRECTION})")
_TRAILING = re.compile(rf"(?<=[.!?…。！？\"”])\s*(?:{_DIRECTION})\s*$")


def words_and_gesture(line: str, own_names: Iterable[str]) -> tuple[str, str]:
    """A direction counts as one before the words or after their last sentence. Inside them it is an aside."""
    label = re.compile(rf"\s*(?:{'|'.join(map(re.escape, own_names))})\s*(?:[:：]|(?=[(（]))|\s*[:：]", re.IGNORECASE)
    gestures = []
    while found := label.match(line) or _LEADING.match(line) or _TRAILING.search(line):
        gestures += [gesture.strip() for gesture in found.groups() if gesture]
        line = line[: found.start()] + line[found.end() :]
    line = line.strip()
    if quoted := re.fullmatch(r'["“]([^"“”]*)["”]', line):
        line = quoted[1]
    return line, " ".join(gestures)
