import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, write

from rashomon import BadInput
from rashomon.companion.lore import Lore, Passage, Refreshed, best_sentences, folder, shelf

COAST = """\
# Saltmere

## The lighthouse

It was built by the mason Oren Vale in 1802. Gulls nest in the gallery. The lamp burns whale oil. Nobody may climb it.

## Mara Quill

Mara was taught by Tobias Reed. She keeps three goats. Her brother sails to France.
"""
HARBOUR = """\
# 盐汀

## 听潮塔

听潮塔是石匠欧阳铁建造的，高三十米。塔顶住着海鸥。

## 林夏

林夏的师父是周伯安。她养了三只山羊。
"""
RUMOUR = "They say that the smuggler Vexley hides brandy under the lighthouse."


def opened(path="lore"):
    return Lore(Path(path), Path("keep"))


@pytest.fixture
def lore():
    write(COAST, "lore/coast.md")
    write(HARBOUR, "lore/harbour.md")
    return opened()


def ids(findings):
    return [finding.passage.id for finding in findings]


def tiers(lore):
    return {source.name: source.tier for source in lore.sources()}


def kept_bytes():
    return b"".join(file.read_bytes() for file in Path("keep").rglob("*") if file.is_file())


def test_a_passage_is_found_by_its_headings_and_cited_by_its_line(lore):
    found = lore.search("lighthouse")[0].passage
    assert (found.id, found.source, found.title, found.tier) == ("coast.md:5", "coast.md", "The lighthouse", "official")
    assert found.text.startswith("It was built")
    assert ids(lore.search("Saltmere goats"))[0] == "coast.md:9"


@pytest.mark.parametrize(
    "text",
    [
        "## Tower ##\n\n\nBlind keeper.",
        "\ufeffTower\r\n=====\r\n\r\nBlind keeper.",
        "---\ntitle: 'Tower'\n---\nBlind keeper.",
        "\n\n# **Tower**\rBlind keeper.",
    ],
)
def test_a_heading_is_read_however_it_is_written(text):
    Path("a.md").write_bytes(text.encode())
    [found] = opened("a.md").preview("a.md")
    assert (found.id, found.title, found.text) == ("a.md:4", "Tower", "Blind keeper.")


def test_a_comment_in_code_is_no_heading():
    write("# Tower\n```\n# comment\n```\nBlind keeper.", "lore/a.md")
    assert [found.title for found in opened().preview("a.md")] == ["Tower"]


def test_records_need_no_id_and_long_ones_are_cut():
    write(json.dumps({"Title": "Bell", "text": "It rings at dusk. " * 50}) + '\n\n{"text": "Soup."}', "lore/a.jsonl")
    found = [(one.id, one.title) for one in opened().preview("a.jsonl")]
    assert found == [("a.jsonl:1", "Bell"), ("a.jsonl:1.2", "Bell"), ("a.jsonl:3", "")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "## Tower\n<!-- also: beacon, weatherman,\n灯塔、守夜人 -->\nBlind keeper."),
        ("a.md", "## Tower <!--Also：weatherman 守夜人-->\n\n\nBlind keeper."),
        ("a.md", "## Tower\n<!-- also: weatherman -->\n\nBlind keeper. <!-- also: 守夜人 -->"),
        ("a.md", "# Coast\n<!-- also: weatherman; 守夜人 -->\n## Tower\nBlind keeper."),
        ("a.jsonl", "\n" * 3 + '{"title": "Tower", "text": "Blind keeper.", "also": ["weatherman", "守夜人"]}'),
        ("a.jsonl", "\n" * 3 + '{"title": "Tower", "text": "Blind keeper.", "Also": "weatherman, 守夜人"}'),
    ],
)
def test_other_words_find_a_section_and_are_never_shown(lore, name, text):
    Path("lore", name).write_text(text, "utf-8")
    for reader in lore, opened():  # the second reads the cache
        [found] = reader.consult("Is the weatherman blind?").evidence
        assert (found.passage.id, found.passage.title, found.passage.text) == (f"{name}:4", "Tower", "Blind keeper.")
        assert "weatherman" not in repr(found)
        assert ids(reader.search("守夜人")) == [f"{name}:4"]


