"""The names and functions by which expressions read a character's beliefs, feelings, insights and body."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from itertools import islice

from rashomon.beliefs import Claim
from rashomon.core.events import Value
from rashomon.core.inner import FEELINGS, Inner, Stance
from rashomon.core.notions import about, affirmed, claim_in, concerns, denied, holds, is_notion, notion
from rashomon.rules.inner.schema import Predicate
from rashomon.rules.inner.traits import body, needs_of, temperament
from rashomon.rules.language.builtins import Name, remembered
from rashomon.rules.language.expressions import Context, Expression
from rashomon.rules.language.scope import Scope, as_list
from rashomon.rules.schema import Scenario

IN_MIND = 16
"""How many beliefs a character has at hand: the weightiest among four times as many of the latest."""
MOST_LATELY = 400
SETTLED = ("adopted", "rejected")


class Introspection:
    """A function that takes `who` reads `me` without it."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self.needs = scenario, needs_of(scenario)
        self._known: dict[str, Expression] = {}
        self.hidden: dict[str, Expression] = {}
        self._proofs: dict[str, Expression] = {}
        self.temperament = cache(lambda who: temperament(scenario.people[who]))

    def compile(self, context: Context) -> None:
        """Comes second, since these expressions may use the functions themselves."""
        own = replace(context, reader="character").given("me")
        for name, predicate in self._scenario.predicates.items():
            if predicate.known is not None:
                self._known[context.problems.at(name)] = own.given("subject", "object").compile(predicate.known)
        self._proofs = {
            str(name): own.compile(clue.proves) for name, clue in self._scenario.clues.items() if clue.proves
        }
        self.hidden = {who: own.compile(person.hides) for who, person in self._scenario.people.items() if person.hides}

    def names(self) -> dict[str, Name]:
        readers = {
            "my": self._traits,
            "beliefs": lambda scope: self._weightiest(scope, _latest(scope), SETTLED),
            "doubts": lambda scope: [
                affirmed(c) for c in self._weightiest(scope, _latest(scope), ("unproven", "disputed"))
            ],
            "secrets": self._secrets,
            "insights": lambda scope: [insight.key for insight in _inner(scope).insights],
            "setbacks": lambda scope: [item.goal for item in _inner(scope).plan if item.goal and item.blocked],
            "acquaintances": lambda scope: list(_inner(scope).bonds),
            "conversation": lambda scope: [line.record() for line in scope.insides.conversation(scope.names.get("me"))],
        }
        return {name: Name(remembered(read), ("now",)) for name, read in readers.items()}

    def functions(self) -> dict[str, Callable[..., Value]]:
        scenario = self._scenario
        makers = {str(name): _maker(str(name), predicate) for name, predicate in scenario.predicates.items()}
        for name in (*scenario.goals, *scenario.insights, *scenario.tasks):
            makers[str(name)] = partial(_about, str(name))
        feelings = zip(("trust_in", "fear_of", "suspicion_of"), FEELINGS, strict=True)
        own: dict[str, Callable[..., Value]] = {
            "knows": self.knows,
            "believes": self._believes,
            "beliefs_about": self._beliefs_about,
            "importance": self._importance,
            "place_at": self._place_at,
        }
        return {**makers, **_FUNCTIONS, **{name: partial(_feeling, feeling) for name, feeling in feelings}, **own}

    def knows(self, scope: Scope, claim: Value, who: Value = None) -> bool | None:
        """True or false where the character's own picture settles it, and otherwise None."""
        if (
            not is_notion(claim)
            or (predicate := self._scenario.predicates.get((parts := claim_in(claim)).predicate)) is None
        ):
            return None
        who = who or scope.names.get("me")
        for clue in scope.insides.past(who).knowledge if self._proofs else ():
            if proved := {claim, denied(claim)}.intersection(self.proved_by(scope, clue)):
                return claim in proved
        if predicate.deed and parts.subject == who:
            return scope.insides.saw(who, affirmed(claim)) == holds(claim)
        if (known := self._known.get(parts.predicate)) is None:
            return None
        names = {"me": who, "subject": parts.subject, "object": parts.object}
        verdict = known(replace(scope, facts=scope.insides.picture(who), names=names, memo=None))
        return None if verdict is None else bool(verdict) == holds(claim)

    def proved_by(self, scope: Scope, clue: str) -> list[str]:
        return (
            [claim for claim in as_list(proof(replace(scope))) if is_notion(claim)]
            if (proof := self._proofs.get(clue))
            else []
        )

    def _weightiest(self, scope: Scope, stances: Iterable[Stance], standings: Collection[str]) -> list[str]:
        claims = [stance.leaning for stance in stances if stance.standing in standings]
        return sorted(claims, key=partial(self._importance, scope), reverse=True)[:IN_MIND]

    def _beliefs_about(self, scope: Scope, topic: Value) -> list[str]:
        stances = reversed(_inner(scope).stances.values()) if topic else ()
        return self._weightiest(scope, (stance for stance in stances if concerns(stance.claim, topic)), SETTLED)

    def _believes(self, scope: Scope, claim: Value, who: Value = None) -> bool:
        known = self.knows(scope, claim, who)
        return _stance(scope, claim, who) is not None and _inner(scope, who).believes(claim) if known is None else known

    def _importance(self, scope: Scope, claim: Value) -> float:
        predicate = self._scenario.predicates.get(claim_in(claim).predicate) if is_notion(claim) else None
        return predicate.importance if predicate else 0

    def _place_at(self, scope: Scope, moment: Value, who: Value = None) -> Value:
        """Where the character remembers being."""
        who, then = who or scope.names.get("me"), round(1000 * moment) - scope.clock + scope.now
        for percept in reversed(scope.insides.percepts(who)):
            if percept.type == "arrived" and percept.time <= then and percept.data.get("actor") == who:
                return percept.data.get("place")
        return str(self._scenario.people[who].place or next(iter(self._scenario.places)))

    def _secrets(self, scope: Scope) -> list[str]:
        me, predicates = scope.names.get("me"), self._scenario.predicates
        damning = [
            key
            for key, stance in _inner(scope).stances.items()
            if stance.origin is None
            and stance.confidence > 0.5
            and (claim := claim_in(key)).subject == me
            and claim.predicate in predicates
            and predicates[claim.predicate].damning
        ]
        return [*dict.fromkeys([*(as_list(self.hidden[me](scope)) if me in self.hidden else ()), *damning])]

    def _traits(self, scope: Scope) -> dict[str, Value]:
        levels, me = body(self.needs, _inner(scope), scope.now), scope.names["me"]
        secret = self._scenario.people[me].secret
        return {**self.temperament(me), **levels, "secret": bool(secret.en or secret.zh)}


