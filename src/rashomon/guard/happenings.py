"""Finds reports of what no statement says happened."""

from collections.abc import Iterator, Sequence

from rashomon.guard.clauses import Clause
from rashomon.guard.knowledge import Fact, Knowledge
from rashomon.guard.lexicon import listed, pattern
from rashomon.guard.sources import Flag
from rashomon.guard.word import Word


def happenings(clause: Clause, known: Knowledge, line: str) -> Iterator[Flag]:
    if pattern("habit").search(clause.text) and not clause.past:
        return
    if any(_unsupported(clause, at, known) for at in range(len(clause.asserted))):
        yield Flag("happening", line[clause.words[0].start : clause.start + len(clause.text)].strip(" ,.;:!，。；：！"))


def _unsupported(clause: Clause, at: int, known: Knowledge) -> bool:
    word, before, after = clause.asserted[at], clause.asserted[:at], clause.asserted[at + 1 :]
    if not (word.tag == "verb" or word.means("happening") or word.means("presence")) or word.tag in (
        "known",
        "stranger",
    ):
        return False
    subject = next((other for other in reversed(before) if _refers(other)), None)
    named = subject if subject and subject.tag == "known" else None
    others = [other for other in after if other.tag == "known" and not known.is_speaker(other)]
    facts = [fact for fact in known.facts if not named or known.concerns(fact, named)]
    if deeds := word.means("happening"):
        if not _reported(clause, word, subject):
            return False
        if "happening:say" in deeds:
            return bool(named) and not any(deeds & fact.keys for fact in facts)
        telling = [fact for fact in facts if deeds & fact.keys]
        if telling and named and others and not others[0].senses and word.tag == "verb":
            return not any(
                known.concerns(fact, others[0]) and _agrees(fact, clause, word, named, others[0]) for fact in telling
            )
        return not telling and not (word.means("everyday") and word.tag == "noun" and word.article != "indefinite")
    if word.means("presence"):
        if not named or not others or not (word.tag == "verb" or (after and after[0].among("locative"))):
            return False
        return not any(known.concerns(fact, others[0]) for fact in facts)
    third = (
        subject and not subject.among("me", "you") and (named or known.open.holds(subject) or subject.among("others"))
    )
    if word.means("inward") or not third or not (word.past or (clause.past and not word.text.isascii())):
        return False
    if before[-1].among("being") and before[-1].text not in ("has", "have", "had"):
        return False
    echoes = [other for other in clause.asserted[at:] if other.tag in ("known", "noun", "verb")]
    return not any(known.concerns(fact, other) for fact in facts for other in echoes)


def _refers(word: Word) -> bool:
    return word.tag in ("known", "stranger", "noun") or word.among("me", "you", "others")


def _reported(clause: Clause, word: Word, subject: Word | None) -> bool:
    """Whether a word for a deed tells of one that was done."""
    if word.tag == "noun":
        return clause.past and bool(word.article or not word.text.isascii())
    named = subject is not None and subject.tag == "known"
    return clause.past or (named and clause.mood == "statement" and word.tag == "verb")


def _agrees(fact: Fact, clause: Clause, verb: Word, doer: Word, target: Word) -> bool:
    """A deed that goes one way must go the same way in the statement."""
    if pattern("passive").search(clause.text + fact.text) or pattern("quotation").search(fact.text):
        return True
    if not any(sense.partition(":")[2] in listed("directed") for sense in verb.senses):
        return True
    return _place(fact, doer.forms) <= _place(fact, target.forms)


def _place(fact: Fact, forms: Sequence[str] | frozenset[str]) -> int:
    return min((fact.text.find(form) for form in forms if form in fact.text), default=0)
