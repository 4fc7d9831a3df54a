"""What a speaker's sources mention, and what each statement mentions together."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rashomon.guard.cast import cast_of
from rashomon.guard.clauses import plain, words
from rashomon.guard.lexicon import akin, pattern, senses
from rashomon.guard.word import THINGS, Word, of_kind


class Fact(NamedTuple):
    text: str
    keys: frozenset[str]
    """The base forms and the senses of its words."""
    names: tuple[str, ...] = ()
    personal: bool = False
    """It says "you" or "I", which may be the speaker."""
    voice: str = ""
    """Who speaks, if it quotes somebody."""
    ordered: bool = False
    """The doer comes first, as in a plain report."""

    @property
    def asks(self) -> bool:
        return self.text.rstrip('”"」').endswith("?") and "." not in self.text and "。" not in self.text

    @property
    def narrates(self) -> bool:
        """Unlike "Bram — at: the kitchen", which says only how things stand."""
        return " — " not in self.text

    def holds(self, word: Word) -> bool:
        """Whether it has this word or one that means the same."""
        return self.spells(word.forms) or not self.keys.isdisjoint(word.means(*THINGS, "happening", "role"))

    def echoes(self, word: Word) -> bool:
        """Whether it holds the word, one akin to it or, in Chinese, two characters of it."""
        return self.holds(word) or (word.tag != "known" and self.spells(_echoes(word.forms, word.senses)))

    def spells(self, forms: Iterable[str]) -> bool:
        for form in forms:  # noqa: SIM110 (a generator would double the cost of the innermost loop)
            if form in (self.keys if form.isascii() else self.text):
                return True
        return False

    def introduces(self, name: str) -> bool:
        """Whether it says who this is."""
        return self.text.startswith(name.casefold()) and bool(pattern("introduction").match(self.text, len(name)))

    def quotes(self, forms: Iterable[str]) -> bool:
        return any(form in self.voice for form in forms)

    def place_of(self, forms: Iterable[str]) -> int:
        return min((self.text.find(form) for form in forms if form in self.text), default=len(self.text))


@lru_cache(maxsize=2**13)
def _echoes(forms: frozenset[str], meant: frozenset[str]) -> frozenset[str]:
    pairs = {"".join(pair) for form in forms if not form.isascii() for pair in pairwise(form)}
    deeds = (sense.partition(":")[2] for sense in of_kind(meant, "happening"))
    return frozenset(pairs).union(*map(akin, (*forms, *deeds)))


@lru_cache(maxsize=2**13)
def fact(statement: str) -> Fact:
    text = plain(statement)
    found = words(text, cast_of(()))
    keys = {key for word in found for key in word.forms | word.senses}
    for word in found:  # a source is read generously: every sense counts, and those of each Chinese character
        keys.update(*map(senses, word.forms if word.text.isascii() else word.text))
    names = tuple(word.text for word in found if word.tag == "stranger")
    voice = pattern("voice").split(text, 1)[0].casefold() if pattern("quotation").search(text) else ""
    personal = any(word.among("me", "you") for word in found) and not voice
    return Fact(
        text.casefold(), frozenset(keys), names, personal, voice, not (voice or pattern("passive").search(text))
    )


@lru_cache(maxsize=2**13)
def _facts(statement: str) -> list[Fact]:
    """Sentences about different people are separate facts, but a quotation stays with the one who said it."""
    parts = [statement] if pattern("quotation").search(statement) else pattern("new_subject").split(statement)
    return [fact(part) for part in parts]


def _merged(facts: Sequence[Fact]) -> Fact:
    return Fact("\n".join([each.text for each in facts]), frozenset[str]().union(*[each.keys for each in facts]))


@lru_cache(maxsize=256)
def merged(statements: tuple[str, ...]) -> Fact:
    return _merged([fact(statement) for statement in statements])


class Knowledge:
    def __init__(self, speaker: str, names: tuple[str, ...], statements: tuple[str, ...]) -> None:
        self.names = (speaker, *names)
        self.facts = [each for statement in statements for each in _facts(statement)]
        self.roster = merged(self.names)
        self.open = _merged([self.roster, *self.facts])
        """All that the speaker may say, as one."""
        guessed = {name for each in self.facts for name in each.names}.difference(names)
        self.cast = cast_of(self.names, tuple(sorted(guessed)))
        self.speaker = frozenset(cast_of((speaker,)).parts)

    def is_speaker(self, word: Word) -> bool:
        return word.among("me") or (word.tag == "known" and not word.forms.isdisjoint(self.speaker))

    def is_named(self, word: Word) -> bool:
        """Whether it stands for one of the speaker's people, places or things."""
        return word.tag == "known" or (word.tag == "noun" and len(word.text) > 1 and self.roster.spells(word.forms))

    def bearer(self, word: Word) -> Word:
        """For "the captain", the name of whoever that is. Any other word is returned as it came."""
        if word.tag != "noun" or word.thing != "person" or word.article == "indefinite" or word.among("anybody"):
            return word
        if not self.open.holds(word):
            return word
        introductions = [each for each in self.facts if not each.voice and each.holds(word)]
        for name in filter(None, self.names):
            if fact(name).holds(word) or any(each.introduces(name) for each in introductions):
                return word._replace(tag="known", forms=word.forms.union(*cast_of((name,)).parts.values()))
        return word

    def about(self, word: Word) -> list[Fact]:
        """The statements that mention it."""
        own = self.is_speaker(word)
        forms = self.speaker if own else word.forms | word.means(*THINGS)
        found = [each for each in self.facts if not forms.isdisjoint(each.keys) or (own and each.personal)]
        for form in sorted(forms):  # Chinese may be cut differently in a statement
            if not form.isascii() and (len(form) > 1 or not own):
                found += [each for each in self.facts if form in each.text and form not in each.keys]
        return found


knowledge_of = lru_cache(maxsize=64)(Knowledge)
