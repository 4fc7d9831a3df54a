"""What a question's word is worth, and which words of a passage meet it."""

import math
from dataclasses import dataclass

from rashomon.companion.lore.topics import Topic
from rashomon.companion.lore.wording import UNSPACED_RUN, Key, listed, paraphrases
from rashomon.recall import Index

STAND_IN = 0.8
"""What a word is worth when it is met only by a synonym, or by its parts."""
LIGHT = 0.15
"""The weight of a light word, beside another as rare."""


@dataclass(frozen=True, eq=False)
class Need:
    topic: Topic
    weight: float
    forms: dict[Key, float]
    characters: set[str]
    """Those of a Chinese word that mean something alone."""

    def met(self, held: set[str]) -> float:
        best = max((worth for form, worth in self.forms.items() if held.issuperset(form)), default=0.0)
        return max(best, STAND_IN * len(held & self.characters) / len(self.topic.word))

    def met_by_also(self, also: set[str]) -> float:
        """These are stand-ins already, so a synonym of one is too far from the text. 占上风 is still met by 上风."""
        key = self.topic.key
        return 1.0 if also.issuperset(key) else 0.0 if also.isdisjoint(key) else STAND_IN


def need_for(topic: Topic, index: Index) -> Need:
    def rarity(form: Key) -> float:
        return math.log(2 + len(index) / (1 + min(map(index.holders, form))))

    weight, forms, characters = rarity(topic.key), {topic.key: 1.0}, set[str]()
    if not topic.is_name:
        others = [form for form in paraphrases().get(topic.key, ()) if all(map(index.holders, form))]
        # A stand-in that is commoner than the word itself is more often there by chance.
        forms = {form: STAND_IN * math.sqrt(min(1, rarity(form) / weight)) for form in others} | forms
        if UNSPACED_RUN.match(topic.word):
            characters = set(topic.word) - listed("grammar") - listed("empty")
    return Need(topic, weight * (LIGHT if topic.is_light else 1), forms, characters)
