"""The weighty claims: whether each was true, and who believed it."""

from collections import Counter
from functools import cache

from rashomon.core.notions import claim_in, notion
from rashomon.runtime.report.chronicle import Chronicle
from rashomon.runtime.report.polling import Poll
from rashomon.runtime.report.records import Matter, Section, capped
from rashomon.runtime.report.truth import Truth

MOST_CLAIMS, OF_A_KIND, WEIGHTY = 6, 3, 0.5


def weighty(story: Chronicle, truth: Truth) -> Section[str]:
    """What was most talked of comes first among equals. One predicate does not crowd out the rest."""
    predicates, importance = story.rules.scenario.predicates, cache(story.words.importance)
    held = dict.fromkeys(notion(evidence.claim) for evidence in story.evidence)
    talk = Counter(notion(evidence.claim) for evidence in story.evidence if evidence.teller)
    living = [story.state.selves.of[who] for who in story.people if story.is_alive(who)]
    found = [
        key
        for key in held
        if (predicate := predicates.get(claim_in(key).predicate)) and predicate.lasting and importance(key) >= WEIGHTY
    ]
    found.sort(key=lambda key: (-importance(key), -talk[key]))
    kinds: Counter[str] = Counter()

    def rank(key: str) -> tuple[bool, int]:
        is_common_knowledge = all(inner.believes(key) for inner in living) and truth.of(key) is True
        kinds[claim_in(key).predicate] += not is_common_knowledge
        return is_common_knowledge, (kinds[claim_in(key).predicate] - 1) // OF_A_KIND

    return capped(sorted(found, key=rank), MOST_CLAIMS)


def weighed(story: Chronicle, truth: Truth, poll: Poll, claim: str) -> Matter:
    return Matter(
        claim=claim,
        true=truth.of(claim),
        believed=story.crowd(poll.who("believed", claim)),
        disbelieved=story.crowd(poll.who("disbelieved", claim)),
        unsure=story.crowd(poll.who("unsure", claim)),
        never_heard=story.crowd(poll.who("never_heard", claim)),
        text=story.words.sentence(story.words.name(claim)),
    )
