"""Chooses the part of a passage to quote."""

from collections import Counter

from rashomon.companion.lore.evidence import MET, Judge
from rashomon.companion.lore.names import Names
from rashomon.companion.lore.question import parse
from rashomon.companion.lore.records import Passage
from rashomon.recall import Document, Index
from rashomon.recall.passages import SENTENCE


def best_sentences(passage: Passage, question: str) -> str:
    """The sentence that best answers and the next, where the answer often goes on, exactly as they are written.

    Where no sentence has the question's words, as when the passage was found by its `also`, it is quoted whole.
    """
    cut = list(SENTENCE.finditer(passage.text))
    if len(cut) <= 2:
        return passage.text
    index = Index(Document(place, sentence[0]) for place, sentence in enumerate(cut))
    coverages = Judge(parse(question, "", Names(Counter(), (), index)), index).coverages(passage.text)
    if max(coverages) < MET:
        return passage.text
    chosen = cut[coverages.index(max(coverages)) :][:2]
    return passage.text[chosen[0].start() : chosen[-1].end()]
