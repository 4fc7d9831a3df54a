"""Holds the world, as it would begin, to what its scenario requires of it."""

from rashomon.core.chance import Chance
from rashomon.core.events import Event
from rashomon.core.state import State
from rashomon.core.world import changes_in
from rashomon.rules.language.expressions import Context
from rashomon.rules.lexicon import usual_language
from rashomon.rules.play.opening import first_facts
from rashomon.rules.play.stage import truth_scope
from rashomon.rules.problems import Problems, ScenarioError
from rashomon.rules.rulebook import Rulebook


def check_requirements(rules: Rulebook) -> None:
    """In order, up to the first that fails, since a later one may rest on it."""
    scenario, problems = rules.scenario, Problems()
    if not scenario.requires:
        return
    state = State({}, lambda _: b"")
    state.apply(Event(1, 1, 0, "began", None, None, {}, (), tuple(changes_in(first_facts(scenario, 0))), (), {}))
    for name, requirement in scenario.requires.items():
        holds = Context(rules.vocabulary, problems).compile(problems.at(name) and requirement.that)
        problems.raise_any()
        try:
            is_met = holds(truth_scope(rules, state, 0, Chance(), {}))
        except ScenarioError:
            is_met = False
        if not is_met:
            reason = requirement.otherwise.one(usual_language(scenario))
            problems.add(scenario.name, reason or f"'{requirement.that}' must hold at the start, and does not.")
            problems.raise_any()
