"""Reads typed words as one of the acts on offer, by the names and cues of verbs and targets."""

from rashomon.core.view import WAIT, Offer, View
from rashomon.minds.addressing import Span, address_in, mentions, spellings, unread
from rashomon.minds.mentions import folded, listed
from rashomon.minds.menu import Menu

MOST_GUESSES = 4
SPARE_WORDS = {"wait": 0, "walk": 2, "deed": 6}
"""How many words may go unread in a command. With more, its cue is taken for a stray one."""


def acts_meant(view: View, words: str) -> tuple[list[Offer], bool]:
    """The offers that fit best, and whether the words leave no doubt that the first is meant."""
    if offer := Menu(view).find(words):
        return [offer], True
    typed = _Typed(view, folded(words).strip())
    guesses, is_clear = typed.acts_with(typed.address.whom) if typed.address.whom else typed.any_acts()
    return guesses[:MOST_GUESSES], is_clear


def is_small_talk(offer: Offer) -> bool:
    return offer.speech and len(offer.targets) == 1


class _Typed:
    def __init__(self, view: View, text: str) -> None:
        self.view, self.text, self.address = view, text, address_in(view, text)
        spans = mentions(view, dict.fromkeys(id_ for o in view.offers for id_ in (o.verb, *o.targets)), text)
        own = {id_: {span for span in found if not _lies_within_another(span, spans)} for id_, found in spans.items()}
        self.named = {id_: found for id_, found in own.items() if found}

    def acts_with(self, whom: str) -> tuple[list[Offer], bool]:
        """Words on nothing that the listener has an answer to are small talk."""
        theirs = [offer for offer in self.view.offers if offer.targets[:1] == (whom,)]
        talk = list(filter(is_small_talk, theirs))
        apt = [o for o in theirs if o not in talk and (o.targets[-1] if o.speech else o.verb) in self.named]
        if guesses := self._best(apt):
            return guesses, len(guesses) == 1 and not self._is_held_back(guesses[0])
        if talk and (self.address.manner == "aloud" or talk[0].verb in self.named):
            return talk, len(talk) == 1
        return theirs, False

    def any_acts(self) -> tuple[list[Offer], bool]:
        guesses = self._best([offer for offer in self.view.offers if not self._is_stray(offer)])
        if len(guesses) == 1:
            return guesses, self._is_spelt_out(guesses[0]) and not self._is_held_back(guesses[0])
        talk = list(filter(is_small_talk, self.view.offers))
        if talk and not guesses and self.address.manner == "aloud":
            return talk, len(talk) == 1
        return guesses or self._best(list(self.view.offers)), False

    def _best(self, offers: list[Offer]) -> list[Offer]:
        fits = {offer: round(self._fit(offer), 3) for offer in offers}
        best = max(fits.values(), default=0)
        return [offer for offer, fit in fits.items() if fit == best > 0]

    def _fit(self, offer: Offer) -> float:
        """A target counts for more than the verb, unless the verb lacks none. An unnamed one counts against it."""
        missing = [place for place, target in enumerate(offer.targets, 1) if target not in self.named]
        score = sum(map(self._weight, offer.targets)) + (offer.verb in self.named) * (0.75 if missing else 1.25)
        return score and score - 0.1 * sum(missing)

    def _weight(self, target: str) -> float:
        """Of two that share a word, the one hinted at more often wins, and then the one whose own name it is."""
        hints = {self.text[start:end] for start, end in self.named.get(target, ())}
        return len(hints) and 1 + 0.02 * min(len(hints), 4) + 0.01 * (spellings(self.view, target)[0] in hints)

    def _is_stray(self, offer: Offer) -> bool:
        """Whether its cues only happen to stand in a sentence that means something else."""
        kinds = [self.view.facts.get(target, {}).get("kind") for target in offer.targets]
        read = [span for id_ in (offer.verb, *offer.targets) for span in self.named.get(id_, ())]
        if offer.speech or "person" in kinds or not read:
            return False
        sort = "wait" if offer.verb == WAIT else "walk" if "place" in kinds else "deed"
        spare, is_aloud = unread(self.text, read), self.address.manner == "aloud"
        if sort == "deed":
            return spare > (1 if is_aloud else SPARE_WORDS[sort])
        is_asking = "?" in self.text or bool(listed("asking").search(self.text))
        return is_aloud or is_asking or spare > SPARE_WORDS[sort] or unread(self.text[: min(read)[0]]) > 0

    def _is_spelt_out(self, offer: Offer) -> bool:
        """Its last target is named, and no one else is. So is its verb, unless it is speech and no other verb is."""
        view, named = self.view, self.named.keys()
        people = {id_ for id_, facts in view.facts.items() if facts.get("kind") == "person"} - {view.me}
        verbs = named & {other.verb for other in view.offers if not self._is_stray(other)}
        if not (offer.verb in verbs or (offer.speech and all(self._is_speech(verb) for verb in verbs))):
            return False
        if named >= set(offer.targets):
            return not (is_small_talk(offer) and verbs - {offer.verb})
        is_implied = offer.targets[-1] in people and [o for o in view.offers if o.verb == offer.verb] == [offer]
        return (offer.targets[-1] in named or is_implied) and not (named & people) - set(offer.targets)

    def _is_speech(self, verb: str) -> bool:
        return any(offer.speech for offer in self.view.offers if offer.verb == verb)

    def _is_held_back(self, offer: Offer) -> bool:
        """In "I won't tell", said to someone, the denial is part of what is said."""
        is_said = offer.speech and self.address.manner != "neither"
        return not is_said and bool(listed("holding_back").search(self.text))


def _lies_within_another(span: Span, spans: dict[str, list[Span]]) -> bool:
    """As "baggage" does in "the baggage key"."""
    return any(other != span and other[0] <= span[0] and span[1] <= other[1] for own in spans.values() for other in own)
