"""Turns maps drawn in letters into places."""

from string import ascii_lowercase
from typing import Any

from rashomon.core.errors import suggest
from rashomon.core.wording import LANGUAGES
from rashomon.rules.problems import Problems, Table, key_in, where_of
from rashomon.rules.reading.layers import Layer, overlay

BLANK = "."
WIDEST = len(ascii_lowercase)


def lay_out_grid(layer: Layer, problems: Problems) -> None:
    """Each sheet has `rows` of marks, and a `key` that says what a mark makes of its square."""
    heading, sheets = key_in(layer, "grid"), layer.pop("grid", None)
    if sheets is None:
        return
    if not isinstance(sheets, dict):
        problems.add([sheets, heading], "'grid' takes one or more named sheets, each with 'rows' and a 'key'.")
        return
    squares: dict[tuple[int, int], Any] = {}
    for name, sheet in sheets.items():
        marked = _marked(name, sheet, problems) if sheet is not None else {}
        if marked and squares and marked.keys() != squares.keys():
            problems.add(name, f"'{name}' is not the size of the sheet before it. Give all the same rows and columns.")
            continue
        for spot, body in marked.items():
            squares[spot] = overlay(squares.get(spot, Table.at({}, where_of(name))), body)
    ids = {(x, y): body.pop("id", f"{ascii_lowercase[x]}{y + 1}") for (x, y), body in squares.items()}
    places: Layer = {}
    for (x, y), id_ in ids.items():
        if not isinstance(id_, str) or id_ in places:
            problems.add([id_, heading], f"The id '{id_}' must name one square. Use its mark only once.")
            continue
        onward: Layer = {ids[spot]: {} for spot in ((x + 1, y), (x, y + 1)) if isinstance(ids.get(spot), str)}
        called = squares[x, y].get("name") or dict.fromkeys(LANGUAGES, id_.upper())
        places[id_] = overlay({"name": called, "position": [x, y], "adjacent": onward}, squares[x, y])
    layer["places"] = overlay(places, layer.get("places") or {})


def _marked(name: str, sheet: Any, problems: Problems) -> dict[tuple[int, int], Any]:
    if not (isinstance(sheet, dict) and isinstance(sheet.get("rows"), str) and isinstance(sheet.get("key"), dict)):
        problems.add(name, f"The sheet '{name}' needs 'rows: |' with lines of marks beneath, and a 'key'.")
        return {}
    rows = ["".join(line.split()) for line in sheet["rows"].splitlines() if line.strip()]
    key: Layer = {BLANK: {}} | {str(mark): body for mark, body in sheet["key"].items() if isinstance(body, dict)}
    if not 0 < len(rows) <= WIDEST or len(rows[0]) > WIDEST:
        problems.add(name, f"A grid has 1 to {WIDEST} rows and columns. Redraw '{name}'.")
    elif uneven := next((number for number, row in enumerate(rows, 1) if len(row) != len(rows[0])), None):
        problems.add(name, f"Row {uneven} of '{name}' has {len(rows[uneven - 1])} marks, and row 1 has {len(rows[0])}.")
    elif unknown := next((mark for row in rows for mark in row if mark not in key), None):
        problems.add(name, f"The key of '{name}' does not say what '{unknown}' is. {suggest(unknown, key)}")
    else:
        return {(x, y): key[mark] for y, row in enumerate(rows) for x, mark in enumerate(row)}
    return {}
