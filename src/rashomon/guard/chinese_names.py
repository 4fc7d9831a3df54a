"""Finds people's names in Chinese, where no capital marks them, by their shape and their neighbours."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rashomon.guard.lexicon import HAN, letters, listed, pattern, senses

LONGEST = 8


class Name(NamedTuple):
    start: int
    end: int
    core: str
    """What is left without titles and endearments: 周 of 老周."""


class Run(NamedTuple):
    """A text as the dictionary cuts it."""

    text: str
    tokens: dict[int, tuple[str, str]]
    """The word and the part of speech that start at each offset."""

    def cut_at(self, at: int) -> bool:
        return at in self.tokens or at >= len(self.text)

    def part(self, start: int, end: int) -> str:
        """The part of speech of a span, if it is one word."""
        word, part = self.tokens[start]
        return part if len(word) == end - start else ""

    def slot(self, start: int, end: int) -> bool:
        """Whether a person is expected here."""
        return bool(_lead().search(self.text, max(0, start - 2), start) or start == 0) and bool(
            pattern("follow").match(self.text, end)
        )


@cache
def _lead() -> re.Pattern[str]:
    return re.compile(f"(?:{pattern('lead').pattern})$")


@cache
def _shapes() -> dict[str, re.Pattern[str]]:
    sure, doubtful, given, foreign, pet, grammar = (
        "".join(sorted(letters(name))) for name in ("surnames", "doubtful", "given", "foreign", "pet", "grammar")
    )
    double = "|".join(sorted(listed("compound_surnames")))
    title = "|".join(sorted(listed("titles"), key=lambda title: (-len(title), title)))
    surname, free = f"{double}|[{sure}{doubtful}]", f"(?:(?![{grammar}])[{HAN}])"
    shapes = {
        "titled": f"[老小]?({surname})[大二三四五六七八九老小]?(?:{title})",
        "familiar": f"(?:[老小]({surname})|阿({free}))(?:头|{title})?",
        "sure": f"((?:{double}|[{sure}]){free}{{0,2}})",
        "full": f"([{doubtful}](?:[{given}]{{1,2}}|[二三四五六七九][{given}{pet}]?))",
        "foreign": f"([{foreign}]{{2,{LONGEST}}})",
        "pet": f"(?![大小])([{given}]{{1,2}})(?:{title})|[小大二三四]([{given}{pet}])子?|([{given}])(?:\\3|[{pet}])",
        "given": f"([{given}]{{2}})",
        "odd": f"({free}{{2,3}})",
    }
    return {shape: re.compile(source) for shape, source in shapes.items()}


def names(run: Run) -> Iterator[Name]:
    called = {match.end() for match in pattern("called").finditer(run.text)}
    done = 0
    for start in run.tokens:
        if start >= done and (name := max(_candidates(run, start, start in called), key=_size, default=None)):
            done = name.end
            yield name


def _size(name: Name) -> int:
    return name.end - name.start


def _candidates(run: Run, start: int, called: bool) -> Iterator[Name]:
    first, part = run.tokens[start]
    if first in listed("ordinary") or (len(first) > 1 and senses(first)):
        return
    if len(first) > 2 and part in ("nr", "nrt", "nrfg") and first[0] not in "老小" and first[-1] in letters("given"):
        yield Name(start, start + len(first), first)
    for shape, regex in _shapes().items():
        limit = start + LONGEST
        while match := regex.match(run.text, start, limit):
            end, core = match.end(), next(filter(None, match.groups()))
            if run.cut_at(end) and (called or _fits(run, shape, start, end)):
                yield Name(start, end, core)
                break
            limit = end - 1


def _fits(run: Run, shape: str, start: int, end: int) -> bool:
    """Whether a span of this shape is a name, rather than words that happen to look like one."""
    text, part, slot = run.text[start:end], run.part(start, end), run.slot(start, end)
    pieces = [run.tokens[at] for at in range(start, end) if at in run.tokens]
    proper = part.startswith("nr")
    # Characters that the dictionary could join to nothing are the best sign of a name.
    loose = not part and all(len(word) == 1 or tag.startswith(("nr", "ns", "nz")) for word, tag in pieces)
    counted = run.text[max(0, start - 1) : start] in letters("numerals")
    plain = sum(bool(senses(word)) or word in letters("grammar") or word in letters("common") for word, _ in pieces)
    if text in listed("ordinary"):
        return False
    match shape:
        case "titled":
            return not counted and (proper or not part or text[0] in letters("surnames"))
        case "familiar":
            return proper or not part or text[0] == "阿" or text[1] in letters("surnames") or slot
        case "sure":
            alone = len(pieces[0][0]) == 1 or pieces[0][0] in listed("compound_surnames")
            return (
                not (counted and alone)
                and (alone or pieces[0][1].startswith("nr"))
                and not (
                    text[0] in "张張"
                    and run.text[max(0, start - 1) : start] in ("有", "了", "是", "拿")
                    and not slot
                    and plain
                )
            )
        case "full":
            if part:
                return proper and (len(text) > 2 or slot)
            return not counted and len(pieces[0][0]) + len(text) > 2 and (slot or plain < len(pieces) - (len(text) < 3))
        case "foreign":
            return (proper or (part in ("ns", "nz") and slot)) if part else loose and (plain <= len(text) - 2)
        case "pet":
            return (
                (proper or (slot and part[0] == "n"))
                if part
                else not counted and (slot or plain < len(pieces) - 1 + (plain == 0))
            )
        case "given":
            return slot and (proper or part == "nz") if part else loose and (not plain or (slot and plain < 2))
        case _:
            return slot and loose and not plain and text[0] not in letters("numerals")
