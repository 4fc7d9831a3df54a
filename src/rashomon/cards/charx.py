"""CHARX: a zip of `card.json` and the files that it names."""

import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rashomon.cards.limits import MOST_BYTES, MOST_JSON_BYTES, MOST_PARTS, Unreadable, too_much
from rashomon.cards.records import Card, Json
from rashomon.cards.values import parse_json

CARD = "card.json"

_EMBEDDED = re.compile(r"(?:embedd?ed://|__asset:)(.*)")
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, NotImplementedError)
_DAMAGED = "This zip is damaged or cut short. Download it again, or export it again."


def assets(card: Card) -> list[Json]:
    listed = card.other.get("assets")
    return [asset for asset in listed if isinstance(asset, dict)] if isinstance(listed, list) else []


def embedded_at(asset: Json) -> str | None:
    """Its path, if it is in the card's own file."""
    return found[1] if (found := _EMBEDDED.match(str(asset.get("uri")))) else None


def main_icon(card: Card) -> Json | None:
    icons = (asset for asset in assets(card) if asset.get("type") == "icon")
    return min(icons, key=lambda icon: icon.get("name") != "main", default=None)


def embedded_extras(card: Card) -> list[Json]:
    """The files that came inside a card, other than its portrait. They are not kept."""
    icon = main_icon(card)
    return [asset for asset in assets(card) if embedded_at(asset) and asset is not icon]


class Archive:
    """Read in memory, so that no path in it ever reaches the disk."""

    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\1\2") > MOST_PARTS:
            raise too_much("This zip", MOST_PARTS, "files")
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE:
            raise Unreadable(_DAMAGED) from None
        cards = [path for path in self._zip.namelist() if path.rpartition("/")[2].lower() == CARD]
        if not cards:
            raise Unreadable(f"This zip holds no {CARD}, so it is not a CHARX card. Unzip it, and choose a card.")
        self._card = min(cards, key=len)

    def document(self) -> Any:
        return parse_json(self._read(self._card, MOST_JSON_BYTES))

    def icon(self, card: Card) -> bytes | None:
        if path := embedded_at(main_icon(card) or {}):
            with suppress(KeyError, Unreadable):
                return self._read(self._card[: -len(CARD)] + path, MOST_BYTES)
        return None

    def _read(self, path: str, limit: int) -> bytes:
        member = self._zip.getinfo(path)
        if member.file_size > limit:
            raise too_much(f"Its {CARD}, once unpacked,", limit, "bytes")
        # The other methods unpack without a bound.
        if member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Unreadable("This zip has a password or an unusual compression. Zip it again without.")
        try:
            with self._zip.open(member) as file:
                return file.read(limit)
        except _DAMAGE:
            raise Unreadable(_DAMAGED) from None


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
    return buffer.getvalue()
