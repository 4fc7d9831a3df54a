"""Reads the Chinese words of a text: which are names, things and verbs."""

import re
from collections.abc import Iterator

from rashomon.guard.cast import Cast
from rashomon.guard.chinese_names import Name, names
from rashomon.guard.lexicon import HAN, letters, listed, senses
from rashomon.guard.segments import Run, segment
from rashomon.guard.word import NOTHING, THINGS, Article, Tag, Word, of_kind

_HAN = re.compile(f"[{HAN}]")
_SPLIT = re.compile("(?:[了过][一个]?)?(.)")
_TAGS: dict[str, Tag] = {"n": "noun", "s": "noun", "v": "verb", **dict.fromkeys("abiltz", "modifier")}
_ACTS = ("happening", "presence", "inward")


def read(text: str, cast: Cast) -> Iterator[Word]:
    if not _HAN.search(text):
        return
    run = segment(text, cast)
    found = {name.start: name for name in names(run)}
    article: Article = ""
    last = NOTHING
    for start, (token, part) in run.tokens.items():
        if start < last.end:
            continue
        name, end = found.get(start), start + len(token)
        if part == "known" and not (name and _lengthens(run, name, token)):
            title = run.tokens.get(end, ("", ""))[0]
            styled = token + title if len(title) > 1 and title in listed("titles") else token
            last = Word(styled, start, "known", cast.called(token) | {token}, _known_thing(token))
        elif name:
            last = _name(run, name, cast)
        elif counts := _counts(text, end):
            last, article = Word(token, start, "grammar", frozenset({token})), counts
            yield last
            continue
        else:
            last = _rejoined(_common(token, _part(token, part, text[end : end + 1]), start, article), text)
        if last.tag == "grammar" and not last.among("possessive"):
            article = ""
        if _HAN.search(token):
            yield last


def _lengthens(run: Run, name: Name, known: str) -> bool:
    """李四海 is not 李四."""
    extra = run.text[name.start + len(known) : name.end]
    return extra in letters("given") and extra not in letters("common") and extra not in listed("titles")


def _known_thing(name: str) -> frozenset[str]:
    """Many people's names end as places do, so only an object is told by its ending."""
    return of_kind(senses(name), *THINGS) or of_kind(_by_ending(name), "object")


def _counts(text: str, end: int) -> Article:
    """A measure word for solid things does the work of an article: 那把, 一封."""
    counter, measure = text[max(0, end - 2) : end - 1], text[end - 1]
    if text[max(0, end - 2) : end] in listed("introducing"):
        return "indefinite"
    if measure not in letters("measures") or counter not in letters("counting"):
        return ""
    return "definite" if counter in letters("pointing") else "indefinite"


def _name(run: Run, name: Name, cast: Cast) -> Word:
    text = run.text[name.start : name.end]
    whole = cast.called(text) or cast.called(name.core)
    if name.shape in ("titled", "sure") and len(name.core) == 1:
        whole = frozenset(full for full in whole if name.core in full.lstrip("老小阿")[:1])
    placed = name.shape == "place" or (name.shape == "odd" and run.tokens[name.start][1] == "ns")
    meant = frozenset({f"place:{text}"} if placed else ())
    return Word(text, name.start, "known" if whole else "stranger", whole | {text}, meant)


def _common(token: str, part: str, start: int, article: Article) -> Word:
    meant, tag = senses(token), _TAGS.get(part[0], "grammar")
    forms = frozenset({token, token[:-1] if token[1:] in letters("diminutive") else token})
    if token[0] in letters("negating") and not meant and part != "i":  # 不太好
        return Word(token, start, "grammar", forms | {token[0]})
    if token in listed("me", "you", "others", "denial", "prepositions"):
        tag = "grammar"
    elif of_kind(meant, *THINGS) and (tag == "noun" or article or not of_kind(meant, *_ACTS)):
        tag = "noun"
    elif of_kind(meant, *_ACTS):
        tag = "verb"
    elif len(token) > 1 and not meant and (tag == "noun" or (article and part[0] in "fjxzb")):
        tag, meant = "noun", _by_ending(token)
    elif tag == "verb":  # one of its characters carries the deed: 打晕, 火烧
        meant |= of_kind(senses(token[0]), *_ACTS) or of_kind(senses(token[-2:]) or senses(token[-1]), "happening")
    return Word(token, start, tag, forms, meant, article=article)


def _part(token: str, part: str, after: str) -> str:
    """The dictionary gives one part of speech for a word, but what comes before 了 is a verb."""
    done = part[0] in "nlz" and after in letters("aspect") and not of_kind(_by_ending(token), *THINGS)
    return "v" if done else part


def _rejoined(word: Word, text: str) -> Word:
    """失了火 is 失火."""
    rest = _SPLIT.match(text, word.end) if len(word.text) == 1 else None
    whole = rest and of_kind(senses(word.text + rest.group(1)), *_ACTS)
    return word._replace(tag="verb", senses=whole) if whole else word


def _by_ending(noun: str) -> frozenset[str]:
    """The end of a noun says what it is: 活动室 is a place."""
    if len(noun) == 2 and "presence:be" in senses(noun[0]):  # 进洞
        return frozenset()
    if len(noun) > 2 and noun[-1] in letters("within") and (meant := senses(noun[:-1])):
        return meant
    if len(noun) > 2 and (meant := of_kind(senses(noun[-2:]), *THINGS, "everyday", "prop")):
        return meant
    if noun[-1] in letters("notion"):
        return frozenset({"everyday:notion"})
    if len(noun) > 2 and noun[-1] in letters("way"):
        return frozenset({f"place:{noun}"})
    return frozenset(
        f"{kind}:{noun}" for kind in THINGS if noun[-1] in letters(kind) and (len(noun) > 2 or kind != "person")
    )
