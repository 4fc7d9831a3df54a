import json
import zlib
from base64 import b64encode, encodebytes, urlsafe_b64encode
from io import BytesIO
from zipfile import ZIP_BZIP2

import pytest
from card_files import card, chunk, encoded, picture, png, text_chunk, zipped
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rashomon import BadInput
from rashomon.cards import MOST_BYTES, Card, Lorebook, load, read
from rashomon.cards.limits import MOST_ENTRIES, MOST_JSON_BYTES, MOST_PARTS, MOST_VALUES

ODILE = card(description="她守着灯塔。\nShe keeps the light???>>>", first_mes="Mind the step.")
JSON, BASE64 = encoded(ODILE), b64encode(encoded(ODILE))
EXPECTED = Card("Odile", description=ODILE["data"]["description"], first_mes="Mind the step.")
ICON = {"type": "icon", "name": "main", "uri": "embeded://assets/me.webp", "ext": "webp"}

FORMS = {
    "json": JSON,
    "bom and crlf": b"\xef\xbb\xbf\r\n" + json.dumps(ODILE, indent=1).replace("\n", "\r\n").encode(),
    "crlf in a text": JSON.replace(b"\\n", b"\\r\\n"),
    "a bare line break in a text": JSON.replace(b"\\n", b"\n"),
    "v1": encoded(ODILE["data"]),
    "no spec": encoded({"data": ODILE["data"]}),
    "repeated for older apps": encoded(ODILE | ODILE["data"]),
    "text chunk": png(text_chunk(ODILE)),
    "capital keyword": png(text_chunk(ODILE, b"Chara")),
    "after the end": picture() + text_chunk(ODILE),
    "compressed chunk": png(chunk(b"zTXt", b"chara\0\0" + zlib.compress(BASE64))),
    "international chunk": png(chunk(b"iTXt", b"chara\0\0\0en\0\0" + BASE64)),
    "both": png(chunk(b"iTXt", b"ccv3\0\1\0\0\0" + zlib.compress(BASE64))),
    "wrapped base64": png(chunk(b"tEXt", b"chara\0" + encodebytes(JSON))),
    "unpadded base64": png(chunk(b"tEXt", b"chara\0" + b64encode(JSON + b" " * (4 - len(JSON) % 3)).rstrip(b"="))),
    "base64 for addresses": png(chunk(b"tEXt", b"chara\0" + urlsafe_b64encode(JSON))),
    "no base64": png(chunk(b"tEXt", b"chara\0" + JSON)),
    "ccv3 wins": png(text_chunk(card(name="Old")), text_chunk(ODILE, b"ccv3")),
    "chara stands in for a damaged ccv3": png(text_chunk(ODILE), chunk(b"tEXt", b"ccv3\0AAAA")),
    "charx": zipped({"card.json": JSON}),
    "zipped with its folder": zipped({"odile/card.json": JSON}),
    "a zip after a jpeg": picture(form="JPEG") + zipped({"card.json": JSON}),
    "a zip after a png": picture() + zipped({"card.json": JSON}),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_saving_a_card_gives_the_same_card(form):
    assert read(FORMS[form], "misleading.txt") == EXPECTED


def test_older_field_names_are_understood():
    older = {"char_name": "Odile", "char_persona": "A", "char_greeting": "B", "world_scenario": "C"}
    found = read(encoded(older | {"example_dialogue": "D"}), "x")
    assert found == Card("Odile", description="A", first_mes="B", scenario="C", mes_example="D")
    assert found.version == 1


def test_values_of_the_wrong_type_are_read_for_what_they_mean():
    entry = {"keys": "lamp，oil, /a{1,2}/i", "content": "x", "insertion_order": "0", "priority": "", "enabled": "false"}
    book = {"scan_depth": "", "token_budget": "500", "entries": [entry, None]}
    loose = card(name=7, description=None, tags="sea, storm", alternate_greetings=[None, "Hi"], extensions=[])
    loose["data"]["character_book"] = book
    found = read(encoded(loose), "x")
    assert (found.name, found.description, found.tags, found.greetings) == ("7", "", ("sea", "storm"), ("Hi",))
    assert (found.lorebook.scan_depth, found.lorebook.token_budget) == (None, 500)
    [entry] = found.lorebook.entries
    assert entry.keys == ("lamp", "oil", "/a{1,2}/i")
    assert (entry.insertion_order, entry.priority, entry.enabled) == (0, None, False)


def test_half_a_character_is_replaced():
    found = read(encoded(card(description="a\ud83d", extensions={"\udc00": "😀"})), "x")
    assert (found.description, found.extensions) == ("a\ufffd", {"\ufffd": "😀"})


def test_a_nickname_stands_for_the_name_and_the_file_for_a_missing_one():
    assert read(encoded(card(3, nickname="Odi")), "x").called == "Odi"
    assert read(encoded(card(name="", character_book=None)), "cards/keeper.json") == Card("keeper")


LORE = {"content": "Lit at dusk.", "selective": True}
TAVERN = LORE | {"key": ["lamp"], "keysecondary": ["oil"], "order": 3, "disable": True, "comment": "Lamp"}
CAMEL = LORE | {"keys": ["lamp"], "secondaryKeys": ["oil"], "insertionOrder": 3, "enabled": False, "name": "Lamp"}
RISU = LORE | {"key": "lamp", "secondkey": "oil", "insertorder": 3, "enabled": 0, "comment": "Lamp"}


@pytest.mark.parametrize(
    "document",
    [
        {"entries": {"0": TAVERN}},
        {"entries": [CAMEL]},
        {"entries": {"1": CAMEL | TAVERN | {"enabled": True}}},
        [CAMEL],
        {"spec": "lorebook_v3", "data": {"entries": [CAMEL]}},
        {"type": "risu", "data": [RISU]},
    ],
)
def test_each_dialect_of_world_info_gives_the_same_entry(document):
    book = read(encoded(document), "coast.json")
    [entry] = book.entries
    assert (type(book), book.name) == (Lorebook, "coast")
    assert (entry.name, entry.keys, entry.secondary_keys) == ("Lamp", ("lamp",), ("oil",))
    assert (entry.content, entry.insertion_order, entry.enabled, entry.other) == ("Lit at dusk.", 3, False, {})


def test_numbered_entries_come_in_the_order_of_their_numbers():
    book = read(encoded({"entries": {key: TAVERN | {"comment": key} for key in ("10", "9")}}), "x")
    assert [entry.name for entry in book.entries] == ["9", "10"]


def test_a_portrait_is_small_and_carries_no_text():
    portrait = read(png(text_chunk(ODILE), size=(1000, 2000)), "x").portrait
    assert Image.open(BytesIO(portrait)).size == (384, 768)
    assert b"chara" not in portrait


def test_the_portrait_of_a_charx_is_its_main_icon():
    other = ICON | {"name": "other", "uri": "embeded://other.png"}
    files = {"other.png": picture(), "assets/me.webp": picture((5, 5), form="WEBP")}
    found = read(zipped(files | {"card.json": encoded(card(3, assets=[other, ICON]))}), "x")
    assert Image.open(BytesIO(found.portrait)).size == (5, 5)


def test_a_card_outlives_its_picture():
    whole = png(text_chunk(ODILE))
    vast, flat = (whole[:8] + chunk(b"IHDR", side.to_bytes(4) * 2 + whole[24:29]) + whole[33:] for side in (10_000, 0))
    for data in (whole[:43] + whole[55:], vast, flat, zipped({"card.json": encoded(card(3, assets=[ICON]))})):
        found = read(data, "x")
        assert (found.name, found.portrait) == ("Odile", None)


REFUSED = {
    "empty": lambda: b" \n",
    "not a card": lambda: b"%PDF-1.7",
    "neither a character card": lambda: encoded({"name": "left-pad", "description": "Pads", "version": "1.0"}),
    "no 'data'": lambda: encoded({"spec": "chara_card_v2", "data": None}),
    "damaged at line 1": lambda: JSON[:-9],
    "text before its JSON": lambda: b"```json\n" + JSON + b"\n```",
    "not UTF-8": lambda: JSON.decode().encode("utf-16"),
    "holds no card": picture,
    "cut short in the middle": lambda: png(text_chunk(ODILE))[:-40],
    "cut short before": lambda: picture()[:40],
    "checksum": lambda: png(text_chunk(ODILE)).replace(BASE64[60:64], b"AAAA"),
    "no card.json": lambda: zipped({"notes.txt": "hello"}),
    "zip is damaged": lambda: zipped({"card.json": JSON})[:-30],
    "unusual compression": lambda: zipped({"card.json": JSON}, ZIP_BZIP2),
    "entry 2 is not": lambda: encoded(card(character_book={"entries": [{}, "lamp"]})),
    "file is over": lambda: bytes(MOST_BYTES + 1),
    "JSON is over": lambda: png(chunk(b"zTXt", b"chara\0\0" + zlib.compress(b"A" * 2 * MOST_JSON_BYTES, 1))),
    "once unpacked": lambda: zipped({"card.json": bytes(MOST_JSON_BYTES + 1)}),
    "files": lambda: b"PK\3\4" + b"PK\1\2" * (MOST_PARTS + 1),
    "64 levels": lambda: b"[" * 100 + b"]" * 100,
    "levels of nesting": lambda: b"[" * 500_000,
    "values": lambda: b"[" + b"[]," * MOST_VALUES + b"0]",
    "digits": lambda: b"[" + b"9" * 5000 + b"]",
    "10,000 entries": lambda: encoded([CAMEL] * (MOST_ENTRIES + 1)),
    "name is over": lambda: encoded(card(name="O" * 1000)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(BadInput, match=f"^odd.png: .*{cause}"):
        read(REFUSED[cause](), "odd.png")


def test_a_missing_file_is_refused():
    with pytest.raises(BadInput, match=r"nowhere\.png cannot be read"):
        load("nowhere.png")


@given(st.sampled_from(sorted(FORMS)), st.integers(0, 600), st.integers(0, 4), st.binary(max_size=4))
def test_damage_anywhere_gives_a_card_or_a_refusal(form, start, lost, added):
    try:
        read(FORMS[form][:start] + added + FORMS[form][start + lost :], "x")
    except BadInput as refusal:
        assert str(refusal).startswith("x: ")
