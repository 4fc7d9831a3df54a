"""Turns a save into bytes and back, for a worker that shares no disk."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rashomon.store.database import Database


def packed(save: Path) -> bytes | None:
    """Whole, with what its journal holds, even while it is being played."""
    if not save.exists():
        return None
    with TemporaryDirectory() as folder, closing(Database.open(save, write=False)) as database:
        database.rows("VACUUM INTO ?", str(copy := Path(folder, save.name)))
        return copy.read_bytes()


def unpack(content: bytes | None, save: Path) -> None:
    if content:
        (draft := save.with_name(f"{save.name}.new")).write_bytes(content)
        for journal in ("-wal", "-shm"):
            save.with_name(save.name + journal).unlink(missing_ok=True)
        draft.replace(save)
