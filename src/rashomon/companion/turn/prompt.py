"""Words a turn for the model. What changes least comes first, and each part has a share of a fixed budget."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from rashomon.companion import showing
from rashomon.companion.journal import Journal
from rashomon.companion.patterns import gist, has, shared
from rashomon.companion.records import Length, Recalled
from rashomon.companion.tools.tool import Tool
from rashomon.companion.transcript import Turn, arguments_of
from rashomon.companion.turn.answering import NO_TOOL
from rashomon.companion.turn.fitting import Part, clipped, fitted
from rashomon.core.wording import tokens_in
from rashomon.llm import Message
from rashomon.minds.prompt import PROMPT_TOKENS, one_of, record

REPLY_TOKENS: dict[Length, int] = {"short": 200, "medium": 400, "long": 900}
LINE_SHARE = 0.4
"""Of the budget, the most that one line of the user's may take."""
TALK_SHARE = 0.2
"""And what is held for the recent talk, which also has whatever the rest leaves."""
STRIDE = 4
"""The talk sheds its oldest exchanges in strides, so that successive prompts begin alike and can be cached."""
MARK = re.compile(r" ?\[(\d+)\]")
_KEPT = ("type", "enum", "required", "minimum", "maximum", "default")
_JOINS = 80
"""Tokens set aside for what stands between the parts."""


def budget_of(journal: Journal) -> int:
    return journal.transcript.settings.context or PROMPT_TOKENS[journal.lang]


