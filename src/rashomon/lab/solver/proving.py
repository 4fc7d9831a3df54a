"""Proves that a clue or an ending is out of reach, by granting every condition that is not about clues."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from lark import Tree

from rashomon.core.events import Value
from rashomon.rules.language.syntax import Node, parse
from rashomon.rules.lexicon import all_effects
from rashomon.rules.reading.layers import listed
from rashomon.rules.schema import Scenario


class _Source(NamedTuple):
    """A place in the rules that grants a clue or brings an ending."""

    effect: str
    name: str
    conditions: Sequence[Value]
    ends_a_loop: bool


class Possible(NamedTuple):
    clues: set[str]
    endings: set[str]


def possible(scenario: Scenario, *, in_the_first_loop: bool = False) -> Possible:
    """Whatever is not in it can never come about. What is in it still may not."""
    sources, may_fire = list(_sources(scenario)), partial(_may_fire, scenario, _variables(scenario))

    def closure(among: list[_Source]) -> set[str]:
        clues: set[str] = set()
        while more := {s.name for s in among if s.effect == "learn" and may_fire(s, clues)} - clues:
            clues |= more
        return clues

    ever = closure(sources)
    timely = closure([s for s in sources if not s.ends_a_loop]) if in_the_first_loop else ever
    # What a loop's end teaches can still bring an ending at that very moment.
    return Possible(
        timely, {s.name for s in sources if s.effect == "end" and may_fire(s, ever if s.ends_a_loop else timely)}
    )


def _sources(scenario: Scenario) -> Iterator[_Source]:
    assert scenario.loop

    def within(effects: Value, *conditions: Value, ends_a_loop: bool = False) -> Iterator[_Source]:
        for effect in (effect for effect in listed(effects) if isinstance(effect, dict)):
            guarded = (*conditions, effect.get("if"))
            for head in ("learn", "end"):
                yield from (_Source(head, str(name), guarded, ends_a_loop) for name in listed(effect.get(head)))
            for block in (effect.get("do"), effect.get("then"), scenario.routines.get(effect.get("run", ""))):
                yield from within(block, *guarded, ends_a_loop=ends_a_loop)
            yield from within(effect.get("else"), *conditions, ends_a_loop=ends_a_loop)

    for verb in scenario.verbs.values():
        aims = (target.where for target in verb.targets.values())
        yield from within(verb.do, verb.condition, *aims, *(check.that for check in verb.check))
    for reply in (reply for replies in scenario.replies.values() for reply in replies):
        topics = [f"learnt({topic})" if topic in scenario.clues else "true" for topic in reply.about]
        yield from within(
            reply.do, reply.condition, " or ".join(topics) if _asks_only_what_is_known(scenario) else None
        )
    for name, clue in scenario.clues.items():
        yield from [_Source("learn", str(name), [clue.when], False)] if clue.when is not None else ()
        yield from (s._replace(ends_a_loop=s.effect == "end") for s in within(clue.do, f"learnt({name})"))
    only_by_acting = scenario.verbs.keys() - {effect.get("emit") for effect in all_effects(scenario)}
    for device in scenario.devices.values():
        is_late = not (device.when and only_by_acting.issuperset(device.when))
        yield from (s._replace(ends_a_loop=is_late and s.effect == "end") for s in within(device.do, device.condition))
    for result in scenario.loop.ends.values():
        yield from within(result.do, ends_a_loop=True)
    for name, ending in scenario.endings.items():
        is_watched = ending.when is not None or ending.after is not None
        yield from [_Source("end", str(name), [ending.when], True)] if is_watched else ()
    yield from within(scenario.loop.start)
    yield from within([effect for phase in scenario.phase_rules.values() for effect in (*phase.start, *phase.end)])
    yield from within([effect for gate in scenario.gates.values() for option in gate.options for effect in option.do])


def _asks_only_what_is_known(scenario: Scenario) -> bool:
    """As the library's `ask` does, if no other rule calls for a reply on a topic."""
    calls, ask = [e for e in all_effects(scenario) if "answer" in e and "about" in e], scenario.verbs.get("ask")
    return bool(ask and calls == ask.do and [t.among for t in ask.targets.values()][-1:] == ["topics_for(whom)"])


def _variables(scenario: Scenario) -> set[str]:
    """The names that may stand for something else, somewhere in the rules."""
    effects = list(all_effects(scenario))
    bound = {str(effect[key]) for effect in effects for key in ("for", "let") if key in effect}
    given = {str(name) for effect in effects if "run" in effect for name in effect.get("with") or ()}
    return {"topic", "speaker", *bound, *given, *(name for verb in scenario.verbs.values() for name in verb.targets)}


def _may_fire(scenario: Scenario, variables: Collection[str], source: _Source, clues: Collection[str]) -> bool:
    def may_hold(written: Value) -> bool:
        return may_be_true(parse(written)) if isinstance(written, str) and written else written is not False

    def may_be_true(node: Node) -> bool:
        parts = [part for part in node.children if isinstance(part, Tree)]
        words = [str(part.children[0]) if part.data == "name" else None for part in parts]
        chapters = scenario.loop.chapters if scenario.loop else {}
        match node.data, node.children[0]:
            case (("name" | "call" | "binary"), head) if any(word in variables for word in (head, *words)):
                return True
            case "all_of", _:
                return all(map(may_be_true, parts))
            case "any_of", _:
                return any(map(may_be_true, parts))
            case "call", "learnt" if words and words[0] in scenario.clues:
                return words[0] in clues
            case "name", name:
                return name != "false" and may_hold(scenario.define.get(str(name)))
            case "binary", _ if node.children[1] == "==" and words[0] == "chapter" and words[1] in chapters:
                return may_hold(chapters[words[1]].when)
        return True

    return all(map(may_hold, source.conditions))
