"""Judges how much of a question a passage speaks of. It compares words, and understands nothing."""

import math
from dataclasses import dataclass

from rashomon.companion.lore.names import MARK, with_names_marked
from rashomon.companion.lore.question import Question
from rashomon.companion.lore.topics import Topic
from rashomon.companion.lore.wording import UNSPACED_RUN, Key, listed, paraphrases, pattern
from rashomon.recall import Index
from rashomon.recall.passages import sentences
from rashomon.recall.terms import fold, terms

ENOUGH = 0.63
# What a topic is worth when it is met in other words, or only by the characters that it is written with.
PARAPHRASED, RELATED, BY_CHARACTERS = 0.9, 0.7, 0.7
# And when it is met outside the sentence that answers: elsewhere in the passage, or in the one before.
APART, NAMED_APART, EARLIER = 0.8, 0.6, 0.4
# How a topic's rarity counts. A noun that the lore never uses is likely a thing that it lacks; a verb, a paraphrase.
LIGHT, UNKNOWN_NOUN, UNKNOWN_OTHER = 0.25, 1.2, 0.8
# What is left of the coverage without the names, without the speaker, and without the kind of answer or its focus.
NAMELESS, SPEAKERLESS, UNANSWERED = 0.2, 0.6, 0.4
FOCUS_MET = 0.35
LONGEST_ENDING = 3  # "allergic" extends "allerg", but "lighthouse" is no form of "light"


@dataclass(frozen=True)
class Need:
    topic: Topic
    weight: float
    forms: dict[Key, float]
    characters: set[str]
    """Those of a Chinese word that mean something alone."""

    def met(self, held: set[str]) -> float:
        best = max((worth for form, worth in self.forms.items() if held.issuperset(form)), default=0.0)
        return max(best, BY_CHARACTERS * len(held & self.characters) / len(self.topic.word))


class _Meeting:
    """Some needs, and one passage."""

    def __init__(self, needs: list[Need], whole: set[str], before: set[str], apart: float) -> None:
        self._total = sum(need.weight for need in needs)
        afar = ((need, max(apart * need.met(whole), EARLIER * need.met(before))) for need in needs)
        self._met = [(need, worth) for need, worth in afar if worth]

    def share(self, near: set[str]) -> float:
        met = sum(need.weight * max(need.met(near), worth) for need, worth in self._met)
        return met / self._total if self._total else 1.0


class Judge:
    """Names say whom a question is about, and the other words what is asked. A passage must have both."""

    def __init__(self, question: Question, index: Index) -> None:
        needs = [_need(topic, index) for topic in question.topics]
        self._question = question
        self._names = [need for need in needs if need.topic.is_name]
        self._asked = [need for need in needs if not need.topic.is_name]
        self._focus = next((need for need in needs if need.topic.key == question.focus), None)
        self._is_typed = bool(question.kind and question.kind.given.pattern)
        self._said = {term for topic in question.topics for term in topic.key}.union(question.speaker)
        self._is_first_person = not any(map(index.holders, question.speaker))

    def coverages(self, text: str, headings: str = "", earlier: str = "") -> list[float]:
        """For each sentence, as the one that answers. `earlier` has the terms of the section's previous passage."""
        cut, above, before = sentences(text), set(terms(headings)), set(earlier.split())
        each = [above.union(terms(sentence)) for sentence in cut]
        whole = above.union(*each)
        asked_in, named_in = (
            _Meeting(self._asked, whole, before, APART),
            _Meeting(self._names, whole, before, NAMED_APART),
        )
        speaker_afar = NAMED_APART * self._has_speaker(text, whole | before)
        found = []
        for sentence, near in zip(cut, each, strict=True):
            asked, named = asked_in.share(near), named_in.share(near)
            speaker = max(self._has_speaker(sentence, near), speaker_afar)
            if any(need.topic.role != "light" for need in self._asked):
                coverage = asked * (NAMELESS + (1 - NAMELESS) * named) * (SPEAKERLESS + (1 - SPEAKERLESS) * speaker)
            elif self._names:  # "who is Mara?"
                coverage = named * (2 + asked) / 3 if self._is_typed else named * (1 + 2 * asked) / 3
            else:
                coverage = asked * bool(self._question.speaker) * speaker
            answers = coverage and self._answers(sentence, near, whole)
            found.append(min(1.0, coverage) * (1 if answers else UNANSWERED))
        return found

    def _has_speaker(self, text: str, held: set[str]) -> bool:
        """Lore that never names the speaker may be told by them."""
        speaker = self._question.speaker
        if speaker and self._is_first_person:
            return bool(pattern("i").search(fold(text)))
        return not speaker or not held.isdisjoint(speaker)

    def _answers(self, sentence: str, near: set[str], whole: set[str]) -> bool:
        """Whether it holds the kind of thing that is asked for, along with the focus."""
        kind, focus = self._question.kind, self._focus
        places = [whole]
        if kind and self._is_typed:
            if self._names and not self._asked and not any(name.met(near) for name in self._names):
                return False  # "how old is Mara?" is not answered by somebody else's age
            text = with_names_marked(sentence, self._said) if MARK in kind.given.pattern else fold(sentence)
            spans = [text[max(0, at.start() - kind.before) : at.end() + kind.after] for at in kind.given.finditer(text)]
            places = [set(terms(span)) if kind.before or kind.after else near for span in spans]
        return any(not focus or focus.met(held) >= FOCUS_MET for held in places)


def _need(topic: Topic, index: Index) -> Need:
    def rarity(form: Key) -> float:
        return math.log(2 + len(index) / (1 + min(map(index.holders, form))))

    others: dict[Key, float] = {}
    if not topic.is_name:
        others |= {(term,): RELATED for term in index.stand_ins(topic.key[0]) if not _is_compound(term, topic.key[0])}
        others |= dict.fromkeys(paraphrases().get(topic.key, ()), PARAPHRASED)
    weight = rarity(topic.key)
    # A stand-in that is commoner than the word itself is more often there by chance.
    forms = {form: worth * min(1, rarity(form) / weight) ** 0.5 for form, worth in others.items()} | {topic.key: 1.0}
    forms = {form: worth for form, worth in forms.items() if all(map(index.holders, form))}
    if topic.role == "light":
        weight *= LIGHT
    elif not forms:
        weight *= UNKNOWN_NOUN if topic.role == "noun" else UNKNOWN_OTHER
    characters = set(topic.word) if UNSPACED_RUN.match(topic.word) and not topic.is_name else set()
    return Need(topic, weight, forms, characters - listed("grammar") - listed("empty"))


def _is_compound(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return long.startswith(short) and len(long) - len(short) > LONGEST_ENDING
