"""Reads typed words as one of the acts on offer, by the names and cues of verbs and targets."""

from rashomon.core.view import WAIT, Offer, View
from rashomon.minds.mentions import Names, any_of, folded, listed
from rashomon.minds.menu import Menu

MOST_GUESSES = 4


def acts_meant(view: View, words: str) -> tuple[list[Offer], bool]:
    """The offers that fit best, and whether the words leave no doubt that the first is meant."""
    if offer := Menu(view).find(words):
        return [offer], True
    text = folded(words)
    ids = dict.fromkeys(id_ for offer in view.offers for id_ in (offer.verb, *offer.targets))
    spans = {id_: [found.span() for found in any_of(_spellings(view, id_)).finditer(text)] for id_ in ids}
    for mention in Names(view).within(text):
        spans.setdefault(mention.entity, []).append((mention.start, mention.end))
    own = {id_: [span for span in found if not _lies_within_another(span, spans)] for id_, found in spans.items()}
    named = {id_ for id_, found in own.items() if found}
    verbs = named.intersection(offer.verb for offer in view.offers)
    # Of those who could be spoken to, the first to be named is, and any other is spoken of.
    listeners = named.intersection(offer.targets[0] for offer in view.offers if offer.speech and offer.targets)
    listener = min(listeners, key=lambda who: min(own[who]), default=None)
    fitting = [o for o in view.offers if not (listener and o.speech and o.targets) or o.targets[0] == listener]
    fits = {offer: _fit(offer, named) for offer in fitting}
    best = max(fits.values(), default=0)
    guesses = [offer for offer, fit in fits.items() if fit == best > 0]
    is_clear = (
        len(guesses) == 1 and not listed("holding_back").search(text) and _is_spelt_out(view, guesses[0], named, verbs)
    )
    return guesses[:MOST_GUESSES], is_clear


def spoken_part(words: str) -> str:
    """Nothing of an instruction such as "ask her about the key", which the character would not say aloud."""
    text = folded(words).strip()
    command = listed("commanding").match(text)
    return "" if command and not listed("self").match(text[command.end() :].lstrip()) else words


def _spellings(view: View, id_: str) -> list[str]:
    name = view.wording.act(id_, ()) if id_ == WAIT else view.wording.name(id_)
    return [listed("articles").sub("", folded(name)).strip(), id_.replace("_", " "), *view.wording.cues.get(id_, ())]


def _lies_within_another(span: tuple[int, int], spans: dict[str, list[tuple[int, int]]]) -> bool:
    """As "baggage" does in "the baggage key"."""
    return any(other != span and other[0] <= span[0] and span[1] <= other[1] for own in spans.values() for other in own)


def _fit(offer: Offer, named: set[str]) -> float:
    """A target counts for more than the verb, unless the verb lacks none. One that goes unnamed counts against it."""
    found = sum(target in named for target in offer.targets)
    score = found + (offer.verb in named) * (1.25 if found == len(offer.targets) else 0.75)
    return score and score - 0.1 * (len(offer.targets) - found)


def _is_spelt_out(view: View, offer: Offer, named: set[str], verbs: set[str]) -> bool:
    """Its last target is named, and no one else is. So is its verb, unless it is speech and no other verb is."""
    others = {id_ for id_ in named - {view.me, *offer.targets} if view.facts.get(id_, {}).get("kind") == "person"}
    has_its_verb = offer.verb in verbs or (offer.speech and not verbs)
    return (
        has_its_verb and named.issuperset(offer.targets[-1:]) and not (others and not named.issuperset(offer.targets))
    )
