"""Interviews a character, with any model's calls on the run's meter and within its budget."""

from contextlib import closing
from copy import copy
from dataclasses import dataclass, replace

from rashomon.llm import Call, Client, Ledger, ModelOptions, Reply, Request
from rashomon.minds.asking import Asker
from rashomon.minds.interview import in_its_own_voice, in_plain_words
from rashomon.runtime.dossier.memories import MemoryStream
from rashomon.runtime.dossier.records import InterviewAnswer

INTERVIEW = "interview"


@dataclass(frozen=True)
class _OwnLine:
    """Books every call as an interview. It is still the model for talk that answers."""

    ledger: Ledger

    def stored_reply(self, key: str) -> Reply | None:
        return self.ledger.stored_reply(key)

    def record_request(self, request: Request) -> None:
        self.ledger.record_request(request)

    def record_call(self, key: str, call: Call, reply: Reply | None) -> None:
        self.ledger.record_call(key, replace(call, purpose=INTERVIEW), reply)

    def calls(self) -> list[Call]:
        return self.ledger.calls()


def plainly(stream: MemoryStream, question: str) -> InterviewAnswer:
    answer = in_plain_words(stream.view, question)
    return InterviewAnswer(answer.text, "built-in", list(map(stream.placed, answer.memories)))


def through(client: Client, stream: MemoryStream, question: str) -> InterviewAnswer:
    """Raises `Pause`. A budget holds only within one client, so while a model plays, give the run's."""
    twin = copy(client)  # it shares the client's gate, which holds the budget
    twin.ledger = _OwnLine(client.ledger)
    plain, voiced = plainly(stream, question), in_its_own_voice(Asker(twin, stream.view), question)
    return replace(plain, text=voiced.text, voice="fallback" if voiced.text == plain.text else "model")


def by_model(options: ModelOptions, ledger: Ledger, stream: MemoryStream, question: str) -> InterviewAnswer:
    """For a run in which no model plays. Raises `Pause`."""
    with closing(Client(options, ledger)) as client:
        return through(client, stream, question)
