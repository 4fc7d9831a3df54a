"""Tells speech from an instruction in typed words, and finds whom they are for."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from rashomon.core.view import WAIT, View
from rashomon.minds.mentions import Names, any_of, folded, listed

type Span = tuple[int, int]
_CLAUSE = re.compile(r"[^,.!?:;。、…—~]*\w[^,.!?:;。、…—~]*")
_QUOTED = re.compile(r'[“「"]([^“”「」"]+)[”」"]\W*$')


class Address(NamedTuple):
    manner: Literal["aloud", "instruction", "neither"]
    whom: str | None = None
    """Set only where there is no doubt, and whether or not they are present."""
    has_subject: bool = False
    """Whether there is more to the words than a name, a greeting or "talk to"."""


def address_in(view: View, text: str) -> Address:
    """`text` must be folded."""
    people = [id_ for id_, facts in view.facts.items() if facts.get("kind") == "person" and id_ != view.me]
    names = {who: spans for who, spans in mentions(view, people, text).items() if who in people and spans}
    courtesies = [found.span() for found in listed("hailing").finditer(text)]

    def to(manner: Literal["aloud", "instruction"], whom: str | None, start: int = 0) -> Address:
        return Address(manner, whom, unread(text, [(0, start), *courtesies, *names.get(whom or "", ())]) > 0)

    if (end := _end_of_command(text)) is not None:
        for who, spans in names.items():
            start, stop = min(spans, key=lambda span: (span[0], -span[1]))
            is_next = start >= end and not unread(text[end:start])
            if is_next and not listed("owning").match(text, stop):
                return to("instruction", who, stop)
        return to("instruction", None, end)
    clauses = [clause.span() for clause in _CLAUSE.finditer(text)]
    for start, stop in [clauses[0], clauses[-1]] if len(clauses) > 1 else ():
        for who, spans in names.items():
            beside = [(0, start), (stop, len(text)), *courtesies]
            if any(start <= at < stop for at, _ in spans) and not unread(text, [*beside, *spans]):
                return to("aloud", who)
    is_aloud = listed("hailing").match(text) or listed("listener").search(text) or listed("appealing").search(text)
    return to("aloud", None) if is_aloud else Address("neither")


def spoken_part(words: str) -> str:
    """Of an instruction such as "ask her about the key", the character says aloud only what it quotes."""
    if _end_of_command(folded(words).strip()) is None:
        return words
    return quoted[1] if (quoted := _QUOTED.search(words)) else ""


def mentions(view: View, ids: Iterable[str], text: str) -> dict[str, list[Span]]:
    """Where each is named or hinted at, and where anything else is named."""
    spans = {id_: [found.span() for found in any_of(spellings(view, id_)).finditer(text)] for id_ in ids}
    for mention in Names(view).within(text):
        spans.setdefault(mention.entity, []).append((mention.start, mention.end))
    return spans


def spellings(view: View, id_: str) -> list[str]:
    """Its own name comes first."""
    name = view.wording.act(id_, ()) if id_ == WAIT else view.wording.name(id_)
    return [listed("articles").sub("", folded(name)).strip(), id_.replace("_", " "), *view.wording.cues.get(id_, ())]


def unread(text: str, read: Iterable[Span] = ()) -> float:
    """How many words lie outside those spans, fillers aside. A Chinese character is half a word."""
    covered = {at for span in read for at in range(*span)}
    rest = listed("filler").sub(" ", "".join(" " if at in covered else char for at, char in enumerate(text)))
    return sum(1 if word.isascii() else 0.5 for word in re.findall(r"[a-z0-9][a-z0-9']*|[^\W_]", rest))


def _end_of_command(text: str) -> int | None:
    """Neither "tell me" nor "I promise you" is one."""
    start = 0
    while not listed("hailing").match(text, start):
        if command := listed("commanding").match(text, start):
            rest = text[command.end() :].lstrip()
            return None if listed("self").match(rest) or listed("listener").match(rest) else command.end()
        if not (lead := listed("leading").match(text, start)):
            break
        start = len(text) - len(text[lead.end() :].lstrip())
    return None