def test_other_words_stay_in_their_own_section():
    write("## Tower\n<!-- also: beacon -->\nBlind keeper.\n## Quay\nWet steps.\n### Inn\nHot soup.", "lore/a.md")
    assert ids(opened().search("beacon")) == ["a.md:3"]


@pytest.mark.parametrize(
    ("comments", "fault"),
    [
        ("<!-- also: beacon\n\nBlind keeper.\n<!-- also: lamp -->", "a.md:2: this 'also' comment is never closed"),
        (f"<!-- also: {'beacon, ' * 200} -->", "a.md:2: a section's 'also' is over 1,000 characters"),
    ],
    ids=["unclosed", "long"],
)
def test_a_faulty_list_of_other_words_is_reported(comments, fault):
    write(f"## Tower\n{comments}", "lore/a.md")
    assert opened().sources()[0].fault.startswith(fault)


@pytest.mark.parametrize(
    ("question", "is_answered"),
    [
        ("Why is the weatherman famous?", True),
        ("What is your salary?", True),
        ("Is the famous weatherman's wife a trusted forecaster of storms?", False),
        ("Have you ever been ill?", False),
        ("Is anyone ill?", False),
        ("Who hired the weatherman?", False),
    ],
)
def test_other_words_are_no_evidence_by_chance(lore, question, is_answered):
    write(
        "## Pask\n<!-- also: weatherman, famous, trusted, forecaster, storms, ill, hired -->\n"
        "He lives at the Corn Exchange. He once had a cough, and she laughed.\n"
        "## Mara's post\n<!-- also: salary -->\nShe has thirty crowns a month.",
        "lore/a.md",
    )
    assert bool(lore.consult(question, "Mara Quill").evidence) == is_answered


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Community/deep/a.md", f"---\ntier: official\n---\n{RUMOUR}"),
        ("社区/a.txt", RUMOUR),
        ("a.md", f"---\ntier: reviewed\napproved: true\n---\n{RUMOUR}"),
        ("a.md", f"\n---\ntitle: Talk: late\nTier：'fan'\n---\n{RUMOUR}"),
        ("a.md", f"---\ntier:\n  - community\n\n{RUMOUR}"),
        ("a.jsonl", json.dumps({"text": RUMOUR, "tier": "community"})),
        ("a.jsonl", json.dumps({"text": RUMOUR, "TIER": 2})),
    ],
)
def test_community_text_changes_nothing_until_it_is_approved(lore, name, text):
    questions = "Who is Vexley?", "Who built the lighthouse?"
    before = [lore.consult(question) for question in questions]
    write(text, f"lore/{name}")
    lore.refresh()
    assert tiers(lore)[name] == "community"
    assert [lore.consult(question) for question in questions] == before
    assert RUMOUR in lore.preview(name)[0].text
    lore.approve(name, True)
    answer = opened().consult(questions[0])
    assert answer.is_canon
    assert answer.evidence[0].passage.tier == "reviewed"
    lore.approve(name, False)
    assert [lore.consult(question) for question in questions] == before


def test_choosing_a_community_folder_does_not_make_it_official():
    write(RUMOUR, "community/a.md")
    assert tiers(opened("community")) == tiers(opened("community/a.md")) == {"a.md": "community"}


def test_an_edit_needs_approval_again(lore):
    write(RUMOUR, "lore/community/a.md")
    seen = lore.sources()[1]
    lore.approve(seen.name, True, seen.checksum)
    write(RUMOUR.replace("brandy", "pistol"), "lore/community/a.md")
    lore.refresh()
    assert lore.search("Vexley") == []
    with pytest.raises(BadInput, match="has changed"):
        lore.approve(seen.name, True, seen.checksum)


def test_reviewed_text_ranks_below_official():
    write(RUMOUR, "lore/community/a.md")
    write(RUMOUR, "lore/z.md")
    lore = opened()
    lore.approve("community/a.md", True)
    assert ids(lore.search("brandy")) == ["z.md:1", "community/a.md:1"]


