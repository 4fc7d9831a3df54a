"""Knows what the lore names: its proper names, and the subjects of its headings."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from rashomon.companion.lore.wording import UNSPACED_RUN, Key, key, keys, listed, pattern
from rashomon.guard import lexicon
from rashomon.recall import Index
from rashomon.recall.terms import fold, terms

MARK = "§"
NAMED_SHARE = 0.4  # of the passages that hold a word
COINED_SHARE = 0.6  # of those that hold its rarest character

_CAPITALISED = re.compile(r"(?<![\w'’])[A-ZÀ-Þ][\w'’]+(?:[ -][A-ZÀ-Þ][\w'’]+)*")
_WITHIN_SENTENCE = re.compile(r"[\w,;] [*_\[]*$")
_TITLED = re.compile(r"《(\w{2,12})》")


def names_in(text: str) -> Iterator[str]:
    """Stems and pairs of stems that have capitals, and Chinese words that are names by the dictionary or its guess."""
    for run in _CAPITALISED.finditer(text):
        stems = terms(run[0])
        opens_sentence = not _WITHIN_SENTENCE.search(text, max(0, run.start() - 6), run.start())
        yield from terms(run[0].partition(" ")[2]) if opens_sentence and len(stems) < 2 else stems
        yield from map(" ".join, pairwise(stems))
    if UNSPACED_RUN.search(text):
        import rjieba  # loads a dictionary

        yield from _TITLED.findall(text)
        for word, part in rjieba.tag(text, True):
            if (part or "").startswith(("nr", "ns", "nt")) and len(word) > 1 and not _is_ordinary(word):
                yield word


def with_names_marked(sentence: str, known: set[str]) -> str:
    """Folded, with a MARK before each name that has none of the `known` terms."""
    fresh = {name for name in names_in(sentence) if known.isdisjoint(key(name))}
    marked = _CAPITALISED.sub(lambda run: MARK * fresh.issuperset(key(run[0]) or MARK) + run[0], sentence)
    for name in filter(UNSPACED_RUN.match, fresh):
        marked = marked.replace(name, MARK + name)
    return fold(marked)


def _is_ordinary(word: str) -> bool:
    """The segmenter's marks for names are often wrong."""
    known = word in listed("ordinary") or word in lexicon.listed("ordinary") or bool(lexicon.senses(word))
    return known or not listed("grammar").isdisjoint(word)


class Names:
    def __init__(self, used: Counter[str], headings: Iterable[str], index: Index) -> None:
        self._used, self._index = used, index
        parts = {part.strip() for heading in headings for part in pattern("heading_parts").split(fold(heading))}
        subjects = {part for part in parts if key(part) and key(part) not in keys("topics")}
        self._all_subjects, self._subject_keys = "\n".join(subjects), set(map(key, subjects))
        self._headed = {term for part in subjects for term in _head_terms(part)}

    def is_name(self, word: str) -> bool:
        """`word` is a stem, two stems with a space between, or Chinese."""
        if not self._used[word]:
            return len(word) > 2 and bool(UNSPACED_RUN.match(word)) and self._is_in_heading(word)
        return " " in word or self._used[word] >= NAMED_SHARE * min(map(self._index.holders, key(word) or (word,)))

    def is_coined(self, word: str) -> bool:
        """Whether the lore writes these characters together about as often as it uses the rarest of them."""
        together, apart = (min(map(self._index.holders, parts)) for parts in (key(word), word))
        return together >= max(1, COINED_SHARE * apart) and listed("grammar").isdisjoint(word)

    def is_term_of_art(self, coined: str) -> bool:
        """Two characters may meet once by chance."""
        return len(coined) > 2 or self._index.holders(coined) > 1

    def is_subject(self, found: Key) -> bool:
        """Whether a heading, or a part of one, is just this."""
        return found in self._subject_keys

    def is_headed(self, found: Key) -> bool:
        """Whether a heading is about a thing of this sort, as "The missing ledger" is about a ledger."""
        return self._headed.issuperset(found) and found not in keys("topics")

    def _is_in_heading(self, word: str) -> bool:
        is_plausible = self._index.holders(word[:2]) and listed("grammar").isdisjoint(word)
        return bool(is_plausible) and word in self._all_subjects


def _head_terms(subject: str) -> Key:
    return key(subject) if UNSPACED_RUN.search(subject) else key(subject)[-1:]
