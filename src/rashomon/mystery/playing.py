"""Takes one act of the player's, and plays on to the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rashomon.core.errors import BadInput
from rashomon.core.loops import Reset
from rashomon.core.view import WAIT, Offer, Proposal
from rashomon.minds.addressing import spoken_part
from rashomon.mystery.beats import beats_in
from rashomon.mystery.records import Beat, Upshot
from rashomon.mystery.sheet import loop_of, sheet_of
from rashomon.mystery.suggesting import suggestion
from rashomon.mystery.understanding import Clear, Unclear, echo, understood
from rashomon.runtime.run import Run
from rashomon.runtime.story import Moment


def carry_on(run: Run, first: Callable[[], None] | None = None) -> Upshot:
    """Until it is the player's turn, or the story has ended."""
    loop_of(run)
    moments: list[Moment] = []
    run.subscribers.append(moments.append)
    try:
        if first:
            first()
        _, reason = run.advance(paced=False)
    finally:
        run.subscribers.remove(moments.append)
    if reason:
        raise BadInput(reason)
    return Upshot(sheet_of(run), list(beats_in(run, moments)))


def act(run: Run, verb: str, targets: Sequence[str] = (), words: str = "") -> Upshot:
    """`words` are said aloud, if the verb is one of speech and they are no mere instruction."""
    upshot = carry_on(run, lambda: run.answer(Proposal(verb, tuple(targets), spoken_part(words))))
    return replace(upshot, echoes=[suggestion(run, Offer(WAIT)).label] * (verb == WAIT))


def say(run: Run, words: str) -> Upshot:
    """Does what the words clearly mean, one act after another. Otherwise it asks, and nothing more is spent."""
    sheet, news, echoes = carry_on(run).sheet, list[Beat](), list[str]()
    loop, phrase = sheet.loop, run.wording.phrase
    while words and sheet.loop == loop and not sheet.ending:
        meant = understood(run, words)
        if isinstance(meant, Unclear):
            question = run.wording.sentences(phrase("only_the_first") if echoes else "", meant.question)
            return Upshot(sheet, news, echoes, question, [suggestion(run, offer) for offer in meant.options], words)
        echoes.append(echo(run, meant))
        upshot = _carried_out(run, meant)
        sheet, news, words = upshot.sheet, [*news, *upshot.news], meant.rest
    return Upshot(sheet, news, echoes)


def _carried_out(run: Run, meant: Clear) -> Upshot:
    upshot = act(run, meant.offer.verb, meant.offer.targets, meant.words)
    while meant.until and meant.until.is_ahead(upshot.sheet):
        more = act(run, WAIT)
        upshot = Upshot(more.sheet, [*upshot.news, *more.news])
    return upshot


def reset(run: Run, kind: Reset) -> Upshot:
    return carry_on(run, lambda: run.reset(kind))
