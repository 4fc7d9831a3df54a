"""Judges how much of a question a passage speaks of. It compares words, and understands nothing."""

from rashomon.companion.lore.names import MARK, with_names_marked
from rashomon.companion.lore.needs import Need, need_for
from rashomon.companion.lore.question import Question
from rashomon.companion.lore.wording import Kind, keys, pattern
from rashomon.recall import Index
from rashomon.recall.passages import sentences
from rashomon.recall.terms import fold, terms

ENOUGH, ENOUGH_WITH_ALSO = 0.65, 0.8
"""More is asked of a section that lists its other words, since what it still lacks is seldom a mere paraphrase."""
APART = 0.6
"""What a word is worth outside the sentence that answers."""
MET = 0.5
"""From this much, a word that the answer cannot do without is there."""
LACKING = 0.4
"""What is left of the coverage without the names, or without anything else that an answer must have."""
SPEAKER_WEIGHT = 1.2
"""About that of a common word: "you" may mean anyone, so it decides only where little else is asked."""


class Judge:
    """Names say whom a question is about, and the other words what is asked. A passage must have both."""

    def __init__(self, question: Question, index: Index) -> None:
        needs = [need_for(topic, index) for topic in question.topics]
        self._speaker, self._weight = question.speaker, sum(need.weight for need in needs)
        self._kind = question.kind if question.kind and question.kind.given.pattern else None
        self._names = [need for need in needs if need.topic.is_name]
        self._asked = [need for need in needs if not need.topic.is_name]
        self._weighty = [need for need in self._asked if not need.topic.is_light]
        self._focus = next((need for need in needs if need.topic.key == question.focus), None)
        self._vital = [need for need in needs if need is self._focus or need.topic.key in keys("vital")]
        self._no_answers = set(question.speaker).union(*(topic.key for topic in question.topics), *keys("real"))
        self._is_first_person = not any(map(index.holders, question.speaker))

    def coverages(self, text: str, headings: str = "", also: str = "") -> list[float]:
        """For each sentence, as the one that answers. `also` has the terms of the section's other words."""
        cut, above, others = sentences(text), set(terms(headings)), set(also.split())
        each = [above.union(terms(sentence)) for sentence in cut]
        whole = above.union(*each)
        afar = {need: max(APART * need.met(whole), need.met_by_also(others)) for need in self._names + self._asked}
        has_vital = all(max(need.met(whole), need.met_by_also(others)) >= MET for need in self._vital)
        is_on_speaker = self._has_speaker("", above | others)
        if len(self._weighty) == 1 and not self._names and not (self._speaker and is_on_speaker):
            has_vital &= self._weighty[0].met(whole) >= MET  # one word of `also` may well be there by chance
        found = []
        for sentence, near in zip(cut, each, strict=True):
            asked, named = _share(self._asked, near, afar), _share(self._names, near, afar)
            coverage = self._coverage(asked, named, is_on_speaker or self._says_it_of_speaker(sentence, near))
            answers = coverage and has_vital and (not self._kind or self._gives(self._kind, sentence, near, whole))
            found.append(min(1.0, coverage) * (1 if answers else LACKING))
        return found

    def _coverage(self, asked: float, named: float, has_speaker: bool) -> float:
        if self._weighty:
            of_speaker = 1 if has_speaker else self._weight / (self._weight + SPEAKER_WEIGHT)
            return asked * (LACKING + (1 - LACKING) * named) * of_speaker
        if self._names:  # "who is Mara?"
            return named * (2 + asked) / 3 if self._kind else named * (1 + 2 * asked) / 3
        return asked if self._speaker and has_speaker else 0.0

    def _says_it_of_speaker(self, sentence: str, near: set[str]) -> bool:
        """A mention in passing is not enough."""
        is_to_the_point = not self._asked or any(need.met(near) >= MET for need in self._weighty or self._asked)
        return is_to_the_point and self._has_speaker(sentence, near)

    def _has_speaker(self, text: str, held: set[str]) -> bool:
        """Lore that never names the speaker may be told by them."""
        if self._speaker and self._is_first_person:
            return bool(pattern("i").search(fold(text)))
        return not self._speaker or not held.isdisjoint(self._speaker)

    def _gives(self, kind: Kind, sentence: str, near: set[str], whole: set[str]) -> bool:
        """Whether it has the kind of thing asked for, of the right subject: not somebody else's age, for Mara's."""
        subjects = [need for need in self._weighty or self._names if need.met(whole) == 1]
        if subjects and not any(need.met(near) for need in subjects):
            return False
        text = with_names_marked(sentence, self._no_answers) if MARK in kind.given.pattern else fold(sentence)
        spans = [text[max(0, at.start() - kind.before) : at.end() + kind.after] for at in kind.given.finditer(text)]
        if not self._focus or self._focus.met(whole) < MET:  # one that only `also` has is in no sentence
            return bool(spans)
        return any(self._focus.met(set(terms(span)) if kind.before or kind.after else near) >= MET for span in spans)


def _share(needs: list[Need], near: set[str], afar: dict[Need, float]) -> float:
    met = sum(need.weight * max(need.met(near), afar[need]) for need in needs if afar[need])
    return met / sum(need.weight for need in needs) if needs else 1.0
