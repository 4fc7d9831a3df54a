"""The weighty claims: whether each was true, and who believed it."""

from collections import Counter
from dataclasses import replace
from functools import cache

from rashomon.core.notions import claim_in, notion
from rashomon.rules.play.stage import picture_scope
from rashomon.runtime.report.chronicle import Chronicle
from rashomon.runtime.report.polling import Poll
from rashomon.runtime.report.records import Matter, Section, capped
from rashomon.runtime.truth import Truth

MOST_CLAIMS, OF_A_KIND, WEIGHTY = 6, 3, 0.5
SAMPLE = 30
"""How many of the living must believe a truth for it to be common knowledge, which comes last."""


def weighty(story: Chronicle, truth: Truth) -> Section[str]:
    """What was most talked of comes first among equals. One predicate does not crowd out the rest."""
    predicates, importance = story.rules.scenario.predicates, cache(story.words.importance)
    held = dict.fromkeys(notion(evidence.claim) for evidence in story.evidence)
    talk = Counter(notion(evidence.claim) for evidence in story.evidence if evidence.teller)
    living = list(filter(story.is_alive, story.people))[:SAMPLE]
    minds = [picture_scope(story.rules, story.state, story.save.seed, who) for who in living]
    found = [
        key
        for key in held
        if (predicate := predicates.get(claim_in(key).predicate))
        and (predicate.lasting or predicate.truth)
        and importance(key) >= WEIGHTY
    ]
    found.sort(key=lambda key: (-importance(key), -talk[key]))
    kinds: Counter[str] = Counter()

    def rank(key: str) -> tuple[bool, int]:
        if all(story.believes(replace(mind), key) for mind in minds) and truth.of(key):
            return True, 0
        kinds[claim_in(key).predicate] += 1
        return False, (kinds[claim_in(key).predicate] - 1) // OF_A_KIND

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
