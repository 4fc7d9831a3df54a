"""A character's temperament and needs, as numbers."""

from collections.abc import Mapping

from rashomon.core.inner import AXES, Inner
from rashomon.rules.inner.schema import Need
from rashomon.rules.lexicon import effects_in
from rashomon.rules.schema import Person, Scenario

HOUR = 3_600_000
POLES = ("EI", "NS", "FT", "JP")
_LEANING = 0.35


def temperament(person: Person) -> dict[str, float]:
    """From 0 to 1 on each axis. A number that the author gives wins over the letter."""
    letters, axes = person.mbti.upper()[:4], {}
    for axis, (high, low) in zip(AXES, map(tuple, POLES), strict=True):
        given = getattr(person.temperament, axis)
        axes[axis] = round(0.5 + _LEANING * ((high in letters) - (low in letters)), 2) if given is None else given
    return axes


def needs_of(scenario: Scenario) -> dict[str, Need]:
    """A need grows only in a world where some verb relieves it."""
    played = {verb for name in scenario.phases for verb in scenario.phase_rules[name].verbs}
    played.update(verb for practice in scenario.practices.values() for verb in practice.verbs)
    verbs = [verb for name, verb in scenario.verbs.items() if name in played or {*verb.during} & {*scenario.phases}]
    relieved = {str(effect.get("feel")) for verb in verbs for effect in effects_in(verb.do)}
    return {
        str(name): need if need.per_hour < 0 or name in relieved else need.model_copy(update={"per_hour": 0})
        for name, need in scenario.body.items()
    }


def body(needs: Mapping[str, Need], inner: Inner, now: int) -> dict[str, float]:
    levels = {}
    for name, need in needs.items():
        level, since = inner.body.get(name, (need.start, 0))
        levels[name] = within_bounds(level + need.per_hour * (now - since) / HOUR)
    return levels


def within_bounds(level: float) -> float:
    return round(min(1, max(0, level)), 3)
