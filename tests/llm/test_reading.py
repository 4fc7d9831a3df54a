import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rashomon.llm import Reply, Unreadable, read_object, without_thoughts


def reason(text, finish="stop"):
    with pytest.raises(Unreadable) as caught:
        read_object(Reply(text, finish))
    return str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        '{"say": "你好"}',
        'Here you are, {name}:\n```json\n{"say": "你好"}\n```\nThat\'s all.',
        '<think>{"say": "我是凶手"}</think>{"say": "你好"}',
        '{"say": "<think>我是凶手</think>你好"}',
        '{"say": "\\u003cthink\\u003e我是凶手\\u003c/think\\u003e你好"}',
        '{"say": "你好",}',
        "{'say': '你好'}",
        '{say："你好"}',
        '{"say": "你好"',
        '```json\n{"say": "你好"\n```',
        '{"say": "你好"} I repeat: {"say":"你好"}',
    ],
)
def test_an_object_whose_meaning_is_certain_is_read(text):
    assert read_object(Reply(text, "stop")) == {"say": "你好"}


def test_repairs_leave_the_inside_of_strings_alone():
    text = """{'a': 'it\\'s "so", }', "b": "None，\n{x: 1,}", 'c': [True, None,],}"""
    assert read_object(Reply(text, "stop")) == {"a": 'it\'s "so", }', "b": "None，\n{x: 1,}", "c": [True, None]}


@pytest.mark.parametrize(
    "text",
    [
        '{"say": "I vote for',
        '{"act": {"verb": "vote"}, "say": "I',
        '{"say": "hi",',
        '{"say": "hi", "to"',
        '{"say":',
        '{"to": ["P1"',
        '{"give": 1',
        "{",
    ],
)
def test_a_reply_cut_inside_a_value_is_not_guessed(text):
    assert "cut off" in reason(text, "length")


@pytest.mark.parametrize(
    "text",
    [
        '{"say": }',
        '{"say": "he said "no" twice"}',
        "{'say': 'I don't'}",
        '{"n": NaN}',
        '{"n": 1e999}',
        '{"n": 1 2}',
        '{"say": "hi"}, "to": "P1"}',
        '{“act”: {"verb": "wait"}}',
        '{"a":' + "[" * 5000 + "]" * 5000 + "}",
    ],
    ids=lambda text: text[:30],
)
def test_broken_json_is_not_guessed(text):
    assert "not valid JSON" in reason(text)


def test_two_answers_are_no_answer():
    assert "more than one" in reason('{"vote": "P1"} or {"vote": "P2"}')
    assert "two different values" in reason('{"vote": "P1", "vote": "P2"}')


def test_each_kind_of_nothing_has_its_reason():
    assert "empty" in reason("  ")
    assert "token limit" in reason("", "length")
    assert "token limit" in reason("<think>Let me see", "length")
    assert "no JSON object" in reason("I wait.")


def test_an_escaped_lone_surrogate_is_replaced():
    assert read_object(Reply('{"say": "a\\ud83d"}', "stop")) == {"say": "a\ufffd"}


@pytest.mark.parametrize(
    "text",
    [
        "<think>我是凶手</think>\n你好",
        "<THINKING>a\nb</THINKING>你<think>c</think>好",
        "我是凶手</think>你好",
        "你好<think>我是凶手",
        "<think>a<think>b</think>c</think>你好",
    ],
)
def test_thoughts_are_dropped(text):
    assert without_thoughts(text) == "你好"


words = st.text(st.characters(exclude_characters="<", exclude_categories=["Cs"]))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | words,
    lambda inner: st.lists(inner) | st.dictionaries(words, inner),
    max_leaves=8,
)


@given(st.dictionaries(words, values, max_size=4), st.booleans())
def test_valid_json_is_read_unchanged(value, escaped):
    assert read_object(Reply(f"Sure: {json.dumps(value, ensure_ascii=escaped)}", "stop")) == value


@given(st.text("{}[]:,\"'\\ a1`"))
def test_any_text_is_an_object_or_has_a_reason(text):
    try:
        assert isinstance(read_object(Reply(text, "stop")), dict)
    except Unreadable as error:
        assert str(error).startswith("The reply")
