"""Tells names from other words in English, where a capital is not always a sign of one."""

import re

from rashomon.guard.cast import Cast
from rashomon.guard.dictionary import entry
from rashomon.guard.lexicon import listed, pattern
from rashomon.guard.word import of_kind

_DRAWL = re.compile(r"(.)\1\1")  # Hmmmm


def is_foreign(token: str) -> bool:
    """Whether it is a word, but not an English one."""
    word = token.casefold()
    spelt = token.isalpha() and len(word) > 2 and not token.isupper() and not _DRAWL.search(word)
    return spelt and not entry(word).parts and word not in listed("function")


def is_name(match: re.Match[str], cast: Cast, after: str, *, opens: bool, article: bool) -> bool:
    """A word `opens` where any word would have a capital."""
    token, word = match.group(), match.group().casefold()
    if not token[0].isupper():
        return (word in cast.parts or word in listed("given")) and is_foreign(token)
    if word in cast.parts and word not in listed("function"):
        return True
    if not listed("capitals").isdisjoint((word, word.removesuffix("s"))) or _DRAWL.search(word):
        return False
    if _is_initials(match):
        return True
    if len(word) == 1 or after == "n't" or (token.isupper() and len(word) < 4 and word not in listed("given")):
        return False
    if word in listed("ranks") and (
        word not in listed("given", "wordlike") or match.string[match.end() + 1 : match.end() + 2].isupper()
    ):
        return False
    if word in listed("function"):
        given = word in listed("given") or word in cast.parts
        return given and not token.isupper() and (not opens or _is_subject(after) or after == ",")
    if opens and entry(word).parts:
        return _opens_as_name(word, after, bool(pattern("human").match(match.string, match.end())))
    meant = entry(word).senses
    return not of_kind(meant, "role", "innocent") and not (article and of_kind(meant, "everyday:time", "person"))


def _is_initials(match: re.Match[str]) -> bool:
    """TJ, or the K of Mr. K."""
    token = match.group()
    if len(token) == 1:
        title = re.search(r"(\w+)\.? $", match.string[max(0, match.start() - 12) : match.start()])
        return bool(title and title[1].istitle() and title[1].casefold() in listed("ranks")) and token != "I"
    word = token.casefold()
    is_pair = len(token) == 2 and token.isupper() and token.isalpha()
    return is_pair and word not in listed("function") and not entry(word).parts


def _is_subject(after: str) -> bool:
    """Whether a word that has this one after it is likely to be a subject."""
    found = entry(after)
    verb = "VERB" in found.parts and found.inflected and after not in listed("function")
    acts = verb and (found.past or bool(of_kind(found.senses, "happening", "presence", "inward")))
    return acts or after in listed("after_subject")


def _opens_as_name(word: str, after: str, human: bool) -> bool:
    """Of a word in the dictionary. It is `human` if what follows is said of people."""
    found = entry(word)
    notion = bool(of_kind(found.senses, "everyday", "prop", "role"))
    if word in listed("wordlike"):
        return human
    if word in listed("given"):
        command = "VERB" in found.parts and after in listed("function")
        bare = after == "," or not (command or "ADJ" in found.parts)
        return human or (entry(after).past and after not in listed("passing") if notion else _is_subject(after) or bare)
    if notion or "ADV" in found.parts or (found.inflected and "NOUN" in found.parts) or "NOUN" not in found.parts:
        return human and not notion and after != "," and found.parts.isdisjoint({"VERB", "ADV"})
    # A noun that can be counted needs an article, so one that stands bare as a subject is a name.
    lone = found.parts == {"NOUN"} and not found.senses and after in listed("after_subject") and after != "is"
    cry = after == "," and not found.parts.isdisjoint({"VERB", "ADJ"})  # "Lovely, take a seat"
    return (human and not cry) or lone or (entry(after).past and _is_subject(after))
