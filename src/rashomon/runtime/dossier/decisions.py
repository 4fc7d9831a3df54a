"""Finds a character's decisions in the log, and what it had to choose from."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from rashomon.core.agenda import PERSON
from rashomon.core.view import View
from rashomon.runtime.dossier.profile import told
from rashomon.runtime.dossier.records import Decided, Weighed
from rashomon.runtime.story import Moment

MOST_OFFERS = 12


def decisions(who: str, moments: Sequence[Moment]) -> Iterator[Decided]:
    """Newest first."""
    for moment in reversed(moments):
        if is_decision(moment, who):
            yield _decided(moment, moments)


def is_decision(moment: Moment, who: str) -> bool:
    return moment.event.type == "decided" and moment.event.actor == who


def _decided(moment: Moment, moments: Sequence[Moment]) -> Decided:
    event, data = moment.event, moment.event.data
    later = (moments[index] for index in range(event.seq, len(moments)))
    own = (m for m in takewhile(lambda m: m.event.step == event.step, later) if m.event.actor == event.actor)
    return Decided(
        seq=event.seq,
        clock=moment.clock,
        verb=data["verb"],
        targets=list(data["targets"]),
        text=moment.wording.act(data["verb"], data["targets"]),
        thought=event.texts.get("thought"),
        plain=bool(data.get("plain")),
        outcome=told(list(islice((m for m in own if m.event.type in ("said", "failed")), 1))),
    )


def asked_for(decided: Decided, who: str, moments: Sequence[Moment]) -> int | None:
    """The event that put the question. An act ordered from outside may have none."""
    for moment in takewhile(lambda m: not is_decision(m, who), reversed(moments[: decided.seq - 1])):
        if moment.event.type == "asked" and any(key == PERSON + who and timer for key, timer in moment.event.timers):
            return moment.event.seq
    return None


def ranked(view: View, decided: Decided) -> list[Weighed]:
    """The most appealing offers, and the chosen one wherever it stands."""
    offers = sorted(view.offers, key=lambda offer: offer.appeal, reverse=True)
    return [
        Weighed(view.wording.act(offer.verb, offer.targets), round(offer.appeal, 2), is_chosen)
        for rank, offer in enumerate(offers)
        if (is_chosen := (offer.verb, list(offer.targets)) == (decided.verb, decided.targets)) or rank < MOST_OFFERS
    ]
