"""Finds names that no source gives, and strangers who only share a name with somebody known."""

from collections.abc import Iterator
from itertools import groupby

from rashomon.guard.cast import cast_of
from rashomon.guard.clauses import Clause
from rashomon.guard.knowledge import Knowledge, fact
from rashomon.guard.lexicon import letters, listed, senses
from rashomon.guard.sources import Flag
from rashomon.guard.word import NOTHING, Word

_SEXES = ("female", "male")


def strangers(clause: Clause, known: Knowledge, line: str) -> Iterator[Flag]:
    """Whatever the clause does with them."""
    for new, group in groupby(clause.words, lambda word: word.tag == "stranger" and not _met(word, known)):
        if new:
            name = list(group)
            yield Flag(name[-1].thing or "person", line[name[0].start : name[-1].end])
    for before, word in zip((NOTHING, *clause.words), clause.words, strict=False):
        if word.tag != "known":
            continue
        if not word.text.isascii():
            if _mistitled(_chinese_title(word.text), word, known) and word.text not in known.open.text:
                yield Flag("person", word.text)
        elif before.text.istitle() and line[before.end : word.start] in (" ", ". ") and _namesake(before, word, known):
            yield Flag("person", line[before.start : word.end])


def _met(name: Word, known: Knowledge) -> bool:
    if name.thing == "person":  # Cook, for the cook
        return known.open.holds(name)
    # "It will rain" is no source for Will.
    return known.open.spells(name.forms) and not name.among("given", "wordlike")


def _chinese_title(name: str) -> str:
    endings = (name[at:] for at in range(1, len(name)))
    return next(
        (ending for ending in endings if ending.removeprefix("副") in listed("titles")),
        name[0] if name[0] == "老" else "",
    )


def _namesake(before: Word, name: Word, known: Knowledge) -> bool:
    """Mrs. Moore is not Tom Moore, and nor is Cleo Moore."""
    first, last = before.text.casefold(), name.text.casefold()
    if any(f"{first}{gap}{last}" in known.open.text for gap in (" ", ". ")):
        return False
    if before.tag == "known":
        surname = any(each.casefold().endswith(f" {last}") for each in known.names)
        return surname and before.forms.isdisjoint(name.forms)
    return first in listed("ranks") and _mistitled(first, name, known)


def _mistitled(title: str, name: Word, known: Knowledge) -> bool:
    if not title:
        return False
    bearers = [each for each in known.names if not name.forms.isdisjoint(cast_of((each,)).parts)]
    return not any(_suits(title, bearer, known) for bearer in bearers or name.forms)


def _suits(title: str, bearer: str, known: Knowledge) -> bool:
    parts = frozenset(cast_of((bearer,)).parts)
    own = not parts.isdisjoint(known.speaker)
    about = [fact(bearer), *(each for each in known.facts if each.spells(parts) or (own and not each.voice))]
    if title not in listed("courtesies", *_SEXES):  # an office, which a source must give them
        office = Word(title, 0, "noun", frozenset({title}), senses(title))
        return any(each.echoes(office) for each in about)
    intros = (each for each in about if each.introduces(bearer))
    keys = {key for each in intros for key in each.keys if len(key) > 1}
    told = {sex for sex in _SEXES if not listed(sex).isdisjoint(fact(bearer).keys)}
    told = told or {sex for sex in _SEXES if bearer[-1] in letters(sex) or not listed(sex).isdisjoint(keys)}
    if title in listed("wives"):
        return "female" in told
    return not told or title in listed("courtesies") or any(title in listed(sex) for sex in told)
