import re
import tomllib

import pytest
from support import ROOT, played, write

from rashomon import load

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def test_the_python_examples_run(capsys):
    for block in (
        block
        for page in ("python.md", "beliefs.md", "protocol.md", "guard.md", "companion.md")
        for block in blocks(ROOT / "docs" / page, "python")
    ):
        exec(block, {})
    assert "points at" in capsys.readouterr().out


@pytest.mark.parametrize("page", ["README.md", "docs/scenarios.md"])
def test_the_first_scenario_on_the_page_plays_to_its_end(page):
    assert played(load(write(blocks(ROOT / page, "yaml")[0]))).outcome().winner


def test_the_scenario_on_the_page_about_characters_has_the_inner_life_that_it_describes():
    run = played(load(write(blocks(ROOT / "docs" / "characters.md", "yaml")[0])), max_actions=30)
    assert "Bram is in debt" in run.ask("cleo", "Who owes money?").text
    assert run.state.world.get("ledger", "place") == "bram"


def test_links_between_pages_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_each_of_the_engines_phrases_is_defined_once_in_each_language():
    folder = ROOT / "src" / "rashomon" / "core" / "phrases"
    english, chinese = (
        sorted(key for path in folder.glob(f"*{lang}.toml") for key in tomllib.loads(path.read_text("utf-8")))
        for lang in ("en", "zh")
    )
    assert english == chinese == sorted(set(english))
