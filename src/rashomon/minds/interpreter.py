"""Reads a person's typed words as claims, a question or a proposal, by matching names and cues."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rashomon.core.notions import affirmed, claim_in
from rashomon.core.view import View
from rashomon.minds.clauses import claims_in, qualified
from rashomon.minds.mentions import Mention, Names, cues_in, folded, listed

MOST_CLAIMS = 4
_SENTENCE = re.compile(r"[^.!?。\n]+[.!?。]*")


class Meaning(NamedTuple):
    claims: tuple[str, ...]
    origin: str | None
    """Whose word the claims are said to be."""
    question: str | None
    to: str | None
    stance: Literal["propose", "agree", "refuse"] | None
    named: tuple[str, ...]
    is_a_guess: bool = False


def by_matching(view: View, words: str, to: str | None = None) -> Meaning:
    """Guesses, wishes and suppositions assert nothing."""
    text, reader = folded(words), _Reader(view, Names(view), to, view.me)
    for sentence in _SENTENCE.findall(listed("idioms").sub(lambda idiom: " " * len(idiom[0]), text)):
        reader.read(sentence)
    stances: dict[Literal["propose", "agree", "refuse"], object] = {
        "propose": listed("proposing").search(text),
        "refuse": listed("refusing").match(text),
        "agree": listed("agreeing").match(text),
    }
    # To report what someone says of oneself is not to own it.
    claims = [claim for claim in reader.claims if reader.origin == view.me or claim_in(claim).subject != view.me]
    stance = next((stance for stance, found in stances.items() if found), None)
    named = tuple(mention.entity for mention in reader.names.within(text))
    return Meaning(tuple(dict.fromkeys(claims))[:MOST_CLAIMS], reader.origin, reader.question, reader.to, stance, named)


def _last_speaker(view: View) -> str | None:
    speakers = (percept.data.get("actor") for percept in reversed(view.memories) if percept.type == "said")
    return next((speaker for speaker in speakers if speaker != view.me), None)


@dataclass
class _Reader:
    view: View
    names: Names
    to: str | None
    origin: str | None
    claims: list[str] = field(default_factory=list)
    question: str | None = None
    antecedent: str | None = None

    def read(self, sentence: str) -> None:
        sentence = self._without_the_call(sentence).strip(" ,:")
        is_question = (
            sentence.endswith("?") or listed("asking").search(sentence) or listed("asking_first").match(sentence)
        )
        is_guess, topics = False, []
        carried: list[str] = []
        for clause in self._clauses(sentence):
            mentions = self._mentions(clause)
            is_guess = is_guess or bool(listed("hedges").search(clause))
            found = [qualified(self.view, c, sentence) for c in claims_in(self.view, clause, mentions, carried)]
            named = [mention.entity for mention in mentions if mention.entity not in (self.view.me, self.to)]
            topics += [*map(affirmed, found), *named[::-1], *(cue.entity for cue, _ in cues_in(self.view, clause))]
            self.claims += [] if is_question or is_guess else found
            self.antecedent = next(filter(self._is_person, named), self.antecedent)
            carried = [mention.entity for mention in mentions[:1]] or carried
        if listed("sourcing").search(sentence):
            self.question = self._last_claim() or self.question
        elif is_question:
            self.question = next(iter(topics), self.question)

    def _clauses(self, sentence: str) -> Iterator[str]:
        """Notes whom a clause such as "Bo says that" names as the source, and leaves that part out."""
        for part in re.split("[,;]", sentence):
            if reported := listed("reporting").search(part):
                tellers = [m.entity for m in self._mentions(part[: reported.start()]) if self._is_person(m.entity)]
                self.origin = next((teller for teller in reversed(tellers) if teller != self.view.me), None)
                part = part[reported.end() :]
            start = 0
            for joint in listed("joining").finditer(part):
                if cues_in(self.view, part[start : joint.start()]) or not listed("both").fullmatch(joint[0]):
                    yield part[start : joint.start()]
                    start = joint.end()
            yield part[start:]

    def _without_the_call(self, sentence: str) -> str:
        for name in self.names.within(sentence):
            before, after = sentence[: name.start].strip(), sentence[name.end :].strip()
            set_off = (not before and after[:1] in (",", ":")) or (before.endswith(",") and not after.strip(".!?。"))
            if set_off and name.entity != self.view.me and self._is_person(name.entity):
                self.to = name.entity
                return sentence[: name.start] + sentence[name.end :]
        return sentence

    def _mentions(self, clause: str) -> list[Mention]:
        named = self.names.within(clause)
        other = self.antecedent or next((m.entity for m in named if self._is_person(m.entity)), None)
        meant = {"self": self.view.me, "listener": self.to or _last_speaker(self.view), "other": other}
        pronouns = (
            Mention(*found.span(), entity)
            for key, entity in meant.items()
            for found in listed(key).finditer(clause)
            if entity and not any(name.start <= found.start() < name.end for name in named)
        )
        return sorted([*named, *pronouns])

    def _is_person(self, entity: str) -> bool:
        return self.view.facts.get(entity, {}).get("kind") == "person"

    def _last_claim(self) -> str | None:
        said = (percept.data for percept in reversed(self.view.memories) if percept.type == "said")
        lines = (line for line in said if line.get("claims") and line["actor"] != self.view.me)
        return next((line["claims"][0] for line in lines if self.to in (None, line["actor"])), None)
