"""The events table: appends whole steps, reads them back, and hashes the story."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from typing import Any

from pydantic_core import from_json, to_json

from rashomon.core.errors import BadInput
from rashomon.core.events import Audience, Event, Timer
from rashomon.store.database import Database
from rashomon.store.texts import Texts

PAGE = 2000
LAST = 2**62


class Log:
    def __init__(self, database: Database, texts: Texts) -> None:
        self._database, self._texts = database, texts
        self.reopen()

    def reopen(self) -> None:
        self._chain = self._head()[2]

    @property
    def last_seq(self) -> int:
        return self._head()[0]

    @property
    def last_step(self) -> int:
        return self._head()[1]

    def step_of(self, seq: int) -> int:
        if not 1 <= seq <= self.last_seq:
            raise BadInput(f"There is no event {seq}. This save holds events 1 to {self.last_seq}.")
        return int(self._database.rows("SELECT step FROM events WHERE seq = ?", seq)[0][0])

    def end_of(self, step: int) -> int:
        """The number of that step's last event."""
        rows = self._database.rows("SELECT seq FROM events WHERE step = ? AND chain IS NOT NULL", step)
        return rows[0][0] if rows else 0

    def append(
        self, step: Sequence[Event], erasing: Sequence[str] = (), also: Callable[[], None] | None = None
    ) -> None:
        """Write one step in one transaction, with whatever `also` writes."""
        chain, rows = self._chain, []
        with self._database.transaction():
            for event in step:
                body = to_json((*event[4:10], event.salience))
                chain = _link(chain, event.time, event.type, body)
                hashes = {field: self._texts.put(text, event.step) for field, text in event.texts.items()}
                texts = to_json(hashes).decode() if hashes else None
                rows.append((*event[:4], body.decode(), texts, chain if event is step[-1] else None))
            self._database.insert("events", rows)
            if also:
                also()
            if erasing:
                self._texts.erase(erasing)
                self._database.rows("DELETE FROM snapshots")
                self._database.rows("DELETE FROM pages")
        self._chain = chain

    def read(self, after: int = 0, through: int = LAST, of_type: str | None = None) -> Iterator[Event]:
        for seq, step, time, type_, body, hashes, _ in self._rows(after, through, of_type):
            try:
                actor, place, data, audiences, changes, timers, salience = from_json(body)
                yield Event(
                    *(seq, step, time, type_, actor, place, data),
                    tuple(Audience(*audience) for audience in audiences),
                    changes,
                    tuple((key, timer and Timer(*timer)) for key, timer in timers),
                    self._words(hashes),
                    salience,
                )
            except (ValueError, TypeError) as error:
                raise BadInput(f"The save is damaged: event {seq} cannot be read.") from error

    def hashes_in(self, seq: int) -> list[str]:
        self.step_of(seq)
        return [hash_ for row in self._rows(seq - 1, seq, None) for hash_ in from_json(row[5] or "{}").values()]

    def digest(self, step: int) -> str:
        """Hashes the events and their words. Salts, pauses, retries and costs are no part of the story."""
        last = self.end_of(step)
        story = sha256(self._database.rows("SELECT chain FROM events WHERE seq = ?", last)[0][0])
        for words in self._database.rows(
            """SELECT seq, field.key, text FROM events, json_each(events.texts) AS field
               JOIN texts ON hash = field.value WHERE events.texts IS NOT NULL AND seq <= ? ORDER BY seq, field.key""",
            last,
        ):
            story.update(to_json(words))
        return story.hexdigest()

    def verify(self) -> None:
        chain = b""
        for expected, (seq, _, time, type_, body, _, stored) in enumerate(self._rows(0, LAST, None), 1):
            chain = _link(chain, time, type_, body.encode())
            if seq != expected or stored not in (None, chain):
                raise BadInput(f"The save is damaged or was edited: the log does not match its hashes at event {seq}.")
        if not self._texts.all_match_their_hashes():
            raise BadInput("The save is damaged or was edited: some words do not match their hashes.")

    def _head(self) -> tuple[int, int, bytes]:
        rows = self._database.rows("SELECT seq, step, chain FROM events ORDER BY seq DESC LIMIT 1")
        if rows and rows[0][2] is None:
            raise BadInput("The save is damaged or was edited: its last step is not whole.")
        return rows[0] if rows else (0, 0, b"")

    def _rows(self, after: int, through: int, of_type: str | None) -> Iterator[Any]:
        query = "SELECT * FROM events WHERE seq > ? AND seq <= ? AND type = coalesce(?, type) ORDER BY seq LIMIT ?"
        while rows := self._database.rows(query, after, through, of_type, PAGE):
            yield from rows
            after = rows[-1][0]

    def _words(self, hashes: str | None) -> dict[str, str]:
        if hashes is None:
            return {}
        found = ((field, self._texts.get(hash_)) for field, hash_ in from_json(hashes).items())
        return {field: text for field, text in found if text is not None}


def _link(chain: bytes, time: int, type_: str, body: bytes) -> bytes:
    return sha256(chain + f"{time} {type_} ".encode() + body).digest()
