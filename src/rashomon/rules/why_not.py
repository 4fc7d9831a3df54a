"""Says which condition keeps a verb, device, phase or ending from happening."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lark import Tree

from rashomon.core.chance import Chance
from rashomon.core.errors import BadInput, suggest
from rashomon.core.events import WORLD, Event, Value, record_of
from rashomon.core.state import State
from rashomon.core.wording import Wording
from rashomon.rules.language.expressions import Expression
from rashomon.rules.language.scope import Scope, as_list
from rashomon.rules.language.syntax import Node, excerpt, parse
from rashomon.rules.play import offers
from rashomon.rules.play.stage import picture_scope, truth_scope
from rashomon.rules.problems import where_of
from rashomon.rules.rulebook import Device, Rulebook, Verb

MAX_TARGETS_EXPLAINED = 5


class Finding(NamedTuple):
    kind: str
    name: str
    who: str | None
    possible: bool
    reason: str


@dataclass(frozen=True)
class Inquiry:
    rules: Rulebook
    state: State
    seed: int
    wording: Wording
    last_trigger: Callable[[Device], tuple[Event, State] | None]
    """The latest event that a device listens for, with the state just after it."""

    def about(self, name: str, who: str | None) -> list[Finding]:
        rules, findings = self.rules, []
        if verb := rules.verbs.get(name):
            people = [who] if who else self.state.world.of_kind("person")
            findings += [Finding("verb", name, person, *self._verb(verb, person)) for person in people]
        if device := rules.devices.get(name):
            findings.append(Finding("device", name, None, *self._device(device)))
        if phase := rules.phases.get(name):
            findings.append(Finding("phase", name, None, *self._condition(phase.condition, self._truth(self.state))))
        for ending in rules.endings.values():
            if name == ending.id or (name == "win_condition" and rules.scenario.win_condition):
                findings.append(Finding("ending", ending.id, None, *self._ending(ending.id)))
        if not findings:
            known = [*rules.verbs, *rules.devices, *rules.phases, *rules.endings]
            raise BadInput(f"This scenario has no verb, device, phase or ending '{name}'. {suggest(name, known)}")
        return findings

    def _say(self, key: str, **blanks: Value) -> str:
        return self.wording.phrase(f"why_{key}", **{name: self.wording.name(value) for name, value in blanks.items()})

    def _truth(self, state: State, **names: Value) -> Scope:
        return truth_scope(self.rules, state, self.seed, Chance(self.seed, "why not"), names)

    def _verb(self, verb: Verb, who: str) -> tuple[bool, str]:
        """Every obstacle at once, since a save seldom stops in the very phase that is asked about."""
        picture, phase = (
            picture_scope(self.rules, self.state, self.seed, who),
            offers.open_phase(self.rules, self.state),
        )
        if not offers.has_ability(verb, picture):
            return False, self._say("ability")
        obstacles = []
        if phase is None or verb.id not in phase.verbs:
            hosts = [host.id for host in self.rules.phases.values() if verb.id in host.verbs]
            obstacles.append(self._say("over" if self.state.world.get(WORLD, "ending") else "phase", phases=hosts))
        elif verb.id not in offers.open_verbs(phase, picture):
            held_by = next((p.id for p in offers.practices_of(phase, picture) if p.verbs), None)
            practices = [practice.id for practice in phase.practices if verb.id in practice.verbs]
            obstacles.append(self._say("in_practice" if held_by else "practice", practices=held_by or practices))
        if who not in as_list(self.state.world.get(WORLD, "_speakers") if not obstacles else who):
            obstacles.append(self._say("not_asked", condition=phase and phase.who.source))
        if not self.state.world.get(who, "alive") and obstacles:
            return False, self._say("dead")
        if left := offers.cooldown_left(verb, picture):
            obstacles.append(self._say("cooldown", seconds=left / 1000))
        if not verb.condition(picture):
            obstacles.append(self._failure(verb.condition, picture))
        obstacles += self._targets(verb, who, picture)
        return not obstacles, " ".join(obstacles) or self._say("nothing")

    def _targets(self, verb: Verb, who: str, picture: Scope) -> list[str]:
        refusals = []
        for targets in offers.aimed(verb.targets, picture):
            if short := offers.locked(verb, picture):
                refusals.append(f"{self.wording.name(targets)}: {self._say('locked', needs=short)}")
                continue
            scope = self._truth(self.state, **picture.names)
            failed = next((check for check in verb.checks if not check(scope)), None)
            if failed is None:
                return []
            refusals.append(f"{self.wording.name(targets) + ': ' if targets else ''}{self._failure(failed, scope)}")
        if refusals:
            return refusals[:MAX_TARGETS_EXPLAINED]
        name, among, where = verb.targets[0]
        for target in as_list(among(picture))[:MAX_TARGETS_EXPLAINED]:
            picture.names[name] = target
            if target is not None and not where(picture):
                refusals.append(f"{self.wording.name(target)}: {self._failure(where, picture)}")
        return [self._say("no_target"), *refusals]

    def _device(self, device: Device) -> tuple[bool, str]:
        if self.state.world.get(WORLD, f"_fired {device.id}"):
            return False, self._say("spent")
        if timer := self.state.agenda.get(f"device:{device.id}"):
            holds, reason = self._condition(device.condition, self._truth(self.state))
            return holds, f"{self._say('due', seconds=(timer.due - self.state.now) / 1000)} {reason}"
        if (trigger := self.last_trigger(device)) is None:
            return False, self._say("untriggered", events=list(device.spec.when))
        event, then = trigger
        holds, reason = self._condition(device.condition, self._truth(then, me=event.actor, event=record_of(event)))
        return holds, f"{self._say('triggered', seq=event.seq, type=event.type)} {reason}"

    def _ending(self, name: str) -> tuple[bool, str]:
        ending = self.rules.endings[name]
        if self.state.world.get(WORLD, "ending") == name:
            return True, self._say("happened")
        if (left := (ending.spec.after or 0) - self.state.now) > 0:
            return False, self._say("due", seconds=left / 1000)
        if ending.spec.when is None:
            return False, self._say("by_effect")
        return self._condition(ending.when, self._truth(self.state))

    def _condition(self, condition: Expression, scope: Scope) -> tuple[bool, str]:
        return (True, self._say("holds")) if condition(scope) else (False, self._failure(condition, scope))

    def _failure(self, condition: Expression, scope: Scope) -> str:
        if isinstance(condition.source, list):
            return self._say("false", condition=str(condition.source).lower(), values="")
        sentences = []
        for clause, parts in _false_clauses(condition, parse(condition.source, spans=True), scope):
            values = self.wording.join(f"{part} = {self.wording.name(value)}" for part, value in parts)
            where = f" ({where_of(clause)})" if where_of(clause) else ""
            sentences.append(self._say("false", condition=clause, values=(f": {values}" if values else "") + where))
        return " ".join(sentences)


def _false_clauses(whole: Expression, node: Node, scope: Scope) -> Iterator[tuple[str, list[tuple[str, Value]]]]:
    def text(part: Node) -> str:
        return excerpt(whole.source, part)

    def value(part: Node) -> Value:
        return whole.context.compile(text(part))(scope)

    parts = [child for child in node.children if isinstance(child, Tree)]
    if node.data in ("all_of", "any_of"):
        for part in parts:
            if not value(part):
                yield from _false_clauses(whole, part, scope)
    else:
        telling = parts if node.data in ("binary", "within", "without", "negative") else []
        yield text(node), [(text(part), value(part)) for part in telling if part.data not in ("number", "string")]
