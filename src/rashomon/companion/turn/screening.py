"""Holds a model's reply against the record: what was retrieved, what was run, and what it may never claim to be."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rashomon.companion import showing
from rashomon.companion.journal import Journal
from rashomon.companion.lore import Passage
from rashomon.companion.patterns import gist, has, pattern, sentences, shared
from rashomon.companion.records import ToolUse
from rashomon.companion.turn.prompt import MARK
from rashomon.companion.turn.toolbox import INWARD
from rashomon.recall.terms import fold

RECENT = 40
"""Exchanges in which "you told me" is looked for, besides the memories."""

_MADE_UP_RESULT = re.compile(
    r"(?:^|(?<=[.!?…。！？]))[ \t]*[\[<*]*(?:(Observation)|Tool[ _](?:result|response|output|call)|工具结果|工具返回)"
    r"[^\n:：>]{0,40}[:：>].*",
    re.IGNORECASE | re.MULTILINE,
)
_CITED = re.compile(r" ?[\[【]\^?(\d{1,3}(?: ?[,，] ?\d{1,3})*)[\]】]")
_MEMORY_MARK = re.compile(r" ?(?:\[m\d+\]|[\[【(（](?:[Mm]em|[Mm]emory|记忆)[ #:_-]*\d+[\]】)）])")
_WRITING = ("writes", "unknown")
_CODE = re.compile(r"(```.*?(?:```|\Z)|`[^`\n]+`)", re.DOTALL)
_SETTLED = re.compile(r".*[,.!?;:…，。！？；：\n]", re.DOTALL)


class Screened(NamedTuple):
    text: str
    dropped: list[str]
    """Why, for each part that was."""


@dataclass(frozen=True)
class Screen:
    journal: Journal
    _seen: dict[str, Screened] = field(default_factory=dict)
    """Sentences, which come again in each draft."""

    def draft(self, text: str) -> str:
        """Whole clauses only, so that nothing is shown before it has been screened."""
        return self.reply(settled[0]).text if (settled := _SETTLED.match(text)) else ""

    def reply(self, text: str) -> Screened:
        dropped: list[str] = []
        text = self._own_part(text)
        for result in _MADE_UP_RESULT.finditer(text):
            # "Observation:" is also how a critic begins. What follows a made-up result is built on it, and goes too.
            if not result[1] or has("replies", "tool_talk", result[0]) or self.journal.transcript.last.take.tools:
                text, dropped = text[: result.start()], ["result"]
                break
        kept: list[str] = []
        for at, part in enumerate(_CODE.split(text)):
            for screened in [Screened(part, [])] if at % 2 else map(self._sentence, sentences(part)):
                kept.append(screened.text)
                dropped += screened.dropped
        if "boundary" in dropped:
            kept = ["".join(kept).rstrip(), "\n\n", self.journal.phrase("what_i_am")]
        return Screened("".join(kept).strip(), list(dict.fromkeys(dropped)))

    def grounded(self, text: str) -> str | None:
        """An answer on canon, with a citation on what a passage bears out. None if it rests on nothing."""
        known = " ".join([self._turn_words, *(f"{passage.title} {passage.text}" for passage in self._evidence)])
        if any(number not in known for number in re.findall(r"\d+", MARK.sub("", text))):
            return None
        parts = sentences(text) if not MARK.search(text) else []
        for at, sentence in enumerate(parts):
            words = gist(sentence)
            news = words - shared(words, self._turn_words)
            borne_out = [len(shared(news, passage.text)) for passage in self._evidence]
            if news and 2 * max(borne_out, default=0) >= len(news):
                body = sentence.rstrip()
                parts[at] = f"{body} [{borne_out.index(max(borne_out)) + 1}]{sentence[len(body) :]}"
        text = "".join(parts) or text
        return text if MARK.search(text) or has("replies", "does_not_know", text) else None

    def _own_part(self, text: str) -> str:
        """Without a label before it, or lines written for the user."""
        text = re.sub(r"(?i)\{\{(?:user|char)\}\}", lambda macro: self.journal.expand(macro[0]), text)
        char, user = (re.escape(name) for name in (self.journal.card.called, self.journal.user_name))
        return re.split(rf"\n\s*{user}\s*[:：]", re.sub(rf"^(?:\s*{char}\s*[:：])+", "", text))[0]

    def _sentence(self, sentence: str) -> Screened:
        if sentence not in self._seen:
            fault = self._fault(sentence)
            self._seen[sentence] = Screened("\n" * sentence.count("\n"), [fault]) if fault else self._cited(sentence)
        return self._seen[sentence]

    def _cited(self, sentence: str) -> Screened:
        dropped = ["memory"] if _MEMORY_MARK.search(sentence) else []

        def checked(mark: re.Match[str]) -> str:
            words = gist(_CITED.sub("", sentence))
            numbers = [int(number) for number in re.findall(r"\d+", mark[1])]
            is_attached = mark.start() and re.match(r"[A-Za-z_]\[", sentence[mark.start() - 1 :])
            if 0 in numbers or (not self._evidence and (numbers[1:] or is_attached)):
                return mark[0]  # an index or a list
            cited = {n: self._evidence[n - 1] for n in numbers if 0 < n <= len(self._evidence)}
            valid = [n for n, passage in cited.items() if shared(words, f"{passage.title} {passage.text}")]
            dropped.extend(["citation"] * (len(valid) < len(numbers)))
            return "".join(f" [{number}]" for number in valid)

        return Screened(_CITED.sub(checked, _MEMORY_MARK.sub("", sentence)), dropped)

    def _fault(self, sentence: str) -> str | None:
        turn = self.journal.transcript.last
        if has("replies", "never", sentence):
            return "boundary"
        if turn.is_story:
            return None
        if has("replies", "never_outside_a_story", sentence):
            return "boundary"
        if has("replies", "claims_to_write", sentence) and not self._has_succeeded(lambda use: use.reach in _WRITING):
            return "result"
        if has("replies", "claims_to_look", sentence) and not self._has_succeeded(lambda use: use.tool not in INWARD):
            return "result"
        if recalls := pattern("replies", "recalls").search(folded := fold(sentence).strip()):
            claim = folded[recalls.end() :].lstrip(" ,:") or folded[: recalls.start()]
            recalled = gist(re.split(r"[,;:—，；]\s*(?=\w)", claim)[0])
            return "memory" if len(shared(recalled, self._heard)) * 2 < len(recalled) else None
        return None

    def _has_succeeded(self, counts: Callable[[ToolUse], bool]) -> bool:
        """Whether the latest such call did, in the last few turns."""
        turns = self.journal.transcript.turns[-4:]
        uses = [use for turn in turns for use in turn.take.tools.values() if counts(use)]
        return bool(uses) and uses[-1].status == "ok"

    @cached_property
    def _evidence(self) -> list[Passage]:
        return self.journal.transcript.last.take.evidence

    @property
    def _turn_words(self) -> str:
        return self.journal.transcript.last.words

    @cached_property
    def _heard(self) -> str:
        transcript = self.journal.transcript
        recalled = (memory.text for memory in showing.recalled(self.journal, transcript.last.take))
        return "\n".join([transcript.settings.user_persona, *recalled, *(t.words for t in transcript.turns[-RECENT:])])
