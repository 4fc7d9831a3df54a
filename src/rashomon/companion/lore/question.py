"""Reduces a question to the things that a passage must speak of to answer it."""

import re
from dataclasses import dataclass

from rashomon.companion.lore.names import Names
from rashomon.companion.lore.topics import Topic, topics_in
from rashomon.companion.lore.wording import UNSPACED_RUN, Key, Kind, key, kinds, pattern
from rashomon.recall.terms import fold

MAX_CHARACTERS, MAX_TOPICS = 600, 16


@dataclass(frozen=True)
class Question:
    topics: tuple[Topic, ...]
    speaker: tuple[str, ...]
    """The terms of the name that "you" stands for, any of which will do. Empty if the question is not about them."""
    kind: Kind | None
    """Of the answer: a number, a person and so on."""
    focus: Key | None
    """The topic on which the question turns: "tune" in "what tune does the dentist play?"."""


def parse(text: str, speaker: str, names: Names) -> Question:
    text = pattern("preamble").sub(" ", fold(text[-MAX_CHARACTERS:]))
    bare = without_speaker(text, speaker)
    own = key(speaker) if bare != text or pattern("you").search(text) else ()
    kind, asked = next(((kind, found) for kind in kinds() if (found := kind.asked.search(bare))), (None, None))
    parts = asked.groupdict() if asked else {}
    if asked and parts.get("said"):
        bare = f"{bare[: asked.start('said')]} {bare[asked.end('said') :]}"
    topics = {topic.key: topic for topic in topics_in(bare, names)}
    # The focus is the last topic of a `head`, or the first of a `lead`, passing over light ones if it can.
    head, lead = (topics_in(parts.get(end) or "", names) for end in ("head", "lead"))
    nearest = sorted(head[::-1] + lead[:2], key=lambda topic: topic.is_light)
    focus = next((topic.key for topic in nearest if topic.key in topics), None)
    return Question(tuple(topics.values())[-MAX_TOPICS:], own, kind, focus)


def without_speaker(text: str, speaker: str) -> str:
    """Takes out the speaker's whole name, and the given name: the first word, or the last two characters."""
    if not (name := fold(speaker).strip()):
        return text
    given = name[-2:] if UNSPACED_RUN.match(name) else name.split()[0]
    called = "|".join(re.escape(form) for form in (name, given) if key(form))
    return re.sub(rf"(?<![a-z])(?:{called})(?:'s)?(?![a-z])", " ", text) if called else text
