"""Reads the words of a text that are written with spaces: which are names, things and verbs."""

import re
from collections.abc import Iterator

from rashomon.guard.cast import Cast
from rashomon.guard.dictionary import entry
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
    tokens = ["", *(match.group() for match in matches), "", ""]
    spelt = [token for token in tokens if len(token) > 3 and token.isascii()]
    headline = len(spelt) > 2 and all(token[0].isupper() and entry(token.lower()).parts for token in spelt)
    article: Article = ""
    last = NOTHING
    for at, match in enumerate(matches, 1):
        before, token, after, later = *tokens[at - 1 : at + 1], tokens[at + 1].casefold(), tokens[at + 2].casefold()
        if _HAN.match(token) or (token == "." and last.among("abbreviations")):
            continue
        low = token.casefold()
        low = _NEGATED.get(low, low) if after == "n't" else _CLITICS.get(low, low)
        titled = last.among("ranks") and last.text.istitle() and not headline
        opens = not titled and (not before or before in _OPENERS or headline or token.isupper())
        amid_chinese = bool(_HAN.match(before) or _HAN.match(after))
        if _is_name(token, cast, opens and not amid_chinese, after, later) or (amid_chinese and _is_foreign(token)):
            word = _name(token, match.start(), cast)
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


def _is_foreign(token: str) -> bool:
    low = token.casefold()
    return token.isalpha() and len(low) > 2 and not token.isupper() and not entry(low).parts and not _is_noise(low)


def _is_noise(word: str) -> bool:
    return word in listed("function") or bool(re.search(r"(.)\1\1", word))  # Hmmmm


def _is_name(token: str, cast: Cast, opens: bool, after: str, later: str) -> bool:
    """Where any word would have a capital, the dictionary and what follows decide."""
    word = token.casefold()
    found, following = entry(word), entry(after)
    if not token[0].isupper():
        return not found.parts and word not in listed("function") and (word in cast.parts or word in listed("given"))
    if word in cast.parts and word not in listed("function"):
        return True
    if word.removesuffix("s") in listed("capitals") or word in listed("capitals") or word in listed("ranks"):
        return False
    if len(word) == 1 or after == "n't" or (token.isupper() and len(word) < 4):
        return False
    verb = "VERB" in following.parts and following.inflected and after not in listed("function")
    acts = verb and (following.past or bool(of_kind(following.senses, "happening", "presence", "inward")))
    subject = acts or after in listed("after_subject")
    if _is_noise(word):
        return (word in listed("given") or word in cast.parts) and (not opens or subject or after == ",")
    if not found.parts:
        return True
    if word in listed("given"):
        command = "VERB" in found.parts and after in listed("function")
        notion = of_kind(found.senses, "everyday") and after in ("is", "and")
        return not opens or (not notion and (subject or after == "," or not (command or "ADJ" in found.parts)))
    if not opens:
        return not of_kind(found.senses, "everyday:time", "person", "innocent", "role")
    # A noun that can be counted needs an article, so one that stands bare as a subject is a name.
    bare = "NOUN" in found.parts and not (found.inflected or "ADV" in found.parts or of_kind(found.senses, "everyday"))
    owns = after == "'s" and later not in listed("function")
    lone = found.parts == {"NOUN"} and not found.senses and after in listed("after_subject") and after != "is"
    return bare and ((acts and following.past) or (acts and "happening:say" in following.senses) or owns or lone)


def _name(token: str, start: int, cast: Cast) -> Word:
    low = token.casefold()
    whole = cast.called(low)
    meant = frozenset() if whole else of_kind(entry(low).senses, *THINGS)
    return Word(token, start, "known" if whole else "stranger", whole | {low}, meant)


def _common(token: str, start: int, last: Word, after: str, article: Article) -> Word:
    found, following = entry(token.casefold()), entry(after)
    leads = bool(following.parts & {"NOUN", "ADJ"}) and after not in listed("function") and not following.past
    tag: Tag = "noun" if "NOUN" in found.parts or not found.parts else "modifier"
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
    if found.past or not found.parts & {"NOUN", "ADJ"}:
        return True
    if last.tag in ("known", "stranger", "noun") or last.among("me", "you", "others", "infinitive"):
        return True
    if token.endswith("ing"):
        return True
    return not last.among("locative", "being") and last.tag != "verb" and after in listed("function") and after != "of"
