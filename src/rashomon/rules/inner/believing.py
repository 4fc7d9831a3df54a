"""Gives characters evidence, judges where that leaves them, and finds out lies."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import inf

from rashomon.beliefs import Belief, Claim, Evidence, Policy, Source, Standing, weigh
from rashomon.beliefs.belief import MOST_CONFIDENT
from rashomon.core.events import AT_PLACE, EVERYONE, Audience, Event, Value, percept_of, record_of, triggers_of
from rashomon.core.fold import Hearing
from rashomon.core.inner import FIRST_HAND, Stance
from rashomon.core.notions import affirmed, claim_in, holds, notion
from rashomon.rules.inner.rules import Sighting
from rashomon.rules.language.scope import Insides, Scope
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Rulebook


def policy_of(stage: Stage) -> Policy:
    return stage.state.commons.held.policy or stage.rules.scenario.policy


def belief_of(stage: Stage, who: str, claim: str) -> Belief:
    inner, parts, rules = stage.state.selves.of[who], claim_in(claim), stage.rules
    held = stage.state.testimony.record.held(who, parts)
    return weigh(
        parts,
        held,
        policy_of(stage).weights,
        lambda _, teller: inner.bond(teller).trust,
        rules.inner.single_valued,
        predicate.conditions if (predicate := rules.scenario.predicates.get(parts.predicate)) else (),
    )


def reasons_for(stage: Stage, who: str, claim: str) -> tuple[Evidence, ...]:
    belief = belief_of(stage, who, claim)
    return belief.support if holds(claim) else belief.counter


def is_a_lie(rules: Rulebook, picture: Scope, claim: str) -> bool:
    """To assert what one has no reason to think likely is to lie, even if it happens to be true."""
    verdict, me = rules.inner.introspection.knows(picture, claim), picture.names["me"]
    if verdict is not None:
        return not verdict
    return picture.insides.inner(me).confidence(claim) <= 0.5 and not picture.insides.saw(me, claim)


def give_evidence(
    stage: Stage,
    holders: Sequence[str],
    claim: str,
    source: Source,
    of: int | None,
    *,
    teller: str | None = None,
    origin: str | None = None,
    grounds: Iterable[Evidence] = (),
    together: bool = False,
) -> None:
    """`of` is the event by which they came by it. With `together`, each saw that the others did too."""
    if holders and (source not in ("told", "overheard") or "tell" in policy_of(stage).messages):
        data = {"claim": claim, "source": source, "of": of, "teller": teller, "origin": origin, "together": together}
        stage.emit("evidence", (), data={"holders": list(holders), **data, "grounds": [e.id for e in grounds]})
        judge(stage, ((who, rival) for who in holders for rival in _touched(stage, who, claim)))


def see(stage: Stage, event: Event, hearings: Sequence[Hearing]) -> None:
    """Each audience draws claims from its own share of the event. Whoever does a deed knows it in any case."""
    for trigger in triggers_of(event):
        for sighting in stage.rules.inner.sightings.get(trigger, ()):
            reached: set[str] = set()
            for hearing in hearings:
                holders = [who for who in stage.witnesses([hearing]) if who not in reached]
                reached.update(hearing.members or ())
                share = percept_of(event, hearing.audience.fields or (), stage.state.now).record()
                together = all(group.startswith((AT_PLACE, EVERYONE)) for group in hearing.audience.who)
                if claim := _shown(stage, sighting, {**share, "public": hearing.members is None}):
                    give_evidence(stage, _living(stage, holders), claim, "witnessed", event.seq, together=together)
            if stage.rules.scenario.predicates[sighting.predicate].deed and (
                deed := _shown(stage, sighting, record_of(event))
            ):
                doers = (
                    who for who in _living(stage, [claim_in(deed).subject]) if not Insides(stage.state).saw(who, deed)
                )
                give_evidence(stage, list(doers), deed, "witnessed", event.seq)


def _shown(stage: Stage, sighting: Sighting, event: Value) -> Value:
    scope = stage.scope(event=event)
    terms = [sighting.subject(scope), *([sighting.object(scope)] if sighting.object else ())]
    return stage.rules.vocabulary.functions[sighting.predicate](scope, *terms)


def retract(stage: Stage, who: str, claim: str) -> None:
    """At once, along the true lineage."""
    if "retract" in policy_of(stage).messages:
        withdraw(stage, who, claim, stage.state.testimony.record.at_stake(who, claim_in(claim)))


def withdraw(stage: Stage, who: str, claim: str, gone: Sequence[Evidence]) -> None:
    if gone:
        stage.emit("retracted", (), actor=who, data={"claim": claim, "evidence": [evidence.id for evidence in gone]})
        judge(stage, dict.fromkeys((evidence.holder, notion(evidence.claim)) for evidence in gone))


def reconsider(stage: Stage, who: str, teller: str | None = None) -> None:
    """Weigh again what rests on this teller's word, or else all the latest hearsay."""
    stances = list(stage.state.selves.of[who].stances.values())[-100:]
    record = stage.state.testimony.record

    def rests_on_hearsay(stance: Stance) -> bool:
        held = record.held(who, claim_in(stance.claim))
        return any(e.teller and teller in (None, e.teller, e.said_origin) for e in held)

    judge(stage, [(who, stance.claim) for stance in stances if rests_on_hearsay(stance)])


