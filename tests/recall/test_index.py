import subprocess
import sys
from datetime import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rashomon.recall import Document, Index, hashed, passages
from rashomon.recall.dates import Period, periods


def index_of(*texts, **options):
    return Index((Document(id, text) for id, text in enumerate(texts)), **options)


def ids(index, query, top=10):
    return [hit.id for hit in index.search(query, top)]


@pytest.mark.parametrize("embedder", [None, hashed])
def test_a_chinese_question_finds_the_memory_that_answers_it(embedder):
    index = index_of("他在哪里吃饭", "灯塔的灯灭了", "她把钥匙藏在灯塔", "汤匙在桌上", embedder=embedder)
    assert index.search("钥匙在哪")[0].text == "她把钥匙藏在灯塔"


@pytest.mark.parametrize("query", ["hiding", "KEYS", "ｋｅｙ", "Mara’s", "灯", "b12"])
def test_a_word_is_found_in_its_other_forms(query):
    assert ids(index_of("The bell rang", "Mara hid the key in B12灯塔"), query) == [1]


@pytest.mark.parametrize(("query", "related"), [("weapon", "dagger"), ("doctor", "physician"), ("allergy", "allergic")])
def test_a_related_word_is_found_after_the_word_itself(query, related):
    assert ids(index_of("soup", related, query), query) == [2, 1]


@pytest.mark.parametrize(("query", "text"), [("dagger", "weapon"), ("interview", "interest"), ("12345", "123456")])
def test_a_wider_word_or_a_chance_likeness_is_not_found(query, text):
    assert ids(index_of(text), query) == []


@pytest.mark.parametrize(
    ("query", "plain", "answer"),
    [
        ("When did it sink?", "It sank slowly", "It sank yesterday"),
        ("Where did it sink?", "It sank in fog", "It sank in Dover"),
        ("How many sank?", "Boats sank", "Three sank"),
        ("船什么时候沉的", "船慢慢沉了", "船昨天沉了"),
    ],
)
def test_a_question_prefers_the_kind_of_answer_it_asks_for(query, plain, answer):
    assert ids(index_of(plain, answer), query) == [1, 0]


@pytest.mark.parametrize(("yours", "mine"), [("You have the key", "I have the key"), ("你的key", "我的key")])
def test_speaking_of_oneself_outranks_speaking_of_the_listener(yours, mine):
    lines = [f"{yours} {mine}".replace("key", ""), "key", yours, mine]
    found = ids(Index(Document(id, text, "Mara") for id, text in enumerate(lines)), "key")
    assert found.index(3) < found.index(2)


def test_speech_with_new_words_outranks_an_echo_and_prose_does_not():
    lines = ["key, soup, bell", "key, soup, bell", "key, attic, chest"]
    assert ids(Index(Document(id, text, "Mara") for id, text in enumerate(lines)), "key") == [0, 2, 1]
    assert ids(index_of(*lines), "key") == [0, 1, 2]


def test_a_spoken_question_hands_weight_to_its_answer():
    def scores(first):
        index = Index([Document(0, first, "Tom", session=1), Document(1, "Under the mat.", "Mara", session=1)])
        return [hit.score for hit in index.search("key")]

    (asked, answer), (told, reply) = scores("The key?"), scores("The key.")
    assert asked < told
    assert answer > reply


def test_stop_words_alone_match_nothing():
    assert ids(index_of("It is what it is"), "what is it") == []


@pytest.mark.parametrize("query", ['"key', "key AND NOT key", "-key*", "text:key)", "NEAR(key", "key'; --\x00"])
def test_a_query_is_never_syntax(query):
    assert ids(index_of("a bell", "a key"), query) == [1]


def test_an_answer_is_found_by_the_question_before_it_in_its_own_session():
    lines = [("a", "Where is the key?"), ("b", "Soup again."), ("a", "Under the mat.")]
    assert ids(Index(Document(id, text, session=s) for id, (s, text) in enumerate(lines)), "key") == [0, 2]


def test_a_session_on_the_subject_lifts_its_documents():
    lines = [("a", "a key"), *[(s, "soup") for s in "aaabbb"], ("b", "a key"), *[("b", "soup")] * 3, ("b", "a tower")]
    found = ids(Index(Document(id, text, session=s) for id, (s, text) in enumerate(lines)), "tower key")
    assert found.index(7) < found.index(0)


@pytest.mark.parametrize(("name", "other", "query"), [("Mara", "Tom", "Mara's key"), ("林夏", "林冬", "林夏的key")])
def test_naming_a_speaker_prefers_her_words_to_words_about_her(name, other, query):
    index = Index([Document(0, f"{name}, a key", other), Document(1, f"{other}, a key", name)])
    assert ids(index, query) == [1, 0]


