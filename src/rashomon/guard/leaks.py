"""Finds what is private said aloud: a secret, a hidden role, inner monologue or the text of a prompt."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rashomon.guard.cast import Cast
from rashomon.guard.clauses import Clause, clauses, plain
from rashomon.guard.knowledge import Fact, Knowledge, merged
from rashomon.guard.lexicon import pattern
from rashomon.guard.sources import Flag
from rashomon.guard.word import Word

ENOUGH = 3
"""The weight of shared words that gives a secret away: one telling word, with "I" or a name."""


class Secret(NamedTuple):
    roles: tuple[Word, ...]
    content: Fact
    """The clauses that must not be told."""
    thought: bool
    negative: bool
    """It lies in something not done, so a denial may confess it."""


def leaks(line: str, said: Sequence[Clause], private: Sequence[str], known: Knowledge) -> Iterator[Flag]:
    if aside := pattern("aside").search(plain(line)):
        yield Flag("private", line[aside.start() : aside.end()])
    for secret in (_secret(text, known.cast) for text in private):
        roles = [role for role in secret.roles if not _public(role, known)]
        shared = [_shared(clause, secret) for clause in said]
        spread = _weight([word for words in shared for word in words], secret, known) > ENOUGH + 1
        for clause, words in zip(said, shared, strict=True):
            mine = any(word.among("me") for word in clause.words)
            if (words and spread) or _weight(words, secret, known, mine) >= ENOUGH or _claims(clause, roles):
                yield Flag("private", clause.within(line))


@lru_cache(maxsize=2**10)
def _secret(text: str, cast: Cast) -> Secret:
    read = list(clauses(text, cast))
    thought = pattern("thought").search(plain(text)) is not None
    stated = [clause for clause in read if clause.mood == "statement" and not clause.denied]
    named = {word.forms: word for clause in stated for word in _introduced(clause, "role")}
    roles = tuple(word for word in named.values() if not word.means("innocent"))
    kept = [clause for clause in read if not thought or _guilty(clause)]
    content = merged(tuple(clause.text for clause in kept))
    return Secret(roles, content, thought, any(clause.denied for clause in kept))


def _guilty(clause: Clause) -> bool:
    """A thought is harmless unless it is of the thinker's own misdeed."""
    doers = [word for word in clause.words if word.tag == "known" or word.among("me", "others", "someone")]
    deed = next((word for word in clause.words if word.means("guilt")), None)
    if not deed or clause.mood in ("question", "guess"):
        return False
    before = [word for word in doers if word.start < deed.start]
    return before[-1].among("me") if before else not clause.text.isascii()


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
            return any(_same(role, other) for other in _secret(fact.text, known.cast).roles)
        return fact.place_of(known.speaker) == 0 and bool(pattern("is").search(fact.text))

    return any(gives(fact) for fact in known.facts if fact.holds(role))


def _same(role: Word, other: Word) -> bool:
    return bool(role.forms & other.forms or role.means("role") & other.senses)


def _claims(clause: Clause, roles: Sequence[Word]) -> bool:
    if not roles or clause.mood == "question" or clause.matches("supposing"):
        return False
    claimed = list(_introduced(clause, "claim"))
    if any(_same(word, role) for word in claimed for role in roles):
        return not clause.denied or claimed[0].start < min(word.start for word in clause.words if word.among("denial"))
    return clause.matches("accomplice") and not clause.denied and any(role.means("role") for role in roles)


def _shared(clause: Clause, secret: Secret) -> list[Word]:
    """The words that a clause avows and the secret has too."""
    if clause.mood == "question" or clause.matches("supposing"):
        return []
    denial = next((word.start for word in clause.words if word.among("denial") and not secret.negative), None)
    avowed = clause.asserted if clause.mood == "guess" else clause.words
    avowed = tuple(word for word in avowed if denial is None or word.start < denial)
    return [
        word
        for word in avowed
        if word.tag != "grammar" and not word.means("role", "inward") and secret.content.echoes(word)
    ]


def _weight(shared: Sequence[Word], secret: Secret, known: Knowledge, mine: bool = False) -> float:
    """How much of a secret these words tell. Those that only the secret has tell most."""
    if secret.thought and not any(word.means("guilt") for word in shared):
        return 0
    weights = {word.forms: _word_weight(word, known) for word in shared}.values()
    if max(weights, default=0) <= 1:
        return 0
    # "I tore the seal" is not made public by "the seal is broken".
    public = any(all(fact.spells(word.forms) if mine else fact.holds(word) for word in shared) for fact in known.facts)
    return 0 if public else sum(weights) + mine


def _word_weight(word: Word, known: Knowledge) -> float:
    if word.tag == "known" or known.open.spells(word.forms):
        return 1
    if word.means("guilt") or word.means("happening"):
        return 2 if not known.open.holds(word) or word.tag == "verb" else 1
    return 1.25 if word.means("everyday", "presence") or len(word.text) == 1 else 2
