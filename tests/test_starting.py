import subprocess
import sys

import pytest
from support import ROOT

import rashomon
from rashomon import ScenarioError, api
from rashomon.rules.reading.yaml_text import parse_slowly, parse_yaml

WHAT_IS_IMPORTED = """
import sys
from rashomon.cli import main
sys.argv[1:] = ["run", "island", "--max-actions", "0"]
try:
    main()
finally:
    print(*sys.modules, file=sys.stderr)
"""


def test_an_offline_game_imports_nothing_that_it_does_not_use():
    imported = subprocess.run([sys.executable, "-c", WHAT_IS_IMPORTED], capture_output=True, text=True).stderr.split()
    assert "rashomon.runtime.run" in imported
    ours = ["guard", "recall", "lab", "tribe", "mystery", "minds.model", "runtime.dossier", "runtime.narrator"]
    assert {"numpy", "openai", "ruamel.yaml", *(f"rashomon.{name}" for name in ours)}.isdisjoint(imported)


def test_the_package_hands_out_the_whole_api_and_nothing_else():
    assert sorted(api.__all__) == rashomon.__all__
    assert all(getattr(rashomon, name) is getattr(api, name) for name in api.__all__)
    assert not hasattr(rashomon, "Rum")


def with_positions(value):
    if isinstance(value, dict):
        return value.where, [with_positions(list(entry)) for entry in value.items()]
    if isinstance(value, list):
        return [with_positions(part) for part in value]
    return getattr(value, "where", None), repr(value)


def reading(parse, text):
    try:
        return with_positions(parse(text, "file"))
    except ScenarioError as error:
        return str(error)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param((ROOT / "src/rashomon/worlds/island/killer.yaml").read_text(encoding="utf-8"), id="a world"),
        "a: &x {b: 😀, c: [1, '二']}\nd: {<<: *x}",
        "a:\tb",
        "a: b\u2028c: d",
        "&k: b",
        "a: >#\n  b",
        "a: >\n \n  b",
        "[? :]",
        "{!,}",
        '{"a": "\\ud83d\\ude00"}',
        "a: [b\nc: d",
        "a: \ud83d",
    ],
)
def test_the_quick_parser_changes_no_value_position_or_message(text):
    assert reading(parse_yaml, text) == reading(parse_slowly, text)
