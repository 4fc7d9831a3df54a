"""Plays single acts from any position, with the engine's own judge and no save."""

from dataclasses import dataclass, field
from functools import cached_property

from rashomon.core.agenda import PERSON
from rashomon.core.events import WORLD
from rashomon.core.inner import Bond
from rashomon.core.loops import POINTS
from rashomon.core.state import State
from rashomon.core.view import WAIT, Proposal
from rashomon.minds.built_in import Instinct
from rashomon.psyche.viewing import Viewer
from rashomon.rules.language.scope import as_list
from rashomon.rules.lexicon import usual_language, wording_of
from rashomon.rules.loops.schema import LOOPED_OUT
from rashomon.rules.play.judge import Judge
from rashomon.rules.play.offers import choices, open_phase, open_verbs
from rashomon.rules.play.stage import picture_scope
from rashomon.rules.rulebook import Rulebook

type Act = tuple[str, ...]
"""A verb and its targets."""
_PASSING = {POINTS, "round", "doing", "setting_out", "expression", "avoids", "stays_near"}


class OutOfSteps(Exception):
    pass


@dataclass(frozen=True)
class Position:
    """A moment at which the player is to choose, or the story has ended."""

    path: tuple[Act, ...]
    loop: int
    now: int
    points: int
    clues: frozenset[str]
    bonds: tuple[Bond, ...]
    """Everyone's toward the player."""
    carried: frozenset[str]
    world: str
    """All the facts that a rule would tell apart, less the clock and the action points."""
    ending: str | None
    won: bool
    acts: tuple[Act, ...]
    state: State = field(repr=False, compare=False)

    @cached_property
    def dump(self) -> bytes:
        return self.state.dump()


class Table:
    def __init__(self, rules: Rulebook, seed: int, most_steps: int) -> None:
        scenario = rules.scenario
        assert scenario.loop
        self.rules, self.seed, self.loop, self.steps_left = rules, seed, scenario.loop, most_steps
        self.player = str(scenario.aliases.get(self.loop.who[0], self.loop.who[0]))
        self.wording = wording_of(scenario, usual_language(scenario))
        self._viewer = Viewer(rules, self.wording, seed)
        state = self._blank()
        Judge(rules, state, seed, self.wording).open()
        self._opening = state.dump()
        self.start = self._settled(state, ())

    def after(self, position: Position, *acts: Act) -> Position | None:
        """None if one of the acts is not on offer. Those left over at an ending are dropped."""
        state = self._blank()
        state.load(position.dump)
        for act in acts:
            if position.ending:
                break
            if act not in position.acts or (entry := state.agenda.next()) is None:
                return None
            Judge(self.rules, state, self.seed, self.wording).decide(entry, Proposal(act[0], act[1:]), None)
            position = self._settled(state, (*position.path, act))
        return position

    def _blank(self) -> State:
        return State(self.rules.registry.folds, lambda _: self._opening)

    def _settled(self, state: State, path: tuple[Act, ...]) -> Position:
        """Everyone else plays by instinct."""
        judge = Judge(self.rules, state, self.seed, self.wording)
        while (entry := state.agenda.next()) and not state.world.get(WORLD, "ending"):
            who, kind = entry.key.removeprefix(PERSON), entry.timer.kind
            self.steps_left -= 1
            if self.steps_left < 0:
                raise OutOfSteps
            if kind == "decide" and who == self.player:
                break
            if kind == "decide":
                is_a_reply = "script" in entry.timer.data
                judge.decide(entry, None if is_a_reply else Instinct().decide(self._viewer.view(state, who)), None)
            elif kind == "tool":
                judge.hear_back(entry, "unknown", "")
            else:
                judge.ring(entry)
        return self._position(state, path)

    def _position(self, state: State, path: tuple[Act, ...]) -> Position:
        get, facts, player = state.world.get, state.world.facts, self.player
        ending, is_contested = get(WORLD, "ending"), any(e.winner for e in self.rules.scenario.endings.values())
        lasting = [
            (entity, fact, value)
            for entity, own in facts.items()
            for fact, value in own.items()
            if value is not None and fact not in _PASSING and (fact[0] != "_" or fact.startswith("_fired"))
        ]
        return Position(
            *(path, state.loops.lives.number, state.now, get(player, POINTS) or 0),
            clues=frozenset(state.loops.lives.of[player].knowledge),
            bonds=tuple(state.selves.of[who].bond(player) for who in self.rules.scenario.people),
            carried=frozenset(repr(change) for change in lasting if change[1] in self.loop.carries),
            world=repr(sorted(lasting, key=lambda change: change[:2])),
            ending=ending,
            won=bool({player, get(player, "team")} & {*as_list(get(WORLD, "winner"))})
            if is_contested
            else ending not in (None, LOOPED_OUT),
            acts=() if ending else self._acts(state),
            state=state,
        )

    def _acts(self, state: State) -> tuple[Act, ...]:
        if (phase := open_phase(self.rules, state)) is None:
            return ()
        scope = picture_scope(self.rules, state, self.seed, self.player)
        acts = [(verb.id, *way) for verb in open_verbs(phase, scope).values() for way in choices(verb, scope)]
        return (*acts, *([(WAIT,)] if phase.spec.optional or phase.spec.turns == "free" or not acts else ()))
