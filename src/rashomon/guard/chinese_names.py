"""Finds names in Chinese, where no capital marks them, by their shape and their neighbours."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rashomon.guard.lexicon import HAN, letters, listed, pattern, senses
from rashomon.guard.segments import LONGEST, Run, Slot
from rashomon.guard.word import of_kind


class Name(NamedTuple):
    start: int
    end: int
    core: str
    """What is left without titles and endearments: 周 of 老周."""
    shape: str


@cache
def _shapes() -> dict[str, re.Pattern[str]]:
    sure, doubtful, given, foreign, pet, grammar, place = (
        "".join(sorted(letters(name)))
        for name in ("surnames", "doubtful", "given", "foreign", "pet", "grammar", "place")
    )
    double = "|".join(sorted(listed("compound_surnames")))
    title = "|".join(sorted(listed("titles"), key=lambda title: (-len(title), title)))
    honorific = "|".join(sorted(listed("honorifics")))
    kin = "|".join(sorted(listed("ranked")))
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
        "rare": f"([{doubtful}](?:{free}{{1,2}}|[得有来正向可再]{free}|{free}[来问当成多]))",  # 何以琛
        "ranked": f"([二三四五六七](?:{kin}))",  # 二姨太
        "styled": f"({free}{{2,3}})(?:{honorific})",  # 无尘子前辈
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
    if nickname := next(
        (text for size in (3, 2) if (text := run.text[start : start + size]) in listed("nicknames")), None
    ):
        yield Name(start, start + len(nickname), nickname, "full")
    if (char := run.text[start]) in letters("pet_names") and run.text[start + 1 : start + 2] == char:
        yield Name(start, start + 2, char, "pet")
    yield from _by_company(run, start)
    if first in letters("grammar") or not first.isalpha() or (len(first) > 1 and senses(first)):
        return
    called = run.after("called", start)
    for shape, regex in _shapes().items():
        limit = start + LONGEST
        while match := regex.match(run.text, start, limit):
            end = match.end()
            glued = shape == "familiar" and len(first) == 1 and run.text[end : end + 1] in letters("auxiliary")
            whole = end in run.tokens or end == len(run.text) or glued
            if whole and match.group() not in listed("ordinary") and (called or _fits(run, shape, start, end)):
                yield Name(start, end, next(filter(None, match.groups())), shape)
                break
            limit = end - 1
    if first not in listed("ordinary") and _is_whole(first, part, run.slot(start, start + len(first))):
        yield Name(start, start + len(first), first, "full")


def _by_company(run: Run, start: int) -> Iterator[Name]:
    """Ordinary words that start with a surname are a name where nothing else makes sense: 夏天跟我说, 叶问来了."""
    if run.text[start] not in letters("doubtful") or run.tokens[start][0] in listed("nobody"):
        return
    opens = not run.text[start - 1 : start].isalpha() or run.after("lead", start)
    for end in (start + 2, start + 3):
        text, apart = run.text[start:end], start + 1 in run.tokens
        if end not in run.tokens and end != len(run.text):
            continue
        parts = [run.tokens[at] for at in range(start, end) if at in run.tokens]
        wordy = any(char in letters("grammar") for char in text[1:].strip("问里")) or text[1:] in listed("titles")
        if wordy or not text.isalpha():
            return
        if len(parts) == 1 and (parts[0][1][0] in "dcprsf" or of_kind(senses(text), "person", "place", "role")):
            return
        doubled = apart and text[1:2] == text[2:] and text[1] in letters("doubled")
        addressed = run.after("addressing", start) and text[-1] in letters("given") and run.slot(start, end) > 0
        spoken_of = opens and pattern("personal").match(run.text, end) and len(parts) in (1, len(text))
        if doubled or addressed or spoken_of:
            yield Name(start, end, text, "full")
            return


def _is_whole(word: str, part: str, slot: Slot) -> bool:
    """A name of no usual shape, which the dictionary has whole: 成吉思汗."""
    foreign = sum(char in letters("foreign") for char in word) >= max(3, len(word) - 1)
    return part.startswith("nr") and len(word) > 2 and (foreign or slot > (word[0] not in letters("doubtful")))


def _fits(run: Run, shape: str, start: int, end: int) -> bool:
    """Whether a span of this shape is a name, rather than words that happen to look like one."""
    text, slot = run.text[start:end], run.slot(start, end)
    if shape == "ranked":
        return True
    pieces = [run.tokens[at] for at in range(start, end) if at in run.tokens]
    if len(pieces) == 1 and len(text) > 1:
        return _entry_fits(shape, text, pieces[0][1], slot, run.after("locative", start))
    if run.text[max(0, start - 1) : start] in letters("counting") and text[0] in letters("measures") and not slot:
        return False  # 那张纸
    if run.text[max(0, start - 1) : start] in letters("numerals") and text[0] in letters("doubtful"):
        return False  # 一段路, 三万石
    plain = [_is_plain(word, part) for word, part in pieces]
    apart, expected = len(pieces[0][0]) == 1, slot == Slot.PERSON
    match shape:
        case "titled" | "familiar":
            return apart or not plain[0] or expected
        case "sure":
            return apart or not plain[0] or text[:2] in listed("compound_surnames")
        case "full":
            return (not all(plain) and (apart or not plain[-1])) or (apart and slot > Slot.NONE)
        case "rare":
            hunch = any((start, end + extra) in run.hunches for extra in (0, 1))
            bound = pieces[-1][1] in listed("bound") and not plain[-1]
            return apart and (hunch + bound + (not plain[0]) + slot) >= 3
        case "foreign":
            return plain.count(False) >= 2 or (len(text) > 2 and not any(plain)) or (expected and not all(plain))
        case "pet":
            return (not all(plain) and not (plain[0] and len(pieces) > 2)) or expected
        case "styled":
            opens = not run.text[start - 1 : start].isalpha() or run.after("lead", start) or run.after("summons", start)
            return opens and all(
                part[0] in "nxzg" and not senses(word) and word not in listed("ordinary") for word, part in pieces[:-1]
            )
        case "given":
            return not any(plain) or (not all(plain) and slot > Slot.NONE)
        case "place":
            landmark = pieces[-1][0] in letters("landmark") and all(part[0] in "nab" for _, part in pieces[:-1])
            placed = run.after("locative", start) and all(part[0] not in "rmq" for _, part in pieces)
            return len(text) > 2 and (landmark or placed)
        case _:
            return expected and not any(plain) and len(pieces) == len(text)


def _entry_fits(shape: str, word: str, part: str, slot: Slot, placed: bool) -> bool:
    """The same for one word of the dictionary, whose own marks for names are not to be trusted."""
    proper = part.startswith("nr")
    likely = ((part in ("nz", "ns") or (part == "n" and word[0] == word[1])) and slot > Slot.NONE) or (
        slot == Slot.PERSON and (part in ("n", "a", "x", "z") or word[0] == word[1])
    )
    match shape:
        case "titled":
            return proper or (likely and word[0] in letters("surnames"))
        case "familiar":
            return proper or likely or word[0] in "阿老" or word[1] in letters("surnames")
        case "given":
            return likely or proper
        case "rare":
            return proper and (slot == Slot.PERSON or (len(word) > 2 and slot > Slot.NONE))
        case "odd" | "place":
            return part == "ns" and placed
        case _:
            return proper or likely or word[:2] in listed("compound_surnames")


def _is_plain(word: str, part: str) -> bool:
    """Whether it is an everyday word. Characters that are not, and join nothing, are the best sign of a name."""
    if len(word) > 1:
        return word in listed("ordinary") or bool(senses(word)) or not part.startswith(("nr", "ns", "nz"))
    return bool(senses(word)) or word in letters("grammar") or word in letters("common")
