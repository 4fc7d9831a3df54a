"""Cuts prose into passages that are short enough to quote in a prompt."""

import re
from collections import Counter
from collections.abc import Iterator

from rashomon.recall.document import Document
from rashomon.recall.terms import UNSPACED

PASSAGE_BYTES = 600  # in UTF-8: about 100 English words or 200 Chinese characters, which say about as much

_BREAK = re.compile(r"\n\s*\n")
_HEADING = re.compile(r"#{1,6} ")
_END = r"""[。！？]{1,9}[”’」』）]{0,9}|[.!?]["'”’)]{0,9}(?=\s)|(?=\n\s*\n|\n#{1,6} |\s*+\Z)"""
# A sentence that never ends is cut at a space, or anywhere if it has none.
SENTENCE = re.compile(rf"\S.{{0,400}}?(?:{_END})|\S.{{0,400}}(?=\s)|\S{{1,200}}", re.DOTALL)
_WRAP_WITHIN_CHINESE = re.compile(rf"(?<=[{UNSPACED}，。、；：！？])[ \t]*\r?\n[ \t]*(?=[{UNSPACED}])")


def passages(text: str, name: str, line: int = 1) -> Iterator[Document]:
    """Each id is the name and the passage's first line, counted from `line`. A Markdown section is a session."""
    counted = section = 0
    on_line: Counter[int] = Counter()
    for start, end in _spans(text):
        line, counted = line + text.count("\n", counted, start), start
        on_line[line] += 1
        section += bool(_HEADING.match(text, start))
        place = f"{name}:{line}" if on_line[line] == 1 else f"{name}:{line}.{on_line[line]}"
        words = " ".join(_WRAP_WITHIN_CHINESE.sub("", text[start:end]).split())
        yield Document(place, words, session=f"{name}#{section}")


def sentences(text: str) -> list[str]:
    return SENTENCE.findall(text)


def _spans(text: str) -> Iterator[tuple[int, int]]:
    start = end = 0
    for sentence in SENTENCE.finditer(text):
        size = len(text[start:end].encode())
        new_paragraph = _BREAK.search(text, end, sentence.start()) and size > PASSAGE_BYTES / 3
        if not end:
            start = sentence.start()
        elif new_paragraph or _HEADING.match(sentence[0]) or size + len(sentence[0].encode()) > PASSAGE_BYTES:
            yield start, end
            start = sentence.start()
        end = sentence.end()
    if end:
        yield start, end
