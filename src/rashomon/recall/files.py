"""Reads documents and queries from files: prose, JSON lines, or one JSON array."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path, PurePath
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from rashomon.recall.document import Document
from rashomon.recall.errors import Unreadable
from rashomon.recall.passages import passages

SUFFIXES = (".txt", ".md", ".markdown", ".jsonl", ".ndjson")
"""Of the files that are read from a folder."""

_WANTED = {"id": "text or a whole number", "session": "text or a whole number", "time": "like 2024-05-08T13:56:00"}
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)(?!\d)日?(?:[ T]*(\d\d?)(?=:))?")


def _time(value: object) -> datetime | None:
    """ISO 8601, or the same order as a spreadsheet writes it. Pydantic would read 20240508 as seconds since 1970."""
    text = str(value or "").strip()
    if start := _YEAR_FIRST.match(text):
        year, month, day, hour = start.groups()
        text = f"{year}-{month:0>2}-{day:0>2}{f'T{hour:0>2}' if hour else ''}{text[start.end() :]}"
    return datetime.fromisoformat(text) if text else None


class Query(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    text: str
    id: int | str | None = None


class _Entry(Query):
    id: int | str
    speaker: str | None = None
    time: Annotated[datetime | None, BeforeValidator(_time)] = None
    session: int | str | None = None


class Place(NamedTuple):
    number: int
    """Of a line, or of an item in an array."""
    wording: str


def documents_in(file: Path, name: str) -> Iterator[tuple[str, Document]]:
    """Each comes after the words that say where it is."""
    text = read_text(file)
    if holds_records(file, text):
        return ((place.wording, Document(**dict(entry))) for place, entry in records(file, text, _Entry))
    return ((str(file), passage) for passage in passages(text, name))


def queries_in(file: Path) -> list[Query]:
    text = read_text(file)
    if holds_records(file, text):
        return [record for _, record in records(file, text, Query)]
    return [Query(text=line.strip()) for line in text.split("\n") if line.strip()]


def read_text(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except OSError as error:
        raise Unreadable(f"{file} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"{file}:{line}: this is not UTF-8 text. Save the file as UTF-8.") from None


def holds_records(file: PurePath, text: str) -> bool:
    return file.suffix.lower() in (".jsonl", ".ndjson", ".json") or bool(re.match(r'\s*(\[\s*)?\{\s*"', text))


def records[Record: BaseModel](file: PurePath, text: str, kind: type[Record]) -> Iterator[tuple[Place, Record]]:
    for place, record in _items(file, text) if text.lstrip().startswith("[") else _lines(file, text):
        try:
            yield place, kind.model_validate_json(record)
        except ValidationError as error:
            raise Unreadable(f"{place.wording}: {_cause(error)}") from None


def _lines(file: PurePath, text: str) -> list[tuple[Place, str]]:
    # Not `splitlines`, which also breaks at separators that JSON allows inside a string.
    return [(Place(n, f"{file}:{n}"), line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]


def _items(file: PurePath, text: str) -> list[tuple[Place, str]]:
    try:
        return [(Place(n, f"{file}, item {n}"), json.dumps(item)) for n, item in enumerate(json.loads(text), 1)]
    except json.JSONDecodeError as error:
        raise Unreadable(f"{file}:{error.lineno}: this is not one JSON array. {error.msg}.") from None
    except RecursionError, ValueError:
        raise Unreadable(f"{file} holds JSON that is nested too deeply, or a number that is too long.") from None


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if not first["loc"]:
        return f"each line or item must be one JSON object. {first['msg'].replace('line 1 ', '')}."
    key = str(first["loc"][0])
    if first["type"] == "missing":
        return f"'{key}' is missing."
    return f"'{key}' must be {_WANTED.get(key, 'text')}, and is {json.dumps(first['input'], ensure_ascii=False)[:60]}."
