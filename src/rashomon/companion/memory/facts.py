"""Draws lasting facts from the user's own sentences, and tells when two are on the same matter."""

import re
from typing import NamedTuple

from rashomon.companion.patterns import PATTERNS, gist, has, pattern, sentences, shared
from rashomon.recall.terms import fold, terms

LONGEST = 300
MOST_A_LINE = 4
ASKED_FOR, ORDINARY = 0.8, 0.5
ASKING = {word for slot in PATTERNS["slots"].values() for word in slot["asked_by"].split()}

_SLOTS = [(name, re.compile(source)) for name, slot in PATTERNS["slots"].items() for source in slot["patterns"]]
_LAST_CLAUSE = re.compile(r"[,，;；]?[^,，;；]*$")
_NEW_FACT = re.compile(r"(?<=[,，;；])\s*(?:and |but )?(?=I\b|my\b|我)|\s+(?:and|but)\s+(?=I\b|my\b)")


class Fact(NamedTuple):
    text: str
    importance: float


def facts_in(line: str, *, only_if_asked: bool = False) -> list[Fact]:
    found = []
    for sentence in map(str.strip, sentences(line)):
        if has("facts", "question", sentence):
            sentence = _LAST_CLAUSE.sub("", sentence)  # "I'm Sam, and you?" states one thing before it asks
        # Folding keeps the length of these opening words.
        if asked := pattern("facts", "asked_to_keep").match(fold(sentence)):
            found.append(Fact(sentence[asked.end() :], ASKED_FOR))
        elif not only_if_asked and not has("facts", "unreal", sentence):
            clauses = (clause.strip(" ,，;；") for clause in _NEW_FACT.split(sentence))
            found += [Fact(clause, importance_of(clause)) for clause in clauses if _lasts(clause)]
    return [fact for fact in found if gist(fact.text) and len(fact.text) <= LONGEST][:MOST_A_LINE]


def nominated(line: str, nomination: str) -> list[Fact]:
    """The user's own statement that a model would keep. None of the model's words become a memory."""
    wanted = gist(nomination)
    return [
        Fact(sentence, ORDINARY)
        for sentence in map(str.strip, sentences(line))
        if len(sentence) <= LONGEST and len(shared(wanted, sentence)) >= max(2, len(wanted) / 2)
        if has("facts", "first_person", sentence)
        if not (has("facts", "question", sentence) or has("facts", "unreal", sentence))
    ][:1]


def slot_of(text: str) -> tuple[str, ...] | None:
    folded = fold(text)
    for name, slot in _SLOTS:
        if found := slot.search(folded):
            return name, *terms((found.groupdict().get("of") or "").replace("favourite", "favorite"))
    return None


def marks_in(text: str) -> set[str]:
    """Its names and numbers: capitalised words within it, words that no dictionary has, and what fills a named slot."""
    from rashomon.guard.dictionary import entry

    words = re.findall(r"[A-Za-z0-9]{2,}", text)
    odd = [w for at, w in enumerate(words) if (at and not w.islower()) or not (w.isdigit() or entry(w.lower()).parts)]
    marks = {mark for mark in gist(" ".join(odd)) if not mark.isdigit() or len(mark) > 2}
    if filled := pattern("facts", "named").search(fold(text)):
        marks |= {filled["name"]}
    return marks


def importance_of(text: str) -> float:
    slot = slot_of(text)
    return float(PATTERNS["slots"][slot[0]]["importance"]) if slot else ORDINARY


def asked_by(slot: tuple[str, ...] | None) -> str:
    """Words by which such a fact is asked for, though it may hold none of them."""
    return str(PATTERNS["slots"][slot[0]]["asked_by"]) if slot else ""


def spelling(text: str) -> str:
    """The same for two statements that differ only in case, spacing and punctuation."""
    return re.sub(r"\W+", "", fold(text))


def _lasts(clause: str) -> bool:
    return not has("facts", "question", clause) and bool(slot_of(clause) or has("facts", "lasting", clause))
