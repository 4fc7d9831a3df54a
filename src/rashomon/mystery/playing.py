"""Takes one act of the player's, and plays on to the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rashomon.core.errors import BadInput
from rashomon.core.events import Percept, percept_of
from rashomon.core.loops import Reset
from rashomon.core.view import Offer, Proposal
from rashomon.mystery.records import Upshot
from rashomon.mystery.sheet import PLAYER, beats_of, loop_of, sheet_of, suggestion
from rashomon.rules.lexicon import effects_in
from rashomon.runtime.run import Run
from rashomon.runtime.story import Moment

SMALL_TALK = "chat"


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
    """`words` are said aloud, if the verb is one of speech."""
    return carry_on(run, lambda: run.answer(Proposal(verb, tuple(targets), words)))


def say(run: Run, words: str) -> Upshot:
    """Does what the words clearly mean. Otherwise it asks, and nothing is spent."""
    options, is_clear = understood(run, words)
    if is_clear:
        return act(run, options[0].verb, options[0].targets, words)
    question = run.wording.phrase("unclear" if options else "not_understood")
    return replace(carry_on(run), question=question, options=[suggestion(run, offer) for offer in options])


def understood(run: Run, words: str) -> tuple[list[Offer], bool]:
    """Where it is unclear, the words may also just be said to someone."""
    guesses, is_clear = run.intended(words)
    is_clear = is_clear and not _may_end_the_story(run, guesses[0])
    talk = [offer for offer in run.view(PLAYER).offers if offer.verb == SMALL_TALK and not is_clear]
    return list(dict.fromkeys([*guesses, *talk])), is_clear


def _may_end_the_story(run: Run, offer: Offer) -> bool:
    verb = run.scenario.verbs.get(offer.verb)
    return verb is not None and any("end" in effect for effect in effects_in(verb.do))


def reset(run: Run, kind: Reset) -> Upshot:
    return carry_on(run, lambda: run.reset(kind))
