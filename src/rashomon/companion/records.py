"""What the user of a chat is shown, and what they can set."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rashomon.cards import Firing
from rashomon.companion.lore import Finding, Passage
from rashomon.companion.tools.tool import Reach
from rashomon.core.wording import Language
from rashomon.llm import Message as PromptMessage
from rashomon.llm import Usage
from rashomon.rules.looks import Look

type Mode = Literal["talk", "listen", "work", "story"]
type Length = Literal["short", "medium", "long"]
type Permission = Literal["allow", "ask", "refuse"]
type Status = Literal["waiting", "running", "ok", "error", "invalid", "refused", "declined", "expired", "unknown"]
"""`refused` is the gate's word, and `declined` the user's. Only `ok`, `error` and `unknown` can have run."""
type Voice = Literal["user", "card", "model", "offline", "rule"]
"""Who found the words. A `rule` speaks where the character has no evidence, or is asked whether it is real."""
type Standing = Literal["candidate", "confirmed", "rejected", "superseded"]


class Settings(BaseModel):
    """Those of one chat. They travel with its save, so none of them reaches outside it."""

    model_config = ConfigDict(frozen=True, extra="forbid", json_schema_serialization_defaults_required=True)

    mode: Mode = "talk"
    tools: bool = False
    lore: bool = False
    memory: bool = True
    lorebook: bool = True
    user_name: Annotated[str, Field(max_length=60)] = ""
    user_persona: Annotated[str, Field(max_length=4000)] = ""
    authors_note: Annotated[str, Field(max_length=2000)] = ""
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    length: Length = "medium"
    context: Annotated[int, Field(ge=2000, le=200_000)] | None = None
    """The most tokens in a prompt. By default it fits a model with a context of 4k."""


@dataclass(frozen=True)
class Recalled:
    """A memory as it entered a prompt. `lived` is from the run that the character came out of."""

    id: int
    text: str
    tier: Literal["pinned", "confirmed", "lived"]
    relevance: float
    importance: float
    recency: float


@dataclass(frozen=True)
class Citation:
    number: int
    """It stands in the reply as [1]."""
    passage: Passage


@dataclass(frozen=True)
class ToolUse:
    id: int
    tool: str
    arguments: str
    """As JSON, exactly as they are run."""
    reach: Reach
    gate: Permission | None
    """None if it never came as far as the gate."""
    status: Status
    result: str


@dataclass(frozen=True)
class Message:
    id: int
    text: str
    by: Voice
    is_edited: bool
    is_erased: bool
    is_cut_short: bool


@dataclass(frozen=True)
class Exchange:
    """What the user said, and all that came of it. The first is the greeting, with nothing `said`."""

    id: int
    said: Message | None
    help: str | None
    """Where to find real help, if the user seemed in danger."""
    recalled: list[Recalled]
    fired: list[Firing]
    tools: list[ToolUse]
    reply: Message | None
    citations: list[Citation]
    take: int
    takes: int
    """Which of how many replies is shown, from 1. Only the last exchange can be swiped."""


@dataclass(frozen=True)
class Memory:
    id: int
    text: str
    standing: Standing
    is_pinned: bool
    importance: float
    sources: list[int]
    """The exchanges in which it was said."""
    replaces: dict[int, str]
    """For a candidate: the older facts that it would supersede."""


@dataclass(frozen=True)
class Persona:
    name: str
    notes: str
    """The creator's, for the user alone."""
    has_portrait: bool
    look: Look | None
    lorebooks: dict[int, str]
    """Those that were added to the chat, by id."""
    lore_entries: int


@dataclass(frozen=True)
class Rapport:
    mood: str
    mood_name: str
    trust: float
    closeness: str
    """In words."""


@dataclass(frozen=True)
class Sheet:
    lang: Language
    persona: Persona
    rapport: Rapport
    settings: Settings
    summary: str
    model: str | None
    """None when it is offline."""
    exchanges: list[Exchange]
    """The latest."""
    earlier: int
    """How many come before those."""
    candidates: list[Memory]
    usage: Usage
    fault: str | None
    """Why the model could not be used just now, and the cure."""


@dataclass(frozen=True)
class Activity:
    """What a turn is doing now."""

    stage: Literal["idle", "indexing", "thinking", "tool"] = "idle"
    draft: str = ""
    """The reply so far. The finished one may differ."""
    progress: float = 0


@dataclass(frozen=True)
class TraceStep:
    seq: int
    kind: Literal["heard", "felt", "consulted", "decision", "gate", "approval", "result", "screened", "reply"]
    text: str


@dataclass(frozen=True)
class ModelCall:
    prompt: list[PromptMessage] | None
    """None once it has been erased."""
    reply: str | None
    usage: Usage


@dataclass(frozen=True)
class Trace:
    steps: list[TraceStep]
    findings: list[Finding]
    calls: list[ModelCall]


@dataclass(frozen=True)
class Erasure:
    """All that goes with a memory."""

    lines: list[str]
    files: list[str]
    """The calls among them that wrote a file, or sent something away. What they made is untouched."""
    notice: str


@dataclass(frozen=True)
class ToolRow:
    name: str
    about: str
    reach: Reach
    permission: Permission
    lacks: Literal["folder", "search_address", "lore", "memory"] | None
    """What has to be set or switched on before it is offered."""
