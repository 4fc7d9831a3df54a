"""Puts one character's questions to a model, under keys by which a stored reply is found again."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from rashomon.core.view import View
from rashomon.llm import Client, Message, Reply, Request, without_thoughts


@dataclass
class Asker:
    client: Client
    view: View
    returns: int = 0
    """How often the story has gone back. A moment that is lived again is asked again."""
    keys: list[str] = field(default_factory=list)

    def ask(self, purpose: str, messages: tuple[Message, ...], schema: dict[str, Any]) -> Reply:
        view = self.view
        # With its luck in the key, a fork under other dice asks again what was in flight at the cut.
        moment = view.me, view.clock, view.luck, self.returns
        self.keys.append(sha256(repr((*moment, messages, schema)).encode()).hexdigest())
        return self.client.complete(Request(self.keys[-1], purpose, view.me, messages, schema))


def objecting(messages: tuple[Message, ...], reply: Reply, objection: str) -> tuple[Message, ...]:
    return *messages, Message("assistant", without_thoughts(reply.text)[:300] or "…"), Message("user", objection)


def tidy(value: object, longest: int) -> str:
    return " ".join(without_thoughts(value).split())[:longest] if isinstance(value, str) else ""
