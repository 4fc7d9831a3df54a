"""Finds reports of what no statement says happened."""

from collections.abc import Iterator
from typing import NamedTuple

from rashomon.guard.clauses import Clause
from rashomon.guard.knowledge import Fact, Knowledge
from rashomon.guard.lexicon import listed
from rashomon.guard.sources import Flag
from rashomon.guard.word import NOTHING, Word


class Report(NamedTuple):
    """One verb of a clause, or a noun such as "quarrel", with those who take part."""

    clause: Clause
    deed: Word
    subject: Word
    others: list[Word]
    """The other named people, places and things, except the speaker."""
    facts: list[Fact]
    """The statements that concern the subject; all of them, if it has no name."""


def happenings(clause: Clause, known: Knowledge, line: str) -> Iterator[Flag]:
    general = clause.matches("habit") and not clause.past
    if not general and any(_unsupported(report, known) for report in _reports(clause, known)):
        yield Flag("happening", clause.within(line))


def _reports(clause: Clause, known: Knowledge) -> Iterator[Report]:
    subject = doer = last = NOTHING
    governed = False
    named = [word for word in clause.asserted if known.is_named(word) and not known.is_speaker(word)]
    for word in clause.asserted:
        acts = word.tag == "verb" or (word.tag not in ("known", "stranger") and word.means("happening", "presence"))
        if acts or (clause.past and last.tag == "known" and word.among("beside")):  # I saw Dev in the cellar
            subject = doer if last.among("and") else subject
            facts = known.about(subject) if subject.tag == "known" or subject.among("i") else known.facts
            yield Report(clause, word, subject, [other for other in named if other.start > subject.start], facts)
            doer = subject
        refers = word.tag in ("known", "stranger", "noun") or word.among("me", "you", "others")
        # In Chinese a bare noun after the subject is more often a time or a place than a new subject.
        adverbial = word.tag == "noun" and not word.text.isascii() and word.thing != "person" and subject.tag == "known"
        if refers and not governed and not adverbial:
            subject = word
        governed = word.among("prepositions") or (governed and not refers and word.tag != "verb")
        last = word


def _unsupported(report: Report, known: Knowledge) -> bool:
    clause, deed, subject, *_ = report
    if "happening:say" in deed.senses:
        return subject.tag == "known" and deed.tag == "verb" and _misquoted(report, known)
    if deed.means("happening"):
        told = clause.past or (subject.tag == "known" and clause.mood == "statement" and deed.tag != "noun")
        return told and _never_done(report, known)
    if (deed.means("presence") or deed.among("beside")) and _never_together(report, known):
        return True
    done = deed.past or (clause.past and not deed.text.isascii())
    placed = deed.means("presence") and subject.tag == "known" and report.others
    return done and deed.tag == "verb" and not deed.means("inward") and not placed and _new(report, known)


def _never_done(report: Report, known: Knowledge) -> bool:
    """A listed deed needs a statement with a deed of its group, and the same doer and target."""
    clause, deed, subject, others, facts = report
    deeds = deed.means("happening")
    if deed.tag == "noun" and (not deed.article or (deed.means("everyday", "prop") and not _in(deeds, "grave"))):
        return False
    telling = [fact for fact in facts if deeds & fact.keys]
    if subject.means("everyday") and subject.article and not others and deed.tag == "verb":
        return False  # "My nerves are shot"
    familiar = subject.tag in ("known", "noun") and not subject.means("everyday") and known.open.holds(subject)
    if not _in(deeds, "grave") and not (familiar or subject.among("someone") or (others and not subject.among("we"))):
        return False  # "You gave me a fright", "we lost Leo"
    if not (subject.tag == "known" or subject.among("i")) or not others or deed.tag != "verb":
        return not telling and not (_in(deeds, "loose") and subject.among("you"))
    if _in(deeds, "loose"):
        telling = facts
    either_way = not _in(deeds, "directed") or clause.matches("passive") or others[0].start < deed.start
    doer = known.speaker if subject.among("i") else subject.forms
    return not any(fact.holds(others[0]) and (either_way or _in_order(fact, doer, others[0])) for fact in telling)


def _in(deeds: frozenset[str], name: str) -> bool:
    return any(deed.partition(":")[2] in listed(name) for deed in deeds)


def _in_order(fact: Fact, doer: frozenset[str], target: Word) -> bool:
    return not fact.ordered or fact.place_of(doer) <= fact.place_of(target.forms)


def _never_together(report: Report, known: Knowledge) -> bool:
    """Somebody is put at a place, or with a thing or person, that no statement puts them with."""
    clause, deed, subject, others, facts = report
    following = next((word for word in clause.asserted if word.start > deed.start), NOTHING)
    if deed.among("copula") and not following.among("locative"):
        return False
    if subject.among("someone") and clause.past and others:
        return not any(fact.holds(others[0]) and _narrates(fact) for fact in facts)
    if not others or not (subject.tag == "known" or (subject.among("i") and clause.past and others[0].tag != "known")):
        return False
    return not any(fact.holds(others[0]) for fact in facts)


def _narrates(fact: Fact) -> bool:
    """Unlike "Bram — at: the kitchen", which says only how things stand."""
    return " — " not in fact.text


def _misquoted(report: Report, known: Knowledge) -> bool:
    """Words are put in the mouth of one who said nothing like them."""
    clause, deed, subject, _, facts = report
    spoken = [fact for fact in facts if fact.quotes(subject.forms) or (not fact.voice and deed.senses & fact.keys)]
    said = [word for word in (*clause.words, *clause.rest) if word.start > deed.start and _content(word)]
    said = [word for word in said if not known.is_speaker(word) and word.forms.isdisjoint(subject.forms)]
    if not spoken:
        return bool(said) and not known.is_speaker(subject)
    heard = [word for word in said if any(fact.holds(word) for fact in spoken)]
    inside = [word for word in said if word in clause.words and (word.tag == "known" or word.means("role"))]
    return (len(said) >= 2 and not heard) or any(word not in heard for word in inside)


def _content(word: Word) -> bool:
    return word.tag != "grammar" and not word.means("inward", "presence")


def _new(report: Report, known: Knowledge) -> bool:
    """Any other verb is a paraphrase if something else in its clause is in a statement about the same subject."""
    clause, deed, subject, others, facts = report
    before = [word for word in clause.asserted if word.start < deed.start]
    if not before or subject is NOTHING or subject.among("you") or subject.means("role") or known.is_speaker(subject):
        return False
    dated = clause.matches("dated")
    if (before[-1].among("copula") or subject.thing == "object") and not (dated or others):
        return False  # more likely a state than a deed
    somebody = subject.tag == "known" or subject.among("someone") or (subject.article and known.open.holds(subject))
    if not (somebody or dated or (others and subject.tag == "noun" and not subject.means("everyday:notion"))):
        return False
    facts = [fact for fact in facts if subject.tag == "grammar" or fact.holds(subject)]
    echoes = [word for word in clause.asserted if word.start > subject.start and _content(word)]
    nouns = [word for word in echoes if word.tag == "noun" and word.start > deed.start and len(word.text) > 1]
    news = others or (dated and subject.tag != "known") or any(not word.means("everyday") for word in nouns)
    if deed.means("presence") and not news:
        return False
    return not any(fact.holds(word) for fact in facts for word in echoes if not known.is_speaker(word))
