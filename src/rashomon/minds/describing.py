"""Words what a View holds, a line for each thing: facts, beliefs, relationships, insights and the plan."""

from collections.abc import Collection, Iterable
from itertools import islice

from rashomon.core.events import WORLD
from rashomon.core.inner import WORTH_A_LINE, Bond, Insight, Item, Memory, Stance
from rashomon.core.loops import Life
from rashomon.core.notions import claim_in, concerns
from rashomon.core.view import View
from rashomon.core.wording import Wording

MOST_BELIEFS, MOST_RELATIONSHIPS, LATEST_BELIEFS = 8, 6, 60
TRUSTED, DISTRUSTED, STRONG = 0.65, 0.35, 0.3


def knowledge(view: View, without: Collection[str] = ()) -> list[str]:
    words, lines = view.wording, []
    people = {who: facts for who, facts in view.facts.items() if facts.get("kind") == "person"}
    for key, alive in (("alive", True), ("dead", False)):
        if found := [who for who, facts in people.items() if facts.get("alive") is alive]:
            lines.append(words.phrase(key, people=words.name(found)))
    one_room = len({facts.get("place") for facts in people.values()}) == 1 and len(people) > 1
    unplaced = people.keys() - {view.me} if one_room else ()
    described = (facts_about(view, entity, [*without, *["place"] * (entity in unplaced)]) for entity in view.facts)
    return [*lines, *filter(None, described)]


def facts_about(view: View, entity: str, without: Collection[str] = ()) -> str:
    """Empty if there is nothing worth showing."""
    words, facts = view.wording, view.facts[entity]
    shown = [
        words.phrase("labelled", label=words.labels[fact], value=words.name(value))
        for fact, value in facts.items()
        if fact in words.labels and fact not in without and value != []
    ]
    if entity in words.descriptions and (entity == view.facts[view.me].get("place") or "place" in facts):
        shown.append(words.descriptions[entity])
    name = words.phrase("the_world") if entity == WORLD else words.name(entity)
    name = words.phrase("you", name=name) if entity == view.me else name
    return f"{name} — {words.phrase('semicolon').join(shown)}" if shown else ""


def beliefs_at_hand(view: View, topics: Iterable[str] = ()) -> list[Stance]:
    """Those that concern the topics, then the weightiest, then the newest."""
    wanted = list(topics)

    def weight(stance: Stance) -> tuple[int, float]:
        return sum(concerns(stance.claim, topic) for topic in wanted), view.wording.importance(stance.claim)

    latest = islice(reversed(view.inner.stances.values()), None if wanted else LATEST_BELIEFS)
    return sorted(latest, key=weight, reverse=True)[:MOST_BELIEFS]


def belief(view: View, stance: Stance) -> str:
    words = view.wording
    how = source_of(words, stance)
    percent = round(100 * max(stance.confidence, 1 - stance.confidence))
    key = "belief_disputed" if stance.standing == "disputed" else "belief"
    return words.phrase(key, claim=words.sentence(words.name(stance.leaning)), how=how, percent=percent)


def source_of(words: Wording, stance: Stance) -> str:
    relayed = "_on" if stance.origin not in (None, stance.teller) else ""
    names = {"teller": words.name(stance.teller), "origin": words.name(stance.origin)}
    return words.phrase(f"source_{stance.source}{relayed}", **names)


def acquaintances(view: View) -> list[str]:
    """Those in the same place first, then by strength of feeling."""
    here = view.facts[view.me].get("place")

    def weight(other: str) -> tuple[bool, float]:
        trust, fear, suspicion = view.inner.bond(other)
        return view.facts.get(other, {}).get("place") == here, abs(trust - 0.5) + fear + suspicion

    return sorted(view.inner.bonds, key=weight, reverse=True)[:MOST_RELATIONSHIPS]


def impression(view: View, other: str) -> str:
    """Its strongest insight about them, else what it thought at the start, else its feelings."""
    about = (held for held in view.inner.insights if claim_in(held.key).subject == other)
    if (held := next(about, None)) and claim_in(held.key).predicate in view.brief.lessons:
        return insight(view, held)
    return view.brief.impressions.get(other) or feelings(view, other)


def feelings(view: View, other: str) -> str:
    bond: Bond = view.inner.bond(other)
    felt = {
        "feel_trust": bond.trust >= TRUSTED,
        "feel_distrust": bond.trust <= DISTRUSTED,
        "feel_fear": bond.fear >= STRONG,
        "feel_suspicion": bond.suspicion >= STRONG,
    }
    keys = [key for key, holds in felt.items() if holds] or ["feel_nothing"]
    return view.wording.sentences(*(view.wording.phrase(key, name=view.wording.name(other)) for key in keys))


def opinion(view: View, other: str) -> str:
    words = view.wording
    parts = dict.fromkeys(map(words.sentence, (impression(view, other), feelings(view, other))))
    indifference = words.phrase("feel_nothing", name=words.name(other))
    return words.sentences(*(part for part in parts if part != indifference)) or indifference


def insight(view: View, held: Insight) -> str:
    words = view.wording
    return words.sentences(words.sentence(words.name(held.key)), view.inner.own_words.get(held.key, ""))


def weighty_insights(view: View) -> list[Insight]:
    return [held for held in view.inner.insights if view.wording.importance(held.key) >= WORTH_A_LINE]


def aim(view: View, item: Item) -> str:
    words = view.wording
    acts = (words.act(verb, targets) for verb, *targets in item.acts)
    return words.name(item.goal) if item.goal else view.inner.own_words.get(item.key) or words.join(acts)


def obstacle(view: View, item: Item) -> str | None:
    return view.wording.report("failed", {**item.blocked, "actor": view.me}, {}) if item.blocked else None


def plan_item(view: View, item: Item, *, for_a_menu: bool = True) -> str:
    """Beside a menu, the next act is spelt as it must be chosen. Otherwise it is in plain words."""
    words = view.wording
    offer = next((offer for offer in view.offers if item.next == [offer.verb, *offer.targets]), None)
    act = offer and (view.label(offer) if for_a_menu else words.act(offer.verb, offer.targets))
    return words.sentences(
        words.sentence(aim(view, item)),
        words.phrase("plan_progress", done=item.done, steps=item.steps) if item.steps > 1 else "",
        words.phrase("plan_next", act=act) if act else "",
        words.phrase("plan_blocked", why=why) if (why := obstacle(view, item)) else "",
    )


def life(words: Wording, lived: Life) -> str:
    """One loop in a line: what stood out, how it ended and what it taught."""
    learnt = words.phrase("loop_learnt", clues=words.name(lived.learnt)) if lived.learnt else ""
    return words.sentences(*key_events(words, lived), loop_result(words, lived), learnt)


def key_events(words: Wording, lived: Life) -> list[str]:
    return [text for event in lived.events if (text := words.report(event.type, event.data, {}))]


def loop_result(words: Wording, lived: Life) -> str:
    """The last loop's result is the story's ending."""
    type_ = "ended" if f"ended.{lived.result}" in words.reports else "loop_ending"
    return words.report(type_, {"kind": lived.result, "ending": lived.result}, {}) or ""


def memory(view: View, recalled: Memory) -> str:
    return f"{view.wording.when(recalled.clock)} {recalled.text}"
