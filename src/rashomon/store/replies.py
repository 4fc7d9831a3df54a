"""The model client's ledger: each request as asked, each reply before it is used, and what they cost."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from rashomon.llm import Call, Message, Reply, Request
from rashomon.store.database import Database
from rashomon.store.texts import Texts


class Transcript(NamedTuple):
    call: Call
    messages: list[Message] | None
    """None once they have been erased."""
    reply: str | None
    reply_is_erased: bool
    """Where there is no reply and none was erased, none came, or it was of no use and was discarded."""


class Replies:
    def __init__(self, database: Database, texts: Texts) -> None:
        self._database, self._texts = database, texts

    def stored_reply(self, key: str) -> Reply | None:
        rows = self._database.rows(
            "SELECT text, finish FROM requests JOIN texts ON hash = reply WHERE key = ? AND text IS NOT NULL", key
        )
        return Reply(*rows[0]) if rows else None

    def record_request(self, request: Request) -> None:
        with self._database.transaction():
            step = self._step()
            prompt = self._texts.put(to_json({"messages": request.messages, "schema": request.schema}).decode(), step)
            self._database.rows("REPLACE INTO requests VALUES (?, ?, ?, NULL, NULL)", request.key, step, prompt)

    def record_call(self, key: str, call: Call, reply: Reply | None) -> None:
        with self._database.transaction():
            step = self._database.rows("SELECT step FROM requests WHERE key = ?", key)[0][0]
            self._database.insert("calls", [(key, step, *astuple(call))])
            if reply is not None:
                text = self._texts.put(reply.text, step)
                self._database.rows("UPDATE requests SET reply = ?, finish = ? WHERE key = ?", text, reply.finish, key)

    def record_answer(self, key: str, text: str) -> None:
        """A person's, given before it falls due. It is kept as a reply is, and costs nothing."""
        with self._database.transaction():
            step = self._step()
            answer = self._texts.put(text, step)
            self._database.rows("REPLACE INTO requests VALUES (?, ?, ?, ?, 'stop')", key, step, answer, answer)

    def calls(self) -> list[Call]:
        rows = self._database.rows("SELECT * FROM calls ORDER BY rowid")
        return [_call(row[2:]) for row in rows]

    def last_decision(self, who: str, step: int) -> Transcript | None:
        """The latest call, by the end of that step, in which a model decided for the character."""
        decisions = "character = ? AND calls.step <= ? AND purpose IN ('talk', 'planning')"
        return next(self._transcripts(f"{decisions} ORDER BY calls.rowid DESC LIMIT 1", who, step), None)

    def under(self, prefix: str) -> list[Transcript]:
        """The answered calls whose keys begin so."""
        return list(self._transcripts("instr(key, ?) = 1 AND answered ORDER BY calls.rowid", prefix))

    def hashes_since(self, step: int) -> list[str]:
        """Of every prompt and reply from that step on, those of requests that were asked again included."""
        rows = self._database.rows(
            """SELECT hash FROM texts WHERE step >= ? AND text NOT NULL
               EXCEPT SELECT field.value FROM events, json_each(events.texts) AS field WHERE events.texts NOT NULL""",
            step,
        )
        return [row[0] for row in rows]

    def discard(self, keys: Iterable[str]) -> None:
        """Have these requests asked afresh. Their calls stay on the meter."""
        with self._database.transaction():
            for key in keys:
                self._database.rows("DELETE FROM texts WHERE hash = (SELECT reply FROM requests WHERE key = ?)", key)

    def _transcripts(self, where: str, *parameters: object) -> Iterator[Transcript]:
        for prompt, reply, is_stored, _, _, *call in self._database.rows(
            f"""SELECT asked.text, said.text, said.hash, calls.* FROM calls JOIN requests USING (key)
                LEFT JOIN texts AS asked ON asked.hash = prompt LEFT JOIN texts AS said ON said.hash = reply
                WHERE {where}""",
            *parameters,
        ):
            messages = [Message(**message) for message in from_json(prompt)["messages"]] if prompt else None
            yield Transcript(_call(call), messages, reply, bool(is_stored) and reply is None)

    def _step(self) -> int:
        return int(self._database.rows("SELECT step FROM events ORDER BY seq DESC LIMIT 1")[0][0])


def _call(row: Sequence[Any]) -> Call:
    return replace(Call(*row), answered=bool(row[-1]))
