"""Parses YAML into data that remembers its positions, within stated limits."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from types import ModuleType
from typing import TYPE_CHECKING, Any

import yaml  # type: ignore[import-untyped]

from rashomon.rules.problems import Problems, ScenarioError, Table, Where, Word, fault

if TYPE_CHECKING:
    from ruamel.yaml.error import MarkedYAMLError

MAX_DEPTH = 50
MAX_ALIASED_VALUES = 100_000

_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")
_ODD_SPACE = re.compile(r"^(?: *|[^:]*:)[\u00a0\u3000]")
_WIDE_KEY = re.compile(r"[a-z_]+ *：")
_WIDE_COLON = re.compile(r"(?:^\s*(?:- +)?|[{,] *)\w+ *(：)")
_DISPUTED = (
    r"[\t\r\x85\u2028\u2029\ufeff]",
    r"%(?<![^\n]%)",  # a directive
    r"""[&*][\w-]+(\s*[:?%@`]|\s+["'])""",  # an anchor's name that runs into a sign
    r"[|>][-+\d]* *(#|\n+ +(\n|$))",  # a block of text that opens with a comment or a line of spaces
    r"[?!](?<![^\s\[{,].)(?<!!(?==))",  # an explicit key, or a tag, though not '!='
)
"""Where libyaml, which follows YAML 1.1, may accept a text and yet read it otherwise than ruamel."""


def plain_value(text: str) -> Any:
    """Only unmistakable numbers and constants stop being text, so `no`, `on` and `007` stay as typed."""
    if text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[2] else int(text)
    return text


@lru_cache(maxsize=64)
def parse_yaml(text: str, file: str) -> Any:
    """The result is shared between callers, and must not be changed."""
    if not any(re.search(pattern, text) for pattern in _DISPUTED):
        with suppress(yaml.YAMLError, ScenarioError, UnicodeError):
            document = _Builder(text, file, yaml.parse(text, yaml.CBaseLoader), yaml.events).document()
            if isinstance(document, dict | list):
                return document
    return parse_slowly(text, file)


def parse_slowly(text: str, file: str) -> Any:
    """Ruamel decides what a text means and what is wrong with it. Libyaml only gets there ten times as fast."""
    from ruamel.yaml import YAML, events
    from ruamel.yaml.error import MarkedYAMLError
    from ruamel.yaml.reader import ReaderError

    try:
        return _Builder(text, file, YAML(typ="safe", pure=True).parse(text), events).document()
    except MarkedYAMLError as error:
        raise _syntax_fault(error, text.split("\n"), file) from None
    except ReaderError as error:
        before = text[: error.position].split("\n")
        where = Where(file, len(before), len(before[-1]) + 1)
        raise fault(where, "This is a control character. Remove it, or save the file as UTF-8.") from None


class _Builder:
    def __init__(self, text: str, file: str, events: Iterator[Any], kinds: ModuleType) -> None:
        self._file, self._lines = file, text.split("\n")
        self._events, self._kinds = events, kinds
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._size = self._aliased = self._deepest = 0
        self._problems = Problems()

    def document(self) -> Any:
        documents = []
        for event in self._events:
            if isinstance(event, self._kinds.DocumentStartEvent):
                documents.append(self._value(next(self._events), 0))
                if documents[1:] and documents.pop() is not None:
                    raise fault(self._where(event), "A file holds one YAML document. Remove this '---'.")
        self._problems.raise_any()
        return documents[0] if documents else None

    def _value(self, event: Any, depth: int) -> Any:
        where = self._where(event)
        if isinstance(event, self._kinds.AliasEvent):
            return self._alias(event.anchor, where, depth)
        if event.tag is not None:
            raise fault(where, "Scenarios take no YAML tags. If this is text, quote it; for negation, write 'not'.")
        size, deepest = self._size, self._deepest
        self._size, self._deepest = size + 1, 0
        self._reach(depth, where)
        value: Any
        if isinstance(event, self._kinds.MappingStartEvent):
            value = self._table(where, depth)
        elif isinstance(event, self._kinds.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._until(self._kinds.SequenceEndEvent)]
        else:
            value = self._scalar(event, where)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._size - size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return value

    def _scalar(self, event: Any, where: Where) -> Any:
        if event.style:
            return Word.at(_whole_characters(event.value), where)
        if _WIDE_KEY.match(event.value) and not self._lines[where.line - 1][: where.column - 1].strip(" -"):
            self._problems.take(_wide_colon(where._replace(column=where.column + event.value.index("："))))
        value = plain_value(event.value)
        return Word.at(value, where) if isinstance(value, str) else value

    def _table(self, where: Where, depth: int) -> Table:
        table: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._until(self._kinds.MappingEndEvent):
            if not isinstance(event, self._kinds.ScalarEvent):
                raise fault(self._where(event), "A key must be plain text. If this is wording, put it in quotes.")
            key = Word.at(_whole_characters(event.value), self._where(event))
            value = self._value(next(self._events), depth + 1)
            if key == "<<" and isinstance(value, dict):
                merged |= value
            elif "：" in key:
                self._problems.take(_wide_colon(key.where))
            elif key in table:
                self._problems.add(key, f"'{key}' appears twice here. Remove or rename one.")
            else:
                table[key] = value
        return Table.at(merged | table, where)

    def _alias(self, anchor: str, where: Where, depth: int) -> Any:
        if anchor not in self._anchors:
            raise fault(where, f"No complete anchor '&{anchor}' comes before this. If it is text, put it in quotes.")
        value, size, height = self._anchors[anchor]
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_VALUES:
            raise fault(where, f"Aliases expand to over {MAX_ALIASED_VALUES:,} values, the limit. Use fewer.")
        self._reach(depth + height, where)
        return value

    def _reach(self, depth: int, where: Where) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise fault(where, f"This is nested over {MAX_DEPTH} levels deep, the limit. Flatten it.")

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _where(self, event: Any) -> Where:
        return Where(self._file, event.start_mark.line + 1, event.start_mark.column + 1)


def _whole_characters(text: str) -> str:
    """JSON escapes an emoji as two halves, which YAML reads one by one."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _wide_colon(where: Where | None) -> ScenarioError:
    return fault(where, "This is a full-width colon '：'. Write a plain colon and a space, ': '.")


def _syntax_fault(error: MarkedYAMLError, lines: list[str], file: str) -> ScenarioError:
    mark = error.problem_mark or error.context_mark
    # The parser often notices only on the next line that holds anything.
    for number in [n for n in range(min(mark.line, len(lines) - 1), -1, -1) if lines[n].split("#")[0].strip()][:2]:
        if colon := _WIDE_COLON.search(lines[number]):
            return _wide_colon(Where(file, number + 1, colon.start(1) + 1))
        if space := _ODD_SPACE.search(lines[number]):
            return fault(
                Where(file, number + 1, space.end()), "This is a no-break or full-width space. Use a plain one."
            )
    line = lines[mark.line] if mark.line < len(lines) else ""
    if "\t" in line:
        return fault(Where(file, mark.line + 1, line.index("\t") + 1), "This is a tab. YAML needs spaces instead.")
    opened = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    advice = "Check the indentation and brackets, and quote text that holds ': ' or begins with a bracket."
    return fault(Where(file, mark.line + 1, mark.column + 1), f"This is not YAML: {error.problem}{opened}. {advice}")