def _inner(scope: Scope, who: Value = None) -> Inner:
    return scope.insides.inner(who or scope.names.get("me"))


def _latest(scope: Scope) -> list[Stance]:
    return list(islice(reversed(_inner(scope).stances.values()), 4 * IN_MIND))


def _rests_on(scope: Scope, ground: str) -> None:
    if scope.grounds is not None:
        scope.grounds[ground] = None


def _stance(scope: Scope, claim: Value, who: Value = None) -> Stance | None:
    if stance := _inner(scope, who).stances.get(affirmed(claim)) if is_notion(claim) else None:
        _rests_on(scope, stance.claim)
    return stance


def _confidence(scope: Scope, claim: Value, who: Value = None) -> float:
    return _inner(scope, who).confidence(claim) if _stance(scope, claim, who) else 0.5


def _feeling(feeling: str, scope: Scope, other: Value, who: Value = None) -> float:
    inner = _inner(scope, who)
    if other in inner.bonds:
        _rests_on(scope, other)
    return float(getattr(inner.bond(other), feeling))


def _realised(scope: Scope, insight: Value, who: Value = None) -> bool:
    if held := any(held.key == insight for held in _inner(scope, who).insights):
        _rests_on(scope, insight)
    return held


def _origin_of(scope: Scope, claim: Value, who: Value = None) -> Value:
    stance = _stance(scope, claim, who)
    return (stance.origin or who or scope.names.get("me")) if stance and stance.leaning == claim else None


def _lately(scope: Scope, seconds: Value, type_: Value, actor: Value = None) -> list[Value]:
    found = []
    since, now = scope.now - 1000 * seconds, scope.now
    for percept in islice(reversed(scope.insides.percepts(scope.names.get("me"))), MOST_LATELY):
        if not since <= percept.time <= now:
            break
        if percept.type == type_ and actor in (None, percept.data.get("actor")):
            found.append(percept.record())
    return found[::-1]


def _about(name: str, scope: Scope, subject: Value = None) -> str:
    return about(name, subject)


def _maker(name: str, predicate: Predicate) -> Callable[..., Value]:
    """A claim about nobody is no claim, so an event's hidden field gives null."""

    def claim(scope: Scope, subject: Value, object_: Value, clock: Value) -> Value:
        if subject is None or (predicate.object and object_ is None):
            return None
        if not isinstance(subject, str) or isinstance(object_, list | dict):
            raise TypeError(f"a claim is about one id or word, and '{name}' was given something else")
        moment = scope.clock if clock is None else round(clock * 1000)
        conditions = (("time", (moment - moment % predicate.per) // 1000),) if predicate.per else ()
        return notion(Claim(subject, name, object_, conditions))

    def qualified(scope: Scope, *terms: Value) -> Value:
        subject, object_, *values = terms if predicate.object else (terms[0], None, *terms[1:])
        key = claim(scope, subject, object_, None)
        return key and narrowed(key, *values)

    @cache
    def narrowed(key: str, *values: Value) -> str:
        """A condition that is left out, or null, stays open."""
        given = {str(on): value for on, value in zip(predicate.conditions, values, strict=False) if value is not None}
        for on, value in given.items():
            if value not in (among := predicate.conditions[on].among):
                raise TypeError(f"'{value}' is no {on} of '{name}', which takes {', '.join(among)}")
        return notion(claim_in(key).when(**given))

    if predicate.conditions:
        return qualified
    if predicate.object:
        return lambda scope, subject, object_, time=None: claim(scope, subject, object_, time)
    return lambda scope, subject, time=None: claim(scope, subject, None, time)


_FUNCTIONS: Mapping[str, Callable[..., Value]] = {
    "lately": _lately,
    "confidence": _confidence,
    "origin_of": _origin_of,
    "teller_of": lambda scope, claim, who=None: (stance := _stance(scope, claim, who)) and stance.teller,
    "realised": _realised,
    "lies_of": lambda scope, liar, who=None: list(_inner(scope, who).caught.get(liar, ())),
    "has_heard": lambda scope, other, claim: scope.insides.has_heard(scope.names.get("me"), other, claim),
    "opposite": lambda _, claim: denied(claim) if is_notion(claim) else None,
    "subject_of": lambda _, claim: (claim_in(claim).subject or None) if is_notion(claim) else None,
    "object_of": lambda _, claim: claim_in(claim).object if is_notion(claim) else None,
    "time_of": lambda _, claim: dict(claim_in(claim).conditions).get("time") if is_notion(claim) else None,
    "holds": lambda _, claim: is_notion(claim) and holds(claim),
    "concerns": lambda _, claim, topic: is_notion(claim) and concerns(claim, topic),
    "is_claim": lambda _, value: is_notion(value),
}
