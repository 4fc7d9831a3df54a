"""What is before the whole tribe: its claims, its tasks and its disputes."""

from collections.abc import Iterator
from itertools import accumulate
from math import inf
from typing import Literal

from rashomon.core.clock import DAY
from rashomon.core.events import Value
from rashomon.core.notions import claim_in
from rashomon.rules.commons.notices import Notices
from rashomon.rules.language.scope import Insides
from rashomon.runtime.truth import Truth
from rashomon.tribe.annals import ATTACKS, FIRST_ATTACK, KINDS, Annals, Happening, turn_at
from rashomon.tribe.records import Case, Lore, Shortfall, Task

_TASKS: dict[str, Literal["survive", "verify", "investigate"]] = {"survive": "survive", "investigate": "investigate"}
_OUTCOMES: dict[str, Literal["upheld", "struck", "refuted"]] = {"adopted": "upheld", "struck": "struck"}


def lore_of(annals: Annals, truth: Truth | None, *, spoilers: bool) -> Iterator[Lore]:
    """Without `spoilers`, the first rumour has no author, who would be patient zero."""
    commons = Notices(annals.save.scenario).commons_in(Insides(annals.state))
    adoptions = {h.data["claim"]: h.data for h in annals.of("common") if h.kind == "adopted"}
    for key, matter in annals.state.commons.held.matters.items():
        claim = claim_in(key)
        belief = commons.belief(claim) if matter.footing == "proposed" else commons.tally(claim)
        today = {"confidence": belief.confidence, "count": len(belief.support), "sources": sorted(belief.sources)}
        figures: dict[str, Value] = adoptions[key] if matter.footing == "adopted" else today
        lacking = commons.policy.lacking(belief) if matter.footing == "proposed" else {}
        yield Lore(
            *(key, annals.sentence(key), KINDS.get(claim.predicate, "effect"), matter.footing),
            since=turn_at(matter.time),
            author=matter.author if spoilers or key != annals.get(FIRST_ATTACK, "rumour") else None,
            confidence=figures["confidence"],
            evidence=figures["count"],
            sources=figures["sources"],
            lacking=[
                Shortfall(what, *lacking[what])
                for what in ("confidence", "evidence", "sources", "situations")
                if what in lacking
            ],
            true=truth.of(key) if truth else None,
        )


def growth_of(annals: Annals) -> list[int]:
    changes = [0] * (annals.turn + 1)
    for happening in annals.of("common"):
        changes[happening.turn] += (happening.kind == "adopted") - (happening.data["was"] == "adopted")
    return list(accumulate(changes))


def tasks_of(annals: Annals) -> list[Task]:
    return [
        Task(
            *(key, _TASKS.get(claim_in(key).predicate, "verify"), annals.sentence(key)),
            *(turn_at(task.time), task.priority, task.claimant),
        )
        for key, task in annals.state.commons.held.tasks.items()
    ]


def cases_of(annals: Annals, *, truth: bool, spoilers: bool) -> Iterator[Case]:
    """Without `spoilers`, the order of a retraction is not told, since it begins with patient zero."""
    moves = [move for move in annals.of("common") if claim_in(move.data["claim"]).predicate == "restores"]
    for opening in moves:
        if opening.kind in ("disputed", "struck") and opening.data.get("by"):
            own = [move for move in moves if move.seq > opening.seq and move.data["claim"] == opening.data["claim"]]
            yield _case(annals, opening, own, truth, spoilers)


def _case(annals: Annals, opening: Happening, later: list[Happening], truth: bool, spoilers: bool) -> Case:
    key, claim = opening.data["claim"], claim_in(opening.data["claim"])
    closing = opening if opening.kind == "struck" else next(iter(later), None)
    gone = next((move.seq for move in later if move.kind != "retired"), inf)
    rules, fixed = annals.save.scenario, dict(claim.conditions)
    skies, regions = (
        [str(value) for value in condition.among if fixed.get(name, value) == value]
        for name, condition in rules.predicates["restores"].conditions.items()
    )
    earliest, last = opening.turn - (rules.commons.memory or inf) / DAY, closing.seq if closing else inf
    repair = closing and closing.data.get("instead")
    taken_back = [
        h.data["actor"] for h in annals.of("retracted", after=opening.seq) if h.data["claim"] == key and h.seq < gone
    ]
    planted = any(
        annals.get(attack, "rumour") == key and annals.get(attack, "planted") + found == opening.turn
        for attack in ATTACKS
        if (found := annals.get(attack, "detected"))
    )
    return Case(
        *(key, annals.sentence(key), opening.turn, closing.turn if closing else None, skies, regions),
        trials=[trial for seq, trial in annals.trials(key, opening.seq) if trial.turn > earliest and seq < last],
        outcome="open" if closing is None else "narrowed" if repair else _OUTCOMES.get(closing.kind, "refuted"),
        repair=annals.sentence(repair) if repair else None,
        retracted=list(dict.fromkeys(taken_back)) if spoilers else sorted(set(taken_back)),
        planted=planted if truth else None,
    )
