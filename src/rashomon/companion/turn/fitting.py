"""Fits the parts of a prompt into a budget. Nothing is cut while there is room, and then the longest first."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rashomon.core.wording import tokens_in


class Part(NamedTuple):
    lines: Sequence[str]
    weight: float
    """Its claim on the room, when there is too little."""
    title: str = ""

    @property
    def whole(self) -> str:
        return "\n".join(filter(None, (self.title, *self.lines))) if self.lines else ""

    def within(self, tokens: int) -> str:
        """Whole lines, as many as fit. The first is cut short if need be."""
        kept = list(self.lines[:1])
        for line in self.lines[1:]:
            if tokens_in(self._replace(lines=[*kept, line]).whole) <= tokens:
                kept.append(line)
        return clipped(self._replace(lines=kept).whole, tokens)


def fitted(parts: Mapping[str, Part], tokens: int) -> dict[str, str]:
    """The modest are served first, and what they leave is shared among the rest."""
    texts, weight = {}, sum(part.weight for part in parts.values())
    for name, part in sorted(parts.items(), key=lambda named: tokens_in(named[1].whole) / named[1].weight):
        texts[name] = part.within(int(tokens * part.weight / weight))
        tokens, weight = tokens - tokens_in(texts[name]), weight - part.weight
    return texts


def clipped(text: str, tokens: int) -> str:
    if tokens_in(text) <= tokens:
        return text
    return text.encode()[: 3 * (tokens - 1)].decode(errors="ignore") + "…" if tokens > 10 else ""
