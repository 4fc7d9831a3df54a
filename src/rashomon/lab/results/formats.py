"""Writes results as JSON lines, CSV or Parquet, each to a new file."""

import csv
import io
import json
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.lab.results.columns import Column
from rashomon.lab.results.trials import as_text

SUFFIXES = (".jsonl", ".csv", ".parquet", ".html")
_LINE_BREAKS = re.compile("[\x85\u2028\u2029\ud800-\udfff]")
"""JSON leaves these bare, and some readers end a line at them or cannot decode them."""
_DATE_WORD = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+|[ap]m?+|[etz年月日时時分秒]"
_MISREAD = re.compile(
    rf"""[\s=+\-@'#＝＋－＠]              # a formula, an error, or our own mark
      | (?:true|false)\s*$
      | (?=\D*\d)(?:[\d\W]|(?:{_DATE_WORD})(?![a-z]))*+$  # a number, a sum of money, a date or a time""",
    re.IGNORECASE | re.VERBOSE,
)


def check_writable(path: str | Path, suffixes: Collection[str] = SUFFIXES) -> None:
    """Raises now what writing would raise after all the work."""
    path = Path(path)
    if path.suffix.lower() not in suffixes:
        raise BadInput(f"The name {path} does not say what to write. End it with {' or '.join(suffixes)}.")
    if path.suffix.lower() == ".parquet" and not find_spec("pyarrow"):
        raise BadInput("Parquet needs pyarrow. Install it with: pip install 'rashomon[parquet]'")
    if os.path.lexists(path):
        raise BadInput(f"{path} exists already, and is never overwritten. Choose another name.")
    nearest = next(folder for folder in path.absolute().parents if os.path.lexists(folder))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise BadInput(f"{path} cannot be written, since {nearest} is not a folder that you may write in.")


def write_new(path: Path, chunks: Iterable[bytes]) -> int:
    """Whole or not at all. Returns the number of chunks."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            try:
                return sum(1 for _ in map(file.write, chunks))
            except BaseException:
                file.close()
                path.unlink()
                raise
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from error


def json_lines(records: Iterable[Mapping[str, Value]]) -> Iterator[bytes]:
    for record in records:
        line = json.dumps(record, ensure_ascii=False)
        yield (_LINE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", line) + "\n").encode()


def spreadsheet(columns: Sequence[Column]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_STRINGS)
    writer.writerow(column.name for column in columns)
    writer.writerows(zip(*(map(_cell, column.values) for column in columns), strict=True))
    return sheet.getvalue().encode("utf-8-sig", "replace")


def _cell(value: Value) -> Value:
    """Quotes alone do not stop a spreadsheet from reading text as a formula, a number or a date."""
    if value is None or isinstance(value, int | float):
        return value
    text = as_text(value)
    return f"'{text}" if _MISREAD.match(text) else text


def parquet(columns: Sequence[Column]) -> bytes:
    import pyarrow as pa
    import pyarrow.parquet as pq

    types = {"bool": pa.bool_(), "int": pa.int64(), "text": pa.string(), "texts": pa.list_(pa.string())}

    def array(column: Column) -> object:
        if column.kind == "float":
            return pa.array([None if value is None else float(value) for value in column.values], pa.float64())
        return pa.array(column.values, types[column.kind])

    file = io.BytesIO()
    pq.write_table(pa.table({column.name: array(column) for column in columns}), file)
    return file.getvalue()
