import json
from base64 import b64decode
from dataclasses import fields, replace
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from card_files import card, encoded, picture, png, text_chunk, zipped
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import cli, cli_json

from rashomon import BadInput
from rashomon.cards import Card, Entry, as_json, export, load, read

ENTRY = {"keys": ["lamp"], "content": "Lit.", "comment": "Lamp", "id": 4, "extensions": {"depth": 4}}
BOOK = {"name": "Coast", "entries": [ENTRY, {"content": "Salt.", "constant": True, "enabled": False}], "shelf": 2}
ODILE = card(
    3, description="守灯人", alternate_greetings=["Hm."], extensions={"app": [None]}, mood="dry", character_book=BOOK
) | {"fav": True}

_scalars = st.sampled_from([None, True, False, 0, 1.5, float("nan"), "", " ", "7", "a, b", "x\r\n", "\ud800"])
_values = _scalars | st.sampled_from([[], {}, [None, "a", 2], {"k": ["", {"k": 1}]}])


def objects_like(record, *more):
    keys = st.sampled_from([*(field.name for field in fields(record)), *more])
    return st.lists(st.tuples(keys, _values)).map(dict)


_entries = objects_like(Entry, "key", "Keys", "comment", "order", "disable", "scanDepth", "scan_depth", "text")


@given(objects_like(Card, "char_name", "greeting", "firstMes"), objects_like(Card), st.lists(_entries, max_size=3))
def test_whatever_is_read_is_stored_and_read_again_unchanged(data, beside, entries):
    found = read(encoded(beside | card(**data, character_book={"entries": entries})), "first.json")
    assert read(as_json(found).encode(), "x") == found
    assert read(as_json(found.lorebook).encode(), "x") == found.lorebook


def test_unknown_fields_are_written_where_they_were():
    written = json.loads(as_json(read(encoded(ODILE), "x")))
    data, book = written["data"], written["data"]["character_book"]
    assert (written["fav"], data["mood"], data["extensions"], book["shelf"]) == (True, "dry", {"app": [None]}, 2)
    assert book["entries"][0].items() >= ENTRY.items()


def test_an_edit_is_stored():
    edited = replace(read(encoded(ODILE), "x"), description="Retired.")
    assert read(as_json(edited).encode(), "x") == edited


@pytest.mark.parametrize(("version", "form"), [(2, "json"), (3, "json"), (2, "png"), (3, "png"), (3, "charx")])
def test_an_export_reads_back_with_its_version_and_portrait(version, form):
    before = read(png(text_chunk(ODILE)), "x")
    after = read(export(before, version, form), "x")
    assert replace(after, other={"mood": after.other["mood"]}) == before
    assert (after.version, after.portrait) == (version, None if form == "json" else before.portrait)


def test_a_v3_picture_also_holds_a_v2_card_without_decorators():
    decorated = card(3, character_book={"entries": [{"keys": ["a"], "content": "@@depth 2\nLit."}]})
    texts = Image.open(BytesIO(export(read(encoded(decorated), "x"), 3, "png"))).text
    found = {key: json.loads(b64decode(text)) for key, text in texts.items()}
    assert {
        key: (each["spec"], each["data"]["character_book"]["entries"][0]["content"]) for key, each in found.items()
    } == {
        "chara": ("chara_card_v2", "Lit."),
        "ccv3": ("chara_card_v3", "@@depth 2\nLit."),
    }


def test_charx_is_refused_for_v2():
    with pytest.raises(BadInput, match="only V3"):
        export(Card("Odile"), 2, "charx")


def test_an_export_lists_only_the_files_that_it_holds_and_says_so():
    assets = [{"type": "emotion", "name": "sad", "uri": "embeded://sad.png"}]
    Path("in.charx").write_bytes(zipped({"card.json": encoded(card(3, assets=assets)), "sad.png": picture()}))
    assert "Left out: 1" in cli("card", "in.charx", "--export", "out.charx").stderr
    archive = ZipFile("out.charx")
    [icon] = json.loads(archive.read("card.json"))["data"]["assets"]
    assert archive.read(icon["uri"].removeprefix("embeded://")).startswith(b"\x89PNG")


@pytest.mark.parametrize(("document", "name"), [(ODILE, "Odile"), (BOOK, "Coast")], ids=["card", "lorebook"])
def test_the_command_shows_a_card_or_a_lorebook(document, name):
    Path("in.json").write_bytes(encoded(document))
    [shown] = cli_json("card", "in.json")
    assert shown["name"] == name
    assert {"description", "alternate_greetings"} <= shown.keys()
    assert [(entry["enabled"], entry["constant"]) for entry in shown["lorebook"]] == [(True, False), (False, True)]
    assert "1. Lamp (lamp)\n  2. (disabled)" in cli("card", "in.json").stdout


def test_the_summary_passes_no_control_codes_to_the_terminal():
    Path("in.json").write_bytes(encoded(card(description="\x1b[2J[red]hi")))
    assert "Description: [2J[red]hi" in cli("card", "in.json").stdout


def test_the_command_exports_by_suffix_and_never_overwrites():
    Path("in.json").write_bytes(encoded(ODILE))
    assert cli("card", "in.json", "--export", "out.PNG", "--spec", 2).returncode == 0
    for target, cause in (("out.PNG", "never overwritten"), ("out.txt", ".charx")):
        refusal = cli("card", "in.json", "--export", target)
        assert (refusal.returncode, cause in refusal.stderr) == (2, True)
    assert (load("out.PNG").version, bool(load("out.PNG").portrait)) == (2, True)
