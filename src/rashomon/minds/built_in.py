"""The minds that need no model."""

from rashomon.core.view import WAIT, Glance, Proposal, View


class Instinct:
    """Takes the most appealing offer. A whim of up to one point settles close calls, and never clear ones."""

    def decide(self, view: Glance) -> Proposal:
        chance = view.chance()
        whims = {verb: chance.random() for verb in dict.fromkeys(offer.verb for offer in view.offers)}
        # Half the whim is shared by a verb's offers, or verbs with many targets would win by numbers alone.
        return max(view.offers, key=lambda offer: offer.appeal + (whims[offer.verb] + chance.random()) / 2).accept()


class Random:
    """Picks any verb, then any of its targets."""

    def decide(self, view: Glance) -> Proposal:
        chance = view.chance()
        verb = chance.pick(list(dict.fromkeys(offer.verb for offer in view.offers)))
        return chance.pick([offer for offer in view.offers if offer.verb == verb]).accept()


class Person:
    """Leaves every choice to someone outside, who gives it through `Run.answer`."""

    def decide(self, view: View) -> Proposal | None:
        return Proposal(WAIT) if [offer.verb for offer in view.offers] == [WAIT] else None
