"""Reads what a model answered, whole or still arriving. Any field that was not asked for is ignored."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic_core import from_json

from rashomon.llm import Reply, Unreadable, read_object, without_thoughts
from rashomon.llm.reading import well_formed

NO_TOOL = "none"

_OBJECT = re.compile(r"""\{\s*(?:["']?(?:call|reply|remember|tool)\b|["']?\w*$)""")


class Answer(NamedTuple):
    reply: str = ""
    tool: str | None = None
    arguments: Mapping[str, Any] = {}
    remember: str = ""


def read_answer(reply: Reply) -> Answer:
    """Plain prose is a reply. A call counts only in an object that is whole."""
    try:
        fields = read_object(reply)
    except Unreadable:
        return Answer(words_so_far(reply.text))
    call = fields.get("call", fields if "tool" in fields else None)
    if not (isinstance(call, dict) or "reply" in fields or without_thoughts(reply.text).startswith(("{", "```json"))):
        return Answer(words_so_far(reply.text))
    words, remember = (text if isinstance(text := fields.get(key), str) else "" for key in ("reply", "remember"))
    if isinstance(call, dict) and (tool := _tool_in(call)):
        return Answer(words, tool, _arguments(call.get("arguments")))
    return Answer(words, remember=remember)


def words_so_far(text: str) -> str:
    text = without_thoughts(text)
    if (opening := _OBJECT.search(text)) is None:
        return "" if text.startswith("{") else text
    # Models break lines inside a string, which JSON does not allow.
    source = re.sub(r'"(?:[^"\\]|\\.)*+"?', lambda string: string[0].replace("\n", "\\n"), text[opening.start() :])
    with suppress(ValueError):
        fields = from_json(source, allow_partial="trailing-strings")
        if isinstance(words := fields.get("reply"), str) and not _tool_in(fields.get("call")):
            return well_formed(without_thoughts(words))
    return ""


def _tool_in(call: object) -> str | None:
    name = call.get("tool") or call.get("name") if isinstance(call, dict) else None
    return name if isinstance(name, str) and name.lower() != NO_TOOL else None


def _arguments(given: object) -> dict[str, Any]:
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(well_formed(given))
    return given if isinstance(given, dict) else {}
