"""Draws insights from a character's memories, each citing those that it rests on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import log2
from operator import itemgetter

from rashomon.beliefs import Claim
from rashomon.core import notions
from rashomon.core.events import Audience, Percept, triggers_of
from rashomon.core.inner import Insight
from rashomon.core.notions import claim_in, is_notion
from rashomon.core.view import Reflection
from rashomon.rules.inner.believing import reconsider
from rashomon.rules.language.scope import Scope, as_list
from rashomon.rules.play.stage import Stage

MOST_HUNCHES = 24
MOST_CITED = 5
REPETITION = 1.2


def reflect_if_due(stage: Stage, who: str) -> None:
    if stage.state.now - stage.state.selves.of[who].reflected[0] >= stage.rules.scenario.reflection.every:
        reflect(stage, who)


def reflect(stage: Stage, who: str) -> None:
    """Looks only at what is new since last time. What came before counts through the hunches that it left."""
    if not stage.rules.reflects:
        return
    inner, percepts = stage.state.selves.of[who], stage.state.memories.stream(who).percepts
    reconsider(stage, who)
    start, scope = inner.reflected[1], stage.picture_scope(who)
    hunches = {hunch.key: hunch for hunch in reversed(inner.hunches)}
    for number, percept in enumerate(percepts[start:], start + 1):
        for key, least in _lessons(stage, scope, percept):
            _, cites, times, _ = hunches.pop(key, Insight(key, (), 0, False))
            hunches[key] = Insight(key, [*cites, number][-MOST_CITED:], times + 1, times + 1 >= least)
    still = [hunch for hunch in reversed(hunches.values()) if _holds(stage, scope, hunch)]
    _keep(stage, who, still, len(percepts))


def take_to_heart(stage: Stage, who: str, own: Reflection) -> None:
    """A mind's own insight keeps only the citations that exist and concern its subject, and falls without any."""
    inner, percepts = stage.state.selves.of[who], stage.state.memories.stream(who).percepts
    claim = claim_in(own.key) if is_notion(own.key) else Claim("", "")
    rule = stage.rules.inner.insights.get(claim.predicate)
    if not (stage.rules.reflects and rule and rule.spec.personal) or claim.subject == who:
        return
    cites = sorted({n for n in own.cites if 0 < n <= len(percepts) and percepts[n - 1].mentions(claim.subject)})
    if cites and stage.world.get(claim.subject, "kind") == "person":
        insight = Insight(own.key, cites[-MOST_CITED:], len(cites), True)
        others = [hunch for hunch in inner.hunches if hunch.key != own.key]
        _keep(stage, who, [insight, *others], inner.reflected[1], {own.key: own.words})


def forget(stage: Stage, who: str, key: str) -> None:
    inner = stage.state.selves.of[who]
    _keep(stage, who, [hunch for hunch in inner.hunches if hunch.key != key], inner.reflected[1])


def _lessons(stage: Stage, scope: Scope, percept: Percept) -> Iterator[tuple[str, int]]:
    for trigger in triggers_of(percept):
        for rule in stage.rules.inner.lessons_in.get(trigger, ()):
            scope.names["event"] = percept.record()
            for about in as_list(rule.about(scope)) if rule.about else [None]:
                scope.names["about"] = about
                if (about or not rule.about) and rule.condition(scope):
                    yield notions.about(rule.id, about), rule.spec.least


def _holds(stage: Stage, scope: Scope, hunch: Insight) -> bool:
    claim = claim_in(hunch.key)
    scope.names["about"] = claim.subject
    return bool((rule := stage.rules.inner.insights.get(claim.predicate)) and rule.holds(scope))


def _keep(
    stage: Stage, who: str, hunches: Iterable[Insight], memories: int, worded: Mapping[str, str] | None = None
) -> None:
    """`hunches` has the newest first, which is how ties fall."""
    inner, rules, worded = stage.state.selves.of[who], stage.rules.scenario.insights, worded or {}
    before = {insight.key: list(insight.cites) for insight in inner.insights}

    def strength(hunch: Insight) -> float:
        rule = rules.get(claim_in(hunch.key).predicate)
        return (rule.weight if rule else 0) + min(1, log2(hunch.times) / 2)

    # Each further insight of one kind counts for less, or five deaths would crowd out all else.
    kinds: Counter[str] = Counter()
    worth = {}
    for hunch in sorted(hunches, key=strength, reverse=True):
        kind = claim_in(hunch.key).predicate
        worth[hunch.key] = (hunch.key in worded, strength(hunch) - REPETITION * kinds[kind]), hunch
        kinds[kind] += hunch.ripe
    ranked = [hunch for _, hunch in sorted(worth.values(), key=itemgetter(0), reverse=True)][:MOST_HUNCHES]
    stage.emit("reflected", (), actor=who, data={"hunches": ranked, "memories": memories})
    for key, cites, times, _ in inner.insights:
        if key not in before or key in worded or (before[key] != list(cites) and times <= MOST_CITED):
            data, texts = {"insight": key, "cites": list(cites)}, {"text": worded[key]} if worded.get(key) else {}
            stage.emit("insight", [Audience((who,), ("actor", "text", *data))], actor=who, data=data, texts=texts)
