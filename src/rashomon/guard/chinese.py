"""Reads the Chinese words of a text: which are names, things and verbs."""

import re
from collections.abc import Iterator
from typing import Literal

from rashomon.guard.cast import Cast
from rashomon.guard.chinese_names import LONGEST, Name, Run, names
from rashomon.guard.lexicon import HAN, letters, listed, senses
from rashomon.guard.word import THINGS, Tag, Word, of_kind

_HAN = re.compile(f"[{HAN}]+")
_TAGS: dict[str, Tag] = {"n": "noun", "s": "noun", "v": "verb", "a": "modifier", "i": "modifier", "l": "modifier"}


def cut(text: str, offset: int = 0) -> Iterator[tuple[int, tuple[str, str]]]:
    import rjieba  # loads a dictionary

    # Its guesses at unknown words glue names to their neighbours, so only its dictionary is used.
    for word, part in rjieba.tag(text, False):
        yield offset, (word, part)
        offset += len(word)


def read(text: str, cast: Cast) -> Iterator[Word]:
    if not _HAN.search(text):
        return
    run = _run(text, cast)
    found = {name.start: name for name in names(run)}
    last = Word("", 0, "grammar", frozenset())
    article: Literal["definite", "indefinite", ""] = ""
    for start, (token, part) in run.tokens.items():
        if start < last.end or not _HAN.match(token):
            article = article if start < last.end else ""
            continue
        if start in found and (part != "known" or found[start].core not in cast.parts):
            word = _name(run, found[start], cast)
        elif part == "known":
            word = Word(token, start, "known", cast.parts[token] | {token}, _things(token))
        else:
            word = _common(token, part, start, last, article)
        counted = text[max(0, word.end - 2) : word.end - 1]
        if token[-1] in letters("measures") and counted in letters("counting") and word.tag != "known":
            article = "definite" if counted in letters("pointing") else "indefinite"
            word = word._replace(tag="grammar", senses=frozenset()) if len(token) < 4 else word
        elif word.tag in ("grammar", "verb") and token != "的":
            article = ""
        last = word
        yield word


def _run(text: str, cast: Cast) -> Run:
    """Known names are cut out first, or the dictionary would join them to their neighbours."""
    tokens: dict[int, tuple[str, str]] = {}
    done = 0
    for start in (at for match in _HAN.finditer(text) for at in range(*match.span())):
        spans = (text[start : start + size] for size in range(LONGEST, 1, -1))
        if start >= done and (name := next((span for span in spans if span in cast.parts), None)):
            tokens |= cut(text[done:start], done)
            tokens[start], done = (name, "known"), start + len(name)
    tokens |= cut(text[done:], done)
    return Run(text, tokens)


def _name(run: Run, name: Name, cast: Cast) -> Word:
    text = run.text[name.start : name.end]
    whole = cast.called(text) or cast.called(name.core)
    if len(name.core) == 1 and name.core in letters("surnames"):
        whole = frozenset(full for full in whole if name.core in full[:2])
    return Word(
        text, name.start, "known" if whole else "stranger", whole | {text}, _things(text) if not whole else frozenset()
    )


def _things(word: str) -> frozenset[str]:
    """What a noun names. Failing a listed sense, its end says: 活动室 is a place."""
    meant = senses(word) or of_kind(senses(word[-2:]), *THINGS)
    return meant or frozenset(f"{kind}:{word}" for kind in ("place", "object") if word[-1] in letters(kind))


def _common(token: str, part: str, start: int, last: Word, article: Literal["definite", "indefinite", ""]) -> Word:
    meant, tag = senses(token), _TAGS.get(part[0], "grammar")
    acts = of_kind(meant, "happening", "presence", "inward")
    if token in listed("me") or token in listed("others") or token in listed("denial"):
        tag = "grammar"
    elif acts and not (of_kind(meant, *THINGS) and tag == "noun"):
        tag = "verb"
    elif of_kind(meant, *THINGS) or (article and tag == "modifier" and len(token) == 3):
        tag = "noun"
    elif tag == "noun" and len(token) > 1:
        meant = _things(token)
    elif tag == "verb":
        meant = of_kind(senses(token[0]), "happening", "presence", "inward")
    if len(token) == 1 and last.end == start and last.tag in ("noun", "stranger") and len(last.text) > 1:
        if token in letters("place") and tag != "verb":  # 黑风 and 岭
            return Word(
                last.text + token,
                last.start,
                "noun",
                frozenset({last.text + token}),
                frozenset({f"place:{last.text}{token}"}),
                article="definite",
            )
    return Word(token, start, tag, frozenset({token}), meant, article=article)
