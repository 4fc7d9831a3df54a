"""Logs an intervention that characters perceive, and gives them its claims and goals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rashomon.core.events import EVERYONE, Audience, Value
from rashomon.core.notions import about
from rashomon.rules.inner import believing, planning
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Effect
from rashomon.runtime.interventions import words

SALIENCE = 0.6
"""Enough for a lasting memory, and for only a slight fright."""
ROUSING = 1
"""It breaks off any act that can be broken off, sleep included."""


@dataclass(frozen=True)
class Act:
    """An intervention that characters perceive, with everything about it settled."""

    kind: Literal["happening", "weather", "goal", "whisper"]
    reached: Sequence[str]
    claims: Sequence[str]
    goal: str | None
    """For those it reaches."""
    text: str = ""
    place: str | None = None
    nearby: Sequence[str] = ()
    outdoors: Sequence[str] = ()
    errands: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Goals that follow from where people are, with who gets each."""
    sky: str | None = None

    @property
    def source(self) -> Literal["witnessed", "given"]:
        return "witnessed" if self.kind in ("happening", "weather") else "given"

    @property
    def goals(self) -> dict[str, Sequence[str]]:
        goals = dict(self.errands)
        if self.goal:
            takers = [who for who in self.reached if self.goal != about(words.FIND, who)]
            goals[self.goal] = [*takers, *goals.get(self.goal, ())]
        return {goal: people for goal, people in goals.items() if people}


def stage_act(stage: Stage, act: Act, turn_the_weather: Effect | None) -> None:
    who = act.reached[0] if act.kind == "whisper" else None
    carried = {"kind": act.kind, "who": who, "claims": list(act.claims), "goal": act.goal}
    data: dict[str, Value] = {name: value for name, value in carried.items() if value}
    whole = tuple(act.reached) if who or act.place else (EVERYONE,)
    audiences = [Audience(whole, (*data, "text", *["place"] * bool(act.place)))]
    audiences.append(Audience(tuple(act.nearby), ("kind", "place")))
    texts, salience = ({}, 0.0) if act.sky else ({"text": act.text}, SALIENCE)
    stage.emit("intervened", audiences, place=act.place, data=data, texts=texts, salience=salience)
    stage.cause = stage.state.seq
    if turn_the_weather:
        turn_the_weather(stage, stage.scope(sky=act.sky))
    for claim in act.claims:
        believing.give_evidence(stage, act.reached, claim, act.source, stage.cause, together=act.source == "witnessed")
    for goal, people in act.goals.items():
        for taker in people:
            planning.take_on(stage, taker, goal, "given")
    # Weather alone leaves those indoors to what they are doing.
    roused = act.outdoors if act.sky and not (act.claims or act.goal) else [*act.reached, *act.nearby]
    stage.startled += [(person, "intervened", ROUSING) for person in roused]
