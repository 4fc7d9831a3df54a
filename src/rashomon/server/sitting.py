"""What someone at a seat is sent: their character's View, in words and as a scene, and nothing else."""

from dataclasses import dataclass
from typing import Literal

from rashomon import Offer, Scene, View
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
        view, (clock, rate) = reel.view(who), host.clock()
        return Sitting(
            me=who,
            doing="ended" if reel.over else "paused" if is_paused else "playing",
            clock=clock,
            rate=min(rate, player.pace.speed) if player else 0,  # a lull's would tell what is due next
            perceived=view.perceived,
            brief=(asked or view).brief,
            scene=reel.scene(who),
            knowledge=describing.knowledge(view),
            beliefs=[describing.belief(view, stance) for stance in describing.beliefs_at_hand(view)],
            relationships={other: describing.opinion(view, other) for other in describing.acquaintances(view)},
            plan=[describing.plan_item(view, item) for item in view.inner.plan],
            turn=Turn(asked.now, [choice(asked, offer) for offer in asked.offers]) if asked else None,
        )


def choice(view: View, offer: Offer) -> Choice:
    words, about = view.wording, view.brief.verbs.get(offer.verb, "")
    names = [words.name(target) for target in offer.targets]
    return Choice(offer.verb, list(offer.targets), words.act(offer.verb, ()), names, about, offer.speech, offer.appeal)
