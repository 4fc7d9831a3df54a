"""Creates, opens and locks the SQLite file."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from rashomon.core.errors import BadInput

FORMAT = 1
APPLICATION_ID = 0x52534D4E  # "RSMN"


class Database:
    """One connection, shared under a lock with the threads that store model replies."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None, writer: ExitStack | None = None) -> None:
        self._connection, self.path, self._writer = connection, path, writer
        self._turn = threading.RLock()

    @classmethod
    def create(cls, path: Path | None, fill: Callable[[Database], None]) -> Self:
        """The file appears whole or not at all. With no path, the database is in memory."""
        if path is None:
            return cls._filled(":memory:", fill)
        with _explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            _refuse_to_overwrite(path)
            with _locked(path):
                _refuse_to_overwrite(path)
                draft = _beside(path, ".new")
                # The journal of a deleted save would otherwise be played into this one.
                for leftover in (draft, _beside(path, "-wal"), _beside(path, "-shm")):
                    leftover.unlink(missing_ok=True)
                try:
                    cls._filled(draft, fill).close()
                    draft.rename(path)
                finally:
                    draft.unlink(missing_ok=True)
        return cls.open(path, write=True)

    @classmethod
    def open(cls, path: Path, *, write: bool) -> Self:
        if not path.is_file():
            raise BadInput(f"There is no save at {path}.")
        with _explained(path):
            uri = path.resolve().as_uri()
            with closing(_connect(f"{uri}?mode=ro")) as probe:
                _check_format(probe, path)
            if not write:
                return cls(_connect(f"{uri}?mode=ro"), path)
            with ExitStack() as writer:
                writer.enter_context(_locked(path))
                connection = _connect(uri)
                connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON")
                return cls(connection, path, writer.pop_all())

    @classmethod
    def _filled(cls, target: Path | str, fill: Callable[[Database], None]) -> Self:
        connection = _connect(target.resolve().as_uri() if isinstance(target, Path) else target)
        schema = (files("rashomon.store") / "schema.sql").read_text(encoding="utf-8")
        header = f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={FORMAT};"
        connection.executescript(f"PRAGMA journal_mode=MEMORY; BEGIN; {header} {schema} COMMIT;")
        database = cls(connection, None)
        try:
            fill(database)
        except BaseException:
            connection.close()
            raise
        return database

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        with self._turn, _explained(self.path):
            return self._connection.execute(sql, parameters).fetchall()

    def insert(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            with self._turn:
                self._connection.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._turn, _explained(self.path), self._connection:
            self._connection.execute("BEGIN")
            yield

    @contextmanager
    def reading(self, other: Database) -> Iterator[None]:
        """Meanwhile the other's tables are here too, under the name `source`."""
        self.rows("ATTACH ? AS source", f"{other.path.resolve().as_uri()}?mode=ro" if other.path else ":memory:")
        if other.path is None:
            with other._turn:
                self._connection.deserialize(other._connection.serialize(), name="source")
        yield
        self.rows("DETACH source")

    def scrub(self) -> None:
        """Leave no deleted byte in the file or its journal."""
        self.rows("VACUUM")
        if self.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
            raise BadInput(f"Another program is reading {self.path}, so its journal still holds the text. Erase again.")

    def close(self) -> None:
        with self._turn:
            if self._writer:
                # At rest a save is one file. While a reader holds it open, the journal has to stay.
                with suppress(sqlite3.OperationalError):
                    self._connection.executescript("PRAGMA busy_timeout=0; PRAGMA journal_mode=DELETE")
            self._connection.close()
            if self._writer:
                self._writer.close()
                self._writer = None


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA trusted_schema=OFF")
    return connection


def _check_format(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise BadInput(f"{path} is not a Rashomon save.")
    if (version := connection.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
        raise BadInput(f"{path} is in save format {version}, and this version reads up to {FORMAT}. Upgrade Rashomon.")


def _refuse_to_overwrite(path: Path) -> None:
    if path.exists():
        raise BadInput(f"{path} already exists, and a save is never overwritten. Resume it, or choose another name.")


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = _beside(path.resolve(), ".lock")
    with FileLock(lock, timeout=0, thread_local=False):
        try:
            yield
        finally:
            # Removed while still held: filelock refuses a lock on a file that has been unlinked.
            with suppress(OSError):
                lock.unlink()


@contextmanager
def _explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise BadInput(f"Another run is writing to {path}. Stop it first, or fork the save.") from None
    except (sqlite3.DatabaseError, OSError) as error:
        raise BadInput(f"Cannot use {path or 'this'} as a save: {error}.") from error
