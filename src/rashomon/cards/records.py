"""What a card and a lorebook hold. In each, `other` keeps the fields that have no name here, as they were read."""

from dataclasses import dataclass, field
from typing import Any, Literal

type Json = dict[str, Any]
type Reason = Literal["constant", "key", "pattern", "recursion"]


@dataclass(frozen=True)
class Entry:
    name: str = ""
    keys: tuple[str, ...] = ()
    content: str = ""
    enabled: bool = True
    constant: bool = False
    selective: bool = False
    secondary_keys: tuple[str, ...] = ()
    insertion_order: float = 100
    priority: float | None = None
    case_sensitive: bool = False
    use_regex: bool = False
    """Kept for export alone. Some apps set it on every entry, so a key's own slashes decide."""
    extensions: Json = field(default_factory=dict, hash=False)
    """SillyTavern's options are here, under the names that it gives them inside a card."""
    other: Json = field(default_factory=dict, hash=False)

    @property
    def title(self) -> str:
        return self.name or next(iter(self.keys), "")


@dataclass(frozen=True)
class Lorebook:
    name: str = ""
    entries: tuple[Entry, ...] = ()
    description: str = ""
    scan_depth: int | None = None
    token_budget: int | None = None
    recursive_scanning: bool = False
    extensions: Json = field(default_factory=dict, hash=False)
    other: Json = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Card:
    name: str
    nickname: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    first_mes: str = ""
    alternate_greetings: tuple[str, ...] = ()
    mes_example: str = ""
    system_prompt: str = ""
    post_history_instructions: str = ""
    creator_notes: str = ""
    creator: str = ""
    character_version: str = ""
    tags: tuple[str, ...] = ()
    group_only_greetings: tuple[str, ...] = ()
    extensions: Json = field(default_factory=dict, hash=False)
    lorebook: Lorebook = Lorebook()
    other: Json = field(default_factory=dict, hash=False)
    envelope: Json = field(default_factory=dict, hash=False)
    """The fields that stood beside `data`."""
    portrait: bytes | None = field(default=None, compare=False, repr=False)
    version: int = field(default=3, compare=False)
    """Of the specification that the file followed."""

    @property
    def called(self) -> str:
        return self.nickname or self.name

    @property
    def greetings(self) -> tuple[str, ...]:
        return tuple(text for text in (self.first_mes, *self.alternate_greetings) if text.strip())


@dataclass(frozen=True)
class Firing:
    """An entry that the talk called for, and why."""

    name: str
    content: str
    reason: Reason
    key: str | None = None
    secondary: str | None = None
    kept: bool = True
    """False if the budget had no room for it."""
