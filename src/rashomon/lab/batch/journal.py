"""The folder of a batch: which batch it holds, and the runs that have finished."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.lab.batch.rows import Row
from rashomon.lab.results.folder import LINES, PLAN, records_in
from rashomon.lab.results.trials import PLAYED_OUT
from rashomon.runtime.home import SUFFIX
from rashomon.runtime.stored import Outcome

_ONLY_NAMES = ("scenario", "forked_from")
"""A file may be moved or spelt another way. The fingerprints hold what is in it."""
_LAST_WORKERS = 2
"""Seconds for which those of a killed batch may still hold its lock."""


@dataclass(frozen=True)
class Journal:
    folder: Path
    description: Mapping[str, Value]

    @property
    def account(self) -> Path:
        return self.folder / "spent.log"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """For writing, by one process at a time."""
        lock = FileLock(self.folder / "batch.lock", timeout=_LAST_WORKERS, thread_local=False)
        with self._explained():
            self._refuse_another()
            self.folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        try:
            with self._explained():
                self._refuse_another()
                self._prepare()
            yield
        finally:
            with suppress(OSError):
                Path(lock.lock_file).unlink()
            lock.release()

    def finished(self) -> dict[tuple[str, int], Row]:
        """By the key of the condition, and the seed."""
        with self._explained():
            self._refuse_another()
        records = records_in(self.folder) if (self.folder / LINES).exists() else []
        latest = {(key_of(record["parameters"]), record["seed"]): record for record in records}
        outcomes = TypeAdapter(Outcome) if latest else None
        return {
            key: Row(line["parameters"], outcomes.validate_python(line), self.folder / Path(line["save"]).name)
            for key, line in latest.items()
            if outcomes and line["status"] in PLAYED_OUT
        }

    def add(self, row: Row) -> None:
        with self._explained(), (self.folder / LINES).open("a", encoding="utf-8") as lines:
            lines.write(json.dumps(row.record()) + "\n")

    def _prepare(self) -> None:
        if not (self.folder / PLAN).exists():
            draft = self.folder / f"{PLAN}.new"
            draft.write_text(json.dumps(self.description, ensure_ascii=False), encoding="utf-8")
            draft.replace(self.folder / PLAN)
        with (self.folder / LINES).open("a+b") as lines:
            lines.seek(0)
            lines.truncate(lines.read().rfind(b"\n") + 1)  # a kill may have torn the last line

    def _refuse_another(self) -> None:
        if not (plan := self.folder / PLAN).exists():
            if (self.folder / LINES).exists() or any(self.folder.glob(f"*{SUFFIX}")):
                raise BadInput(f"{self.folder} holds runs of no batch. Choose another folder.")
            return
        try:
            held = dict(json.loads(plan.read_text(encoding="utf-8-sig")))
        except ValueError, TypeError:
            raise BadInput(f"{plan} is damaged. Restore it, or choose another folder.") from None
        # Compared as text, since the order of the varied keys numbers the saves.
        if changed := [
            key.replace("_", " ")
            for key, value in self.description.items()
            if key not in _ONLY_NAMES and json.dumps(value) != json.dumps(held.get(key))
        ]:
            raise BadInput(
                f"{self.folder} holds a different batch, of {held.get('scenario')}. "
                f"These differ: {', '.join(changed)}. Give the same command to resume it, or choose another folder."
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise BadInput(f"Another process is playing the batch in {self.folder}. Stop it first.") from None
        except OSError as error:
            raise BadInput(f"Cannot keep a batch in {self.folder}: {error.strerror}. Choose another folder.") from None


def key_of(varied: Mapping[str, Value]) -> str:
    return json.dumps(varied, sort_keys=True)
