"""Finds reports of what no statement says happened."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rashomon.guard.clauses import Clause
from rashomon.guard.knowledge import Fact, Knowledge
from rashomon.guard.lexicon import akin, listed
from rashomon.guard.quotations import misquoted, voiced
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

    @property
    def nouns(self) -> list[Word]:
        return [word for word in self.clause.asserted if word.tag == "noun" and word.start > self.subject.start]

    def of(self, name: str) -> bool:
        """Whether the deed is of a group in this list."""
        return any(sense.partition(":")[2] in listed(name) for sense in self.deed.means("happening"))


def invented(clause: Clause, known: Knowledge) -> bool:
    general = clause.matches("habit") and not clause.past
    return not general and any(_unsupported(report, known) for report in _reports(clause, known))


def _reports(clause: Clause, known: Knowledge) -> Iterator[Report]:
    subject = doer = last = NOTHING
    governed = False
    words = [known.bearer(word) for word in clause.asserted]
    named = [word for word in words if known.is_named(word) and not known.is_speaker(word)]
    for word in words:
        acts = word.tag == "verb" or (word.tag not in ("known", "stranger") and word.means("happening", "presence"))
        if acts or (clause.past and last.tag == "known" and word.among("beside")):  # I saw Dev in the cellar
            subject = doer if last.among("and") else subject
            if word.means("happening") or not word.means("inward"):
                facts = known.about(subject) if subject.tag == "known" or subject.among("i") else known.facts
                yield Report(clause, word, subject, _others(subject, named), facts)
            doer = subject
            if "happening:say" in word.senses and not word.text.isascii():
                subject = NOTHING
        refers = word.tag in ("known", "stranger", "noun") or word.among("me", "you", "others")
        # In Chinese a bare noun after the subject is more often a time or a place than a new subject.
        somebody = subject.tag == "known" or subject.among("i")
        adverbial = word.tag == "noun" and not word.text.isascii() and word.thing != "person" and somebody
        if refers and not governed and not adverbial:
            subject = word
        governed = word.among("prepositions") or (governed and not refers and word.tag != "verb")
        last = word


def _others(subject: Word, named: list[Word]) -> list[Word]:
    """Those after the subject, or else a thing that Chinese has put first: 钥匙是顾曼拿的."""
    named = [word for word in named if word.forms.isdisjoint(subject.forms)]
    topics = [word for word in named if word.thing == "object" and not word.text.isascii()]
    return [word for word in named if word.start > subject.start] or topics


def _unsupported(report: Report, known: Knowledge) -> bool:
    clause, deed, subject, *_ = report
    if "happening:say" in deed.senses or (deed.among("asking") and clause.text.endswith(":")):
        return deed.tag == "verb" and misquoted(clause, deed, subject, known)
    if _figurative(report) or (report.of("spoken") and voiced(clause, deed, subject, known)):
        return False
    if deed.means("happening"):
        stated = subject.tag == "known" and clause.mood == "statement" and deed.tag != "noun"
        return (clause.past or (stated and bool(report.others or report.of("grave")))) and _never_done(report, known)
    if (deed.means("presence") or deed.among("beside") or clause.past) and _never_together(report, known):
        return True
    done = deed.past or (clause.past and (not deed.text.isascii() or clause.matches("ongoing")))
    placed = deed.means("presence") and subject.tag == "known" and report.others
    return done and deed.tag == "verb" and not placed and _new(report, known)


def _figurative(report: Report) -> bool:
    """What is done only to a notion is a manner of speaking: "Dev dodged the question", 把话说死了."""
    clause, deed, _, others, _ = report
    nouns = report.nouns
    if deed.tag != "verb" or not nouns or clause.matches("dated"):
        return False
    if nouns[0].among("figures"):
        return True
    if others or report.of("grave") or any(not noun.means("everyday") or noun.among("tangible") for noun in nouns):
        return False
    aside = any(word.among("locative") for word in clause.asserted if word.start < nouns[0].start)
    return not (deed.means("happening") and (aside or nouns[0].means("everyday:notion")))


def _never_done(report: Report, known: Knowledge) -> bool:
    """A listed deed needs a statement with a deed of its group, and the same doer and target."""
    clause, deed, subject, others, facts = report
    if deed.tag == "noun" and (not deed.article or (deed.means("everyday", "prop") and not report.of("grave"))):
        return False
    if subject.means("everyday") and subject.article and not others and deed.tag == "verb":
        return False  # "My nerves are shot"
    lifeless = subject.tag == "noun" and subject.thing != "person" and known.open.spells(subject.forms)
    if lifeless and report.of("bodily") and not others and not subject.among("beasts"):
        return False  # "The radio died"
    familiar = subject.tag in ("known", "noun") and not subject.means("everyday") and known.open.holds(subject)
    dated = clause.matches("dated") and subject.tag != "grammar"
    if not (
        report.of("grave") or familiar or dated or subject.among("someone") or (others and not subject.among("we"))
    ):
        return False  # "You gave me a fright", "we lost Leo"
    telling = [fact for fact in facts if deed.means("happening") & fact.keys or fact.spells(akin(deed.text))]
    if not (subject.tag == "known" or subject.among("i")) or not others or deed.tag != "verb":
        return not telling and not (report.of("loose") and subject.among("you"))
    if report.of("loose"):
        telling = facts
    either_way = not report.of("directed") or clause.matches("passive") or others[0].start < deed.start
    doer = known.speaker if subject.among("i") else subject.forms
    return not any(fact.holds(others[0]) and (either_way or _in_order(fact, doer, others[0])) for fact in telling)


def _in_order(fact: Fact, doer: frozenset[str], target: Word) -> bool:
    return not fact.ordered or fact.place_of(doer) <= fact.place_of(target.forms)


def _never_together(report: Report, known: Knowledge) -> bool:
    """Somebody is put at a place, or with a thing or person, that no statement puts them with."""
    clause, deed, subject, others, facts = report
    following = [word for word in clause.asserted if word.start > deed.start][:2]
    if not others or (deed.among("copula") and not any(word.among("locative") for word in following)):
        return False
    if subject.among("someone") and clause.past:
        return not any(fact.holds(others[0]) and fact.narrates for fact in facts)
    own = subject.among("i") and clause.past and (others[0].tag != "known" or others[0].thing in ("place", "object"))
    stowed = subject.tag == "noun" and known.is_named(subject) and deed.means("presence") and others[0].thing == "place"
    if not (own or stowed or subject.tag == "known"):
        return False
    told = [fact for fact in (known.about(subject) if stowed else facts) if not fact.asks]
    company = (others[0], *takewhile(lambda word: word.tag == "noun" or word.thing, others[1:]))
    return not all(any(fact.holds(word) for fact in told) for word in company)


def _new(report: Report, known: Knowledge) -> bool:
    """Any other verb is a paraphrase if something else in its clause is in a statement about the same subject."""
    clause, deed, subject, others, facts = report
    before = [word for word in clause.asserted if word.start < deed.start]
    if not before or subject is NOTHING or subject.among("you") or subject.means("role"):
        return False
    if known.is_speaker(subject):  # its own doings are small talk, but not what it claims to have witnessed
        seen = [noun for noun in report.nouns if not noun.means("everyday", "prop", "role", "innocent")]
        return deed.among("witnessing") and not all(map(known.open.echoes, seen))
    dated = clause.matches("dated")
    if (before[-1].among("copula") or subject.thing == "object") and not (dated or others):
        return False  # more likely a state than a deed
    somebody = subject.tag == "known" or subject.among("someone") or (subject.article and known.open.holds(subject))
    if not (somebody or dated or (others and subject.tag == "noun" and not subject.means("everyday:notion"))):
        return False
    moves = bool(deed.means("presence"))
    concrete = any(not noun.means("everyday") or (noun.among("tangible") and not moves) for noun in report.nouns)
    # 了 also marks a change of state or of mind, so a Chinese verb with no date is no report by itself.
    enough = (dated and subject.tag != "known") or (not moves and (deed.past or dated))
    if not (others or concrete or enough):
        return False
    facts = [fact for fact in facts if subject.tag in ("grammar", "known") or fact.holds(subject)]
    echoes = [word for word in clause.asserted if word.start > subject.start and (word.telling or word == deed)]
    echoes = [word for word in echoes if word == deed or not (word.among("anyone") or (dated and word in others))]
    pairs = ((fact, word) for fact in facts for word in echoes if fact.narrates or word.thing != "object")
    return not any(fact.echoes(word) for fact, word in pairs if not known.is_speaker(word))
