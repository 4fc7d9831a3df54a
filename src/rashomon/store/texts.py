"""Free text, kept beside the log under salted hashes so that it can be erased."""

import json
import secrets
from collections.abc import Iterable
from hashlib import sha256

from rashomon.store.database import Database

SHORTEST_QUOTE = 4
"""Anything shorter turns up in other texts by chance."""


def salted_hash(salt: str, text: str) -> str:
    return sha256(f"{salt}{text}".encode()).hexdigest()[:32]


class Texts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, text: str, step: int) -> str:
        salt = secrets.token_hex(16)
        hash_ = salted_hash(salt, text)
        self._database.insert("texts", [(hash_, step, salt, text)])
        return hash_

    def get(self, hash_: str) -> str | None:
        """None once it has been erased."""
        rows = self._database.rows("SELECT text FROM texts WHERE hash = ?", hash_)
        return rows[0][0] if rows else None

    def with_quotations(self, hashes: Iterable[str]) -> set[str]:
        """These texts, every prompt, reply and later line that quotes one, and the replies to those prompts."""
        found = set(hashes)
        for hash_ in list(found):
            for step, text in self._database.rows(
                "SELECT step, text FROM texts WHERE hash = ? AND text NOT NULL", hash_
            ):
                # Prompts and replies hold the text as JSON, and the reply came before the words were spoken.
                for spelling in {text, json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1]}:
                    quoting = self._database.rows(
                        """SELECT hash FROM texts WHERE instr(text, ?) AND ((step >= ? AND ?)
                               OR hash IN (SELECT prompt FROM requests) OR hash IN (SELECT reply FROM requests))""",
                        *(spelling, step, len(text) >= SHORTEST_QUOTE),
                    )
                    found.update(row[0] for row in quoting)
        # A reply may put what its prompt quoted in other words.
        answered = self._database.rows("SELECT prompt, reply FROM requests WHERE reply NOT NULL")
        return found | {reply for prompt, reply in answered if prompt in found}

    def erase(self, hashes: Iterable[str]) -> None:
        for hash_ in hashes:
            self._database.rows("UPDATE texts SET salt = NULL, text = NULL WHERE hash = ?", hash_)

    def all_match_their_hashes(self) -> bool:
        rows = self._database.rows("SELECT hash, salt, text FROM texts WHERE text IS NOT NULL")
        return all(salted_hash(salt, text) == hash_ for hash_, salt, text in rows)
