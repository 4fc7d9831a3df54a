"""Decides what typed words come to: an act, or a question back that costs nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from rashomon.core.clock import SECOND, show_time
from rashomon.core.loops import POINTS
from rashomon.core.view import WAIT, Offer, View
from rashomon.minds.addressing import Address, address_in, spellings, unread
from rashomon.minds.hours import MINUTE, time_to_wait, without_time
from rashomon.minds.intending import acts_meant, is_small_talk
from rashomon.minds.mentions import any_of, folded, listed
from rashomon.minds.menu import Menu
from rashomon.mystery.records import PLAYER, Sheet
from rashomon.mystery.sheet import loop_of
from rashomon.mystery.suggesting import suggestion
from rashomon.runtime.run import Run

LONGEST_COMMAND = 4
"""In words, fillers aside. Anything longer may have been meant to be said."""


class Until(NamedTuple):
    loop: int
    clock: int

    def is_ahead(self, sheet: Sheet) -> bool:
        return not sheet.ending and sheet.loop == self.loop and sheet.clock < self.clock - SECOND


class Clear(NamedTuple):
    offer: Offer
    words: str
    until: Until | None = None
    """For a wait of more than one turn."""
    rest: str = ""
    """A further act in the same line, to be read once this one is done."""


class Unclear(NamedTuple):
    question: str
    options: list[Offer]


def understood(run: Run, words: str) -> Clear | Unclear:
    view = run.view(PLAYER)
    if offer := _by_label(run, view, words):
        return Clear(offer, "")
    if meant := _first_of_several(run, view, words) or _timed_wait(run, view, words):
        is_too_long = meant.until and meant.until.clock > run.rules.opens_at + loop_of(run).lasts + MINUTE
        return _refusing(run, "not_in_this_loop") if is_too_long else meant
    address, (guesses, is_clear) = address_in(view, folded(words).strip()), run.intended(words)
    if is_clear and not _only_passes_for_speech(run, view, words, address, guesses[0]):
        return _asking(run, guesses) if _is_risky(run, guesses[0]) else Clear(guesses[0], words)
    if refusal := _why_not(run, view, words, address, guesses):
        return refusal
    may_be_said = address.manner == "aloud" or (address.manner == "neither" and unread(folded(words)) > LONGEST_COMMAND)
    talk = [offer for offer in view.offers if is_small_talk(offer) and may_be_said and not address.whom]
    return _asking(run, list(dict.fromkeys([*guesses, *talk])))


def echo(run: Run, meant: Clear) -> str:
    """What is about to be done, so that a misreading shows at once."""
    if meant.until:
        return run.wording.phrase("label_wait_until", time=show_time(meant.until.clock))
    return suggestion(run, meant.offer).label


def _by_label(run: Run, view: View, words: str) -> Offer | None:
    labels = {folded(suggestion(run, offer).label): offer for offer in view.offers}
    return labels.get(folded(words).strip()) or Menu(view).find(words)


def _first_of_several(run: Run, view: View, words: str) -> Clear | None:
    """The line is cut only after an act that is clear by itself, and never in the midst of what is said."""
    for head, rest in _cuts(run, view, words):
        (guesses, is_clear), timed = acts_meant(view, head), _timed_wait(run, view, head)
        is_an_act = is_clear and guesses[0].verb != WAIT and not _is_risky(run, guesses[0])
        first = timed or (Clear(guesses[0], head) if is_an_act and not is_small_talk(guesses[0]) else None)
        is_said = any(address_in(view, folded(part)).manner == "aloud" for part in (head, rest))
        if first and (not is_said or (not first.offer.speech and run.scenario.people.keys() & first.offer.targets)):
            return first._replace(rest=rest)
    return None


def _cuts(run: Run, view: View, words: str) -> Iterator[tuple[str, str]]:
    """Wherever another act may begin: after a comma or an "and", or straight after the name of a place."""
    verbs = {id_: verb for id_, verb in run.scenario.verbs.items() if not verb.speech}
    openers = (listed("commanding"), _words_for(view, (*verbs, WAIT)))
    deeds = _words_for(view, (id_ for id_, verb in verbs.items() if not verb.targets))
    places = _words_for(view, run.scenario.places)
    breaks = rf"(?P<place>{places.pattern})(?!\s*[,;.，；。])|(?:[,;.，；。]\s*|(?:{listed('then').pattern})\s*)+"
    for cut in re.finditer(breaks, words, re.IGNORECASE):
        head, rest = words[: cut.end() if cut["place"] else cut.start()].strip(), words[cut.end() :].strip()
        tail = folded(rest)
        starts = [found.start() for opener in openers[bool(cut["place"]) :] if (found := opener.search(tail))]
        # "Go to the van to look" is one act.
        is_whole = not cut["place"] or unread(tail) > 1 or deeds.search(tail)
        if starts and is_whole and not unread(tail[: min(starts)]) and not listed("then").match(tail):
            yield head, rest


def _timed_wait(run: Run, view: View, words: str) -> Clear | None:
    rest = without_time(words).strip()
    cue, span = _words_for(view, [WAIT]).search(rest), time_to_wait(words, view.clock)
    if not (cue and span) or address_in(view, rest).manner != "neither" or listed("holding_back").search(rest):
        return None
    if unread(rest[: cue.start()]) or unread(rest[cue.end() :]) > LONGEST_COMMAND or "?" in rest:
        return None
    return Clear(Offer(WAIT), words, Until(run.state.loops.lives.number, view.clock + span))


def _only_passes_for_speech(run: Run, view: View, words: str, address: Address, offer: Offer) -> bool:
    """As a deed that is not on offer may, by naming a topic, and a question that there is no point left to pay for."""
    deeds = (id_ for id_, verb in run.scenario.verbs.items() if verb.costs and not verb.speech)
    if offer.speech and address.manner == "neither" and _words_for(view, deeds).match(folded(words).strip()):
        return True
    return is_small_talk(offer) and address.has_subject and _is_spent(run)


def _words_for(view: View, ids: Iterable[str]) -> re.Pattern[str]:
    return any_of(word for id_ in ids for word in spellings(view, id_))


def _is_risky(run: Run, offer: Offer) -> bool:
    """To end the story or give up a loop on a misreading is dear."""
    gives_up = offer.verb != WAIT and run.scenario.verbs[offer.verb].lingers >= loop_of(run).lasts
    return gives_up or suggestion(run, offer).ends_story


def _is_spent(run: Run) -> bool:
    return bool(run.state.world.get(PLAYER, POINTS) == 0)


def _why_not(run: Run, view: View, words: str, address: Address, guesses: list[Offer]) -> Unclear | None:
    """It speaks only of people, and of acts that the player has done before, so it gives nothing away."""
    picture, done = run.state.pictures.of(PLAYER), _done_before(run, view, words)
    here, theirs = picture.get(PLAYER, "place"), guesses if address.whom else []
    at_hand = {None, here, *picture.at(here), *picture.at(PLAYER)}
    if absent := [id_ for id_ in (address.whom, *(done.targets if done else ())) if id_ not in at_hand]:
        return _refusing(run, "not_here", absent[0])
    if done and not (_is_spent(run) and run.scenario.verbs[done.verb].costs):
        return _refusing(run, "done_before")
    if _is_spent(run):
        return Unclear(run.wording.phrase("no_points"), guesses)
    if address.has_subject and any(map(is_small_talk, theirs)):
        return _refusing(run, "nothing_to_tell", address.whom)._replace(options=theirs)
    return None


def _refusing(run: Run, why: str, about: str | None = None) -> Unclear:
    words = run.wording
    reason = words.sentence(words.phrase(why, name=words.name(about)))
    return Unclear(words.sentences(reason, words.phrase("nothing_spent")), [])


def _done_before(run: Run, view: View, words: str) -> Offer | None:
    """An act that the words clearly mean, and that is no longer on offer."""
    verbs, offered = run.scenario.verbs, {offer[:2] for offer in view.offers}
    acts = [Offer(verb, tuple(targets)) for verb, *targets in map(str.split, run.state.loops.lives.of[PLAYER].done)]
    gone = [act for act in acts if act.verb in verbs and not verbs[act.verb].speech and act[:2] not in offered]
    guesses, is_clear = acts_meant(replace(view, offers=(*view.offers, *gone)), words)
    return guesses[0] if guesses and all(act in gone for act in guesses) and (is_clear or len(guesses) > 1) else None


def _asking(run: Run, options: list[Offer]) -> Unclear:
    words = run.wording
    if len(options) == 1:
        question = words.phrase("did_you_mean", act=suggestion(run, options[0]).label)
    else:
        question = words.phrase("unclear" if options else "not_understood")
    return Unclear(words.sentences(question, words.phrase("nothing_spent")), options)