def judge(stage: Stage, matters: Iterable[tuple[str, str]]) -> None:
    """Log each stance that has moved. Those who now stand alike share one event."""
    moved: defaultdict[tuple[Stance, str | None], list[str]] = defaultdict(list)
    found_out, forgotten = [], []
    for who, claim in list(matters):
        belief, before = belief_of(stage, who, claim), stage.state.selves.of[who].stances.get(claim)
        # A rule that has been taken back, or has faded, must not live on through its cases.
        if belief.conditions and all(e.claim != belief.claim for e in (*belief.support, *belief.counter)):
            forgotten += [(who, claim)] if before else []
            continue
        known = _known(stage, who, claim)
        stance = _stance(stage, claim, belief, before, known)
        if stance != before:
            overturned = before and before.standing == "adopted" and stance.standing in ("rejected", "disputed")
            moved[stance, who if overturned else None].append(who)
        found_out += [(who, lie) for lie in _lies_in(stage, belief, known)]
    if forgotten:
        stage.emit("forgot", (), data={"stances": forgotten})
    for (stance, shaken), holders in moved.items():
        audience = Audience(tuple(holders), ("actor", "claim", "standing") if shaken else None)
        stage.emit("judged", [audience], actor=shaken, data=stance._asdict())
    for who, lie in found_out:
        _catch(stage, who, lie)


def _living(stage: Stage, people: Iterable[str]) -> list[str]:
    return [who for who in people if stage.world.get(who, "alive")]


def _touched(stage: Stage, who: str, claim: str) -> list[str]:
    """The claims held that this one bears on, itself last."""
    held = stage.state.testimony.record.held(who, claim_in(claim))
    rivals = dict.fromkeys(e.claim for e in held if e.claim != held[-1].claim)
    return [*(notion(c) for c in rivals if held[-1].bearing(c, stage.rules.inner.single_valued)), affirmed(claim)]


def _is_lasting(stage: Stage, claim: Claim) -> bool:
    predicate = stage.rules.scenario.predicates.get(claim.predicate)
    return bool(predicate and predicate.lasting)


def _known(stage: Stage, who: str, claim: str) -> bool | None:
    """What was once so of a passing matter, such as where someone is, settles nothing."""
    is_lasting = _is_lasting(stage, claim_in(claim))
    return stage.rules.inner.introspection.knows(stage.picture_scope(who), claim) if is_lasting else None


def _stance(stage: Stage, claim: str, belief: Belief, before: Stance | None, known: bool | None) -> Stance:
    policy = policy_of(stage)
    if known is not None:
        seen = any(e.source == "witnessed" for e in (belief.support if known else belief.counter))
        confidence = MOST_CONFIDENT if known else round(1 - MOST_CONFIDENT, 3)
        return Stance(
            claim, confidence, "adopted" if known else "rejected", "witnessed" if seen else "given", None, None
        )
    reasons = (belief.support if belief.confidence >= 0.5 else belief.counter) or (*belief.support, *belief.counter)
    head = (claim, round(belief.confidence, 3), _standing(stage, claim, belief))
    if not reasons:
        return Stance(*head, *(before[3:] if before else ("told", None, None)))
    best = max(reasons, key=lambda evidence: (policy.weights[evidence.source], evidence.said_origin is not None))
    if best.source == "given" and best.voice != best.holder:  # a planted memory passes for one of being told
        return Stance(*head, "told", best.voice, best.voice)
    return Stance(*head, best.source, best.teller, best.voice if best.teller else None)


def _standing(stage: Stage, claim: str, belief: Belief) -> Standing:
    """Common knowledge settles what one has no view on, and a dispute in the group shakes one's own."""
    own, matter = policy_of(stage).standing(belief), stage.state.commons.held.matters.get(claim)
    if matter is None or matter.footing == "proposed":
        return own
    if matter.footing == "adopted":
        return "adopted" if own == "unproven" and belief.first_hand >= policy_of(stage).meta.first_hand else own
    return "disputed" if own == "adopted" else own


def _lies_in(stage: Stage, belief: Belief, truth: bool | None) -> list[Evidence]:
    """What tellers gave as their own word, where the holder knows or saw otherwise."""
    if not _is_lasting(stage, belief.claim):
        return []
    if truth is None:
        seen, refuted = (any(e.source in FIRST_HAND for e in side) for side in (belief.support, belief.counter))
        truth = None if seen == refuted else seen
    false = () if truth is None else belief.counter if truth else belief.support
    lies = [e for e in false if e.source in ("told", "overheard") and e.said_origin == e.teller]
    if not (truth and stage.rules.scenario.predicates[belief.claim.predicate].seen):
        return lies
    # A happening may have been denied truthfully before it happened.
    witnessed = min((e.id for e in belief.support if e.source in FIRST_HAND), default=inf)
    return [e for e in lies if e.id > witnessed or int(e.event or 0) >= stage.events[0][0].seq]


def _catch(stage: Stage, who: str, lie: Evidence) -> None:
    data: dict[str, Value] = {"liar": lie.teller, "claim": notion(lie.claim, lie.supports)}
    is_person = stage.world.get(data["liar"], "kind") == "person"
    if is_person and data["claim"] not in stage.state.selves.of[who].caught.get(data["liar"], ()):
        audience = Audience((who,), ("actor", *data))
        stage.emit("caught_lying", [audience], actor=who, data={**data, "evidence": lie.id})
