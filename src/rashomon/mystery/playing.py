"""Takes one act of the player's, and plays on to the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rashomon.core.clock import SECOND
from rashomon.core.errors import BadInput
from rashomon.core.events import Percept, percept_of
from rashomon.core.loops import Reset
from rashomon.core.view import WAIT, Offer, Proposal, View
from rashomon.minds.hours import time_to_wait
from rashomon.minds.intending import spoken_part
from rashomon.minds.mentions import folded, listed
from rashomon.minds.menu import Menu
from rashomon.mystery.records import Sheet, Upshot
from rashomon.mystery.sheet import PLAYER, beats_of, loop_of, sheet_of, suggestion
from rashomon.rules.lexicon import effects_in
from rashomon.runtime.run import Run
from rashomon.runtime.story import Moment

SMALL_TALK = "chat"


class Until(NamedTuple):
    loop: int
    clock: int

    def is_ahead(self, sheet: Sheet) -> bool:
        return not sheet.ending and sheet.loop == self.loop and sheet.clock < self.clock - SECOND


class Meant(NamedTuple):
    options: list[Offer]
    is_clear: bool
    until: Until | None = None
    """For a wait of more than one turn."""


def carry_on(run: Run, first: Callable[[], None] | None = None) -> Upshot:
    """Until it is the player's turn, or the story has ended."""
    loop_of(run)
    perceived: list[Percept] = []

    def perceive(moment: Moment) -> None:
        if (share := moment.audience_of(PLAYER)) and share.fields is not None:
            perceived.append(percept_of(moment.event, share.fields, moment.clock - run.rules.opens_at))

    run.subscribers.append(perceive)
    try:
        if first:
            first()
        _, reason = run.advance(paced=False)
    finally:
        run.subscribers.remove(perceive)
    if reason:
        raise BadInput(reason)
    return Upshot(sheet_of(run), list(beats_of(run, perceived)))


def act(run: Run, verb: str, targets: Sequence[str] = (), words: str = "") -> Upshot:
    """`words` are said aloud, if the verb is one of speech and they are no mere instruction."""
    return carry_on(run, lambda: run.answer(Proposal(verb, tuple(targets), spoken_part(words))))


def say(run: Run, words: str) -> Upshot:
    """Does what the words clearly mean. Otherwise it asks, and nothing is spent."""
    meant = understood(run, words)
    if not meant.is_clear:
        question = run.wording.phrase("unclear" if meant.options else "not_understood")
        return replace(carry_on(run), question=question, options=[suggestion(run, offer) for offer in meant.options])
    upshot = act(run, meant.options[0].verb, meant.options[0].targets, words)
    while meant.until and meant.until.is_ahead(upshot.sheet):
        more = act(run, WAIT)
        upshot = Upshot(more.sheet, [*upshot.news, *more.news])
    return upshot


def understood(run: Run, words: str) -> Meant:
    """Where it is unclear, the words may also just be said to someone."""
    view, (guesses, is_clear) = run.view(PLAYER), run.intended(words)
    if any(found in folded(words) for found in _spellings_of_waiting(view)) and (
        span := time_to_wait(words, view.clock)
    ):
        return Meant([Offer(WAIT)], True, Until(run.state.loops.lives.number, view.clock + span))
    is_clear = is_clear and (Menu(view).find(words) is not None or not _is_risky(run, guesses[0], words))
    talk = [offer for offer in view.offers if offer.verb == SMALL_TALK and not is_clear]
    return Meant(list(dict.fromkeys([*guesses, *talk])), is_clear)


def _spellings_of_waiting(view: View) -> list[str]:
    return [WAIT, *view.wording.cues.get(WAIT, ())]


def _is_risky(run: Run, offer: Offer, words: str) -> bool:
    """To end the story or give up a loop on a misreading is dear, and so is to wait for less than was meant."""
    if offer.verb == WAIT:
        return bool(listed("until").search(folded(words)))
    verb = run.scenario.verbs[offer.verb]
    return verb.lingers >= loop_of(run).lasts or any("end" in effect for effect in effects_in(verb.do))


def reset(run: Run, kind: Reset) -> Upshot:
    return carry_on(run, lambda: run.reset(kind))
