"""Says whether a claim is true, where the log can tell."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rashomon.beliefs import Evidence
from rashomon.core.chance import Chance
from rashomon.core.events import Event, Value, record_of, triggers_of
from rashomon.core.inner import FIRST_HAND
from rashomon.core.notions import affirmed, claim_in, holds
from rashomon.core.state import State
from rashomon.core.world import Facts
from rashomon.rules.language.scope import Insides, Scope
from rashomon.rules.play.stage import truth_scope
from rashomon.rules.rulebook import Rulebook


class _AllSeeing(Insides):
    """Puts the world in place of a character's picture, so that a predicate's `known` gives the truth."""

    def picture(self, who: Value) -> Facts:
        return self._state.world


class Truth:
    def __init__(
        self, rules: Rulebook, state: State, seed: int, held: Iterable[Evidence], deaths: Iterable[Event]
    ) -> None:
        self._rules, self._state = rules, state
        scope = truth_scope(rules, state, seed, Chance(seed, "report"), {})
        self._scope = replace(scope, insides=_AllSeeing(state))
        self._shown = set(_shown_by(deaths, rules, scope))
        self._first_hand: defaultdict[tuple[str, str], list[Evidence]] = defaultdict(list)
        for evidence in held:
            if evidence.source in FIRST_HAND and evidence.id not in state.testimony.record.withdrawn:
                self._first_hand[evidence.claim.topic].append(evidence)

    def of(self, key: str) -> bool | None:
        verdict = self._affirmed(affirmed(key))
        return None if verdict is None else verdict == holds(key)

    def _affirmed(self, key: str) -> bool | None:
        rules, world, claim = self._rules, self._state.world, claim_in(key)
        predicate = rules.scenario.predicates.get(claim.predicate)
        if truth := rules.inner.truths.get(claim.predicate):
            return bool(truth(replace(self._scope, names={"claim": key})))
        if predicate is None or not predicate.lasting:
            return None
        single = rules.inner.single_valued
        seen = {(e.holder, bearing > 0) for e in self._first_hand[claim.topic] if (bearing := e.bearing(claim, single))}
        verdicts, is_person = {verdict for _, verdict in seen}, world.get(claim.subject, "kind") == "person"
        if predicate.deed and is_person:
            if (claim.subject, True) in seen or key in self._shown:
                return True
            verdicts.add(False)
        else:
            reader = claim.subject if is_person else world.of_kind("person")[0]
            if (known := rules.inner.introspection.knows(replace(self._scope), key, reader)) is not None:
                return known
        return verdicts.pop() if len(verdicts) == 1 else None


def _shown_by(deaths: Iterable[Event], rules: Rulebook, truth: Scope) -> Iterator[Value]:
    """A poisoner who dies before the victim does never gets evidence of the deed."""
    for event in deaths:
        scope = replace(truth, names={"event": record_of(event)})
        for trigger in triggers_of(event):
            for predicate, *terms in rules.inner.sightings.get(trigger, ()):
                yield rules.vocabulary.functions[predicate](scope, *(term(scope) for term in terms if term))
