"""A passage of narration, and how long one may be."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal

from rashomon.core.wording import Wording

MOST_WORDS = 250
MOST_CHINESE = 400
_CHINESE = re.compile("[\u3000-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
_BREAKS = (re.compile(r".*(?:[.!?](?= )|[。！？])"), re.compile(r".*(?=[ ，、；])"))


@dataclass(frozen=True)
class Passage:
    start: int
    """On the story's clock: milliseconds since the first midnight."""
    end: int
    text: str
    """Its paragraphs are parted by a line break."""
    major: bool
    events: tuple[int, ...]
    """The events that it tells. When a character is followed, these are that character's own numbers."""
    by: Literal["templates", "model"] = "templates"


def fullness(text: str, words: Wording) -> float:
    """The share of a passage that it takes up. Either language may be quoted in the other, so every limit counts."""
    longest = int(words.phrase("tale_longest"))
    return max(len(text) / longest, len(text.split()) / MOST_WORDS, len(_CHINESE.findall(text)) / MOST_CHINESE)


def clipped(text: str, share: float, words: Wording) -> str:
    """On one line, and cut to that share of a passage: after a sentence if it can be, or else between words."""
    text, mark = " ".join(text.split()), words.phrase("tale_cut")
    if fullness(text, words) <= share:
        return text
    head = text[: bisect_right(range(len(text)), share, key=lambda end: fullness(text[:end] + mark, words)) - 1]
    cuts = (found[0] for pattern in _BREAKS if (found := pattern.match(head)) and 2 * len(found[0]) > len(head))
    return next(cuts, head).rstrip(".。,， ") + mark
