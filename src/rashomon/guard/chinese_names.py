"""Finds names in Chinese, where no capital marks them, by their shape and their neighbours."""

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
    shape: str


class Run(NamedTuple):
    """A text as the dictionary cuts it."""

    text: str
    tokens: dict[int, tuple[str, str]]
    """The word and the part of speech that start at each offset. Those of names begin with nr, of places with ns."""

    def after(self, name: str, start: int) -> bool:
        """Whether this offset follows one of a list's words."""
        return any(self.text[max(0, start - size) : start] in listed(name) for size in (1, 2))

    def slot(self, start: int, end: int) -> bool:
        """Whether a person is expected here."""
        opens = not self.text[max(0, start - 1) : start].isalpha()
        closes = not self.text[end : end + 1].isalpha()
        if self.after("summons", start) and (closes or self.text[end] in letters("grammar")):
            return True
        return (opens or self.after("lead", start)) and bool(pattern("follow").match(self.text, end))


@cache
def _shapes() -> dict[str, re.Pattern[str]]:
    sure, doubtful, given, foreign, pet, grammar, place = (
        "".join(sorted(letters(name)))
        for name in ("surnames", "doubtful", "given", "foreign", "pet", "grammar", "place")
    )
    double = "|".join(sorted(listed("compound_surnames")))
    title = "|".join(sorted(listed("titles"), key=lambda title: (-len(title), title)))
    surname, free = f"{double}|[{sure}{doubtful}]", f"(?:(?![{grammar}])[{HAN}])"
    shapes = {
        "titled": f"[老小]?({surname})[大二三四五六七八九老小副]?(?:{title})",  # 王先生
        "familiar": f"(?:[老小]({surname})|阿({free}))(?:头|{title})?",  # 老周, 阿福
        "pet": f"(?![大小])([{given}]{{1,2}})(?:{title})|[小大二三四]([{given}{pet}])子?|([{given}])(?:\\3|[{pet}])",
        "sure": f"((?:{double}|[{sure}])(?:{free}{{0,2}}|[得有来正向可再][{given}]))",  # 赵启明
        "full": f"([{doubtful}](?:[{given}]{{1,2}}|[二三四五六七九][{given}{pet}]?))",  # 高远
        "foreign": f"([{foreign}]{{2,{LONGEST}}})",  # 马库斯
        "given": f"([{given}]{{2}})",  # 秀兰
        "place": f"({free}{{1,3}}[{place}])",  # 黑风岭
        "odd": f"({free}{{2,3}})",
    }
    return {shape: re.compile(source) for shape, source in shapes.items()}


def names(run: Run) -> Iterator[Name]:
    done = 0
    for start in run.tokens:
        if start >= done and (name := max(_candidates(run, start), key=lambda name: name.end, default=None)):
            done = name.end
            yield name


def _candidates(run: Run, start: int) -> Iterator[Name]:
    first, part = run.tokens[start]
    if first in letters("grammar") or not first.isalpha() or (len(first) > 1 and senses(first)):
        return
    called = run.after("called", start)
    for shape, regex in _shapes().items():
        limit = start + LONGEST
        while match := regex.match(run.text, start, limit):
            end = match.end()
            whole = end in run.tokens or end == len(run.text)
            if whole and match.group() not in listed("ordinary") and (called or _fits(run, shape, start, end)):
                yield Name(start, end, next(filter(None, match.groups())), shape)
                break
            limit = end - 1
    if len(first) > 2 and part.startswith("nr") and first[-1] in letters("given") and first not in listed("ordinary"):
        yield Name(start, start + len(first), first, "full")


def _fits(run: Run, shape: str, start: int, end: int) -> bool:
    """Whether a span of this shape is a name, rather than words that happen to look like one."""
    text, slot = run.text[start:end], run.slot(start, end)
    pieces = [run.tokens[at] for at in range(start, end) if at in run.tokens]
    if len(pieces) == 1 and len(text) > 1:
        return _entry_fits(shape, text, pieces[0][1], slot, run.after("locative", start))
    if run.text[max(0, start - 1) : start] in letters("counting") and text[0] in letters("measures") and not slot:
        return False  # 那张纸
    plain = [_is_plain(word, part) for word, part in pieces]
    match shape:
        case "titled" | "familiar":
            return len(pieces[0][0]) == 1 or not plain[0] or slot
        case "sure":
            return len(pieces[0][0]) == 1 or not plain[0] or text[:2] in listed("compound_surnames")
        case "full":
            return not plain[-1] or (len(text) > 2 and not all(plain)) or (slot and len(pieces[0][0]) == 1)
        case "foreign":
            return plain.count(False) >= 2 or (len(text) > 2 and not any(plain)) or (slot and not all(plain))
        case "pet" | "given":
            return not any(plain) or (not all(plain) and (slot or shape == "pet")) or (slot and shape == "pet")
        case "place":
            return run.after("locative", start) and len(text) > 2 and all(part[0] not in "rmq" for _, part in pieces)
        case _:
            return slot and not any(plain) and len(pieces) == len(text)


def _entry_fits(shape: str, word: str, part: str, slot: bool, placed: bool) -> bool:
    """The same for one word of the dictionary, whose own marks for names are not to be trusted."""
    proper = part.startswith("nr")
    match shape:
        case "titled" | "sure":
            return (
                proper
                or word[:2] in listed("compound_surnames")
                or (word[0] in letters("surnames") and _noun(part, slot))
            )
        case "familiar":
            return proper or word[0] == "阿" or word[1] in letters("surnames") or slot
        case "odd":
            return part == "ns" and placed
        case "place":
            return False
        case _:
            return (proper and (slot or shape != "given")) or _noun(part, slot)


def _noun(part: str, slot: bool) -> bool:
    return slot and part in ("n", "nz", "ns")


def _is_plain(word: str, part: str) -> bool:
    """Whether it is an everyday word. Characters that are not, and join nothing, are the best sign of a name."""
    if len(word) > 1:
        return word in listed("ordinary") or bool(senses(word)) or not part.startswith(("nr", "ns", "nz"))
    return bool(senses(word)) or word in letters("grammar") or word in letters("common")
