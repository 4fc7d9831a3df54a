"""Moves relationships and needs, and shows on the outside what others can see of them."""

from rashomon.core.events import Audience, Value
from rashomon.core.inner import Bond
from rashomon.rules.inner.believing import give_evidence, reconsider
from rashomon.rules.inner.traits import body, within_bounds
from rashomon.rules.language.scope import as_list
from rashomon.rules.play.perception import set_fact
from rashomon.rules.play.stage import Stage
from rashomon.rules.schema import Person


def level_of(stage: Stage, who: str, feeling: str, toward: str | None) -> float:
    inner = stage.state.selves.of[who]
    if toward:
        return float(getattr(inner.bond(toward), feeling))
    return body(stage.rules.inner.introspection.needs, inner, stage.state.now)[feeling]


def feel(stage: Stage, who: str, feeling: str, toward: str | None, level: float, **reasons: Value) -> None:
    """Toward someone it is a relationship, and is remembered. Otherwise it is a need of the body."""
    before, level = level_of(stage, who, feeling, toward), within_bounds(level)
    if who == toward or (level == before and not reasons.get("claim")):
        return
    data: dict[str, Value] = {"feeling": feeling, "by": round(level - before, 3), "value": level}
    if toward:
        rises = level > before or level == 1
        data |= {"toward": toward, "kind": f"{feeling}_{'up' if rises else 'down'}"}
        data |= {name: reason for name, reason in reasons.items() if reason}
    audience = Audience((who,), ("actor", *data) if toward else None)
    stage.emit("felt", [audience], actor=who, data={**data, "cause": stage.cause})
    if toward and feeling == "trust":
        reconsider(stage, who, toward)


def settle_in(stage: Stage, who: str, before: Person | None = None) -> None:
    """Give a character its starting relationships and beliefs, or what an edit has added to those it had `before`."""
    inner, person, own = stage.rules.inner, stage.rules.scenario.people[who], stage.state.selves.of[who]
    for other, tie in person.relationships.items():
        old = Bond(**(before.relationships[other].levels() if before and other in before.relationships else {}))
        for feeling, level in Bond(**tie.levels())._asdict().items():
            if other not in own.bonds or level != getattr(old, feeling) == getattr(own.bond(other), feeling):
                data = {"feeling": feeling, "toward": str(other), "value": level}
                stage.emit("felt", [Audience((who,), None)], actor=who, data=data)
    if not before or (before.knows, before.hides) != (person.knows, person.hides):
        scope = stage.picture_scope(who)
        given = (claims[who] for claims in (inner.starting_beliefs, inner.introspection.hidden) if who in claims)
        for claim in dict.fromkeys(claim for claims in given for claim in stage.notions(claims(scope), claims.source)):
            if not scope.insides.saw(who, claim):
                give_evidence(stage, [who], claim, "given", None)


def show(stage: Stage, who: str) -> None:
    scope = stage.picture_scope(who)
    for fact, value in [(fact, follows(scope)) for fact, follows in stage.rules.inner.shows.items()]:
        set_fact(stage, who, fact, value if as_list(value) else None)
