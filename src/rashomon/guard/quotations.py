"""Finds words put in the mouth of one who said nothing like them."""

from collections.abc import Sequence

from rashomon.guard.clauses import Clause
from rashomon.guard.knowledge import Fact, Knowledge
from rashomon.guard.lexicon import pattern
from rashomon.guard.word import Word


def misquoted(clause: Clause, verb: Word, voice: Word, known: Knowledge) -> bool:
    direct = clause.text.endswith((":", "“", '"'))
    if voice.tag != "known" and not (direct and voice.thing == "person"):
        return False
    spoken, said = _spoken(voice, known), _said(clause, verb, voice, known)
    if direct and not said:
        said = [word for word in clause.rest if word.tag == "verb"]
    if not spoken:
        return (direct or bool(said)) and not known.is_speaker(voice)
    unheard = [word for word in said if not any(fact.echoes(word) for fact in spoken)]
    if any(word in clause.words and (word.tag == "known" or word.means("role")) for word in unheard):
        return True
    if _miscounted([word for word in (*clause.words, *clause.rest) if word.start > verb.start], spoken):
        return True
    if direct:
        return len(unheard) * 2 > len(said)
    return (
        unheard == said
        and not clause.denied
        and (len(said) > 1 or any(word.tag == "noun" and not word.means("everyday") for word in said))
    )


def voiced(clause: Clause, verb: Word, voice: Word, known: Knowledge) -> bool:
    """Whether they said something of the kind, which may then be called a promise or a confession."""
    return any(fact.echoes(word) for fact in _spoken(voice, known) for word in _said(clause, verb, voice, known))


def _spoken(voice: Word, known: Knowledge) -> list[Fact]:
    facts = known.about(voice)
    return [fact for fact in facts if fact.quotes(voice.forms) or (not fact.voice and "happening:say" in fact.keys)]


def _said(clause: Clause, verb: Word, voice: Word, known: Knowledge) -> list[Word]:
    later = (word for word in (*clause.words, *clause.rest) if word.start > verb.start and word.telling)
    return [word for word in later if not known.is_speaker(word) and word.forms.isdisjoint(voice.forms)]


def _miscounted(words: Sequence[Word], spoken: Sequence[Fact]) -> bool:
    """They gave a number, and it was another."""
    numbers = pattern("number").findall
    given = {number for fact in spoken for number in numbers(fact.text)}
    repeated = {number for word in words if word.tag != "known" for number in numbers(word.text.casefold())}
    return bool(given) and not repeated <= given
