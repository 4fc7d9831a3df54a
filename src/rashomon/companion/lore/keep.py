"""What is kept on disk about one lore folder: the user's approvals and marks, and a cache that may be deleted."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from pydantic import TypeAdapter

from rashomon.companion.lore.analysis import Analysis, checksum
from rashomon.core.errors import BadInput

CACHE_FORMAT = 4  # raise it when cutting, terms or names change

_ANALYSIS = TypeAdapter(Analysis)


class Notes[Value]:
    """A JSON object in a file, which other processes may be changing too."""

    def __init__(self, file: Path, shape: TypeAdapter[dict[str, Value]]) -> None:
        self._file, self._shape = file, shape

    def read(self) -> dict[str, Value]:
        try:
            return self._shape.validate_json(self._file.read_bytes())
        except FileNotFoundError:
            return {}
        except OSError, ValueError:
            raise BadInput(f"{self._file} cannot be read. Delete it to start afresh.") from None

    @contextmanager
    def editing(self) -> Iterator[dict[str, Value]]:
        try:
            with _locked(self._file.parent):
                notes = self.read()
                yield notes
                _replace(self._file, json.dumps(notes, ensure_ascii=False, indent=1).encode(errors="replace"))
        except OSError as error:
            raise BadInput(f"{self._file} cannot be written: {error.strerror}.") from None


class Keep:
    def __init__(self, home: Path, lore: Path) -> None:
        folder = home / checksum(str(lore))[:16]
        self._cache = folder / "cache"
        self.approvals = Notes(folder / "approvals.json", TypeAdapter(dict[str, str]))
        """For each file's name, the checksum that was approved."""
        self.marks = Notes(folder / "marks.json", TypeAdapter(dict[str, dict[str, bool]]))
        """For each query, the checksums of passages and whether they are relevant."""

    def cached(self, name: str, wanted: str) -> Analysis | None:
        try:
            analysis = _ANALYSIS.validate_json(self._file_for(name).read_bytes())
        except OSError, ValueError:
            return None
        return analysis if analysis.checksum == wanted else None

    def cache(self, name: str, analysis: Analysis) -> None:
        with suppress(OSError), _locked(self._cache):
            _replace(self._file_for(name), _ANALYSIS.dump_json(analysis))

    def cache_only(self, names: Collection[str]) -> None:
        with suppress(OSError), _locked(self._cache):
            for file in set(self._cache.glob("*.json")) - set(map(self._file_for, names)):
                file.unlink()

    def _file_for(self, name: str) -> Path:
        return self._cache / f"{checksum(name)[:32]}.{CACHE_FORMAT}.json"


def _locked(folder: Path) -> FileLock:
    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / "lock")


def _replace(file: Path, content: bytes) -> None:
    # The draft has one name, so the next write also does away with any that a crash left behind.
    draft = file.with_name("draft")
    draft.write_bytes(content)
    draft.replace(file)