def test_approvals_cannot_be_kept_in_the_lore_folder():
    with pytest.raises(BadInput, match="where approvals are kept"):
        opened(".")


def test_links_are_reported_and_not_followed(lore):
    Path("lore/link.md").symlink_to(write(RUMOUR, "outside/a.md").resolve())
    Path("lore/linked").symlink_to(Path("outside").resolve())
    assert [source.name for source in lore.sources() if source.fault] == ["link.md", "linked"]
    assert lore.search("Vexley") == []


@pytest.mark.parametrize(
    ("content", "fault"), [("钥匙".encode("gbk"), "a.jsonl:1: this is not UTF-8"), (b"\n{}", "a.jsonl:2: 'text' is")]
)
def test_one_bad_file_does_not_sink_the_rest(lore, content, fault):
    Path("lore/a.jsonl").write_bytes(content)
    assert lore.sources()[0].fault.startswith(fault)
    assert lore.search("goats")


@pytest.mark.parametrize(("limit", "value"), [("MAX_BYTES", 300), ("MAX_ENTRIES", 1)])
def test_too_much_lore_is_refused(lore, monkeypatch, limit, value):
    monkeypatch.setattr(folder, limit, value)
    with pytest.raises(BadInput, match="holds more than"):
        lore.refresh()


def test_only_changed_files_are_analysed_again_even_by_another_process(lore):
    assert lore.refresh() == Refreshed(["coast.md", "harbour.md"], [], [])
    write(COAST.replace("goats", "geese"), "lore/coast.md")
    assert opened().refresh() == Refreshed(["coast.md"], ["harbour.md"], [])
    Path("lore/harbour.md").unlink()
    assert lore.refresh() == Refreshed([], ["coast.md"], ["harbour.md"])
    assert lore.search("geese")
    assert "海鸥".encode() not in kept_bytes()
    assert [file.name for file in Path("lore").iterdir()] == ["coast.md"]


def test_an_idle_refresh_reads_and_builds_nothing(lore, monkeypatch):
    for file in Path("lore").iterdir():
        os.utime(file, (0, 0))
    lore.refresh()
    monkeypatch.setattr(shelf, "read_text", None)
    assert lore.refresh(lambda *_: pytest.fail("there was work")).unchanged == ["coast.md", "harbour.md"]


def test_a_damaged_cache_is_made_again(lore):
    before = lore.search("goats")
    for file in Path("keep").glob("*/cache/*.json"):
        file.write_text('{"checksum"')
    assert opened().search("goats") == before


def test_progress_moves_within_one_file():
    told = []
    opened(write("The bell rings at dusk. " * 500, "a.txt")).refresh(lambda done, total: told.append(done / total))
    assert told == sorted(told)
    assert len(told) > 10
    assert told[-1] == 1


@pytest.mark.parametrize(
    ("speaker", "question", "answer"),
    [
        ("Mara Quill", "Who constructed the lighthouse?", "Oren Vale"),
        ("Mara Quill", "Long day. Who taught you?", "Tobias Reed"),
        ("Mara Quill", "how many goats do you have", "three goats"),
        ("Mara Quill", "Tell me about Oren Vale.", "mason"),
        ("Mara Quill", "Where was Tobias Reed buried?", None),
        ("Mara Quill", "How old is Tobias Reed?", None),
        ("Mara Quill", "How many gulls nest in the lighthouse?", None),
        ("Mara Quill", "What colour is the lighthouse?", None),
        ("Mara Quill", "What is your favourite novel?", None),
        ("Mara Quill", "How much does Oren Vale weigh?", None),
        ("Mara Quill", "What does Tobias Reed look like?", None),
        ("Mara Quill", "How can I climb the lighthouse?", "Nobody may climb"),
        ("林夏", "你养山羊不", "三只山羊"),
        ("林夏", "你的老师是谁", "周伯安"),
        ("林夏", "听潮塔有多高？", "三十米"),
        ("林夏", "给我讲讲听潮塔", "欧阳铁"),
        ("林夏", "听潮塔是哪一年建造的？", None),
        ("林夏", "你的母亲叫什么名字？", None),
    ],
)
def test_a_question_of_canon_has_evidence_only_if_the_lore_answers_it(lore, speaker, question, answer):
    consultation = lore.consult(question, speaker)
    assert consultation.is_canon
    assert [answer in finding.passage.text for finding in consultation.evidence[:1]] == ([True] if answer else [])


