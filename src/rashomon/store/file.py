"""A save file: its settings and scenario, and the tables that the other modules keep."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

from pydantic_core import from_json, to_json

from rashomon.core.events import Value
from rashomon.store.database import Database
from rashomon.store.log import Log
from rashomon.store.replies import Replies
from rashomon.store.texts import Texts


class SaveFile:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.texts = Texts(database)
        self.log = Log(database, self.texts)
        self.replies = Replies(database, self.texts)

    @classmethod
    def open(cls, path: Path, *, write: bool) -> Self:
        return cls(Database.open(path, write=write))

    def settings(self) -> dict[str, Value]:
        return {key: from_json(value) for key, value in self.database.rows("SELECT * FROM settings")}

    def set(self, settings: Mapping[str, Value]) -> None:
        for key, value in settings.items():
            self.database.rows("REPLACE INTO settings VALUES (?, ?)", key, to_json(value).decode())

    def scenarios(self, after: int = 0) -> dict[int, str]:
        """Each resolved scenario, by the step from which it holds."""
        query = "SELECT from_step, resolved FROM scenarios WHERE from_step > ? ORDER BY from_step"
        return dict(self.database.rows(query, after))

    def scenario_files(self) -> dict[str, str]:
        return dict(from_json(self.database.rows("SELECT files FROM scenarios ORDER BY from_step DESC")[0][0]))

    def add_scenario(self, from_step: int, resolved: str, files: Mapping[str, str]) -> None:
        self.database.insert("scenarios", [(from_step, resolved, to_json(files).decode())])

    def copy_into(self, target: Database, step: int) -> None:
        """Copy everything up to the end of a step."""
        with target.reading(self.database), target.transaction():
            target.rows("INSERT INTO settings SELECT * FROM source.settings")
            target.rows("INSERT INTO scenarios SELECT * FROM source.scenarios WHERE from_step <= ?", step)
            target.rows("INSERT INTO events SELECT * FROM source.events WHERE seq <= ?", self.log.end_of(step))
            for table in ("texts", "requests", "calls", "pages", "snapshots"):
                target.rows(f"INSERT INTO {table} SELECT * FROM source.{table} WHERE step <= ? ORDER BY rowid", step)
