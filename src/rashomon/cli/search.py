"""The `search` command: reads documents and queries from files, and prints what is found."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from rashomon.cli.screen import print_json, say, warn
from rashomon.core.errors import BadInput
from rashomon.recall import Document, Embedder, Endpoint, Index, Onnx, Unavailable, hashed, passages
from rashomon.recall.vectors import Matrix

PROSE, RECORDS = (".txt", ".md", ".markdown"), (".jsonl", ".ndjson")
MAX_ERROR_LENGTH = 400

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


def read_documents(path: Path) -> list[Document]:
    if not path.is_dir():
        files = {path.name: path}
    else:
        named = {file.relative_to(path).as_posix(): file for file in path.rglob("*") if file.is_file()}
        files = {n: named[n] for n in sorted(named) if n.lower().endswith(PROSE + RECORDS) and "/." not in f"/{n}"}
        if not files:
            raise BadInput(f"{path} holds no file that ends in {', '.join(PROSE + RECORDS)}.")
    documents, first_at = [], dict[str | int, str]()
    for name, file in files.items():
        for where, document in _documents_in(file, name):
            if document.id in first_at:
                raise BadInput(f"{where}: the id {document.id!r} is already used at {first_at[document.id]}.")
            first_at[document.id] = where
            documents.append(document)
    if not documents:
        warn(f"{path} holds nothing to search.")
    return documents


def read_queries(query: str | None, file: Path | None) -> list[Query]:
    if file is None and query is not None:
        # Bytes that the terminal's encoding could not read arrive as lone surrogates.
        return [Query(text=query.encode(errors="replace").decode())]
    if file is None or query is not None:
        raise BadInput("Give either a QUERY or --queries FILE.")
    text = _read(file)
    if _holds_records(file, text):
        return [record for _, record in _records(file, text, Query)]
    return [Query(text=line.strip()) for line in text.split("\n") if line.strip()]


def choose_embedder(vectors: str | None, model: str | None, base_url: str | None) -> Embedder | None:
    if vectors == "endpoint":
        return _endpoint(model, base_url)
    if base_url:
        raise BadInput("--base-url needs --vectors endpoint.")
    if vectors == "onnx":
        try:
            return Onnx(model) if model else Onnx()
        except Unavailable as error:
            raise BadInput(str(error)) from None
    if model:
        raise BadInput("--model needs --vectors onnx or --vectors endpoint.")
    return hashed if vectors else None


def report(index: Index, queries: list[Query], top: int, as_json: bool) -> None:
    for query in queries:
        hits = index.search(query.text, top)
        if as_json:
            found = [{"id": hit.id, "text": hit.text, "score": round(hit.score, 4)} for hit in hits]
            print_json({"id": query.id, "query": query.text, "hits": found})
            continue
        if len(queries) > 1:
            say(f"\n? {query.text}")
        for hit in hits:
            say(f"{hit.id}  {' '.join(hit.document.quoted.split())}")
        if not hits:
            say("Nothing matches.")


def _endpoint(model: str | None, base_url: str | None) -> Embedder:
    """The server and its key are chosen by the same rules as for a character's model."""
    from rashomon.llm import ModelOptions, SetupError
    from rashomon.llm.routes import find_routes

    if not (model and model.strip()):
        raise BadInput("--vectors endpoint needs an embedding model. Give --model NAME.")
    try:
        route, *_ = find_routes(ModelOptions(model=model, base_url=base_url)).values()
    except SetupError as error:
        raise BadInput(str(error)) from None
    address = route.address
    endpoint = Endpoint(address.url, route.model, route.authorization, address.query, use_proxy=not address.loopback)

    def embed(texts: Sequence[str]) -> Matrix:
        try:
            return endpoint(texts)
        except Unavailable as error:
            raise BadInput(route.scrub(str(error))[:MAX_ERROR_LENGTH]) from None

    return embed


def _documents_in(file: Path, name: str) -> Iterator[tuple[str, Document]]:
    text = _read(file)
    if _holds_records(file, text):
        return ((where, Document(**dict(entry))) for where, entry in _records(file, text, _Entry))
    return ((str(file), passage) for passage in passages(text, name))


def _read(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{file}:{line}: this is not UTF-8 text. Save the file as UTF-8.") from None


def _holds_records(file: Path, text: str) -> bool:
    return file.suffix.lower() in (*RECORDS, ".json") or bool(re.match(r'\s*(\[\s*)?\{\s*"', text))


def _records[Record: Query](file: Path, text: str, kind: type[Record]) -> Iterator[tuple[str, Record]]:
    for where, record in _items(file, text) if text.lstrip().startswith("[") else _lines(file, text):
        try:
            yield where, kind.model_validate_json(record)
        except ValidationError as error:
            raise BadInput(f"{where}: {_cause(error)}") from None


def _lines(file: Path, text: str) -> list[tuple[str, str]]:
    # Not `splitlines`, which also breaks at separators that JSON allows inside a string.
    return [(f"{file}:{number}", line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _items(file: Path, text: str) -> list[tuple[str, str]]:
    try:
        return [(f"{file}, item {number}", json.dumps(item)) for number, item in enumerate(json.loads(text), 1)]
    except json.JSONDecodeError as error:
        raise BadInput(f"{file}:{error.lineno}: this is not one JSON array. {error.msg}.") from None
    except RecursionError, ValueError:
        raise BadInput(f"{file} holds JSON that is nested too deeply, or a number that is too long.") from None


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    if not first["loc"]:
        return f"each line or item must be one JSON object. {first['msg'].replace('line 1 ', '')}."
    key = str(first["loc"][0])
    if first["type"] == "missing":
        return f"'{key}' is missing."
    return f"'{key}' must be {_WANTED.get(key, 'text')}, and is {json.dumps(first['input'], ensure_ascii=False)[:60]}."
