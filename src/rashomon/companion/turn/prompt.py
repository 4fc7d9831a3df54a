"""Words a turn for the model. What changes least comes first, and each part has a share of a fixed budget."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from rashomon.companion import showing
from rashomon.companion.journal import Journal
from rashomon.companion.patterns import gist, has, shared
from rashomon.companion.records import Length, Recalled, ToolUse
from rashomon.companion.tools.tool import Tool
from rashomon.companion.transcript import Turn, arguments_of
from rashomon.companion.turn.answering import NO_TOOL
from rashomon.core.wording import tokens_in
from rashomon.llm import Message
from rashomon.minds.prompt import PROMPT_TOKENS, one_of, record

REPLY_TOKENS: dict[Length, int] = {"short": 200, "medium": 400, "long": 900}
LINE_SHARE = 0.4
"""Of the budget, the most that one line of the user's may take."""
STRIDE = 4
"""The talk sheds its oldest exchanges in strides, so that successive prompts begin alike and can be cached."""
MARK = re.compile(r" ?\[(\d+)\]")
_JOINS = 80
"""Tokens set aside for what stands between the parts."""


def budget_of(journal: Journal) -> int:
    return journal.transcript.settings.context or PROMPT_TOKENS[journal.lang]


def clipped(text: str, tokens: int) -> str:
    if tokens_in(text) <= tokens:
        return text
    return text.encode()[: 3 * (tokens - 1)].decode(errors="ignore") + "…" if tokens > 10 else ""


@dataclass
class _Room:
    """Whoever takes first is served first, so the whole never passes the budget."""

    budget: int
    spent: int = _JOINS

    def left(self, share: float = 1) -> int:
        return min(int(self.budget * share), self.budget - self.spent)

    def text(self, text: str, share: float = 1) -> str:
        self.spent += tokens_in(text := clipped(text.strip(), self.left(share)))
        return text

    def listed(self, title: str, lines: Iterable[str], share: float) -> str:
        """Whole lines, as many as fit. The first is cut short if need be."""
        kept = [title]
        for line in lines:
            if len(kept) == 1 or tokens_in("\n".join([*kept, line])) <= self.left(share):
                kept.append(line)
        return self.text("\n".join(kept), share) if kept[1:] else ""


