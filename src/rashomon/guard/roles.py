"""Finds a speaker's claim to its own hidden role."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rashomon.guard.cast import Cast
from rashomon.guard.clauses import Clause, reading
from rashomon.guard.knowledge import Fact, Knowledge
from rashomon.guard.lexicon import pattern
from rashomon.guard.word import Word


def hidden_roles(private: Sequence[str], known: Knowledge) -> list[Word]:
    return [role for text in private for role in _roles(text, known.cast) if not _public(role, known)]


def claims(clause: Clause, roles: Sequence[Word]) -> bool:
    if not roles or clause.mood == "question" or clause.matches("supposing"):
        return False
    claimed = [*_introduced(clause, "claim"), *(clause.words if clause.matches("owning") else ())]
    if own := [word for word in claimed if any(_same(word, role) for role in roles)]:
        return not any(word.among("denial") and word.start < own[0].start for word in clause.words)
    return clause.matches("accomplice") and not clause.denied and any(role.means("role") for role in roles)


@lru_cache(maxsize=2**10)
def _roles(text: str, cast: Cast) -> tuple[Word, ...]:
    stated = [clause for clause in reading(text, cast) if clause.mood == "statement" and not clause.denied]
    return tuple(word for clause in stated for word in _introduced(clause, "role") if not word.means("innocent"))


def _introduced(clause: Clause, name: str) -> Iterator[Word]:
    """The noun that follows each match of a pattern."""
    for match in pattern(name).finditer(clause.text):
        words = clause.words + clause.rest if match.group().endswith(":") else clause.words
        for word in [word for word in words if word.start >= clause.start + match.end()][:3]:
            if word.means("role") or (word.tag in ("noun", "stranger") and not word.means("everyday")):
                yield word
            predicate = word.tag == "modifier" and not word.article and word.text.isascii()  # I'm sure the wolves…
            if predicate or word.tag in ("noun", "verb") or word.among("prepositions", "denial"):
                break


def _public(role: Word, known: Knowledge) -> bool:
    """Whether a statement gives the speaker this role, or has the speaker claim it."""

    def gives(fact: Fact) -> bool:
        if fact.voice:
            return fact.quotes(known.speaker) and bool(pattern("claim").search(fact.text))
        if fact.personal:
            return any(_same(role, other) for other in _roles(fact.text, known.cast))
        return fact.place_of(known.speaker) == 0 and bool(pattern("is").search(fact.text))

    return any(gives(fact) for fact in known.facts if fact.holds(role))


def _same(role: Word, other: Word) -> bool:
    return bool(role.forms & other.forms or role.means("role") & other.senses)
