"""Turns the meaning of a person's typed words into a proposal, and says what sending it would do."""

from typing import NamedTuple

from rashomon.core.errors import BadInput
from rashomon.core.state import State
from rashomon.core.view import Offer, Proposal, View
from rashomon.minds.interpreter import Meaning
from rashomon.rules.inner.believing import is_a_lie
from rashomon.rules.play.stage import picture_scope
from rashomon.rules.rulebook import Rulebook


class Reading(NamedTuple):
    proposal: Proposal
    mere_talk: Proposal
    """The same words, with nothing read into them."""
    lies: tuple[str, ...]
    """The claims that the character has no reason to believe."""
    lines: tuple[str, ...]
    """The reading in words. It is empty for talk that asserts and asks nothing."""
    is_a_guess: bool
    """Whether a model supplied it. Send such a reading only if the person says yes."""


def listener_of(rules: Rulebook, offer: Offer) -> str | None:
    spec = rules.verbs[offer.verb].spec if offer.speech else None
    return dict(zip(spec.targets, offer.targets, strict=True)).get(str(spec.to)) if spec else None


def reading_of(
    rules: Rulebook, state: State, seed: int, view: View, words: str, meaning: Meaning, offer: Offer | None
) -> Reading:
    """With no `offer`, the words are said to whoever they call by name, or else to all."""
    plain = [o for o in view.offers if o.speech and _is_plain_talk(rules, o)]
    called = (o for o in plain if meaning.to and listener_of(rules, o) == meaning.to)
    taken = None if offer else next((o for o in view.offers if _takes_the_stance(rules, o, meaning)), None)
    talk = offer or next(called, None) or next((o for o in plain if not o.targets), None)
    offer = taken or talk
    if offer is None or not offer.speech:
        raise BadInput("There is no way to say that just now. Choose one of the offers.")
    claims, wording = tuple(dict.fromkeys([*offer.claims, *meaning.claims])), view.wording
    picture = picture_scope(rules, state, seed, view.me)
    lies = tuple(claim for claim in claims if is_a_lie(rules, picture, claim))
    lines = [
        wording.phrase("reading_lie" if claim in lies else "reading_claim", claim=wording.name(claim))
        for claim in claims
    ]
    if meaning.claims and meaning.origin not in (None, view.me):
        lines.append(wording.phrase("reading_hearsay", origin=wording.name(meaning.origin)))
    question = None if taken else meaning.question
    if question:
        lines.append(wording.phrase("reading_question", topic=wording.name(question)))
    if taken:
        lines.append(wording.phrase("reading_act", act=wording.act(taken.verb, taken.targets)))
    proposal = offer.accept(words)._replace(claims=meaning.claims, origin=meaning.origin, question=question)
    return Reading(proposal, (talk or offer).accept(words), lies, tuple(lines), meaning.is_a_guess)


def _takes_the_stance(rules: Rulebook, offer: Offer, meaning: Meaning) -> bool:
    fits = bool(offer.speech and meaning.stance) and rules.verbs[offer.verb].spec.stance == meaning.stance
    return fits and (meaning.stance != "propose" or set(offer.targets) <= set(meaning.named))


def _is_plain_talk(rules: Rulebook, offer: Offer) -> bool:
    spec = rules.verbs[offer.verb].spec
    return spec.volume == "talk" and not (spec.do or spec.asserts or spec.asks or spec.stance)
