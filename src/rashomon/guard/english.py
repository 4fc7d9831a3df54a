"""Reads the words of a text that are written with spaces: which are names, things and verbs."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from rashomon.guard.cast import Cast
from rashomon.guard.lexicon import HAN, listed, senses
from rashomon.guard.word import THINGS, Tag, Word, of_kind

_LETTER = rf"[^\W\d_{HAN}]"
_TOKEN = re.compile(rf"(?i:o'clock|ma'am|y'all|c'mon|n't|(?<=\w)'(?:s|d|m|ll|re|ve)\b)|(?:(?!n't){_LETTER})+|\d+|\S")
_CLITICS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "wo": "will"}
_CLITICS |= {"ca": "can", "sha": "shall", "ai": "is"}
_ABSTRACT = re.compile(r"(?:ness|tion|sion|ment|ity|[ae]nc[ey]|ism|ship|hood|dom|ing|ics|ogy|acy|ty|ure|th)$")
_PREFIX = re.compile(r"^(?:un|re|mis|over|under|non|pre|out)|(?:ly|ness|less|ish|ful)$")
_HAN = re.compile(f"[{HAN}]")
_OPENERS = frozenset(".!?:;\"“‘'(*[—–-…。！？")


class Entry(NamedTuple):
    """What the dictionary and the lists say of a word."""

    parts: frozenset[str]
    forms: frozenset[str]
    senses: frozenset[str]
    past: bool
    inflected: bool


@lru_cache(maxsize=2**14)
def entry(word: str) -> Entry:
    from lemminflect import getAllLemmas  # loads a dictionary

    lemmas = getAllLemmas(word) or ({"ADJ": ()} if getAllLemmas(_PREFIX.sub("", word)) and len(word) > 6 else {})
    forms = frozenset({word}.union(*lemmas.values()))
    meant = frozenset[str]().union(*map(senses, forms if lemmas else (word, word.removesuffix("s"))))
    if any(map(_ABSTRACT.search, forms)) and not of_kind(meant, *THINGS):
        meant |= {"everyday:notion"}
    changed = any(lemma != word for lemma in lemmas.get("VERB", ()))
    past = (changed and not word.endswith(("s", "ing"))) or word in listed("unchanged")
    return Entry(frozenset(lemmas or (["NOUN"] if meant else [])), forms, meant, past, changed or len(forms) > 1)


def read(text: str, cast: Cast) -> Iterator[Word]:
    tokens = [(match.group(), match.start()) for match in _TOKEN.finditer(text)]
    texts = ["", *(token for token, _ in tokens), "", ""]
    spelt = [token for token in texts if len(token) > 3 and token.isalpha()]
    headline = len(spelt) > 2 and all(token[0].isupper() for token in spelt) and not re.search(r"\b(?:is|was)\b", text)
    article: Literal["definite", "indefinite", ""] = ""
    last = Word("", 0, "grammar", frozenset())
    for at, (token, start) in enumerate(tokens, 1):
        if _HAN.match(token):
            continue
        before, after, low = texts[at - 1], texts[at + 1].casefold(), token.casefold()
        low = _CLITICS.get(low, low) if "'" in low or after == "n't" else low
        titled = last.among("ranks") and last.text[0].isupper() and not last.among("function")
        opens = not before or before in _OPENERS or headline or token.isupper()
        named = token[0].isupper() and (
            _is_name(low, opens and not (titled and before != "." and not headline), after, texts[at + 2].casefold())
            or (bool(_HAN.match(before) or _HAN.match(after)) and not token.isupper() and low not in listed("function"))
        )
        if low in cast.parts and (named or low not in listed("function")) and (token[0].isupper() or not article):
            named = token[0].isupper() or not entry(low).parts
        if named or (low in listed("given") and not entry(low).parts):
            word = _name(token, start, cast, last)
        elif not token.isalpha() or low in listed("function"):
            word = Word(token, start, "grammar", frozenset({low}), past=low in ("was", "were", "had", "did", "been"))
            word = word._replace(senses=senses("be")) if low in listed("being") else word
        else:
            word = _common(token, start, last, after, article)
        if low in listed("definite") or (low == "'s" and last.tag != "grammar"):
            article = "definite"
        elif low in listed("indefinite"):
            article = "indefinite"
        elif word.tag in ("grammar", "verb") and token != "-":
            article = ""
        if token[0].isalnum() or token[0] == "'" or not (titled and token == "." and len(last.text) <= 4):
            last = word
        yield word


def _is_name(word: str, opens: bool, after: str, later: str) -> bool:
    """Whether a word with a capital is a name. Where any word would have one, what follows decides."""
    found, following = entry(word), entry(after)
    if word in listed("capitals") or word in listed("ranks") or (len(word) == 1 and after != "'"):
        return False
    verb = "VERB" in following.parts and following.inflected and (following.past or "NOUN" not in following.parts)
    acts = verb or bool(following.inflected and following.senses & senses("say"))
    if word in listed("function"):
        return word in listed("given") and (not opens or acts or after in ("is", "was", "has", "'s", ",", "and"))
    if not found.parts:
        return not re.search(r"(.)\1\1", word)  # Hmmmm
    subject = acts or after in ("is", "was", "has", "had", "'s", "did", "does", "never", "always", "would", "and")
    if word in listed("given"):
        commands = "VERB" in found.parts and (after in listed("function") or after == "")
        plain = of_kind(found.senses, "everyday") and after in ("is", "and")
        return not opens or (not plain and (subject or after == "," or not (commands or "ADJ" in found.parts)))
    if not opens:
        return not of_kind(found.senses, "everyday", "person", "innocent", "role")
    bare = "NOUN" in found.parts and not found.inflected and not found.senses and "ADV" not in found.parts
    person = (acts and bool(following.senses)) or (after == "'s" and later not in ("a", "the", "not"))
    return bare and (person or (found.parts == {"NOUN"} and after in ("was", "has", "had", "never", "did")))


def _name(token: str, start: int, cast: Cast, last: Word) -> Word:
    low = token.casefold()
    whole = cast.called(low)
    if (
        whole
        and last.tag == "known"
        and last.end + 1 == start
        and whole.isdisjoint(last.forms)
        and low not in cast.parts
    ):
        whole = frozenset()
    return Word(token, start, "known" if whole else "stranger", whole | {low}, of_kind(entry(low).senses, *THINGS))


def _common(token: str, start: int, last: Word, after: str, article: Literal["definite", "indefinite", ""]) -> Word:
    low = token.casefold()
    found, following = entry(low), entry(after)
    leads = "NOUN" in following.parts and after not in listed("function") and not following.past
    governed = (article and last.tag != "noun") or (last.among("locative") and not last.among("infinitive"))
    compound = last.tag == "noun" and article and not found.inflected
    tag: Tag = "noun" if "NOUN" in found.parts or not found.parts else "modifier"
    if "VERB" in found.parts and not (governed and not last.among("pointing")) and not compound:
        subject = last.tag in ("known", "stranger", "noun") or last.among("me", "you", "others", "infinitive", "being")
        opens = not last.text[:1].isalpha() or last.among("function")
        if (
            "NOUN" not in found.parts
            or found.past
            or subject
            or (opens and not governed and after in listed("function"))
        ):
            tag = "verb" if found.past or not (governed and "NOUN" in found.parts) else tag
    if tag == "noun" and "ADJ" in found.parts and (leads or not article):
        tag = "modifier"
    meant = found.senses
    if tag == "verb":
        phrasal = frozenset[str]().union(*(senses(f"{form}_{after}") for form in found.forms))
        meant = phrasal or meant - of_kind(meant, *THINGS, "everyday")
    return Word(token, start, tag, found.forms, meant, found.past and tag == "verb", article)
