"""Who hears a line, by its volume and by where people stand."""

from collections.abc import Sequence
from typing import NamedTuple

from rashomon.core.agenda import PERSON
from rashomon.core.events import AT_PLACE
from rashomon.rules.play.stage import Stage


class Earshot(NamedTuple):
    """Characters and groups. Someone in several counts in the first."""

    listeners: tuple[str, ...]
    overhearers: tuple[str, ...]
    onlookers: tuple[str, ...]


def earshot(stage: Stage, speaker: str, volume: str, to: Sequence[str]) -> Earshot:
    get, place = stage.world.get, stage.world.get(speaker, "place")
    present, corner = stage.world.living_at(place), get(speaker, "corner")
    attentive = [who for who in present if is_attentive(stage, who)]
    circle = [who for who in attentive if get(who, "corner") == corner]
    room = (AT_PLACE + place,) if len(attentive) == len(present) else tuple(attentive)
    listeners = tuple(to) if volume == "whisper" else room if len(circle) == len(attentive) else (*circle, *to)
    if volume == "shout":
        return Earshot(listeners, tuple(AT_PLACE + near for near in (place, *stage.rules.atlas.paths[place])), ())
    if volume == "announce":
        return Earshot(listeners, room, ())
    spied_on = {speaker, *(to if volume == "whisper" else circle)}
    return Earshot(listeners, tuple(who for who in attentive if get(who, "listening_to") in spied_on), room)


def is_attentive(stage: Stage, who: str) -> bool:
    return not (is_leaving(stage, who) or is_asleep(stage, who))


def is_leaving(stage: Stage, who: str) -> bool:
    doing = stage.state.agenda.get(PERSON + who)
    return doing is not None and doing.timer.kind == "walk"


def is_asleep(stage: Stage, who: str) -> bool:
    doing = stage.state.agenda.get(PERSON + who)
    verb = stage.rules.verbs.get(doing.timer.data["verb"]) if doing and doing.timer.kind == "finish" else None
    return bool(verb and verb.spec.asleep)
