"""What a speaker's sources mention, and what each statement mentions together."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rashomon.guard.cast import cast_of
from rashomon.guard.clauses import plain, words
from rashomon.guard.lexicon import pattern, senses
from rashomon.guard.word import THINGS, Word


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

    def holds(self, word: Word) -> bool:
        """Whether it has this word or one that means the same."""
        return self.spells(word.forms) or not self.keys.isdisjoint(word.means(*THINGS, "happening", "role"))

    def echoes(self, word: Word) -> bool:
        """Whether it holds the word or, in Chinese, two characters of it."""
        return self.holds(word) or (not word.text.isascii() and self.spells(map("".join, pairwise(word.text))))

    def spells(self, forms: Iterable[str]) -> bool:
        for form in forms:  # noqa: SIM110 (a generator would double the cost of the innermost loop)
            if form in (self.keys if form.isascii() else self.text):
                return True
        return False

    def quotes(self, forms: Iterable[str]) -> bool:
        return any(form in self.voice for form in forms)

    def place_of(self, forms: Iterable[str]) -> int:
        return min((self.text.find(form) for form in forms if form in self.text), default=len(self.text))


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
def _parts(statement: str) -> list[str]:
    """Sentences about different people are separate facts, but a quotation stays with the one who said it."""
    return [statement] if pattern("quotation").search(statement) else pattern("new_subject").split(statement)


@lru_cache(maxsize=256)
def merged(statements: tuple[str, ...]) -> Fact:
    facts = [fact(statement) for statement in statements]
    return Fact("\n".join(each.text for each in facts), frozenset[str]().union(*(each.keys for each in facts)))


class Knowledge:
    def __init__(self, speaker: str, names: tuple[str, ...], statements: tuple[str, ...]) -> None:
        self.facts = [fact(part) for statement in statements for part in _parts(statement)]
        self.roster, told = merged((speaker, *names)), merged(statements)
        self.open = Fact(f"{self.roster.text}\n{told.text}", self.roster.keys | told.keys)
        """All that the speaker may say, as one."""
        guessed = {name for each in self.facts for name in each.names}.difference(names)
        self.cast = cast_of((speaker, *names), tuple(sorted(guessed)))
        self.speaker = frozenset(cast_of((speaker,)).parts)

    def is_speaker(self, word: Word) -> bool:
        return word.among("me") or (word.tag == "known" and not word.forms.isdisjoint(self.speaker))

    def is_named(self, word: Word) -> bool:
        """Whether it stands for one of the speaker's people, places or things."""
        return word.tag == "known" or (word.tag == "noun" and len(word.text) > 1 and self.roster.spells(word.forms))

    def about(self, word: Word) -> list[Fact]:
        """The statements that mention it."""
        if self.is_speaker(word):
            return [each for each in self.facts if each.personal or each.spells(self.speaker)]
        keys = word.forms | word.means(*THINGS)
        unspaced = [form for form in word.forms if not form.isascii()]
        return [each for each in self.facts if not keys.isdisjoint(each.keys) or (unspaced and each.spells(unspaced))]


knowledge_of = lru_cache(maxsize=64)(Knowledge)
