"""Parts what a model means to say from the script-like trimmings that it puts around it."""

import re
from collections.abc import Iterable

_DIRECTION = r"[(（]([^()（）]*)[)）]|\*([^*]+)\*|\[([^\[\]]*)\]"
_LEADING = re.compile(rf"\s*(?:{_DIRECTION})")
_TRAILING = re.compile(rf"(?<=[.!?…。！？\"”])\s*(?:{_DIRECTION})\s*$")
_TRANSCRIPT = re.compile(
    r"(?:^|(?<=[.!?…。！？]))\s*(?:Observation|Tool(?: result)?|Result|Action|Thought|System|工具结果|观察|系统)[:：].*"
)
"""A model that has been trained to use tools may go on to write what they return."""


def words_and_gesture(line: str, own_names: Iterable[str]) -> tuple[str, str]:
    """A direction counts as one before the words or after their last sentence. Inside them it is an aside."""
    name = rf"[*【\[]*(?:{'|'.join(map(re.escape, own_names))})[*】\]]*"
    manner = r"(?: says| said|说|, to [^:,.]{1,30}|对[^：，。]{1,10}说)?"
    label = re.compile(rf"\s*{name}{manner}\s*(?:[:：]\**(?=\s)|[:：]|(?=[(（]))|\s*[:：]", re.IGNORECASE)
    line, gestures = _TRANSCRIPT.sub("", line), []
    while found := label.match(line) or _LEADING.match(line) or _TRAILING.search(line):
        gestures += [gesture.strip() for gesture in found.groups() if gesture]
        line = line[: found.start()] + line[found.end() :]
    line = line.strip()
    if quoted := re.fullmatch(r'["“]([^"“”]*)["”]', line):
        line = quoted[1]
    return line, " ".join(gestures)
