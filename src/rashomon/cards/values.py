"""Reads JSON, and its values as apps really write them. Each reader gives None for a value that says nothing."""

import json
import math
import re
from collections.abc import Callable
from itertools import count
from typing import Any

from rashomon.cards.limits import MOST_DEPTH, MOST_JSON_BYTES, MOST_VALUES, Unreadable, too_much
from rashomon.cards.records import Json

_SURROGATE = re.compile("[\ud800-\udfff]")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_LISTED = re.compile(r"\s*+(/(?:\\.|[^/\\\n]){1,1000}+/[a-z]*+(?=\s*+(?:[,，]|$))|[^,，\n]+)")
"""One of a list that was typed with commas. A /pattern/ may hold its own."""


def parse_json(data: bytes) -> Any:
    if len(data) > MOST_JSON_BYTES:
        raise too_much("Its JSON", MOST_JSON_BYTES, "bytes")
    if sum(map(data.count, (b"[", b"{", b'",', b"},", b"],"))) > MOST_VALUES:
        raise too_much("Its JSON", MOST_VALUES, "values")
    try:
        return _storable(json.loads(data.decode("utf-8-sig", "surrogatepass"), strict=False), 0, count(1))
    except UnicodeDecodeError:
        raise Unreadable("It is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"Its JSON is damaged at {place} ({error.msg}). Mend it, or export it again.") from None
    except RecursionError:
        raise too_much("Its JSON", MOST_DEPTH, "levels of nesting") from None
    except ValueError:
        raise Unreadable("Its JSON holds a number with thousands of digits. Remove it.") from None


def _storable(value: Any, depth: int, seen: count[int]) -> Any:
    """Without half characters and infinite numbers, which neither UTF-8 nor JSON can hold."""
    if depth > MOST_DEPTH:
        raise RecursionError
    if next(seen) > MOST_VALUES:
        raise too_much("Its JSON", MOST_VALUES, "values")
    if isinstance(value, str):
        return whole(value)
    if isinstance(value, dict):
        return {whole(key): _storable(part, depth + 1, seen) for key, part in value.items()}
    if isinstance(value, list):
        return [_storable(part, depth + 1, seen) for part in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def whole(words: str) -> str:
    if words.isascii() or not _SURROGATE.search(words):
        return words
    return words.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def text(value: Any) -> str | None:
    if isinstance(value, list):
        return "\n".join(texts(value) or ()) or None
    if isinstance(value, dict):
        return "\n".join(f"{line(key)}: {words}" for key, part in value.items() if (words := text(part))) or None
    if value is None or isinstance(value, bool):
        return None
    return str(value).replace("\r\n", "\n").replace("\r", "\n") or None


def line(value: Any) -> str | None:
    return (text(value) or "").strip() or None


def texts(value: Any) -> tuple[str, ...] | None:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
    return tuple(filter(None, map(text, parts))) or None


def words(value: Any) -> tuple[str, ...] | None:
    """Keys or tags, as a list or as one text with commas."""
    parts = _LISTED.findall(value.strip()) if isinstance(value, str) else texts(value) or ()
    return tuple(filter(None, map(str.strip, parts))) or None


def flag(value: Any) -> bool | None:
    if isinstance(value, str):
        return _FLAGS.get(value.strip().lower())
    return bool(value) if isinstance(value, int | float) else None


def number(value: Any) -> float | None:
    try:
        found = float(value)
    except TypeError, ValueError, OverflowError:
        return None
    return None if not math.isfinite(found) else int(found) if found.is_integer() else found


def amount(value: Any) -> int | None:
    found = number(value)
    return None if found is None or found < 0 else int(found)


def table(value: Any) -> Json | None:
    return value if isinstance(value, dict) and value else None


def plain(key: str) -> str:
    """The same for `first_mes`, `firstMes` and `First Mes`."""
    return key.lower().replace("_", "").replace(" ", "")


class Fields:
    """Hands out an object's fields under any of their spellings. What nobody takes stays in `rest`."""

    def __init__(self, source: Json) -> None:
        self.rest = dict(source)
        self._spellings: dict[str, list[str]] = {}
        for key in source:
            self._spellings.setdefault(plain(key), []).append(key)

    def has(self, *names: str) -> bool:
        return any(plain(name) in self._spellings for name in names)

    def take_all(self, *names: str) -> list[Any]:
        keys = (key for name in names for key in self._spellings.get(plain(name), ()))
        return [value for key in keys if (value := self.rest.pop(key, None)) is not None]

    def take[T](self, read: Callable[[Any], T | None], *names: str) -> T | None:
        """The first that says something. A later one that says otherwise is left, so that it is not lost."""
        found = None
        for name in names:
            for key in dict.fromkeys((name, *self._spellings.get(plain(name), ()))):
                if key in self.rest:
                    value = read(self.rest[key])
                    found = value if found is None else found
                    if value is None or value == found:
                        del self.rest[key]
        return found
