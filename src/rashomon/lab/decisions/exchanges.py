"""Finds the prompts and replies that belong to one decision."""

from collections import defaultdict, deque
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from pydantic_core import from_json

from rashomon.core.view import View
from rashomon.lab.results.played import DECIDING
from rashomon.llm import Client, Message, Reply, Request
from rashomon.minds.asking import Asker
from rashomon.store.file import SaveFile

MOST_ABANDONED = 4


class Question(NamedTuple):
    """A character's turn to decide."""

    view: View
    step: int
    returns: int
    """How often the story had gone back."""


@dataclass(frozen=True)
class Exchange:
    key: str
    model: str
    messages: tuple[Message, ...] | None
    schema: dict[str, Any] | None
    reply: str | None
    is_erased: bool

    def answers(self, question: Question) -> bool:
        asker = Asker(cast(Client, _Silent()), question.view, question.returns)
        asker.ask("", self.messages or (), self.schema or {})
        return self.key in asker.keys


class _Silent:
    """Lets an `Asker` work out a request's key."""

    def complete(self, request: Request) -> Reply:
        return Reply("", "")


class Exchanges:
    """To be asked in the order of the log. It reads each text only when it is wanted."""

    def __init__(self, file: SaveFile) -> None:
        self._file = file
        self._waiting: defaultdict[str, deque[list[Any]]] = defaultdict(deque)
        self._abandoned: defaultdict[str, deque[Question]] = defaultdict(lambda: deque(maxlen=MOST_ABANDONED))
        for who, *request in file.database.rows(
            """SELECT character, requests.step, key, model, prompt, reply, max(calls.rowid) AS latest
               FROM calls JOIN requests USING (key) WHERE answered AND purpose IN (?, ?)
               GROUP BY key ORDER BY requests.step, latest""",
            *DECIDING,
        ):
            self._waiting[who].append(request[:-1])

    def abandon(self, question: Question) -> None:
        """It was cut short. Its request may yet be stored, in the time of the character's next question."""
        self._abandoned[question.view.me].append(question)

    def of(self, question: Question, settled: int) -> list[Exchange]:
        """In the order that they were answered. `settled` is the step of the decision."""
        waiting, found = self._waiting[question.view.me], []
        while waiting and waiting[0][0] < settled:
            step, *request = waiting.popleft()
            if step >= question.step:
                found.append(self._read(*request))
        # A key is certain, but one that was made under other dice or by another version matches nothing.
        if any(exchange.answers(question) for exchange in found):
            return [exchange for exchange in found if exchange.messages is None or exchange.answers(question)]
        return [exchange for exchange in found if not any(map(exchange.answers, self._abandoned[question.view.me]))]

    def _read(self, key: str, model: str, prompt: str, reply: str | None) -> Exchange:
        asked = from_json(self._file.texts.get(prompt) or "{}")
        # A reply of no use is deleted when a run pauses, while an erased one leaves a blank.
        said = [row[0] for row in self._file.database.rows("SELECT text FROM texts WHERE hash = ?", reply)]
        messages = tuple(Message(**message) for message in asked["messages"]) if asked else None
        return Exchange(key, model, messages, asked.get("schema"), said[0] if said else None, not asked or None in said)
