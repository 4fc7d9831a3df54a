"""Reads the words of a text that are written with spaces: which are names, things and verbs."""

import re
from collections.abc import Iterator

from rashomon.guard.cast import Cast
from rashomon.guard.dictionary import entry
from rashomon.guard.english_names import is_foreign, is_name
from rashomon.guard.lexicon import HAN, listed, senses
from rashomon.guard.word import NOTHING, THINGS, Article, Tag, Word, of_kind

_TOKEN = re.compile(
    rf"[{HAN}]+|(?i:o'clock|ma'am|y'all|c'mon|n't|(?<=\w)'(?:s|d|m|ll|re|ve)\b)|(?:(?!(?i:n't))[^\W\d_{HAN}])+|\d+\w?\w?|\S",
)
_CLITICS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_NEGATED = {"wo": "will", "ca": "can", "sha": "shall", "ai": "is"}
_HAN = re.compile(f"[{HAN}]")
_OPENERS = frozenset(".!?:;\"“‘'(*[—–-。")


def read(text: str, cast: Cast) -> Iterator[Word]:
    matches = list(_TOKEN.finditer(text))
    tokens = ["", *(match.group() for match in matches), ""]
    spelt = [token for token in tokens if len(token) > 3 and token.isascii()]
    headline = len(spelt) > 2 and all(token[0].isupper() and entry(token.lower()).parts for token in spelt)
    article: Article = ""
    last = NOTHING
    for at, match in enumerate(matches, 1):
        before, token, after = tokens[at - 1], tokens[at], tokens[at + 1].casefold()
        if _HAN.match(token) or (token == "." and last.among("abbreviations")):
            continue
        low = token.casefold()
        low = _NEGATED.get(low, low) if after == "n't" else _CLITICS.get(low, low)
        titled = last.among("ranks") and last.text.istitle() and not headline
        opens = not titled and (not before or before in _OPENERS or headline or token.isupper())
        amid_chinese = bool(_HAN.match(before) or _HAN.match(text, match.end()))
        named = is_name(match, cast, after, opens=opens and not amid_chinese, article=bool(article))
        if named or (amid_chinese and is_foreign(token)):
            word = _name(token, match.start(), cast)
        elif low in listed("having") and after in listed("definite"):
            word = Word(token, match.start(), "verb", frozenset({low, "hold"}), senses("hold"), low in listed("been"))
        elif not token.isalpha() or low in listed("function"):
            meant = senses("be") if low in listed("being") else frozenset()
            word = Word(token, match.start(), "grammar", frozenset({low}), meant, low in listed("been"))
        else:
            word = _common(token, match.start(), last, after, article)
        article, last = _article(word, last, article), word
        yield word


def _article(word: Word, last: Word, article: Article) -> Article:
    """That of the noun phrase which is open after this word."""
    if word.among("definite") or (word.text == "'s" and last.tag != "grammar"):
        return "definite"
    if word.among("indefinite"):
        return article or "indefinite"
    return "" if word.tag in ("grammar", "verb") and word.text != "-" else article


def _name(token: str, start: int, cast: Cast) -> Word:
    low = token.casefold()
    whole = cast.called(low)
    meant = frozenset() if whole else of_kind(entry(low).senses, *(("person",) if low in listed("given") else THINGS))
    return Word(token, start, "known" if whole else "stranger", whole | {low}, meant)


def _common(token: str, start: int, last: Word, after: str, article: Article) -> Word:
    found, following = entry(token.casefold()), entry(after)
    leads = bool(following.parts & {"NOUN", "ADJ"}) and after not in listed("function") and not following.past
    if token.endswith("ed") and not found.parts and last.tag == "known":  # a verb that the dictionary lacks
        return Word(token, start, "verb", found.forms, past=True)
    nominal = (
        "NOUN" in found.parts or not found.parts or (of_kind(found.senses, *THINGS) and article and not found.past)
    )
    tag: Tag = "noun" if nominal else "modifier"
    if "VERB" in found.parts and _is_verb(token, last, after, article, leads):
        phrasal = frozenset[str]().union(*(senses(f"{form}_{after}") for form in found.forms))
        meant = phrasal or of_kind(found.senses, "happening", "presence", "inward", "guilt")
        return Word(token, start, "verb", found.forms, meant, found.past)
    if ("ADJ" in found.parts and (leads or not article)) or (found.past and leads):
        tag = "modifier"
    return Word(token, start, tag, found.forms, found.senses, article=article)


def _is_verb(token: str, last: Word, after: str, article: Article, leads: bool) -> bool:
    """Of a word that can be one."""
    found = entry(token.casefold())
    if article and last.tag in ("noun", "known", "stranger"):
        return found.inflected or "NOUN" not in found.parts
    if article:  # "that" and "her" may also stand alone
        return last.among("pointing") and found.inflected and not (leads or "NOUN" in found.parts)
    if last.among("prepositions") and of_kind(found.senses, "everyday") and not found.inflected:
        return False
    if found.past or not found.parts & {"NOUN", "ADJ"}:
        return True
    if last.tag in ("known", "stranger", "noun") or last.among("me", "you", "others", "infinitive"):
        return True
    if token.endswith("ing"):
        return True
    return not last.among("locative", "being") and last.tag != "verb" and after in listed("function") and after != "of"
