"""The milestones of a tribe's life, and the news of one day."""

from collections.abc import Iterator
from math import inf

from rashomon.core.events import WORLD
from rashomon.core.notions import claim_in
from rashomon.tribe.annals import ATTACKS, FIRST_ATTACK, Annals, Happening, sky_of
from rashomon.tribe.records import Milestone, Postcard

_NEWS = ("common", "traced", "planted", "suppose", "mend", "task", "grew", "gate", "died", "cut_off", "joined_up")
_MILESTONES: dict[str, Milestone] = {
    "planted": "rumour",
    "common.disputed": "disputed",
    "common.struck": "dropped",
    "traced.forged": "traced",
    "died": "left",
    "cut_off": "cut",
    "joined_up": "joined",
    "ended": "ending",
}


def news_of(annals: Annals, *, spoilers: bool) -> list[str]:
    return [text for happening in annals.today(*_NEWS) if (text := _told(annals, happening, spoilers))]


def postcards_of(annals: Annals, *, spoilers: bool) -> Iterator[Postcard]:
    yield Postcard(0, "birth", annals.save.scenario.premise.one(annals.words.lang), None, None, "clear")
    sky, firsts = "clear", set[object]()
    for happening in annals.of(*_NEWS, "outing", "weather_turns", "ended"):
        data = happening.data
        sky = sky_of(happening.kind) if happening.type == "weather_turns" else sky
        kind, once = _milestone(annals, happening)
        if kind and once not in firsts:
            firsts.add(once)
            text = _told(annals, happening, spoilers)
            who = (data["actor"] or data.get("by") or data.get("who")) if text == happening.text else None
            yield Postcard(happening.turn, kind, text, who, data["place"] if "gain" in data else None, sky)


def _milestone(annals: Annals, happening: Happening) -> tuple[Milestone | None, object]:
    """With what it must be the first of, to earn a card."""
    data, name = happening.data, f"{happening.type}.{happening.kind}"
    match name:
        case "outing.fed":
            return "discovery", data["thing"]
        case "outing.hurt":
            rumours = (a for a in ATTACKS if annals.get(a, "first_harm") == happening.turn)
            attack = next((a for a in rumours if claim_in(annals.get(a, "rumour")).subject == data["thing"]), None)
            return "hurt" if attack else None, attack
        case "common.adopted" if claim_in(data["claim"]).predicate != "found_in":
            return "adopted", happening.seq
        case "common.retired":
            return "narrowed" if data.get("instead") else "dropped", happening.seq
    if happening.type == "grew":
        return "form", data["into"]
    if happening.type == "gate" and data["gate"] == "gate3":
        return "lesson", happening.seq
    return _MILESTONES.get(name) or _MILESTONES.get(happening.type), happening.seq


def _told(annals: Annals, happening: Happening, spoilers: bool) -> str:
    """The tribe's inquiry into the first rumour is kept for the player's race against it."""
    if happening.type == "traced" and not spoilers and not annals.get(WORLD, "ending"):
        planted, second = (annals.get(attack, "planted") or inf for attack in ATTACKS)
        if planted < happening.turn <= second and happening.data["claim"] == annals.get(FIRST_ATTACK, "rumour"):
            return annals.words.phrase("tribe_found_out" if happening.kind == "forged" else "tribe_asks_around")
    return happening.text
