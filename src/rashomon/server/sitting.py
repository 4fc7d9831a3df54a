"""What someone at a seat is sent: their character's View, in words and as a scene, and nothing else."""

from dataclasses import dataclass
from typing import Literal

from rashomon import Offer, Reel, Scene, View
from rashomon.core.events import WORLD
from rashomon.core.view import Brief
from rashomon.minds import describing
from rashomon.server.host import Host


@dataclass(frozen=True)
class Choice:
    verb: str
    targets: list[str]
    name: str
    target_names: list[str]
    about: str
    speech: bool
    appeal: float
    """How much the built-in mind would want it."""


@dataclass(frozen=True)
class Turn:
    number: int
    """Send it back with the answer, so that an answer sent twice is not taken for the next turn."""
    choices: list[Choice]


@dataclass(frozen=True)
class Sitting:
    me: str
    doing: Literal["paused", "playing", "ended"]
    """It never says whom the run is waiting for."""
    clock: int
    rate: float
    perceived: int
    brief: Brief
    scene: Scene
    knowledge: list[str]
    beliefs: list[str]
    relationships: dict[str, str]
    plan: list[str]
    turn: Turn | None


def sitting(host: Host, who: str) -> Sitting:
    # The turn is read first, so that the rest is never older than it.
    player = host.player
    asked, is_paused = player.turns.get(who) if player else None, not player or player.doing in ("paused", "halted")
    with host.reading() as reel:
        view = reel.view(who)
        clock, rate = _time_for(view, asked, host, reel)
        return Sitting(
            me=who,
            doing="ended" if reel.over else "paused" if is_paused or reel.gate else "playing",
            clock=clock,
            rate=rate,
            perceived=view.perceived,
            brief=(asked or view).brief,
            scene=reel.scene(who, clock=clock),
            knowledge=describing.knowledge(view),
            beliefs=[describing.belief(view, stance) for stance in describing.beliefs_at_hand(view)],
            relationships={other: describing.opinion(view, other) for other in describing.acquaintances(view)},
            plan=[describing.plan_item(view, item, for_a_menu=False) for item in view.inner.plan],
            turn=Turn(asked.now, [choice(asked, offer) for offer in asked.offers]) if asked else None,
        )


def _time_for(view: View, asked: View | None, host: Host, reel: Reel) -> tuple[int, float]:
    """Where people take turns the clock moves only when someone acts, so a seat has that of its own last percept."""
    phase = reel.rules.phases.get(view.facts[WORLD].get("phase", ""))
    if phase and phase.spec.turns == "free" and not phase.spec.secret:
        return host.clock()
    times = [*(percept.time for percept in view.memories[-1:]), asked.now if asked else 0]
    return reel.rules.opens_at + min(max(times), view.now), 0


def choice(view: View, offer: Offer) -> Choice:
    words, about = view.wording, view.brief.verbs.get(offer.verb, "")
    names = [words.name(target) for target in offer.targets]
    return Choice(offer.verb, list(offer.targets), words.act(offer.verb, ()), names, about, offer.speech, offer.appeal)
