"""Works out what a scenario's expressions may name."""

import re
from collections.abc import Collection, Mapping

from rashomon.core.events import EVENT_HEAD, Value
from rashomon.core.inner import AXES
from rashomon.core.registry import Registry
from rashomon.rules.commons.notices import Notices
from rashomon.rules.inner.introspection import Introspection
from rashomon.rules.language.builtins import FUNCTIONS, NAMES, Name, members
from rashomon.rules.language.expressions import Context, Vocabulary
from rashomon.rules.loops.reading import LOOP_NAMES, loop_functions
from rashomon.rules.problems import Problems, plain
from rashomon.rules.schema import Scenario

_SIGNATURE = re.compile(r"(\w+) *(?:\(([\w, ]*)\))?")


def declared_facts(scenario: Scenario) -> set[str]:
    things = (thing for group in scenario.things().values() for thing in group.values())
    return {*scenario.facts, *(fact for thing in things for fact in thing.facts)}


def vocabulary_of(
    scenario: Scenario, registry: Registry, event_fields: Mapping[str, Collection[str]], problems: Problems
) -> tuple[Vocabulary, Introspection]:
    introspection = Introspection(scenario)
    notices = Notices(scenario)
    given = {**notices.names(), **introspection.names(), **NAMES}
    given |= LOOP_NAMES if scenario.loop or scenario.clues else {}
    words = [*scenario.names, *scenario.phase_rules, *scenario.roles, *scenario.clues]
    words += scenario.loop.chapters if scenario.loop else ()
    words += [entity for group in scenario.things().values() for entity in group]
    names = {str(word): _constant(str(word)) for word in words}
    names |= {str(old): _constant(str(new)) for old, new in scenario.aliases.items()}
    for team in map(str, scenario.teams):
        names[f"{team}_count"], names[f"all_{team}_dead"] = _team_names(team)
    names["phases"] = _constant([str(phase) for phase in scenario.phases])

    definitions = {}
    for signature, source in scenario.define.items():
        if match := _SIGNATURE.fullmatch(signature):
            definitions[match[1]] = (tuple(re.findall(r"\w+", match[2] or "")), source)
        else:
            problems.add(signature, f"'{signature}' cannot be defined. Write a name, or a name like 'rich(p)'.")
    for name, parameter in scenario.parameters.items():
        if name in given or name in definitions:
            problems.add(name, f"'{name}' already means something in expressions. Rename the parameter.")
        names[str(name)] = _constant(plain(parameter.default))

    notions = (scenario.predicates, scenario.goals, scenario.insights, scenario.tasks)
    for name in (name for table in notions for name in table):
        kinds = sum(name in table for table in notions)
        if kinds > 1 or name in FUNCTIONS:
            problems.add(name, f"'{name}' already means something in expressions. Give it another name.")

    fields = {*EVENT_HEAD, *(field for fields in event_fields.values() for field in fields)}
    facts = frozenset(map(str, declared_facts(scenario) | fields))
    functions = {
        **notices.functions(),
        **loop_functions(scenario),
        **introspection.functions(),
        **FUNCTIONS,
        **registry.functions,
    }
    traits = frozenset({*AXES, *map(str, scenario.body), "secret"})
    vocabulary = Vocabulary({**names, **given}, functions, definitions, facts, frozenset(event_fields), traits)
    introspection.compile(Context(vocabulary, problems))
    return vocabulary, introspection


def _constant(value: Value) -> Name:
    return Name(lambda _: value)


def _team_names(team: str) -> tuple[Name, Name]:
    reads = ("alive", "team")
    return Name(lambda scope: len(members(scope, team)), reads), Name(lambda scope: not members(scope, team), reads)
