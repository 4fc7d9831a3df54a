"""The names and functions by which expressions read common knowledge, the task board, and claims with conditions."""

from collections.abc import Callable
from functools import cache, partial, wraps

from rashomon.beliefs import Claim, Commons, Footing
from rashomon.beliefs.commons import Entry
from rashomon.core.events import Value
from rashomon.core.notions import affirmed, claim_in, holds, is_notion, notion
from rashomon.rules.language.builtins import Name, remembered
from rashomon.rules.language.scope import Insides, Scope
from rashomon.rules.schema import Scenario


class Notices:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._conditions = {
            str(name): {str(on): list(map(str, condition.among)) for on, condition in predicate.conditions.items()}
            for name, predicate in scenario.predicates.items()
        }
        self._single_valued = {str(name) for name, predicate in scenario.predicates.items() if predicate.single}
        self.commons: Callable[[Scope], Commons] = remembered(lambda scope: self.commons_in(scope.insides))

    def names(self) -> dict[str, Name]:
        readers: dict[str, Callable[[Scope], Value]] = {
            "common_knowledge": partial(_standing, "adopted"),
            "proposals": partial(_standing, "proposed"),
            "disputes": partial(_standing, "disputed"),
            "struck_out": partial(_standing, "struck"),
            "open_tasks": partial(_tasks_of, None),
            "my_tasks": lambda scope: _tasks_of(scope.names.get("me") or "", scope),
            "response": lambda scope: self.commons(scope).policy.dispute.response,
        }
        return {name: Name(remembered(read), ("now",)) for name, read in readers.items()}

    def functions(self) -> dict[str, Callable[..., Value]]:
        of_a_claim: dict[str, Callable[..., Value]] = {
            "footing_of": lambda scope, key: (matter := scope.insides.common.matters.get(key)) and matter.footing,
            "priority_of": lambda scope, key: (task := scope.insides.common.tasks.get(key)) and task.priority,
            "tally": self._tally,
            "tests_wanted": self._tests_wanted,
            "is_retested": self._is_retested,
            "times_seen": self._times_seen,
            "has_on_trust": _has_on_trust,
            "voices_for": _voices_for,
            "reasons_to_expect": _reasons_to_expect,
            "covers": lambda _, key, other: is_notion(other) and _covers(key, other),
            "broader": lambda _, key: [notion(claim) for claim in claim_in(key).broader()],
            "narrower": lambda _, key: [notion(c) for c in claim_in(key).narrower(self._conditions_of(claim_in(key)))],
            "condition_of": lambda _, key, name: dict(claim_in(key).conditions).get(name),
            "conditions_in": lambda _, key: len(claim_in(key).conditions),
        }
        return {name: _null_for_no_claim(function) for name, function in of_a_claim.items()}

    def is_overdue(self, scope: Scope, key: str) -> bool:
        return scope.now - scope.insides.common.matters[key].time >= self._scenario.commons.patience

    def commons_in(self, insides: Insides) -> Commons:
        common = insides.common
        entries = {claim_in(key): Entry(matter.footing, matter.since) for key, matter in common.matters.items()}
        policy = common.policy or self._scenario.policy
        return Commons(policy, insides.pool, entries, self._conditions, self._single_valued)

    def _conditions_of(self, claim: Claim) -> dict[str, list[str]]:
        return self._conditions.get(claim.predicate, {})

    def _tally(self, scope: Scope, key: str) -> int:
        belief = self.commons(scope).tally(claim_in(key))
        return len(belief.support if holds(key) else belief.counter)

    def _tests_wanted(self, scope: Scope, key: str) -> list[str]:
        is_raised = key in scope.insides.common.matters
        return [notion(case) for case in self.commons(scope).wanted(claim_in(key))] if is_raised else []

    def _is_retested(self, scope: Scope, key: str) -> bool:
        return key in _standing("disputed", scope) and (
            self.is_overdue(scope, key) or not self._tests_wanted(scope, key)
        )

    def _times_seen(self, scope: Scope, key: str) -> int:
        claim, side = claim_in(key), 1 if holds(key) else -1
        held = scope.insides.evidence(scope.names.get("me"), key)
        return sum(e.source == "witnessed" and e.bearing(claim, self._single_valued) == side for e in held)


def _null_for_no_claim(function: Callable[..., Value]) -> Callable[..., Value]:
    @wraps(function)
    def guarded(scope: Scope, key: Value, *others: Value) -> Value:
        return function(scope, key, *others) if is_notion(key) else None

    return guarded


def _standing(footing: Footing, scope: Scope) -> list[str]:
    return [key for key, matter in scope.insides.common.matters.items() if matter.footing == footing]


def _tasks_of(claimant: str | None, scope: Scope) -> list[str]:
    return [key for key, task in scope.insides.common.tasks.items() if task.claimant == claimant]


@cache
def _covers(key: str, other: str) -> bool:
    claim, case = claim_in(key), claim_in(other)
    return claim.spans(case) and claim.object == case.object


@cache
def _and_broader(key: str) -> tuple[str, ...]:
    return affirmed(key), *map(notion, claim_in(key).broader())


def _reasons_to_expect(scope: Scope, key: str) -> list[str]:
    """The claims that `me` believes, and that cover this one."""
    inner = scope.insides.inner(scope.names.get("me"))
    found = [rule for rule in _and_broader(key) if inner.believes(rule)]
    if scope.grounds is not None:
        scope.grounds.update(dict.fromkeys(found))
    return found


def _has_on_trust(scope: Scope, key: str, who: Value = None) -> bool:
    """Whether it still holds just this claim from anything but its own eyes, however little it believes it now."""
    return any(e.is_on_trust(claim_in(key)) for e in scope.insides.evidence(who or scope.names.get("me"), key))


def _voices_for(scope: Scope, key: str) -> list[str]:
    """Who has seen it hold, as far as `me` knows or has been told."""
    claim, held = claim_in(key), scope.insides.evidence(scope.names.get("me"), key)
    support = (e for e in held if e.bearing(claim) > 0 and (e.claim == claim or e.source == "witnessed"))
    return list(dict.fromkeys(evidence.voice for evidence in support))
