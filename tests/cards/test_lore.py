import pytest
from card_files import encoded

from rashomon.cards import Firing, expand, fire, matching, read

SLOW = "/(a|aa)+$/"


def book(*entries, **settings):
    return read(encoded({"entries": [{"keys": [], "content": "Lore."} | entry for entry in entries], **settings}), "x")


def fired(lorebook, *lines, tokens=1000):
    return fire([lorebook], lines, tokens, "Odile", "Wen (x)")


def names(lorebook, *lines, **options):
    return [firing.name for firing in fired(lorebook, *lines, **options) if firing.kept]


@pytest.mark.parametrize(
    ("key", "line", "fires"),
    [
        ("灯塔", "去灯塔吧", True),
        ("AI", "这个AI很强", True),
        ("AI", "这个ＡＩ很强", True),
        ("AI", "Maine", False),
        ("AI", "Maine has an ai.", True),
        ("old lamp", "the Old\nlamp's wick", True),
        ("old lamp", "a lamp, old, and a bold lamp", False),
        ("кот", "который", False),
        ("แมว", "ฉันรักแมวมาก", True),
        ("C++", "I like c++!", True),
        ("a.c", "abc", False),
        ("{{user}}", "Hello, Wen (x)", True),
        ("/lamps?/i", "LAMPS", True),
        ("/lamps?/", "LAMPS", False),
        (r"/\bAI\b/", "这个AI很强", True),
        (r"/(?<x>a)[^]\k<x>\u{1F600}/u", "a\na😀", True),
        ("/hello {{user}}/", "hello Wen (x)", True),
        ("/(/", "(", False),
        ("/((a{999}){999}){999}/", "aaa", False),
        (f"/{'(' * 25}a{')+' * 25}/", "a", False),
        ("/a{1,50}b{0,300}/", "ab", True),
        (SLOW, "a" * 60 + "!", False),
    ],
)
def test_a_key_is_found_as_a_reader_would_find_it(key, line, fires):
    assert bool(fired(book({"keys": [key], "use_regex": True}), line)) == fires


def test_an_entry_can_ask_for_its_case_or_for_parts_of_words():
    lorebook = book(
        {"keys": ["Rose"], "extensions": {"case_sensitive": True}}, {"key": "ose", "matchWholeWords": False}
    )
    assert (names(lorebook, "a rose"), names(lorebook, "Rose")) == (["ose"], ["Rose", "ose"])


def test_a_firing_says_why():
    lorebook = book(
        {"name": "Always", "constant": True, "use_regex": True, "content": "@@depth 4\n@@@role user\n{{char}} waits."},
        {"name": "Never", "constant": True, "enabled": False},
        {"keys": ["wick", "lamp"], "selective": True, "secondary_keys": ["gas", "oil"], "content": "See the reef."},
        {"keys": ["/o.l/"], "order": 1},
        {"keys": ["reef"]},
        recursive_scanning=True,
    )
    assert fired(lorebook, "lamp oil") == [
        Firing("/o.l/", "Lore.", "pattern", "/o.l/"),
        Firing("Always", "Odile waits.", "constant"),
        Firing("wick", "See the reef.", "key", "lamp", "oil"),
        Firing("reef", "Lore.", "recursion", "reef"),
    ]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"selectiveLogic": 0}, [False, True, True]),
        ({"selectiveLogic": 1}, [True, True, False]),
        ({"selectiveLogic": 2}, [True, False, False]),
        ({"extensions": {"selectiveLogic": 3}}, [False, False, True]),
        ({"selective": False}, [True, True, True]),
        ({"keysecondary": []}, [True, True, True]),
        ({"selective": False, "content": "@@additional_keys oil\n@@exclude_keys gas\nLore."}, [False, True, False]),
        ({"content": "@@dont_activate\nLore."}, [False, False, False]),
        ({"content": "@@activate\nLore."}, [True, True, True]),
    ],
)
def test_secondary_keys_and_decorators_filter(settings, expected):
    lorebook = book({"key": ["lamp"], "selective": True, "keysecondary": ["oil", "gas"]} | settings)
    assert [bool(fired(lorebook, line)) for line in ("lamp", "lamp oil", "lamp oil gas")] == expected


