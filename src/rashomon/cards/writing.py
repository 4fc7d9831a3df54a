"""Writes a card or a lorebook: whole, to be stored, or in a form that other apps import."""

import json
from dataclasses import fields, replace
from typing import Literal

from rashomon.cards import charx, png
from rashomon.cards.conditions import undecorated
from rashomon.cards.portraits import silhouette
from rashomon.cards.records import Card, Entry, Json, Lorebook
from rashomon.core.errors import BadInput

_ICON = "assets/icon/images/main.png"
_WRITTEN_APART = {"other", "envelope", "lorebook", "entries", "portrait", "version"}


def as_json(thing: Card | Lorebook) -> str:
    """All but the portrait. Reading it gives an equal record."""
    return _dumped(_card(thing, 3) if isinstance(thing, Card) else {"spec": "lorebook_v3", "data": _book(thing)})


def export(card: Card, version: Literal[2, 3], form: Literal["json", "png", "charx"]) -> bytes:
    if form == "charx" and version != 3:
        raise BadInput("CHARX holds only V3 cards. Choose V3, or export V2 as PNG or JSON.")
    card = _with_assets_at_hand(card, f"embeded://{_ICON}" if form == "charx" else None)
    texts = {"chara": _dumped(_card(_for_v2(card), 2)).encode()}
    if version == 3:
        texts["ccv3"] = as_json(card).encode()
    text = texts.get("ccv3", texts["chara"])
    if form == "json":
        return text
    picture = card.portrait or silhouette(card.name)
    return png.with_texts(picture, texts) if form == "png" else charx.zipped({charx.CARD: text, _ICON: picture})


def _with_assets_at_hand(card: Card, icon_at: str | None) -> Card:
    """Of the files that came inside a card only the portrait is kept, so the others must not be listed."""
    assets, icon = charx.assets(card), charx.main_icon(card)
    if not icon_at and not any(map(charx.embedded_at, assets)):
        return card
    portrait = {"type": "icon", "uri": icon_at or "ccdefault:", "name": "main", "ext": "png"}
    outside = [asset for asset in assets if asset is not icon and not charx.embedded_at(asset)]
    return replace(card, other=card.other | {"assets": [portrait, *outside]})


def _for_v2(card: Card) -> Card:
    """A V2 app would send decorators to the model."""
    entries = tuple(replace(entry, content=undecorated(entry.content)) for entry in card.lorebook.entries)
    return replace(card, lorebook=replace(card.lorebook, entries=entries))


def _card(card: Card, version: int) -> Json:
    data = _fields(card) | ({"character_book": _book(card.lorebook)} if card.lorebook != Lorebook() else {})
    if not card.nickname:
        del data["nickname"]
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": data, **card.envelope}


def _book(book: Lorebook) -> Json:
    # SillyTavern shows an entry's comment as its name.
    return _fields(book) | {"entries": [{"comment": entry.name} | _fields(entry) for entry in book.entries]}


def _fields(record: Card | Lorebook | Entry) -> Json:
    named = {field.name: getattr(record, field.name) for field in fields(record) if field.name not in _WRITTEN_APART}
    return record.other | {key: value for key, value in named.items() if value is not None}


def _dumped(document: Json) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))
