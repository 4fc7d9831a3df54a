"""The text chunks in which a PNG carries a card."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from itertools import islice
from typing import Any

from rashomon.cards.limits import MOST_JSON_BYTES, MOST_PARTS, Unreadable, too_much
from rashomon.cards.values import parse_json

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_KEYWORD = re.compile(rb"Xt(?i:(ccv3|chara|naidata))\0")
_MOST_TRIED = 4
_MOST_TEXT_BYTES = MOST_JSON_BYTES * 3 // 2
_PICTURE = {b"IHDR", b"PLTE", b"tRNS", b"IDAT"}
_CURE = "Download it again, or export it again."


def document_in(png: bytes) -> Any | None:
    """Chunks are searched for, not walked to, since a damaged picture would break the walk."""
    found = sorted(islice(_KEYWORD.finditer(png), _MOST_TRIED), key=lambda match: match[1].lower() != b"ccv3")
    faults = []
    for match in found:
        try:
            return parse_json(_decoded(_text_at(png, match.start() - 2)))
        except Unreadable as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    return None


def _text_at(png: bytes, start: int) -> bytes:
    end = start + 4 + int.from_bytes(png[start - 4 : start])
    if end > len(png):
        raise Unreadable(f"The file is cut short in the middle of its card. {_CURE}")
    chunk = png[start:end]
    # Some writers leave the checksum at zero.
    if int.from_bytes(png[end : end + 4]) not in (0, zlib.crc32(chunk)):
        raise Unreadable(f"The card in this picture is damaged: its checksum is wrong. {_CURE}")
    kind, body = chunk[:4], chunk.partition(b"\0")[2]
    if kind == b"zTXt":
        return _inflated(body[1:])
    if kind == b"iTXt":
        text = body[2:].split(b"\0", 2)[-1]
        return _inflated(text) if body.startswith(b"\1") else text
    return body


def _inflated(packed: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(packed, _MOST_TEXT_BYTES + 1)
    except zlib.error:
        raise Unreadable(f"The card in this picture is damaged: it cannot be unpacked. {_CURE}") from None


def _decoded(text: bytes) -> bytes:
    if len(text) > _MOST_TEXT_BYTES:
        raise too_much("Its JSON", MOST_JSON_BYTES, "bytes")
    if b"{" in text[:16]:
        return text
    try:
        return b64decode(text.replace(b"-", b"+").replace(b"_", b"/").replace(b"=", b"") + b"==")
    except ValueError:
        raise Unreadable(f"The card in this picture is damaged: it is not base64. {_CURE}") from None


def with_texts(png: bytes, texts: Mapping[str, bytes]) -> bytes:
    """The bare picture, with these texts and no others."""
    kept, start = [SIGNATURE], len(SIGNATURE)
    for _ in range(MOST_PARTS):
        kind, end = png[start + 4 : start + 8], start + 12 + int.from_bytes(png[start : start + 4])
        if kind in (b"IEND", b""):
            break
        if kind in _PICTURE:
            kept.append(png[start:end])
        start = end
    added = (_chunk(b"tEXt", keyword.encode() + b"\0" + b64encode(text)) for keyword, text in texts.items())
    return b"".join((*kept, *added, _chunk(b"IEND", b"")))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)
