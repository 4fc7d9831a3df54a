"""What looks possible to a character, from what it knows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from rashomon.core.events import WORLD
from rashomon.core.loops import POINTS
from rashomon.core.state import State
from rashomon.core.view import Offer
from rashomon.rules.language.scope import Scope, as_list
from rashomon.rules.problems import fault
from rashomon.rules.rulebook import Phase, Practice, Rulebook, Target, Verb

MAX_OFFERS = 500
"""For one verb at one moment."""


def open_phase(rules: Rulebook, state: State) -> Phase | None:
    return rules.phases[state.world.get(WORLD, "phase")] if state.world.get(WORLD, "_open") else None


def practices_of(phase: Phase, scope: Scope) -> Iterator[Practice]:
    return (practice for practice in phase.practices if practice.condition(scope))


def open_verbs(phase: Phase, scope: Scope) -> Mapping[str, Verb]:
    """The first practice that the character is in, and that lists verbs, narrows it to those."""
    narrowing = (practice.verbs for practice in phase.practices if practice.verbs and practice.condition(scope))
    return next(narrowing, phase.usual)


def has_ability(verb: Verb, scope: Scope) -> bool:
    return not verb.needs_ability or verb.id in as_list(scope.facts.get(scope.names["me"], "abilities"))


def can_afford(verb: Verb, scope: Scope) -> bool:
    points = scope.facts.get(scope.names["me"], POINTS)
    return points is None or points >= verb.spec.costs


def cooldown_left(verb: Verb, scope: Scope) -> int:
    ready = verb.spec.cooldown and scope.facts.get(scope.names["me"], f"_ready {verb.id}")
    return max(0, ready - scope.now) if ready else 0


def choices(verb: Verb, scope: Scope) -> Iterator[tuple[str, ...]]:
    """Each way to use the verb, leaving its targets named in the scope while it is yielded."""
    if (
        has_ability(verb, scope)
        and can_afford(verb, scope)
        and not cooldown_left(verb, scope)
        and verb.condition(scope)
    ):
        ways = aimed(verb.targets, scope)
        yield from islice(
            (way for way in ways if not locked(verb, scope)) if verb.spec.needs.model_fields_set else ways, MAX_OFFERS
        )


def locked(verb: Verb, scope: Scope) -> dict[str, float]:
    """The feelings toward its `target` that fall short of what the verb needs."""
    bond = scope.insides.inner(scope.names["me"]).bond(scope.names.get("target") or "")
    return {feeling: level for feeling, level in verb.spec.needs.levels().items() if getattr(bond, feeling) < level}


def aimed(targets: tuple[Target, ...], scope: Scope) -> Iterator[tuple[str, ...]]:
    if not targets:
        yield ()
        return
    name, among, where = targets[0]
    for target in as_list(among(scope)):
        if not isinstance(target, str | None):
            raise fault(among.source, f"A target is an id or a word in quotes, and this gave '{target}'.")
        scope.names[name] = target
        if target is not None and where(scope):
            yield from ((target, *rest) for rest in aimed(targets[1:], scope))


def offers(phase: Phase, scope: Scope) -> Iterator[Offer]:
    for verb in open_verbs(phase, scope).values():
        for targets in choices(verb, scope):
            claims = as_list(verb.speech.asserts(scope)) if verb.spec.asserts and verb.speech else ()
            yield Offer(verb.id, targets, verb.appeal.number(scope), verb.spec.speech, tuple(filter(None, claims)))


def is_offered(phase: Phase, scope: Scope, verb: str, targets: Sequence[str]) -> bool:
    """If it is, its targets are left named in the scope."""
    return verb in open_verbs(phase, scope) and tuple(targets) in choices(phase.verbs[verb], scope)


def can_act(phase: Phase, scope: Scope) -> bool:
    return any(True for verb in open_verbs(phase, scope).values() for _ in choices(verb, scope))
