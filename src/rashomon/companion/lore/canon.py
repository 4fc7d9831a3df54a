"""Tells a factual question on the character's world from all the other things that people say."""

from itertools import pairwise

from rashomon.companion.lore.names import Names
from rashomon.companion.lore.question import MAX_CHARACTERS, Question, without_speaker
from rashomon.companion.lore.records import Finding
from rashomon.companion.lore.wording import key, keys, pattern
from rashomon.recall.passages import sentences
from rashomon.recall.terms import fold


def factual_questions(message: str, speaker: str) -> list[str]:
    """Its sentences that ask for a fact, and are not about the user. The "I" of "how do I get there?" is anyone."""
    found = []
    for sentence in sentences(fold(message[-MAX_CHARACTERS:])):
        bare = pattern("opening").sub("", without_speaker(sentence, speaker))
        core = pattern("preamble").sub(" ", bare).strip()
        asks = pattern("asks").search(bare) or pattern("preamble").search(bare)
        is_on_user = pattern("user").search(core) and not pattern("anyone").search(core)
        if asks and not is_on_user and not any(pattern(kind).search(core) for kind in ("chat", "opinion", "request")):
            found.append(sentence)
    return found


def is_answered(text: str, question: Question, findings: list[Finding]) -> bool:
    """A question that names nothing, like "who rings the dusk bell?", is still canon if the lore speaks of it."""
    is_specific = sum(not topic.is_light for topic in question.topics) > 1 and not pattern("now").search(fold(text))
    return is_specific and any(finding.is_evidence for finding in findings)


def may_be_of_world(text: str, question: Question) -> bool:
    """Nothing tells "why did the glassworks close?" from a question on the real world."""
    core = pattern("preamble").sub(" ", fold(text))
    is_elsewhere = pattern("now").search(core) or any(topic.key in keys("real") for topic in question.topics)
    return (
        not is_elsewhere and not pattern("user").search(core) and any(not topic.is_light for topic in question.topics)
    )


def is_of_world(text: str, question: Question, names: Names) -> bool:
    """Whether a factual question names something in the lore, or asks about the speaker's own life."""
    core = pattern("preamble").sub(" ", text)
    if pattern("user").search(core):
        return False
    topics = [topic for topic in question.topics if topic.key not in keys("real")]
    pairs = [first.key + second.key for first, second in pairwise(topics)]
    if any(topic.is_name for topic in topics) or any(names.is_name(" ".join(pair)) for pair in pairs):
        return True
    if pattern("now").search(core) or len(topics) < len(question.topics):
        return False
    # "The mayor" is the one that a heading speaks of, where "a mayor" is not.
    definite = {term for phrase in pattern("definite").findall(core) for term in key(phrase)}
    things = [topic.key for topic in topics if not topic.is_light and definite.issuperset(topic.key)]
    is_named = bool(question.speaker) and not pattern("you").search(core) and not pattern("address").search(core)
    return (
        any(map(names.is_headed, things))
        or any(map(names.is_subject, [*pairs, tuple(term for topic in topics for term in topic.key)]))
        or is_named
        or any(pattern(kind).search(core) for kind in ("here", "life"))
    )
