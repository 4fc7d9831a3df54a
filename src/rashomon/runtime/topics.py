"""Finds what a `why` question is about: one of the character's decisions, or what it holds on some matter."""

from collections.abc import Iterable
from dataclasses import dataclass

from rashomon.core.events import Event
from rashomon.core.notions import concerns, is_notion
from rashomon.core.view import WAIT, View
from rashomon.minds.mentions import Names, any_of, cues_in, folded

MOST_BELIEFS = 8


@dataclass(frozen=True)
class Topic:
    verbs: frozenset[str]
    matters: tuple[str, ...]
    """People, things and predicates."""

    @classmethod
    def of(cls, view: View, verbs: Iterable[str], typed: str) -> Topic:
        text, words = folded(typed), view.wording
        spellings = {folded(name): verb for verb in verbs for name in (verb, verb.replace("_", " "), words.name(verb))}
        spellings |= {
            name + end: verb
            for name, verb in spellings.items()
            for end in ("d", "ed", "s")
            if name + end not in spellings
        }
        named = [mention.entity for mention in Names(view).within(text)]
        declared = [found[0] for found in any_of(words.sayings).finditer(text) if found[0] in words.sayings]
        matters = [*named, *declared, *(cue.entity for cue, _ in cues_in(view, text))]
        return cls(
            frozenset(spellings[found[0]] for found in any_of(spellings).finditer(text)), tuple(dict.fromkeys(matters))
        )

    def decision(self, view: View, decisions: Iterable[Event]) -> Event | None:
        """The latest that uses one of the verbs on all the things named, or else that has them as its targets."""
        things = [matter for matter in self.matters if matter not in view.wording.sayings]
        if not (self.verbs or things):
            return None
        fitting = (
            event
            for event in decisions
            if event.data["verb"] in (self.verbs or {event.data["verb"]} - {WAIT})
            and all(any(_touches(target, thing) for target in event.data["targets"]) for thing in things)
        )
        return max(fitting, key=lambda event: event.seq, default=None)

    @staticmethod
    def clues(view: View, typed: str) -> list[str]:
        """Those that it knows, and whose id or name holds the words."""
        text = folded(typed).strip()
        return [clue for clue in view.past.clues if text and (text == clue or text in folded(view.wording.name(clue)))]

    def held(self, view: View) -> list[str]:
        inner = view.inner
        keys = [*(insight.key for insight in inner.insights), *reversed(inner.stances)]
        fits = {key: sum(concerns(key, matter) for matter in self.matters) for key in keys}
        best = [key for key, fit in fits.items() if fit and fit == max(fits.values())][:MOST_BELIEFS]
        return [*(matter for matter in self.matters if matter in inner.bonds and len(self.matters) == 1), *best]


def _touches(target: str, thing: str) -> bool:
    return concerns(target, thing) if is_notion(target) else target == thing
