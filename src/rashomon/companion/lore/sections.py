"""Divides a file's text by its headings or records, and reads the tier that it claims."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath

from pydantic import BaseModel, ConfigDict, JsonValue, model_validator

from rashomon.companion.lore.also import joined, take_also
from rashomon.companion.lore.wording import listed
from rashomon.recall.files import holds_records, records
from rashomon.recall.terms import fold

MAX_HEADING = 200  # characters. A longer line is prose, whatever marks it

_FRONT_MATTER = re.compile(
    r"\s*(?:-{3,}|\+{3})[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n)*+[ \t]*[\w\"' -]{1,40}[:：=])"
    r"((?:.*\n)*?)[ \t]*(?:-{3,}|\+{3}|\.{3})[ \t]*(?:\n|\Z)"
)
_FIELD = r"(?im)^[ \t]*[\"']?{}[\"']?[ \t]*[:：=](.*(?:\n[ \t]*-? .*)?)"
_MARKED = re.compile(r" {0,3}(#{1,6})(?:\s+|(?=[^\x00-\x7f]))(.*?)[\s#]*")
_UNDERLINE = re.compile(r" {0,3}(?:(={3,})|-{3,})\s*")
_FENCE = re.compile(r" {0,3}(?:```|~~~)[^`]*")


@dataclass(frozen=True)
class Section:
    line: int
    headings: tuple[str, ...]
    """The outermost first."""
    text: str
    also: str
    """Its own other words, and those of the sections that it lies within."""
    is_record: bool = False


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    text: str
    title: str | None = None
    tier: JsonValue = None
    also: list[str] | str | None = None

    @property
    def headings(self) -> tuple[str, ...]:
        return (title,) if (title := " ".join((self.title or "").split())[:MAX_HEADING]) else ()

    @property
    def other_words(self) -> list[str]:
        return [self.also] if isinstance(self.also, str) else self.also or []

    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, record: object) -> object:
        return {fold(key).strip(): value for key, value in record.items()} if isinstance(record, dict) else record


def divide(name: str, text: str) -> tuple[list[Section], bool]:
    """The sections, and whether any tier is claimed that is not official."""
    if holds_records(PurePath(name), text):
        found = list(records(PurePath(name), text, _Record))
        sections = [
            Section(at.number, one.headings, one.text, joined(one.other_words, at.wording), is_record=True)
            for at, one in found
        ]
        return sections, any(_is_unofficial(str(one.tier)) for _, one in found if one.tier is not None)
    front = _FRONT_MATTER.match(text)
    fields, skipped = (front[1], front[0]) if front else ("", "")
    titles = [title.strip(" \t\n\"'")[:MAX_HEADING] for title in re.findall(_FIELD.format("title"), fields)]
    body = "\n" * skipped.count("\n") + text[len(skipped) :]
    # Front matter that was never closed or opened must not make a file official.
    tiers = re.findall(_FIELD.format("tier"), fields or text.lstrip().partition("\n\n")[0])
    return list(_under_headings(name, body, "".join(titles[:1]))), any(map(_is_unofficial, tiers))


def _is_unofficial(tier: str) -> bool:
    return fold(tier).partition("#")[0].strip(" \t\n\"'") not in {"", *listed("official")}


def _under_headings(name: str, body: str, title: str) -> Iterator[Section]:
    body, also_at = take_also(name, body)
    lines, above, also = body.split("\n"), {0: title}, dict[int, str]()
    opened = start = 0
    for first, after, level, heading in [*_headings(lines), (len(lines), 0, 0, "")]:
        also[max(above)] = joined([also_at.get(at, "") for at in range(opened, first)], f"{name}:{opened + 1}")
        headings, others = tuple(dict.fromkeys(filter(None, above.values()))), " ".join(map(also.__getitem__, above))
        yield Section(start + 1, headings, "\n".join(lines[start:first]), others)
        above = {outer: words for outer, words in above.items() if outer < level} | {level: heading}
        opened, start = first, after


def _headings(lines: list[str]) -> Iterator[tuple[int, int, int, str]]:
    """Where each starts and ends, its level and its words."""
    in_code = False
    for at, (before, line, after) in enumerate(zip(["", *lines], lines, [*lines[1:], ""], strict=False)):
        in_code ^= bool(_FENCE.fullmatch(line))
        if in_code or len(line) > MAX_HEADING:
            continue
        if marked := _MARKED.fullmatch(line):
            yield at, at + 1, len(marked[1]), marked[2].strip("*_")
        elif line.strip() and not before.strip() and (underline := _UNDERLINE.fullmatch(after)):
            yield at, at + 2, 1 if underline[1] else 2, line.strip()
