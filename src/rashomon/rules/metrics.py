"""Works out a scenario's own figures from the log."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from rashomon.core.chance import Chance
from rashomon.core.events import Event, Value, record_of
from rashomon.core.registry import Registry
from rashomon.core.state import State
from rashomon.rules.atlas import Atlas
from rashomon.rules.compiler import compile_metrics
from rashomon.rules.language.expressions import Context, Expression
from rashomon.rules.language.scope import STEP_BUDGET, Insides, Scope
from rashomon.rules.lexicon import event_fields
from rashomon.rules.problems import Problems
from rashomon.rules.schema import Scenario
from rashomon.rules.vocabulary import vocabulary_of

STEPS_PER_EVENT = 2000


def metrics_alone(scenario: Scenario, registry: Registry) -> dict[str, Expression]:
    """So that a save can be measured without the plugins that only its rules need."""
    if not scenario.metrics:
        return {}
    problems = Problems()
    vocabulary, _ = vocabulary_of(scenario, registry, event_fields(scenario), problems)
    metrics = compile_metrics(scenario, Context(vocabulary, problems))
    problems.raise_any()
    return metrics


def measure(
    scenario: Scenario,
    metrics: Mapping[str, Expression],
    state: State,
    seed: int,
    events_of: Callable[[str], Iterable[Event]],
) -> dict[str, Value]:
    clock = scenario.clock_at_start() + state.now
    atlas, chance = Atlas(scenario.places), Chance(seed, "metrics")
    scope = Scope(state.world, atlas, seed, chance, state.now, clock, Insides(state), state=state)
    scope.log = cache(lambda type_: [record_of(event) for event in events_of(type_)])
    scope.budget = STEP_BUDGET + STEPS_PER_EVENT * state.seq
    return {name: metric(scope) for name, metric in metrics.items()}
