"""Opens a card or a lorebook, whatever its file is called."""

import re
from dataclasses import replace
from pathlib import Path, PurePath

from rashomon.cards import png
from rashomon.cards.charx import Archive
from rashomon.cards.dialects import understood
from rashomon.cards.limits import MOST_BYTES, MOST_NAME_LENGTH, Foreign, Unreadable, too_much
from rashomon.cards.portraits import redrawn
from rashomon.cards.records import Card, Lorebook
from rashomon.cards.values import parse_json, whole

_JSON = re.compile(rb"(?:\xef\xbb\xbf)?\s*+[{\[]|\xff\xfe|\xfe\xff")
"""UTF-16 is let through, to be refused with the right advice."""
_OTHER_PICTURE = re.compile(rb"\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp", re.DOTALL)
_ZIP_END, _LONGEST_ZIP_END = b"PK\5\6", 65_557


def load(path: str | Path, *, portrait: bool = True) -> Card | Lorebook:
    path = Path(path)
    try:
        with path.open("rb") as file:
            return read(file.read(MOST_BYTES + 1), str(path), portrait=portrait)
    except OSError as error:
        raise Unreadable(f"{path} cannot be read: {error.strerror}. Name a card's file.") from None


def read(data: bytes, name: str, *, portrait: bool = True) -> Card | Lorebook:
    """`name` is the file's. It appears in messages, and names a card or a lorebook that has no name."""
    name = whole(name)
    try:
        thing, picture = _opened(data, PurePath(name).stem[:MOST_NAME_LENGTH].strip())
    except Unreadable as fault:
        raise type(fault)(f"{name}: {fault}") from None
    return replace(thing, portrait=redrawn(picture)) if portrait and picture and isinstance(thing, Card) else thing


def _opened(data: bytes, title: str) -> tuple[Card | Lorebook, bytes | None]:
    if len(data) > MOST_BYTES:
        raise too_much("This file", MOST_BYTES, "bytes")
    if _JSON.match(data):
        return understood(parse_json(data), title), None
    is_png = data.startswith(png.SIGNATURE)
    if is_png and (document := png.document_in(data)) is not None:
        return understood(document, title), data
    if data.startswith(b"PK\3\4") or _ZIP_END in data[-_LONGEST_ZIP_END:]:
        archive = Archive(data)
        thing = understood(archive.document(), title)
        # A zip may follow a picture, which is then what the file looks like.
        return thing, (archive.icon(thing) or data) if isinstance(thing, Card) else None
    if is_png and b"IEND" not in data:
        raise Unreadable("This picture is cut short before any card. Download it again.")
    if is_png or _OTHER_PICTURE.match(data):
        raise Foreign(
            "This picture holds no card. Sites and editors often strip it out: get the original PNG, JSON or CHARX."
        )
    if re.search(rb'\{\s*+"', data[:1000]):
        raise Unreadable("There is text before its JSON, such as a comment or a code fence. Keep only the JSON.")
    raise Unreadable(f"This file is {'not a card' if data.strip() else 'empty'}. Choose a JSON, PNG or CHARX card.")
