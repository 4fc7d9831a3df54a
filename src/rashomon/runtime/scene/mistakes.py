"""Sets one character's picture and beliefs against the truth."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rashomon.core.notions import claim_in
from rashomon.core.state import State
from rashomon.core.wording import Wording
from rashomon.runtime.truth import Truth


@dataclass(frozen=True)
class Mistake:
    """Not to know is no mistake."""

    kind: Literal["alive", "belief", "place", "fact"]
    subject: str
    place: str | None
    """Where the subject really is."""
    believed: str
    truth: str
    claim: str | None


def mistakes_of(who: str, state: State, words: Wording, truth: Truth) -> list[Mistake]:
    """The gravest kinds first."""
    found = [*_false_beliefs(who, state, words, truth), *_false_facts(who, state, words)]
    return sorted(found, key=lambda mistake: ("alive", "belief", "place", "fact").index(mistake.kind))


def _false_beliefs(who: str, state: State, words: Wording, truth: Truth) -> Iterator[Mistake]:
    for stance in state.selves.of[who].stances.values():
        if stance.standing in ("adopted", "rejected") and truth.of(stance.leaning) is False:
            subject, believed = claim_in(stance.claim).subject, words.sentence(words.name(stance.leaning))
            place = state.world.get(subject, "place")
            yield Mistake("belief", subject, place, believed, words.phrase("mistake_untrue"), stance.claim)


def _false_facts(who: str, state: State, words: Wording) -> Iterator[Mistake]:
    picture, world = state.pictures.of(who), state.world
    for entity in world.facts:
        name, place = words.name(entity), world.get(entity, "place")
        for fact, believed in picture.about(entity).items():
            if believed is None or believed == (actual := world.get(entity, fact)):
                continue
            if fact == "alive":
                held, real = (
                    words.phrase("mistake_alive" if it else "mistake_dead", name=name) for it in (believed, actual)
                )
                yield Mistake("alive", entity, place, held, real, None)
            elif fact in words.labels:
                held, real = (
                    words.phrase("mistake_fact", name=name, label=words.labels[fact], value=words.name(value))
                    for value in (believed, actual)
                )
                yield Mistake("place" if fact == "place" else "fact", entity, place, held, real, None)
