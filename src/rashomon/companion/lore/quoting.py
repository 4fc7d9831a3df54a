"""Chooses the part of a passage to quote."""

from rashomon.companion.lore.records import Passage
from rashomon.recall.passages import sentences
from rashomon.recall.terms import terms


def best_sentences(passage: Passage, question: str) -> str:
    asked = set(terms(question))
    return max(sentences(passage.text), key=lambda sentence: len(asked.intersection(terms(sentence))), default="")
