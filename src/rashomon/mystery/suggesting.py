"""Words an offer as a suggestion, with what it costs and what it risks."""

from rashomon.core.view import WAIT, Offer
from rashomon.core.wording import Wording, phrases
from rashomon.mystery.records import PLAYER, Suggestion
from rashomon.rules.lexicon import effects_in
from rashomon.runtime.save import Save


def suggestion(save: Save, offer: Offer) -> Suggestion:
    words, verb, targets = save.wording, offer.verb, list(offer.targets)
    spec = None if verb == WAIT else save.scenario.verbs[verb]
    return Suggestion(
        *(verb, targets, _label(words, offer, "label"), _label(words, offer, "brief")),
        costs=spec.costs if spec else 0,
        is_new=bool(spec) and " ".join([verb, *targets]) not in save.state.loops.lives.of[PLAYER].done,
        ends_story=any("end" in effect for effect in effects_in(spec.do if spec else [])),
    )


def _label(words: Wording, offer: Offer, form: str) -> str:
    """The scenario's own for this very act, or else the phrase for its verb, or else the one for any verb."""
    if offer.targets and (own := words.names.get("_".join([offer.verb, *offer.targets]))):
        return own
    known, names = phrases(words.lang), list(map(words.name, offer.targets))
    key = next(key for key in (f"{form}_{offer.verb}", f"label_{offer.verb}", "label_act") if key in known)
    first, last = names[:1] or [""], names[-1:] or [""]
    return words.phrase(
        key, verb=words.name(offer.verb), targets=words.join(names), whom=first[0], topic=last[0]
    ).strip()
