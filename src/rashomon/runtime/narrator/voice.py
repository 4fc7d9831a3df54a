"""What the narrator has lately said, so that it neither repeats itself nor loses the reader."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rashomon.core.wording import Wording
from rashomon.runtime.narrator.note import listed


@dataclass
class Voice:
    turns: dict[str, int] = field(default_factory=dict)
    before: frozenset[str] = frozenset()
    """The connectives of the last passage."""
    used: set[str] = field(default_factory=set)
    """Those of this one."""
    place: str | None = None
    """The last one named."""
    told_to: int | None = None
    """When the last scene ended."""
    hour_given: int | None = None
    """When the time was last given."""
    settings: dict[str, int] = field(default_factory=dict)
    """When each place was last described."""

    def for_next_passage(self) -> Voice:
        """A copy, so that a draft that is too long leaves no trace."""
        return replace(self, turns={**self.turns}, before=frozenset(self.used), used=set(), settings={**self.settings})

    def next_of(self, key: str, wordings: Sequence[str]) -> str:
        self.turns[key] = self.turns.get(key, -1) + 1
        return wordings[self.turns[key] % len(wordings)]

    def phrase(self, words: Wording, key: str, **blanks: object) -> str:
        return self.next_of(f"tale {key}", listed(words.lang, key)).format(**blanks)

    def connective(self, words: Wording, key: str) -> str:
        """Nothing, if this passage and the last have used them all."""
        for _ in listed(words.lang, key):
            if (word := self.phrase(words, key)) not in self.used | self.before:
                self.used.add(word)
                return word
        return ""
