"""Finds what is private said aloud: a secret, a hidden role, inner monologue or the text of a prompt."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rashomon.guard.cast import Cast
from rashomon.guard.clauses import Clause, clauses, plain
from rashomon.guard.knowledge import Knowledge, fact, merged
from rashomon.guard.lexicon import pattern
from rashomon.guard.sources import Flag
from rashomon.guard.word import Word


def leaks(line: str, said: Sequence[Clause], private: Sequence[str], known: Knowledge) -> Iterator[Flag]:
    if aside := pattern("aside").search(plain(line)):
        yield Flag("private", line[aside.start() : aside.end()])
    roles = [role for text in private for role in _roles(text, known.cast)]
    avowed = [clause for clause in said if clause.mood in ("statement", "plan") and not clause.denied]
    for clause in avowed:
        if roles and (pattern("accomplice").search(clause.text) or _claims(clause, roles, known)):
            yield Flag("private", line[clause.start : clause.start + len(clause.text)].strip())
    for text in private:
        if told := _told(said, text, known):
            yield Flag("private", line[told[0].start : told[-1].end])


@lru_cache(maxsize=2**10)
def _read(text: str, cast: Cast) -> tuple[Clause, ...]:
    return tuple(clauses(text, cast))


def _following(clause: Clause, name: str) -> Iterator[Word]:
    """The noun that each match of a pattern introduces."""
    for match in pattern(name).finditer(clause.text):
        rest = [word for word in clause.words if word.start >= clause.start + match.end()][:3]
        for word in rest:
            if word.tag == "noun" or word.means("role"):
                yield word
            if word.tag in ("noun", "verb") or word.among("locative"):
                break


def _roles(text: str, cast: Cast) -> Iterator[Word]:
    read = _read(text, cast)
    for clause, following in zip(read, [*read[1:], None], strict=False):
        if pattern("role").search(clause.text) and not clause.denied and clause.mood == "statement":
            found = following.words[:2] if following and clause.text.endswith(":") else _following(clause, "role")
            yield from (
                word
                for word in found
                if word.tag != "grammar"
                and not word.means("innocent")
                and (word.means("role") or not word.means("everyday"))
            )


def _claims(clause: Clause, roles: Sequence[Word], known: Knowledge) -> bool:
    claimed = [*_following(clause, "claim")]
    same = [word for word in claimed for role in roles if word.forms & role.forms or word.means("role") & role.senses]
    return any(not _public(word, known) for word in same)


def _public(role: Word, known: Knowledge) -> bool:
    """Whether a statement gives the speaker this role."""
    me = role._replace(tag="known", forms=known.speaker, senses=frozenset())
    return any(
        fact.holds(role)
        and (fact.spells(me) or pattern("role").match(fact.text))
        and (not pattern("quotation").search(fact.text) or fact.text.startswith(tuple(known.speaker)))
        for fact in known.facts
    )


def _told(said: Sequence[Clause], text: str, known: Knowledge) -> list[Word]:
    """The words that a line shares with a private text, if they give it away."""
    read = _read(text, known.cast)
    thought = pattern("thought").search(plain(text)) is not None
    kept = [clause for clause in read if _guilty(clause) or (not thought and clause.mood != "question")]
    if not kept:
        return []
    secret = merged(fact(clause.text) for clause in kept)
    shared: list[Word] = []
    for clause in said:
        if clause.mood in ("question", "guess"):
            continue
        stop = next((word.start for word in clause.words if word.among("denial")), None)
        negative = any(other.denied for other in kept)
        words = [word for word in clause.words if stop is None or word.start < stop or negative]
        shared += [
            word
            for word in words
            if word.tag != "grammar"
            and secret.holds(word)
            and not word.means("role")
            and not word.means("presence")
            and not word.means("inward")
        ]
    shared = list({word.text.casefold(): word for word in shared}.values())
    mine = any(known.is_speaker(word) for clause in said for word in clause.words)
    fresh = [
        word
        for word in shared
        if not known.open.holds(word) and not word.means("everyday") and (len(word.text) > 1 or word.senses)
    ]
    deed = any(word.means("happening") or word.means("guilt") for word in fresh)
    together = any(all(fact.holds(word) for word in shared) for fact in known.facts)
    enough = (
        (len(shared) >= 2 and bool(fresh) and (mine or deed or len(fresh) >= 2))
        or (mine and deed)
        or (mine and len(shared) >= 3)
    )
    return shared if enough and not together else []


def _guilty(clause: Clause) -> bool:
    mine = any(word.among("me") for word in clause.words) or not clause.text.isascii()
    return (
        mine
        and clause.mood != "question"
        and clause.mood != "guess"
        and any(word.means("guilt") for word in clause.words)
    )