def test_only_the_latest_lines_are_scanned():
    talk = ("lamp", "one", "two")
    assert not fired(book({"key": "lamp"}), *talk)
    assert fired(book({"key": "lamp"}, scan_depth=3), *talk)
    assert fired(book({"key": "lamp", "scanDepth": 3}, scan_depth=1), *talk)
    assert fired(book({"key": "lamp", "sticky": 1}), *talk)
    assert not fired(book({"key": "two", "scanDepth": 0}), *talk)
    assert not fired(book({"key": "two", "delay": 4}), *talk)


def test_recursion_is_asked_for_ends_and_heeds_each_entry():
    circle = [{"key": "a", "content": "b"}, {"key": "b", "content": "a{{hidden_key:c}}"}, {"key": "c"}]
    assert names(book(*circle), "a") == ["a"]
    assert names(book(*circle, recursiveScanning=True), "a") == ["a", "b", "c"]
    for first, second in (({"preventRecursion": True}, {}), ({}, {"excludeRecursion": True})):
        assert names(book(circle[0] | first, circle[1] | second, recursiveScanning=True), "a") == ["a"]


def test_over_budget_the_lowest_priority_goes_and_is_still_listed():
    entries = [{"name": str(order), "constant": True, "content": "x" * 30, "order": order} for order in (3, 1, 2)]
    assert [(each.name, each.kept) for each in fired(book(*entries), tokens=25)] == [
        ("1", False),
        ("2", True),
        ("3", True),
    ]
    assert names(book(*entries, token_budget=10)) == ["3"]
    entries[1]["priority"] = 9
    assert names(book(*entries), tokens=10) == ["1"]


def test_books_share_the_budget_and_the_order():
    books = [book({"name": str(order), "constant": True, "content": "x" * 30, "order": order}) for order in (2, 1)]
    assert [(each.name, each.kept) for each in fire(books, [], 10, "", "")] == [("1", False), ("2", True)]


def test_chance_and_groups_vary_with_the_talk_but_repeat_for_the_same_one():
    rivals = [{"name": name, "constant": True, "group": "weather"} for name in ("rain", "sun")]
    lorebook = book(*rivals, {"name": "gull", "constant": True, "probability": 50})
    outcomes = [names(lorebook, str(line)) for line in range(40)]
    assert set(map(tuple, outcomes)) == {("rain",), ("sun",), ("rain", "gull"), ("sun", "gull")}
    assert outcomes == [names(lorebook, str(line)) for line in range(40)]


def test_slow_patterns_share_one_allowance_and_leave_plain_keys_alone(monkeypatch):
    lorebook = book({"keys": [SLOW]}, {"keys": ["/lamp/"]}, {"keys": ["lamp"]})
    line = "lamp " + "a" * 60 + "!"
    assert names(lorebook, line) == ["/lamp/", "lamp"]
    monkeypatch.setattr(matching, "ALL_PATTERNS_SECONDS", 1e-9)
    assert names(lorebook, line) == ["lamp"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{Char}} <BOT> <char> {{ user }} <USER> {{original}}", "Odile Odile Odile Wen Wen Be brief."),
        ("a{{// not {{user}}\n{x} }}b{{comment: c}}{{hidden_key:d}}", "ab"),
        ("{{chr}} {user} {{char} <b>{{roll:x}}", "{{chr}} {user} {{char} <b>{{roll:x}}"),
        (r"{{random:{{user}}\, hi}} {{pick::a,b::a,b}} {{roll:3d1+2}} {{reverse:ab}}", "Wen, hi a,b 5 ba"),
        ("a\n\n{{trim}}\nb{{newline}}", "ab\n"),
    ],
)
def test_macros_are_filled_in_and_anything_else_is_left(text, expected):
    assert expand(text, "Odile", "Wen", "Be brief.") == expected


def test_a_name_is_never_taken_for_a_macro():
    assert expand("{{char}} {{user}}", r"{{user}}\1", "{{// x}}") == r"{{user}}\1 {{// x}}"