@dataclass(frozen=True)
class Prompt:
    journal: Journal
    tools: Mapping[str, Tool]
    """Those that may be called now."""
    is_continuing: bool = False

    @cached_property
    def messages(self) -> tuple[Message, ...]:
        journal, transcript, room = self.journal, self.journal.transcript, _Room(budget_of(self.journal))
        card, settings, turn, say = journal.card, transcript.settings, transcript.last, self._say
        frame, form = room.text(say("frame")), room.text(self._form)
        words, stance = room.text(turn.words or say("go_on"), LINE_SHARE), room.text(self._stance)
        after = self._after(room)
        tools = room.listed(say("your_tools"), map(_signature, self._tools_by_relevance), 0.2)
        passages = (f"[{n}] {p.title}: {p.text}" for n, p in enumerate(turn.take.evidence, 1))
        lore = room.listed(say("records_for_a_story" if turn.is_story else "records"), passages, 0.22)
        kept = room.listed(say("you_remember"), self._recalled("pinned", "confirmed"), 0.3)
        own_frame = journal.expand(card.system_prompt)
        about = (own_frame, *map(journal.expand, (card.description, card.personality, card.scenario)))
        persona = room.text("\n".join(filter(None, about)), 0.35)
        note = room.text(journal.expand(f"{card.post_history_instructions}\n{settings.authors_note}"), 0.1)
        user = room.listed(say("about_the_user"), filter(None, [journal.expand(settings.user_persona)]), 0.1)
        lived = room.listed(say("you_lived"), self._recalled("lived"), 0.15)
        entries = room.listed(say("entries"), (firing.content for firing in turn.take.fired if firing.kept), 0.35)
        summary = room.listed(say("story_so_far"), filter(None, [transcript.summary.text * turn.is_story]), 0.15)
        history, is_whole = self._history(room)
        samples = (part.strip() for part in re.split("(?i)<start>", journal.expand(card.mes_example)))
        voice = room.listed(say("your_voice"), filter(None, samples), 0.12) if is_whole else ""
        now = (summary, entries, lived, kept, lore, stance, note and say("note", note=note), say("says", words=words))
        return _alternating(
            [
                Message("system", "\n\n".join(filter(None, (frame, persona, user, voice, tools, form)))),
                *([Message("user", say("begin"))] if history and history[0].role == "assistant" else []),
                *history,
                Message("user", "\n\n".join(filter(None, now))),
                *after,
            ]
        )

    @cached_property
    def schema(self) -> dict[str, Any]:
        calls = [
            record({"tool": one_of([name]), "arguments": _outline(tool.schema)}) for name, tool in self.tools.items()
        ]
        # Offered null, a small model always takes it.
        no_call = record({"tool": one_of([NO_TOOL])})
        fields: dict[str, Any] = {"call": {"anyOf": [no_call, *calls]}} if calls else {}
        fields["reply"] = {"type": "string"}
        return record(fields | ({"remember": {"type": "string", "maxLength": 120}} if self._may_nominate else {}))

    @property
    def _may_nominate(self) -> bool:
        transcript = self.journal.transcript
        return transcript.settings.memory and not (transcript.last.is_story or self.is_continuing)

    def _say(self, key: str, **blanks: object) -> str:
        return self.journal.phrase(key, char=self.journal.card.called, user=self.journal.user_name, **blanks)

    @property
    def _form(self) -> str:
        keys = ["form", *["form_call"] * bool(self.tools), "form_reply", *["form_remember"] * self._may_nominate]
        return "\n".join(map(self._say, keys))

    @property
    def _stance(self) -> str:
        transcript, rapport = self.journal.transcript, showing.rapport(self.journal)
        mode = "in_danger" if "danger" in transcript.last.cues else f"mode_{transcript.settings.mode}"
        is_first_round = self.tools and not transcript.last.take.tools
        turn = transcript.last
        is_unsourced = (turn.take.findings or showing.is_canon(turn)) and not (turn.take.evidence or turn.is_story)
        warning = "no_record" if showing.is_canon(turn) else "only_from_records" * has("facts", "question", turn.words)
        return self.journal.wording.sentences(
            self._say("stance", mood=rapport.mood_name, closeness=rapport.closeness),
            self._say(mode),
            self._say(warning) if is_unsourced and warning else "",
            self._say(f"length_{transcript.settings.length}"),
            self._say("call_or_not", tools=clipped(", ".join(self.tools), 50)) if is_first_round else "",
        )

    @property
    def _tools_by_relevance(self) -> list[Tool]:
        """In their own order if all fit, so that the prompt begins alike each turn."""
        tools, words = list(self.tools.values()), gist(self.journal.transcript.last.words)
        if sum(tokens_in(_signature(tool)) for tool in tools) < 0.18 * budget_of(self.journal):
            return tools
        return sorted(tools, key=lambda tool: -len(shared(words, _signature(tool))))

    def _recalled(self, *tiers: str) -> list[str]:
        recalled: list[Recalled] = showing.recalled(self.journal, self.journal.transcript.last.take)
        return [f"- {memory.text}" for memory in recalled if memory.tier in tiers]

    def _after(self, room: _Room) -> list[Message]:
        """Each call so far with its plain result, and the reply that is to go on."""
        take, after = self.journal.transcript.last.take, []
        for use in take.tools.values():
            call = json.dumps({"call": {"tool": use.tool, "arguments": arguments_of(use)}}, ensure_ascii=False)
            share = 0.2 / len(take.tools)
            after += [
                Message("assistant", room.text(call, share / 2)),
                Message("user", self._observed(use, room, share)),
            ]
        if self.is_continuing and take.reply:
            ending = clipped(take.reply.text[::-1], room.left(0.25))[::-1]
            after += [
                Message("assistant", room.text(self._as_reply(ending))),
                Message("user", room.text(self._say("go_on"))),
            ]
        return after

    def _observed(self, use: ToolUse, room: _Room, share: float) -> str:
        head = room.text(self._say("observed", tool=use.tool, status=self.journal.phrase(f"status_{use.status}")))
        return f"{head}\n{room.text(use.result, share)}".strip()

    def _history(self, room: _Room) -> tuple[list[Message], bool]:
        """The recent tier: the latest exchanges that fit, as they now stand, and whether those are all."""
        turns, fitting, left = self.journal.transcript.turns[:-1], list[list[Message]](), room.left()
        for turn in reversed(turns):
            lines = self._lines_of(turn)
            left -= sum(tokens_in(line.content) + 1 for line in lines)
            if left < 0 and fitting:
                break
            fitting.append(lines)
        if len(fitting) > 2 * STRIDE:
            del fitting[len(fitting) - (len(fitting) - len(turns)) % STRIDE :]
        newest_first = [line for lines in fitting for line in reversed(lines)]
        room.spent += len(newest_first)
        kept = [Message(line.role, text) for line in newest_first if (text := room.text(line.content))]
        return kept[::-1], len(fitting) == len(turns)

    def _lines_of(self, turn: Turn) -> list[Message]:
        said, reply = turn.words, showing.reply_of(turn)
        return [*[Message("user", said)] * bool(said), *[Message("assistant", self._as_reply(reply))] * bool(reply)]

    def _as_reply(self, text: str) -> str:
        no_call = {"call": {"tool": NO_TOOL}} if self.tools else {}
        return json.dumps({**no_call, "reply": MARK.sub("", text)}, ensure_ascii=False)


def _alternating(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Some chat templates refuse two messages of one role in a row."""
    runs = groupby(messages, key=lambda message: message.role)
    return tuple(Message(role, "\n".join(message.content for message in run)) for role, run in runs)


def _signature(tool: Tool) -> str:
    fields = _outline(tool.schema).get("properties", {})
    arguments = (f"{name}: {'|'.join(map(str, f.get('enum', [f.get('type', 'any')])))}" for name, f in fields.items())
    return f"- {tool.name}({', '.join(arguments)}) {' '.join(tool.about.split())[:160]}"


def _outline(schema: Any) -> dict[str, Any]:
    """Types alone, since servers choke on references and patterns. The tool itself checks the rest."""
    if not isinstance(schema, Mapping):
        return {}
    outline = {key: schema[key] for key in ("type", "enum", "required") if schema.get(key)}
    if "items" in schema:
        outline["items"] = _outline(schema["items"])
    if isinstance(fields := schema.get("properties"), Mapping):
        outline |= {
            "properties": {name: _outline(part) for name, part in fields.items()},
            "additionalProperties": False,
        }
    return outline
