"""Cuts one file into passages and finds their terms and names. This is the slow part, so it is what is cached."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rashomon.companion.lore.names import names_in
from rashomon.companion.lore.sections import Section, divide
from rashomon.recall import passages
from rashomon.recall.terms import terms


@dataclass(frozen=True)
class Chunk:
    place: str
    """The part of an id that follows the file's name."""
    section: int
    headings: tuple[str, ...]
    text: str
    terms: str
    """Of the headings and the text, with spaces between."""
    also: str
    """The terms of the section's other words, once each."""

    @property
    def title(self) -> str:
        return self.headings[-1] if self.headings else ""


@dataclass(frozen=True)
class Analysis:
    checksum: str
    claims_community: bool
    chunks: tuple[Chunk, ...]
    names: dict[str, int]
    """How often each word that looks like a name is used as one."""


def checksum(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def analyse(name: str, text: str, advance: Callable[[float], None]) -> Analysis:
    """`advance` is told the share of the file that is done."""
    sections, claims_community = divide(name, text)
    chunks, names, done = [], Counter[str](), 0
    for chunk in (chunk for section in sections for chunk in _chunks(section)):
        chunks.append(chunk)
        names.update(names_in(chunk.text))
        done += len(chunk.text)
        advance(min(1, done / len(text)))
    return Analysis(checksum(text), claims_community, tuple(chunks), dict(names))


def _chunks(section: Section) -> Iterator[Chunk]:
    above = terms("\n".join(section.headings))
    also = " ".join(dict.fromkeys(terms(section.also)))
    for number, cut in enumerate(passages(section.text, "", section.line), 1):
        place = f":{section.line}{f'.{number}' if number > 1 else ''}" if section.is_record else str(cut.id)
        if own := terms(cut.text):
            yield Chunk(place, section.line, section.headings, cut.text, " ".join(above + own), also)