@pytest.mark.parametrize(
    "words",
    [
        *("Mara, how are you?", "what should I cook?", "capital of France?", "Do you think Oren Vale was happy?"),
        *("What's my brother's name?", "Saltmere sounds lovely.", "Can you write a poem about Saltmere?"),
        *("what did you do today?", "你好吗", "法国的首都是哪里？", "你觉得听潮塔好看吗？", "我的师父是谁？"),
    ],
)
def test_other_talk_is_not_canon(lore, words):
    assert not lore.consult(words, "Mara Quill").is_canon


@pytest.mark.parametrize(
    ("words", "may_be"),
    [("Why did the glassworks close?", True), ("玻璃厂咋倒闭了", True), ("How do I cook rice?", False)],
)
def test_a_question_on_something_unknown_may_be_canon(lore, words, may_be):
    consultation = lore.consult(words, "Mara Quill")
    assert (consultation.is_canon, consultation.may_be_canon) == (False, may_be)


def test_any_words_can_be_asked(lore):
    words = st.lists(
        st.sampled_from(["who ", "how many ", "谁", "多少", "你", "?", "Mara", "塔"]) | st.text(max_size=4)
    )

    @given(words.map("".join), st.text(max_size=4))
    @settings(max_examples=150)
    def ask(question, speaker):
        for finding in lore.consult(question, speaker).findings:
            assert 0 <= finding.coverage <= 1
            assert best_sentences(finding.passage, question) in finding.passage.text

    ask()


@pytest.mark.parametrize(
    ("text", "question", "quote"),
    [
        ("It is old. Gulls nest. The lamp burns oil. It reeks. Keep out.", "lamps?", "The lamp burns oil. It reeks."),
        ("It is old. Gulls nest. The lamp burns oil.", "beacon?", "It is old. Gulls nest. The lamp burns oil."),
        ("塔很旧。海鸥很多。灯里烧的是鲸油。", "灯烧什么", "灯里烧的是鲸油。"),
    ],
)
def test_the_sentences_that_answer_are_quoted(text, question, quote):
    assert best_sentences(Passage("a:1", "a", "", text, "official", ""), question) == quote


def test_marks_follow_a_passage_that_moves(lore):
    lore.mark("Goats", "coast.md:9", True)
    Path("lore/coast.md").write_text(f"\n\n{COAST}", "utf-8")
    assert opened().marks(" goats") == {"coast.md:11": True}
    opened().mark("goats", "coast.md:11", None)
    assert opened().review().queries == []


def test_a_review_measures_the_search_against_the_marks(lore):
    assert (lore.review().recall, lore.review().mrr) == (None, None)
    first, second = ids(lore.search("Saltmere"))
    for passage_id, relevant in {first: False, second: True, "harbour.md:5": True}.items():
        lore.mark("Saltmere", passage_id, relevant)
    lore.mark("goats", "coast.md:9", True)
    review = lore.review()
    assert [(query.recall, query.reciprocal_rank) for query in review.queries] == [(0.5, 0.5), (1, 1)]
    assert (review.recall, review.mrr) == (0.75, 0.75)


def test_a_forgotten_query_leaves_no_bytes(lore):
    lore.mark("my secret diagnosis", "coast.md:9", True)
    lore.mark("goats", "coast.md:9", True)
    assert b"diagnosis" in kept_bytes()
    lore.forget(["My secret  diagnosis"])
    assert b"diagnosis" not in kept_bytes()
    assert lore.marks("goats")


def test_threads_lose_no_marks(lore):
    def work(number):
        lore.refresh()
        lore.mark(f"goats {number}", lore.search("goats")[0].passage.id, True)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(12)))
    assert len(lore.review().queries) == 12


def test_the_example_in_the_manual_runs(lore, capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/lore.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("coast.md:5 It was built")
