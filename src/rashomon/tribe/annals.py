"""A tribe's log up to one turn, with the state that it had come to."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from rashomon.core.clock import DAY
from rashomon.core.errors import BadInput
from rashomon.core.events import WORLD, Value, fields_of
from rashomon.core.notions import claim_in
from rashomon.runtime.save import Save
from rashomon.runtime.story import Moment
from rashomon.tribe.records import Kind, Trial

ATTACKS = FIRST_ATTACK, SECOND_ATTACK = "first_attack", "second_attack"
KINDS: dict[str, Kind] = {"found_in": "where", "renewal": "returns", "restores": "effect"}


class Happening(NamedTuple):
    turn: int
    seq: int
    type: str
    data: dict[str, Value]
    """With its actor and place."""
    moment: Moment

    @property
    def kind(self) -> Value:
        return self.data.get("kind")

    @property
    def text(self) -> str:
        return self.moment.wording.report(self.type, self.data, self.moment.event.texts) or ""


def require_a_tribe(save: Save) -> None:
    if save.scenario.game != "tribe":
        raise BadInput(f"'{save.scenario.name}' has no tribe. Try the wilderness, or a scenario with 'uses: tribe'.")


def turn_at(now: int) -> int:
    """Only the very first instant is the birth. Each later daybreak belongs to the day that it opens."""
    return ceil((now + 1) / DAY) if now else 0


class Annals:
    def __init__(self, save: Save, turn: int | None = None) -> None:
        require_a_tribe(save)
        self.save, self.words, self.turns = save, save.wording, turn_at(save.state.now)
        self.turn = self.turns if turn is None else turn
        if not 0 <= self.turn <= self.turns:
            raise BadInput(f"The tribe has lived turns 0 to {self.turns}, and not {turn}.")
        self._by_type: defaultdict[str, list[Moment]] = defaultdict(list)
        self._opens_at, undone, last = save.scenario.clock_at_start(), save.undone(), 1
        closes = self._opens_at + max(1, self.turn * DAY)
        for moment in save.log():
            if moment.clock < closes and not (undone and any(moment.event.seq in span for span in undone)):
                self._by_type[moment.event.type].append(moment)
                last = moment.event.seq
        self.state = save.state_at(None if self.turn == self.turns else last)
        self.get = self.state.world.get

    def of(self, *types: str, after: int = 0) -> list[Happening]:
        """In order, from after that event."""
        moments = sorted((m for type_ in types for m in self._by_type[type_]), key=lambda moment: moment.event.seq)
        return [
            Happening(turn_at(m.clock - self._opens_at), m.event.seq, m.event.type, fields_of(m.event), m)
            for m in moments
            if m.event.seq > after
        ]

    def today(self, *types: str) -> list[Happening]:
        return [happening for happening in self.of(*types) if happening.turn == self.turn]

    def trials(self, claim: str, retests_from: int) -> Iterator[tuple[int, Trial]]:
        """Those that bear on a claim, each with the number of its event."""
        rule = claim_in(claim)
        for turn, seq, _, data, _ in self.of("outing"):
            case = {"sky": data.get("weather"), "region": data["region"]}
            if data.get("thing") == rule.subject and case["sky"] and set(rule.conditions) <= set(case.items()):
                yield seq, Trial(data["actor"], turn, **case, good=data["kind"] == "fed", retest=seq > retests_from)

    def sentence(self, claim: str) -> str:
        return self.words.sentence(self.words.name(claim))

    @property
    def sky(self) -> str:
        return sky_of(self.get(WORLD, "weather"))


def sky_of(weather: Value) -> str:
    return "rain" if weather in ("rain", "storm") else "clear"
