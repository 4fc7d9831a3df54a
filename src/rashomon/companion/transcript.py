"""Folds a chat's log into its turns, each with every reply that was tried for it."""

import json
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pydantic import TypeAdapter

from rashomon.cards import Firing
from rashomon.companion.lore import Finding, Passage
from rashomon.companion.records import Message, Settings, ToolUse
from rashomon.core.errors import BadInput
from rashomon.core.events import Event

USER, COMPANION = "user", "companion"
FINDINGS, FIRINGS = TypeAdapter(list[Finding]), TypeAdapter(list[Firing])
WORDED_SETTINGS = ("user_name", "user_persona", "authors_note")
"""They are logged as text, which can be erased."""
_OF_A_TAKE = {"consulted", "proposed", "intended", "returned"}


@dataclass
class Take:
    """One try at a reply: what was consulted, the tools, and the words."""

    step: int
    """The one at whose end the chat stands as this take left it."""
    events: list[Event] = field(default_factory=list)
    reply: Message | None = None
    tools: dict[int, ToolUse] = field(default_factory=dict)

    def of_type(self, type_: str) -> list[Event]:
        return [event for event in self.events if event.type == type_]

    @property
    def is_empty(self) -> bool:
        return not (self.reply or self.tools)

    @property
    def waiting(self) -> ToolUse | None:
        return next((use for use in self.tools.values() if use.status == "waiting"), None)

    @property
    def findings(self) -> list[Finding]:
        found = (event.texts.get("found", "[]") for event in self.of_type("consulted"))
        return [finding for listed in found for finding in FINDINGS.validate_json(listed)]

    @property
    def evidence(self) -> list[Passage]:
        """A citation's number is a place in this list, from 1."""
        return list(dict.fromkeys(finding.passage for finding in self.findings if finding.is_evidence))

    @property
    def fired(self) -> list[Firing]:
        return FIRINGS.validate_json(self.events[0].texts.get("fired", "[]")) if self.events else []


@dataclass
class Turn:
    id: int
    step: int
    """The one to go back to for another reply."""
    said: Message | None
    events: list[Event]
    """The user's line, its edits, and what it made the companion feel."""
    takes: list[Take]
    shown: int = 0

    @property
    def take(self) -> Take:
        return self.takes[self.shown]

    @property
    def words(self) -> str:
        return self.said.text if self.said else ""

    @property
    def cues(self) -> list[str]:
        readings = [event.data.get("cues", event.data.get("read")) for event in self.events if event.type != "felt"]
        return list(readings[-1]) if self.said else []

    @property
    def is_story(self) -> bool:
        return bool(self.said) and self.events[0].data["mode"] == "story"

    @property
    def all_events(self) -> list[Event]:
        return [*self.events, *(event for take in self.takes for event in take.events)]


class Summary(NamedTuple):
    text: str = ""
    through: int = 0
    """The last turn that it covers."""


class Transcript:
    def __init__(self) -> None:
        self.turns = [Turn(0, 1, None, [], [Take(1)])]
        self.settings, self.summary = Settings(), Summary()
        self.lorebooks: dict[int, str] = {}
        self.asides: list[Event] = []
        """Settings, summaries and bad cases: the texts that belong to no turn."""
        self._places: dict[int, tuple[Turn, Take | None]] = {}

    @property
    def last(self) -> Turn:
        return self.turns[-1]

    def turn(self, id_: int) -> Turn:
        if (turn := next((turn for turn in reversed(self.turns) if turn.id == id_), None)) is None:
            raise BadInput(f"There is no exchange {id_} in this chat.")
        return turn

    def place_of(self, message: int) -> tuple[Turn, Take | None]:
        """With no take, the message is the user's."""
        if message not in self._places:
            raise BadInput(f"There is no message {message} in this chat.")
        return self._places[message]

    def apply(self, event: Event) -> None:
        data, texts = event.data, event.texts
        match event.type:
            case "said" if event.actor == USER:
                self.turns.append(Turn(event.seq, event.step, _message(event), [event], [Take(event.step)]))
                self._places[event.seq] = (self.last, None)
            case "felt":
                self.last.events.append(event)
            case "went_back":
                self.last.shown = data["take"]
                self.last.takes += [Take(event.step)] * (data["take"] == len(self.last.takes))
            case "reworded":
                self._reword(event)
            case "configured" | "summarised" | "flagged":
                self._set_aside(event)
            case "lorebook" if "book" in texts:
                self.lorebooks[event.seq] = texts["book"]
            case "lorebook":
                self.lorebooks.pop(data["removed"], None)
            case type_ if type_ == "said" or type_ in _OF_A_TAKE:
                self._add_to(self.last.take, event)

    def _add_to(self, take: Take, event: Event) -> None:
        data, texts, take.step = event.data, event.texts, event.step
        take.events.append(event)
        match event.type:
            case "said" if take.reply:
                more = _message(event)
                take.reply = replace(take.reply, text=take.reply.text + more.text, is_cut_short=more.is_cut_short)
            case "said":
                take.reply, self._places[event.seq] = _message(event), (self.last, take)
            case "proposed":
                named = texts.get("tool", ""), texts.get("arguments", "")
                take.tools[event.seq] = ToolUse(event.seq, *named, data["reach"], data["gate"], "waiting", "")
            case "intended":
                take.tools[data["call"]] = replace(take.tools[data["call"]], status="running")
            case "returned":
                use = take.tools[data["call"]]
                take.tools[use.id] = replace(use, status=data["status"], result=texts.get("result", ""))

    def _reword(self, event: Event) -> None:
        turn, take = self._places[event.data["message"]]
        text = event.texts.get("text", "")
        (take or turn).events.append(event)
        if take and take.reply:
            take.reply = replace(take.reply, text=text, is_edited=True, is_erased=not text, is_cut_short=False)
        elif turn.said:
            turn.said = replace(turn.said, text=text, is_edited=True, is_erased=not text)

    def _set_aside(self, event: Event) -> None:
        self.asides.append(event)
        if event.type == "configured":
            blank = dict.fromkeys(event.data["worded"], "")
            self.settings = self.settings.model_copy(update=event.data["to"] | blank | dict(event.texts))
        elif event.type == "summarised" and "text" in event.texts:
            self.summary = Summary(event.texts["text"], event.data["through"])


def arguments_of(use: ToolUse) -> dict[str, object]:
    return dict(json.loads(use.arguments or "{}"))


def _message(event: Event) -> Message:
    data, text = event.data, event.texts.get("text")
    return Message(event.seq, text or "", data["by"], False, text is None, data.get("cut", False))
