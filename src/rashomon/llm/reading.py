"""Finds the JSON object in a reply, and repairs it only where the meaning is certain."""

import json
import math
import re
from typing import Any

from rashomon.llm.errors import Unreadable
from rashomon.llm.ledger import Reply

THOUGHT = re.compile(r"<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)", re.DOTALL | re.IGNORECASE)
THOUGHT_END = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
SURROGATE = re.compile("[\ud800-\udfff]")

OPENING = re.compile(r"\{(?!\w[\w ]*\})")  # `{name}` is prose
TOKEN = re.compile(
    r"""\s*(?: (?P<string> "(?:[^"\\]|\\.)*+" | '(?:[^'\\]|\\.)*+' )
             | (?P<key> [^\W\d]\w*+ ) (?=\s*[:：])
             | (?P<word> [-+.\w]+ )
             | (?P<mark> [][{}:,：，] ) )""",
    re.VERBOSE | re.DOTALL,
)
ENDING = re.compile(r"\s*(?:```|\Z)")
MORE_FIELDS = re.compile(r"""\s*,\s*["'][^"']*["']\s*:""")
SPELLINGS = {"True": "true", "False": "false", "None": "null", "：": ":", "，": ","}

EMPTY = "The reply was empty."
SPENT = "The reply reached the token limit before any answer began."
CUT = "The reply was cut off before its JSON object ended; make it shorter."
MISSING = "The reply held no JSON object."
INVALID = "The reply was not valid JSON."
SEVERAL = "The reply held more than one JSON object; give exactly one."


def well_formed(text: str) -> str:
    """Replace lone surrogates, which JSON can carry but no file or terminal can."""
    return SURROGATE.sub("\ufffd", text)


def without_thoughts(text: str) -> str:
    """Drop reasoning between think tags. Chat templates may hold the opening tag, and a cut may take the closing."""
    return THOUGHT_END.split(THOUGHT.sub("", text))[-1].strip()


def read_object(reply: Reply) -> dict[str, Any]:
    text, cut = without_thoughts(reply.text), reply.finish == "length"
    if not text:
        raise Unreadable(SPENT if cut else EMPTY)
    found: dict[str, Any] | None = None
    position = 0
    while opening := OPENING.search(text, position):
        source, position = _scan(text, opening.start(), cut)
        try:
            value = _clean(json.loads(source, strict=False, object_pairs_hook=_without_conflicts))
        except ValueError, RecursionError:
            raise Unreadable(INVALID) from None
        if found is not None and value != found:
            raise Unreadable(SEVERAL)
        found = value
    if found is None:
        raise Unreadable(MISSING)
    return found


def _scan(text: str, position: int, cut: bool) -> tuple[str, int]:
    """The object that opens at `position`, respelled as standard JSON, and where it ends."""
    tokens: list[str] = []
    depth = 0
    while match := TOKEN.match(text, position):
        token, position = _respell(match), match.end()
        if token in ("}", "]") and tokens[-1] == ",":
            tokens.pop()
        tokens.append(token)
        depth += (token in ("{", "[")) - (token in ("}", "]"))
        if depth == 0:
            if MORE_FIELDS.match(text, position):
                raise Unreadable(INVALID)
            return " ".join(tokens), position
    last = tokens[-1]
    complete = last[0] in '"]}' or last in ("true", "false", "null") or (last[-1].isdigit() and not cut)
    if ENDING.match(text, position) and depth == 1 and complete and tokens[-2] not in ("{", ","):
        return " ".join([*tokens, "}"]), position
    raise Unreadable(CUT if cut else INVALID)


def _respell(match: re.Match[str]) -> str:
    if string := match["string"]:
        quotes = {"\\'": "'", '"': '\\"'}
        return '"' + re.sub(r'\\.|"', lambda part: quotes.get(part[0], part[0]), string[1:-1]) + '"'
    if key := match["key"]:
        return f'"{key}"'
    token = match["word"] or match["mark"]
    return SPELLINGS.get(token, token)


def _without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs) and any(fields[name] != value for name, value in pairs):
        raise Unreadable("The reply gave one field two different values.")
    return fields


def _clean(value: Any) -> Any:
    """Escapes inside strings can spell surrogates and think tags that the raw text did not show."""
    if isinstance(value, dict):
        return {well_formed(name): _clean(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_clean(item) for item in value]
    if isinstance(value, str):
        return well_formed(without_thoughts(value) if "think" in value.lower() and "<" in value else value)
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(value)
    return value
