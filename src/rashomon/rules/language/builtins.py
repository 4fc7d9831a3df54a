"""The names, functions and operators that every expression has."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from rashomon.core.chance import Chance
from rashomon.core.clock import DAY
from rashomon.core.events import EVERYONE, WORLD, Value
from rashomon.rules.atlas import in_ward
from rashomon.rules.language.scope import Scope, as_list

LARGEST = 1e15
_NUMERIC = frozenset({int, float, bool, type(None)})


class Name(NamedTuple):
    value: Callable[[Scope], Value]
    reads: tuple[str, ...] = ()


def _living(scope: Scope, among: list[str]) -> list[str]:
    scope.spend(len(among))
    get = scope.facts.get
    return [who for who in among if get(who, "alive")]


def members(scope: Scope, team: Value) -> list[str]:
    get = scope.facts.get
    return [who for who in _living(scope, scope.facts.of_kind("person")) if team and get(who, "team") == team]


def _memories(scope: Scope) -> list[Value]:
    return [percept.record() for percept in scope.memories()]


def remembered(value: Callable[[Scope], Value]) -> Callable[[Scope], Value]:
    """Worked out once in a scope whose facts cannot change."""

    def recall(scope: Scope) -> Value:
        if scope.memo is None:
            return value(scope)
        if (value,) not in scope.memo:
            scope.memo[value,] = value(scope)
        return scope.memo[value,]

    return recall


NAMES: Mapping[str, Name] = {
    "world": Name(lambda _: WORLD),
    "everyone": Name(lambda _: EVERYONE),
    "nobody": Name(lambda _: []),
    "people": Name(lambda scope: scope.facts.of_kind("person")),
    "places": Name(lambda scope: scope.facts.of_kind("place")),
    "items": Name(lambda scope: scope.facts.of_kind("item")),
    "teams": Name(lambda scope: scope.facts.of_kind("team")),
    "living": Name(remembered(lambda scope: _living(scope, scope.facts.of_kind("person"))), ("alive",)),
    "here": Name(lambda scope: scope.facts.get(scope.names.get("me") or "", "place"), ("place",)),
    "phase": Name(lambda scope: scope.facts.get(WORLD, "phase"), ("phase",)),
    "round": Name(lambda scope: scope.facts.get(WORLD, "round"), ("round",)),
    "now": Name(lambda scope: scope.now / 1000, ("now",)),
    "clock": Name(lambda scope: scope.clock % DAY / 1000, ("now",)),
    "moment": Name(lambda scope: scope.clock / 1000, ("now",)),
    "day": Name(lambda scope: scope.clock // DAY + 1, ("now",)),
    "memories": Name(remembered(_memories)),
}


def _known(scope: Scope, values: tuple[Value, ...]) -> list[Value]:
    found = []
    for part in values:
        if type(part) is list:
            found += [value for value in part if value is not None] if None in part else part
        elif part is not None:
            found.append(part)
    scope.spend(len(found))
    return found


def _most(scope: Scope, values: Value) -> list[Value]:
    counts = Counter(_known(scope, (values,)))
    top = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == top]


def _pick(scope: Scope, values: Value) -> Value:
    return scope.chance.pick(known) if (known := _known(scope, (values,))) else None


def _in_ward(scope: Scope, places: Value, ward: Value) -> Value:
    if type(places) is list:
        return [_in_ward(scope, place, ward) for place in _known(scope, (places,))]
    return copy if (copy := in_ward(places, int(ward or 1))) in scope.atlas.paths else places


@lru_cache(maxsize=2**16)
def _whim(*label: Value) -> float:
    return Chance(*label).random()


FUNCTIONS: Mapping[str, Callable[..., Value]] = {
    "count": lambda scope, values: sum(value is not False for value in _known(scope, (values,))),
    "sum": lambda scope, values: sum(_known(scope, (values,))),
    "mean": lambda scope, values: sum(known) / len(known) if (known := _known(scope, (values,))) else None,
    "min": lambda scope, *values: min(_known(scope, values), default=None),
    "max": lambda scope, *values: max(_known(scope, values), default=None),
    "any": lambda scope, values: any(_known(scope, (values,))),
    "all": lambda scope, values: scope.spend(len(as_list(values))) or all(as_list(values)),
    "abs": lambda _, number: abs(number or 0),
    "floor": lambda _, number: math.floor(number or 0),
    "first": lambda scope, values: next(iter(_known(scope, (values,))), None),
    "last": lambda scope, values: next(reversed(_known(scope, (values,))), None),
    "up_to": lambda scope, most, values: _known(scope, (values,))[: max(0, int(most or 0))],
    "only": lambda scope, values: known[0] if len(known := _known(scope, (values,))) == 1 else None,
    "unique": lambda scope, values: list(dict.fromkeys(_known(scope, (values,)))),
    "most": _most,
    "pick": _pick,
    "shuffle": lambda scope, values: scope.chance.shuffled(_known(scope, (values,))),
    "chance": lambda scope, odds: scope.chance.random() < (odds or 0),
    "roll": lambda scope, sides: 1 + int(scope.chance.random() * (sides or 0)),
    "whim": lambda scope, *label: _whim(scope.seed, "whim", scope.names.get("me"), *map(str, label)),
    "members": members,
    "people_at": lambda scope, place: _living(scope, scope.facts.at(place)),
    "dead_at": lambda scope, place: [e for e in scope.facts.at(place) if scope.facts.get(e, "alive") is False],
    "items_at": lambda scope, holder: [e for e in scope.facts.at(holder) if scope.facts.get(e, "kind") == "item"],
    "doors_at": lambda scope, place: scope.atlas.doors_at(place),
    "distance": lambda scope, start, goal: scope.atlas.distance(start, goal),
    "toward": lambda scope, start, goal: scope.atlas.next_place(start, goal),
    "in_ward": _in_ward,
    "log": lambda scope, type_: scope.log(type_),
}
FUNCTION_READS = {
    "members": ("alive", "team"),
    "people_at": ("alive", "place"),
    "dead_at": ("alive", "place"),
    "items_at": ("place",),
}


def _bounded(number: Value) -> Value:
    if not -LARGEST < number < LARGEST:
        raise OverflowError(f"a number passed {LARGEST:.0e}")
    return number


def _are_lists(left: Value, right: Value) -> bool:
    """Ids count as lists of one, and nothing as an empty list."""
    if type(left) in _NUMERIC and type(right) in _NUMERIC:
        return False
    kinds = {type(left), type(right)}
    return list in kinds or (str in kinds and kinds <= {str, type(None)})


def _add(scope: Scope, left: Value, right: Value) -> Value:
    if _are_lists(left, right):
        return _known(scope, (left, right))
    return _bounded(0 + (left or 0) + (right or 0))


def _subtract(scope: Scope, left: Value, right: Value) -> Value:
    if _are_lists(left, right):
        unwanted = set(_known(scope, (right,)))
        return [value for value in _known(scope, (left,)) if value not in unwanted]
    return _bounded((left or 0) - (right or 0))


def _numeric(apply: Callable[[Value, Value], Value]) -> Callable[[Scope, Value, Value], Value]:
    # Adding to zero refuses text and lists, which Python would repeat or format.
    return lambda _, left, right: apply(0 + (left or 0), 0 + (right or 0))


OPERATORS: Mapping[str, Callable[[Scope, Value, Value], Value]] = {
    "+": _add,
    "-": _subtract,
    "*": lambda _, left, right: _bounded((0 + (left or 0)) * (0 + (right or 0))),
    "/": _numeric(lambda left, right: _bounded(left / right) if right else None),
    "%": _numeric(lambda left, right: left % right if right else None),
    "<": lambda _, left, right: 0 + (left or 0) < 0 + (right or 0),
    "<=": lambda _, left, right: 0 + (left or 0) <= 0 + (right or 0),
    ">": lambda _, left, right: 0 + (left or 0) > 0 + (right or 0),
    ">=": lambda _, left, right: 0 + (left or 0) >= 0 + (right or 0),
    "==": lambda _, left, right: left == right,
    "!=": lambda _, left, right: left != right,
}