def test_naming_a_date_prefers_that_day_and_then_the_days_after():
    index = Index(Document(day, "a storm", time=datetime(2024, 5, day)) for day in (1, 10, 8))
    assert ids(index, "the storm of 8 May") == [8, 10, 1]
    assert ids(index, "5月8日发生了什么") == [8, 10]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        *[(day, [(2024, 5, 8)]) for day in ("2024-05-08", "8th of May, 2024", "May 8, 2024", "在2024年5月8日")],
        ("2024.5.8 和五月二十一号", [(2024, 5, 8), (None, 5, 21)]),
        *[(month, [(None, 11, None)]) for month in ("in November", "十一月", "11月")],
        ("Sep 2023 or 2021", [(2023, 9, None), (2021, None, None)]),
        ("May I march?", []),
    ],
)
def test_dates_are_read_as_people_write_them(query, found):
    assert periods(query) == [Period(*parts) for parts in found]


@pytest.mark.parametrize("fusion", ["weighted", "rrf"])
def test_hashed_vectors_find_a_misspelt_word(fusion):
    texts = "the kitchen", "the lighthouse"
    assert ids(index_of(*texts), "lighthuose") == []
    assert ids(index_of(*texts, embedder=hashed, fusion=fusion), "lighthuose")[0] == 1


@pytest.mark.parametrize("embedder", [None, hashed])
def test_equals_come_in_the_order_of_adding(embedder):
    assert ids(index_of(*["a key"] * 50, embedder=embedder), "key", 3) == [0, 1, 2]


@pytest.mark.parametrize("options", [{"fusion": "RRF"}, {"weight": 25}])
def test_a_bad_fusion_is_refused_at_once(options):
    with pytest.raises(ValueError, match="Fusion is"):
        Index(**options)


def test_an_id_is_used_once():
    with pytest.raises(ValueError, match="already holds 0"):
        index_of("a key").add(Document(0, "a bell"))


WORDS = (
    st.lists(st.sampled_from(["key", "bell", "pet", "dog?", "I", "when", "钥匙", "in May"]), max_size=4).map(" ".join)
    | st.text()
)
ROWS = st.tuples(WORDS, st.none() | WORDS, st.none() | st.datetimes(), st.sampled_from([None, 0, "b"]))


@given(st.lists(ROWS, max_size=8), st.sets(st.integers(0, 8)), WORDS, st.sampled_from([None, hashed]))
def test_growing_and_removing_leave_no_trace_in_the_scores(rows, gone, query, embedder):
    documents, index = [Document(id, *row) for id, row in enumerate(rows)], Index(embedder=embedder)
    for document in documents:
        index.search(query)
        index.add(document)
    index.remove(*gone)
    fresh = Index((document for document in documents if document.id not in gone), embedder=embedder)
    assert (len(index), index.search(query)) == (len(fresh), fresh.search(query))


@given(st.lists(st.sampled_from(["word ", "。", ". ", "\n", "\n\n", "# ", "塔" * 150, "x" * 500])).map("".join))
def test_passages_are_short_and_lose_nothing(text):
    cut = list(passages(text, "lore"))
    assert "".join("".join(passage.text for passage in cut).split()) == "".join(text.split())
    assert len({passage.id for passage in cut}) == len(cut)
    assert all(len(passage.text) <= 700 for passage in cut)


def test_wrapped_chinese_is_joined_whatever_ends_its_lines():
    assert [passage.text for passage in passages("她把钥 \r\n匙藏在灯\n  塔", "lore")] == ["她把钥匙藏在灯塔"]


def test_importing_loads_no_optional_library():
    code = "import sys, rashomon.recall; sys.exit(bool({'mem0', 'onnxruntime', 'httpx2'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_vectors_read_a_document_with_its_neighbours_too():
    lines = [("a", "Which lighthouse?"), ("b", "Soup."), ("a", "North."), *[(None, "Rain.")] * 9]
    index = Index((Document(id, text, session=s) for id, (s, text) in enumerate(lines)), embedder=hashed)
    assert ids(index, "lighthuose") == [0, 2]


def test_vectors_count_most_in_the_session_that_the_words_found():
    def embedder(texts):
        return np.float32([[1, 0] if text in ("Azure.", "Zorb hue") else [0, 1] for text in texts])

    lines = [(s, text) for s, name in enumerate(["Quill", "Zorb"]) for text in (name, "Soup.", "Soup.", "Azure.")]
    index = Index((Document(id, text, session=s) for id, (s, text) in enumerate(lines)), embedder=embedder)
    found = ids(index, "Zorb hue")
    assert found.index(7) < found.index(3)


@pytest.mark.parametrize("stop", ".。")
def test_a_long_run_of_stops_is_cut_like_any_other_text(stop):
    assert max(len(passage.text) for passage in passages(stop * 5000 + "b", "lore")) <= 700
