"""A tribe at the end of one turn."""

from collections.abc import Iterator

from rashomon.beliefs import Policy
from rashomon.core.events import WORLD
from rashomon.core.notions import claim_in
from rashomon.core.wording import Wording
from rashomon.runtime.gates import choices_made, open_gate
from rashomon.runtime.save import Save
from rashomon.tribe.annals import ATTACKS, FIRST_ATTACK, SECOND_ATTACK, Annals
from rashomon.tribe.foragers import foragers_of
from rashomon.tribe.hunt import is_decided
from rashomon.tribe.lore import cases_of, growth_of, lore_of, tasks_of
from rashomon.tribe.postcards import news_of, postcards_of
from rashomon.tribe.records import Attack, Chapter, Day, Destiny, Hearsay, Secrets


def day_of(save: Save, turn: int | None = None, *, truth: bool = False) -> Day:
    """By default the latest. Only with `truth` does it tell what no forager knows."""
    annals = Annals(save, turn)
    state, scenario, get = annals.state, save.scenario, annals.get
    spoilers = truth or is_decided(save)
    return Day(
        turn=annals.turn,
        turns=annals.turns,
        seq=state.seq,
        chapter=_chapter(annals),
        sky=annals.sky,
        cut=bool(get(WORLD, "cut")),
        bare=[place for place in scenario.places if get(place, "picked_on")],
        foragers=foragers_of(annals),
        tellings=[
            Hearsay(h.data["actor"], h.data["listener"], h.data["news"], h.moment.event.texts.get("text", ""))
            for h in annals.today("said")
            if "news" in h.data
        ],
        news=news_of(annals, spoilers=spoilers),
        lore=list(lore_of(annals, save.truth(state.seq) if truth else None, spoilers=spoilers)),
        growth=growth_of(annals),
        tasks=tasks_of(annals),
        cases=list(cases_of(annals, truth=truth, spoilers=spoilers)),
        rules=list(_rules(policy_of(annals), annals.words)),
        meta_beliefs=_meta_beliefs(annals),
        attacks=[_attack(annals, attack) for attack in ATTACKS if get(attack, "planted")],
        postcards=list(postcards_of(annals, spoilers=spoilers)),
        choices=choices_made(scenario, state, save.lang),
        gate=open_gate(scenario, state, save.lang) if state is save.state else None,
        ending=next((_destiny(annals, h.data["ending"], h.text) for h in annals.of("ended")), None),
        secrets=_secrets(annals) if truth else None,
    )


def policy_of(annals: Annals) -> Policy:
    return annals.state.commons.held.policy or annals.save.scenario.policy


def _chapter(annals: Annals) -> Chapter:
    get = annals.get
    if get(WORLD, "ending"):
        return "ended"
    if get(SECOND_ATTACK, "planted"):
        return "second_rumour"
    if get(FIRST_ATTACK, "planted"):
        return "between" if get(FIRST_ATTACK, "over") else "first_rumour"
    return "lull" if get(WORLD, "next_attack_on") else "learning"


def _rules(policy: Policy, words: Wording) -> Iterator[str]:
    adopt, dispute = policy.adopt, policy.dispute
    yield words.phrase("tribe_adopt", percent=round(100 * adopt.confidence), **adopt.model_dump())
    if policy.trust.shared == ["witnessed"]:
        yield words.phrase("tribe_only_trials")
    once = "_once" if dispute.counterexamples == 1 and dispute.response != "ignore" else ""
    yield words.phrase(f"tribe_{dispute.response}{once}", **dispute.model_dump())
    yield from (words.phrase(f"tribe_{rule}", count=count) for rule, count in policy.meta if count)


def _meta_beliefs(annals: Annals) -> list[str]:
    held = (key for inner in annals.state.selves.of.values() for key in inner.stances if inner.believes(key))
    return [annals.sentence(key) for key in dict.fromkeys(held) if claim_in(key).subject == "checking"]


def _attack(annals: Annals, attack: str) -> Attack:
    get = annals.get
    return Attack(
        rumour=annals.sentence(get(attack, "rumour")),
        reached=[who for who in annals.save.scenario.people if who in (get(attack, "reached") or ())],
        **{fact: get(attack, fact) for fact in ("planted", "detected", "repaired", "wrong")},
        situations=len(get(attack, "tested") or ()),
        over=bool(get(attack, "over")),
    )


def _destiny(annals: Annals, ending: str, report: str) -> Destiny:
    name = annals.words.name(ending)
    return Destiny(ending, name, report.removeprefix(annals.words.sentence(name)).strip())


def _secrets(annals: Annals) -> Secrets:
    zeros = [zero for attack in ATTACKS if (zero := annals.get(attack, "zero"))]
    return Secrets(annals.sentence(annals.get(WORLD, "secret_rule")), zeros)