@dataclass(frozen=True)
class Prompt:
    journal: Journal
    tools: Mapping[str, Tool]
    """Those that may be called now."""
    is_continuing: bool = False

    @cached_property
    def messages(self) -> tuple[Message, ...]:
        part, say, take = self._fitted, self._say, self.journal.transcript.last.take
        history, is_whole = self._history(budget_of(self.journal) - self._spent)
        left = budget_of(self.journal) - self._spent - sum(tokens_in(line.content) + 1 for line in history)
        samples = filter(
            None, map(str.strip, re.split("(?i)<start>", self.journal.expand(self.journal.card.mes_example)))
        )
        voice = Part(list(samples), 1, say("your_voice")).within(left - 1) if is_whole else ""
        system = (self._frame, *(part[name] for name in ("system", "description", "personality", "scenario", "user")))
        now = (part[name] for name in ("summary", "entries", "lived", "memories", "lore"))
        after = [
            message
            for use in take.tools.values()
            for message in (Message("assistant", part[f"call {use.id}"]), Message("user", part[f"result {use.id}"]))
        ]
        if take.tools and not self.is_continuing:
            after.append(Message("user", self._reminder))
        if self.is_continuing:
            after += [Message("assistant", part["reply"]), Message("user", say("go_on"))]
        last = (*now, self._stance, part["instructions"], part["note"], self._words)
        return _alternating(
            [
                Message("system", "\n\n".join(filter(None, (*system, voice, part["tools"], self._form)))),
                *([Message("user", say("begin"))] if history and history[0].role == "assistant" else []),
                *history,
                Message("user", "\n\n".join(filter(None, last))),
                *after,
            ]
        )

    @property
    def cut(self) -> list[str]:
        """The kinds of part that did not fit whole."""
        parts = self._parts.items()
        return list(dict.fromkeys(name.split()[0] for name, part in parts if self._fitted[name] != part.whole))

    @cached_property
    def _parts(self) -> dict[str, Part]:
        journal, transcript, say = self.journal, self.journal.transcript, self._say
        card, settings, turn, take = journal.card, transcript.settings, transcript.last, transcript.last.take
        passages = [f"[{n}] {passage.title}: {passage.text}" for n, passage in enumerate(take.evidence, 1)]

        def written(text: str, weight: float, title: str = "") -> Part:
            return Part([*filter(None, [journal.expand(text).strip()])], weight, title and say(title))

        parts = {
            "system": written(card.system_prompt, 1),
            "description": written(card.description, 3),
            "personality": written(card.personality, 1),
            "scenario": written(card.scenario, 1),
            "instructions": written(card.post_history_instructions, 1),
            "user": written(settings.user_persona, 1, "about_the_user"),
            "note": written(settings.authors_note, 1, "note"),
            "summary": written(transcript.summary.text * turn.is_story, 2, "story_so_far"),
            "tools": Part(list(map(_signature, self._tools_by_relevance)), 3, say("your_tools")),
            "lore": Part(passages, 3, say("records_for_a_story" if turn.is_story else "records")),
            "memories": Part(self._recalled("pinned", "confirmed"), 6, say("you_remember")),
            "lived": Part(self._recalled("lived"), 2, say("you_lived")),
            "entries": Part([firing.content for firing in take.fired if firing.kept], 3, say("entries")),
        }
        for use in take.tools.values():
            call = json.dumps({"call": {"tool": use.tool, "arguments": arguments_of(use)}}, ensure_ascii=False)
            outcome = say("observed", tool=use.tool, status=journal.phrase(f"status_{use.status}"))
            parts[f"call {use.id}"] = Part([call], 1)
            parts[f"result {use.id}"] = Part([f"{outcome}\n{use.result}".strip()], 3)
        if self.is_continuing:
            ending = clipped(showing.reply_of(turn)[::-1], budget_of(journal) // 5)[::-1]
            parts["reply"] = Part([self._as_reply(ending)], 9)
        return parts

    @cached_property
    def _fitted(self) -> dict[str, str]:
        budget = budget_of(self.journal)
        talk = sum(tokens_in(line.content) + 1 for line in self._history(int(TALK_SHARE * budget))[0])
        return fitted(self._parts, budget - self._fixed - talk)

    @cached_property
    def _fixed(self) -> int:
        return _JOINS + sum(map(tokens_in, (self._frame, self._form, self._stance, self._words, self._reminder)))

    @property
    def _spent(self) -> int:
        return self._fixed + sum(map(tokens_in, self._fitted.values()))

    @property
    def _frame(self) -> str:
        return self._say("frame")

    @property
    def _reminder(self) -> str:
        turn = self.journal.transcript.last
        return self._say("now_reply", words=clipped(turn.words, 40)) if turn.take.tools else ""

    @property
    def _words(self) -> str:
        words = self.journal.transcript.last.words or self._say("go_on")
        return self._say("says", words=clipped(words, int(LINE_SHARE * budget_of(self.journal))))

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

    def _history(self, tokens: int) -> tuple[list[Message], bool]:
        """The recent tier: the latest exchanges that fit, as they now stand, and whether those are all."""
        turns, fitting, left = self.journal.transcript.turns[:-1], list[list[Message]](), tokens
        for lines in map(self._lines_of, reversed(turns)):
            if (left := left - sum(tokens_in(line.content) + 1 for line in lines)) < 0:
                cut = (Message(line.role, clipped(line.content, tokens // len(lines) - 1)) for line in lines)
                fitting = fitting or [[line for line in cut if line.content]]
                break
            fitting.append(lines)
        if len(fitting) > 2 * STRIDE:
            del fitting[len(fitting) - (len(fitting) - len(turns)) % STRIDE :]
        return [line for lines in reversed(fitting) for line in lines], left >= 0

    def _lines_of(self, turn: Turn) -> list[Message]:
        """A model would take what was said offline for its own voice, and go on saying it."""
        said, is_offline = (
            turn.words,
            turn.take.reply and turn.take.reply.by == "offline" and not turn.take.reply.is_edited,
        )
        reply = "" if is_offline else showing.reply_of(turn)
        return [*[Message("user", said)] * bool(said), *[Message("assistant", self._as_reply(reply))] * bool(reply)]

    def _as_reply(self, text: str) -> str:
        no_call = {"call": {"tool": NO_TOOL}} if self.tools else {}
        return json.dumps({**no_call, "reply": MARK.sub("", text)}, ensure_ascii=False)


def _alternating(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Some chat templates refuse two messages of one role in a row."""
    runs = groupby(messages, key=lambda message: message.role)
    return tuple(Message(role, "\n".join(message.content for message in run)) for role, run in runs)


def _signature(tool: Tool) -> str:
    arguments = (
        f"{name}: {'|'.join(map(str, field.get('enum', [field.get('type', 'any')])))}"
        + (f" = {json.dumps(field['default'], ensure_ascii=False)}" if "default" in field else "")
        for name, field in _outline(tool.schema).get("properties", {}).items()
    )
    return f"- {tool.name}({', '.join(arguments)}) {' '.join(tool.about.split())[:160]}"


def _outline(schema: Any) -> dict[str, Any]:
    """Types and bounds alone, since servers choke on references and patterns. The tool itself checks the rest."""
    if not isinstance(schema, Mapping):
        return {}
    outline = {key: schema[key] for key in _KEPT if schema.get(key) not in (None, [])}
    if "items" in schema:
        outline["items"] = _outline(schema["items"])
    if isinstance(fields := schema.get("properties"), Mapping):
        outline |= {
            "properties": {name: _outline(part) for name, part in fields.items()},
            "additionalProperties": False,
        }
    return outline
