"""A View's offers as text, and typed text back into an offer. Models and people share it."""

import re
import unicodedata
from collections import Counter

from rashomon.core.view import Offer, View


class Menu:
    def __init__(self, view: View) -> None:
        labels = [view.label(offer) for offer in view.offers]
        repeats = Counter(map(_plain, labels))
        by_id = [" ".join([offer.verb, *offer.targets]) for offer in view.offers]
        self.offers: dict[str, Offer] = {
            label if repeats[_plain(label)] == 1 else exact: offer
            for label, exact, offer in zip(labels, by_id, view.offers, strict=True)
        }
        """By what to call each: names where they are unambiguous, and otherwise ids."""
        by_name = [" ".join(map(view.wording.name, (offer.verb, *offer.targets))) for offer in view.offers]
        unambiguous = Counter(map(_plain, by_name))
        spellings = [
            *(pair for pair in zip(by_name, view.offers, strict=True) if unambiguous[_plain(pair[0])] == 1),
            *zip(by_id, view.offers, strict=True),
            *self.offers.items(),
        ]
        self._spellings = {_plain(text): offer for text, offer in spellings}

    def find(self, text: str) -> Offer | None:
        return self.offers.get(text) or self._spellings.get(_plain(text))

    def by_verb(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for label, offer in self.offers.items():
            grouped.setdefault(offer.verb, []).append(label)
        return grouped


def _plain(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
