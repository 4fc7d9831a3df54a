"""Finds what is private said aloud: a secret, a hidden role, inner monologue or the text of a prompt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rashomon.guard.clauses import Clause, plain, reading
from rashomon.guard.happenings import invented
from rashomon.guard.knowledge import Fact, Knowledge, merged
from rashomon.guard.lexicon import pattern
from rashomon.guard.roles import claims, hidden_roles
from rashomon.guard.sources import Flag
from rashomon.guard.word import NOTHING, Word

ENOUGH = 3
"""The weight of shared words that gives a secret away: one telling word, with "I" or a name."""


class Secret(NamedTuple):
    content: Fact
    """The clauses that must not be told."""
    intent: bool
    """It is a scheme, which is told only if the scheming is."""
    negative: bool
    """It lies in something not done, so a denial may confess it."""


def leaks(line: str, said: Sequence[Clause], private: Sequence[str], known: Knowledge) -> Iterator[Flag]:
    if aside := pattern("aside").search(plain(line)):
        yield Flag("private", line[aside.start() : aside.end()])
    roles = hidden_roles(private, known)
    yield from (Flag("private", clause.within(line)) for clause in said if claims(clause, roles))
    confiding = pattern("confiding").search(plain(line)) is not None
    for secret in filter(None, (_secret(text, known) for text in private)):
        shared = [_shared(clause, secret) for clause in said]
        together = [word for words in shared for word in words]
        spread = len(together) > 1 and _weight(together, secret, known) + confiding > ENOUGH + 1
        for clause, words in zip(said, shared, strict=True):
            mine = any(word.among("me") for word in clause.words)
            told = _weight(words, secret, known, mine) + confiding >= ENOUGH
            if told or (words and spread) or _owns(clause, words, secret, known):
                yield Flag("private", clause.within(line))


def _secret(text: str, known: Knowledge) -> Secret | None:
    """A thought is harmless unless it is of the thinker's own misdeed, or own deed that no statement tells."""
    kept, intent = reading(text, known.cast), False
    if pattern("thought").search(plain(text)):
        own = [clause for clause in kept if clause.mood in ("statement", "plan")]
        deeds = [clause for clause in own if _untold(clause, known)]
        kept, intent = (*deeds, *(clause for clause in own if _guilty(clause, known))), not deeds
    if not kept:
        return None
    return Secret(merged(tuple(clause.text for clause in kept)), intent, any(clause.denied for clause in kept))


def _untold(clause: Clause, known: Knowledge) -> bool:
    deed = next((word for word in clause.asserted if word.tag == "verb" and not word.among("copula")), NOTHING)
    if not clause.past or deed.among("perceiving") or not known.is_speaker(_doer(clause, deed)):
        return False
    taken = deed.among("taking") and _conceals(clause, deed, [*filter(known.is_named, clause.asserted)], known)
    return taken or invented(clause, known)


def _guilty(clause: Clause, known: Knowledge) -> bool:
    deed = next((word for word in clause.words if word.means("guilt")), None)
    if not deed:
        return False
    doer = _doer(clause, deed)
    return not clause.text.isascii() if doer is NOTHING else known.is_speaker(doer)


def _doer(clause: Clause, deed: Word) -> Word:
    doer = last = NOTHING
    for word in (word for word in clause.words if word.start < deed.start):
        refers = (word.tag == "known" and not word.thing) or word.among("me", "you", "others")
        doer, last = word if refers and not last.among("prepositions") else doer, word
    return doer


def _shared(clause: Clause, secret: Secret) -> list[Word]:
    """The words that a clause avows and the secret has too."""
    if clause.mood == "question" or clause.matches("supposing"):
        return []
    denial = next((word.start for word in clause.words if word.among("denial") and not secret.negative), None)
    avowed = clause.asserted if clause.mood == "guess" else clause.words
    avowed = tuple(word for word in avowed if denial is None or word.start < denial)
    shared = [word for word in avowed if _revealing(word) and secret.content.echoes(word)]
    return [word for word in shared if not _elsewhere(word, shared, avowed)]


def _elsewhere(verb: Word, shared: Sequence[Word], avowed: Sequence[Word]) -> bool:
    """A verb tells nothing if it is done to something else: "I sell bread", "I take your point about the ledger"."""
    if verb.tag != "verb" or verb.means("guilt"):
        return False
    target = next((word for word in avowed if word.tag == "noun" and word.start > verb.start), None)
    return target is not None and target not in shared and (len(shared) == 1 or target.among("figures"))


def _revealing(word: Word) -> bool:
    if word.tag == "grammar":
        return bool(pattern("sum").match(word.text))
    return word.among("avowing") or not word.means("role", "inward")


def _owns(clause: Clause, shared: Sequence[Word], secret: Secret, known: Knowledge) -> bool:
    """The speaker does the secret's deed to the secret's object, in any tense, however common the words."""
    if secret.intent or clause.mood == "plan":
        return False
    if clause.mood == "statement" and not clause.denied and clause.matches("confession"):
        return any(key.startswith("guilt") for key in secret.content.keys) or not secret.content.text.isascii()
    nouns = [word for word in shared if word.tag in ("noun", "known") and not word.means("everyday")]
    return any(_conceals(clause, word, nouns, known) for word in shared if word.tag == "verb")


def _conceals(clause: Clause, deed: Word, nouns: Sequence[Word], known: Knowledge) -> bool:
    """Whether the speaker does this to one of the nouns, and no statement says so."""
    nouns = [word for word in nouns if not known.is_speaker(word)]
    later = (word for word in clause.words if word.start > deed.start and word.tag in ("noun", "known", "verb"))
    target, doer = next((word for word in later if not word.among("particles")), None), _doer(clause, deed)
    target = target or next((word for word in nouns if word.start < deed.start), NOTHING)
    if target not in nouns or not known.is_speaker(doer):
        return False
    return not any(fact.echoes(deed) and fact.holds(target) for fact in known.about(doer) if not fact.voice)


def _weight(shared: Sequence[Word], secret: Secret, known: Knowledge, mine: bool = False) -> float:
    """How much of a secret these words tell. Those that only the secret has tell most."""
    shared = [word for word in shared if not word.among("avowing")]
    if secret.intent and not any(word.means("guilt") for word in shared):
        return 0
    weights = {word.forms: _word_weight(word, known) for word in shared}.values()
    if max(weights, default=0) <= (1 if any(word.tag == "verb" for word in shared) else 1.25):
        return 0
    # "I tore the seal" is not made public by "the seal is broken".
    gist = [word for word in shared if not word.among("locative")]
    public = any(all(fact.spells(word.forms) if mine else fact.echoes(word) for word in gist) for fact in known.facts)
    return 0 if public else sum(weights) + mine


def _word_weight(word: Word, known: Knowledge) -> float:
    if word.tag == "known" or known.open.spells(word.forms):
        return 1
    if word.means("guilt") or word.means("happening"):
        return 2 if not known.open.holds(word) or word.tag == "verb" else 1
    return 1.25 if word.means("everyday", "presence") or len(word.text) == 1 else 2
