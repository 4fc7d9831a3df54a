"""Says whether a claim is true, where the log can tell."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from rashomon.beliefs import Evidence
from rashomon.core.events import Value, record_of, triggers_of
from rashomon.core.inner import FIRST_HAND
from rashomon.core.notions import affirmed, claim_in, holds
from rashomon.core.world import Facts
from rashomon.rules.language.scope import Insides
from rashomon.runtime.report.chronicle import Chronicle


class _AllSeeing(Insides):
    """Puts the world in place of a character's picture, so that a predicate's `known` gives the truth."""

    def picture(self, who: Value) -> Facts:
        return self._state.world


class Truth:
    def __init__(self, story: Chronicle) -> None:
        self._story = story
        self._scope = replace(story.scope(), insides=_AllSeeing(story.state))
        self._shown = set(_shown_by_deaths(story))
        self._first_hand: defaultdict[tuple[str, str], list[Evidence]] = defaultdict(list)
        for evidence in story.evidence:
            if evidence.source in FIRST_HAND and evidence.id not in story.state.testimony.record.withdrawn:
                self._first_hand[evidence.claim.topic].append(evidence)

    def of(self, key: str) -> bool | None:
        verdict = self._affirmed(affirmed(key))
        return None if verdict is None else verdict == holds(key)

    def _affirmed(self, key: str) -> bool | None:
        story, claim = self._story, claim_in(key)
        predicate = story.rules.scenario.predicates.get(claim.predicate)
        if predicate is None or not predicate.lasting:
            return None
        single = story.rules.inner.single_valued
        seen = {(e.holder, bearing > 0) for e in self._first_hand[claim.topic] if (bearing := e.bearing(claim, single))}
        verdicts, is_person = {verdict for _, verdict in seen}, story.state.world.get(claim.subject, "kind") == "person"
        if predicate.deed and is_person:
            if (claim.subject, True) in seen or key in self._shown:
                return True
            verdicts.add(False)
        else:
            reader = claim.subject if is_person else story.people[0]
            if (known := story.rules.inner.introspection.knows(replace(self._scope), key, reader)) is not None:
                return known
        return verdicts.pop() if len(verdicts) == 1 else None


def _shown_by_deaths(story: Chronicle) -> Iterator[Value]:
    """A poisoner who dies before the victim does never gets evidence of the deed."""
    for event in story.events("died"):
        scope = story.scope(event=record_of(event))
        for trigger in triggers_of(event):
            for predicate, *terms in story.rules.inner.sightings.get(trigger, ()):
                yield story.rules.vocabulary.functions[predicate](scope, *(term(scope) for term in terms if term))
