"""Holds a model's words against what its character has a source for."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rashomon.guard import Flag, Sources, screen
from rashomon.llm import Message, Unreadable, read_object
from rashomon.minds import describing
from rashomon.minds.asking import Asker, tidy
from rashomon.minds.prompt import Prompt, one_of, record

SEARCH_TOKENS = 400
_VERDICTS: tuple[Any, ...] = ("person", "place", "object", "happening", "private")
_FINE = "fine"


@dataclass(frozen=True)
class Guard:
    prompt: Prompt
    judge: Asker | None = None
    """A second model, which may flag what the screen passed, and clear anything but a person."""
    is_on: bool = True

    def spoken(self, line: str, claims: Collection[str] = (), thought: str = "") -> list[Flag]:
        if not self.is_on:
            return []
        view = self.prompt.view
        asserted = [view.wording.name(claim, speaker) for claim in claims for speaker in (None, view.me)]
        private = [secret for secret in (*view.brief.secrets, thought) if secret and secret not in asserted]
        flags, sources = self._screened(line, asserted, private, _VERDICTS)
        quoted = (secret for secret in private if secret != thought and secret.casefold() in line.casefold())
        flags = flags or [Flag("private", secret) for secret in quoted]
        if self.judge and not any(flag.kind == "person" for flag in flags):
            with suppress(Unreadable):
                return self._second_opinion(self.judge, line, sources)
        return flags

    def kept_inside(self, text: str, kinds: Collection[str] = _VERDICTS[:-1], also: Sequence[str] = ()) -> str:
        """A thought, an aim or an insight, or nothing if it invents. These may speak of secrets."""
        if not self.is_on:
            return text
        brief = self.prompt.view.brief
        return (
            ""
            if not text or self._screened(text, [*brief.secrets, brief.role, brief.goal, *also], (), kinds)[0]
            else text
        )

    def _screened(
        self, text: str, also: Sequence[str], private: Sequence[str], kinds: Collection[str]
    ) -> tuple[list[Flag], Sources]:
        """Against the prompt, and if that is not enough, against whatever older memories the words bring back."""
        view = self.prompt.view
        sources = Sources(self._names, [*self._open(self._statements), *also], private, view.wording.name(view.me))
        if flags := [flag for flag in screen(text, sources) if flag.kind in kinds]:
            older = self._open(memory.text for memory in view.memory.recall(text, SEARCH_TOKENS, only_relevant=True))
            sources = replace(sources, statements=[*sources.statements, *older])
            flags = [flag for flag in screen(text, sources) if flag.kind in kinds]
        return flags, sources

    def _open(self, statements: Iterable[str]) -> list[str]:
        """To remember a secret is no licence to tell it."""
        secrets = [secret.casefold() for secret in self.prompt.view.brief.secrets]
        return [line for line in statements if not any(secret in line.casefold() for secret in secrets)]

    @cached_property
    def _statements(self) -> list[str]:
        prompt, view = self.prompt, self.prompt.view
        persona = view.brief.persona
        for secret in view.brief.secrets:
            persona = persona.replace(view.wording.phrase("your_secret", secret=secret), "")
        return [
            *filter(None, (view.brief.premise, persona, view.brief.phase, *view.brief.body)),
            *describing.knowledge(view, without=("role", "team")),
            *prompt.judgements,
            *prompt.certainties,
            *prompt.earlier_loops,
            *(memory.text for memory in (*prompt.working, *prompt.recalled, *prompt.citable)),
            *(describing.aim(view, item) for item in view.inner.plan),
        ]

    @cached_property
    def _names(self) -> list[str]:
        view = self.prompt.view
        # An item that it has never come across is no more known to it than an invented one.
        known: Iterable[str] = (e for e, facts in view.facts.items() if facts.get("kind") != "item" or "place" in facts)
        targets = (target for offer in view.offers for target in offer.targets if target in view.wording.names)
        return [view.wording.name(entity) for entity in dict.fromkeys([*known, *targets, *view.inner.bonds])]

    def _second_opinion(self, judge: Asker, line: str, sources: Sources) -> list[Flag]:
        words = self.prompt.view.wording
        known, private = (
            "\n".join(f"- {s}" for s in part)
            for part in ([words.join(sources.names), *sources.statements], sources.private)
        )
        question = words.phrase("judge_question", known=known, private=private, name=sources.speaker, line=line)
        schema = record({"verdict": one_of([_FINE, *_VERDICTS]), "words": {"type": "string", "maxLength": 80}})
        messages = Message("system", words.phrase("judge_frame")), Message("user", question)
        answer = read_object(judge.ask("judge", messages, schema))
        if (verdict := answer.get("verdict")) not in (_FINE, *_VERDICTS):
            raise Unreadable("It has no verdict.")
        quoted = tidy(answer.get("words"), 80)
        return [] if verdict == _FINE else [Flag(verdict, quoted if quoted and quoted in line else line)]
