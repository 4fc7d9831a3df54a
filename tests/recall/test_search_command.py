import json
import re
from datetime import datetime
from pathlib import Path

import pytest
from recall import recalls
from support import ROOT, cli, cli_json, write

from rashomon import BadInput
from rashomon.cli.search import choose_embedder, read_documents, read_queries

MEMORIES = [
    {"id": 1, "text": "她把钥匙藏在灯塔", "speaker": "林夏", "time": "2024-05-08T13:56:00Z", "session": 1, "mood": 3},
    {"id": "b", "text": "The bell cracked", "speaker": None, "time": "2024-05-09", "note": "\u2028"},
]
LINES = [json.dumps(memory, ensure_ascii=False) for memory in MEMORIES]


@pytest.mark.parametrize("queries", ["钥匙在哪\n\nsoup\nbells", '{"text":"钥匙在哪"}\n{"text":""}\n{"text":"bells"}'])
def test_each_query_gets_one_line_in_order(queries):
    lines = cli_json("search", write("\n".join(LINES), "m.jsonl"), "--queries", write(queries, "q.txt"), "--top", 1)
    assert [[hit["id"] for hit in line["hits"]] for line in lines] == [[1], [], ["b"]]
    assert lines[0]["hits"][0]["text"] == "她把钥匙藏在灯塔"


def test_a_file_saved_on_windows_reads_the_same():
    Path("windows.jsonl").write_bytes(("\r\n\r\n".join(LINES) + "\r\n").encode("utf-8-sig"))
    assert read_documents(Path("windows.jsonl")) == read_documents(write("\n".join(LINES), "m.jsonl"))


def test_an_array_reads_the_same_as_lines():
    array = write(json.dumps(MEMORIES, indent=2), "m.json")
    assert read_documents(array) == read_documents(write("\n".join(LINES), "m.jsonl"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [('[{"id": 1, "text": ""}, {"id": 2}]', ", item 2: 'text' is missing"), ("[\n{},\n{", ":3: this is not one JSON")],
)
def test_a_bad_array_is_named_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=f"m.json{cause}"):
        read_documents(write(text, "m.json"))


@pytest.mark.parametrize("time", ["2024/5/8 9:05", "2024.05.08 09:05:00", "2024年5月8日9:05", "20240508T0905"])
def test_a_time_with_the_year_first_is_read(time):
    [document] = read_documents(write(json.dumps({"id": 1, "text": "", "time": time}), "m.jsonl"))
    assert document.time == datetime(2024, 5, 8, 9, 5)


def test_a_hit_takes_one_line():
    assert cli("search", write('{"id": 1, "text": "a\\nkey"}', "m.jsonl"), "key").stdout == "1  a key\n"


def test_an_empty_file_is_pointed_out(capsys):
    assert read_documents(write("", "m.jsonl")) == []
    assert "holds nothing to search" in capsys.readouterr().err


def test_lore_is_found_by_file_and_line():
    write("# Harbour\n\nBoats.\n\n# Tower\n\nThe keeper is\nblind.\n", "lore/places/coast.md")
    write("The keeper", "lore/.trash/old.md")
    Path("lore/map.png").write_bytes(b"\x89PNG")
    assert cli("search", "lore", "keepers").stdout == "places/coast.md:5  # Tower The keeper is blind.\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"id": 2, "text": ', "each line or item must be one JSON object"),
        (b"[]", "each line or item must be one JSON object"),
        (b'{"id": 2}', "'text' is missing"),
        (b'{"id": null, "text": ""}', "'id' must be text or a whole number, and is null"),
        (b'{"id": 2, "text": "", "time": "01/02/2024"}', "'time' must be like 2024"),
        (b'{"id": 1, "text": ""}', "the id 1 is already used at m.jsonl:1"),
        ('{"id": 2, "text": "钥匙"}'.encode("gbk"), "this is not UTF-8"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    Path("m.jsonl").write_bytes(b'{"id": 1, "text": "key"}\n\n' + line)
    with pytest.raises(BadInput, match=f"^m.jsonl:3: {cause}"):
        read_documents(Path("m.jsonl"))


def test_bad_input_ends_with_status_2_and_no_traceback():
    result = cli("search", "absent.jsonl", "key")
    assert (result.returncode, result.stderr) == (2, "absent.jsonl cannot be read: No such file or directory.\n")


def test_options_that_would_be_ignored_are_refused():
    with pytest.raises(BadInput, match="either a QUERY or --queries"):
        read_queries("key", Path("q.txt"))
    with pytest.raises(BadInput, match="--model needs"):
        choose_embedder("hashed", "some-model", None)


def test_the_benchmark_counts_the_relevant_documents_found():
    assert recalls({"docs": MEMORIES, "queries": [{"text": "bell", "relevant": [1, "b"]}]}) == [0.5]


def test_the_example_in_the_manual_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/search.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out == "她把钥匙藏在灯塔\n"
