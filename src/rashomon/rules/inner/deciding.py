"""Logs each decision with its private thought, its grounds and the progress that it makes."""

from dataclasses import replace
from itertools import islice

from rashomon.core.events import Value
from rashomon.core.inner import AIM, Inner, Item
from rashomon.core.notions import affirmed, claim_in, concerns, is_notion
from rashomon.core.view import Proposal
from rashomon.core.wording import Wording
from rashomon.rules.inner import planning, reflecting
from rashomon.rules.inner.introspection import IN_MIND
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Phase, Verb

MOST_GROUNDS = 8


def log_decision(stage: Stage, phase: Phase, who: str, proposal: Proposal, wording: Wording) -> None:
    if proposal.insight:
        reflecting.take_to_heart(stage, who, proposal.insight)
    if proposal.then:
        planning.set_own(stage, phase, who, proposal.then, proposal.aim)
    inner, act = stage.state.selves.of[who], [proposal.verb, *proposal.targets]
    served = (item for item in inner.plan if (item.key == AIM if proposal.then else item.next == act))
    item = max(served, key=lambda item: item.key == inner.pursuing, default=None)
    scope = replace(stage.picture_scope(who), grounds={})
    if verb := phase.verbs.get(proposal.verb):
        scope.names.update(zip((target.name for target in verb.targets), proposal.targets, strict=False))
    grounds = _grounds(stage, verb, scope, proposal) if verb else []
    data: dict[str, Value] = {"verb": proposal.verb, "targets": act[1:], "grounds": grounds}
    if item:
        data |= {"goal": item.key, "progress": [item.done, item.steps]}
    if not proposal.thought:
        data["plain"] = True
    thought = proposal.thought or _plain_thought(
        proposal, item, _motive(verb, scope, wording) or _ground_in_words(inner, grounds, wording), wording
    )
    stage.emit("decided", (), actor=who, data=data, texts={"thought": thought})


def _grounds(stage: Stage, verb: Verb, scope: Scope, proposal: Proposal) -> list[str]:
    """What the act's appeal reads, and whatever else the character holds about its targets."""
    inner = stage.state.selves.of[scope.names["me"]]
    if not (inner.stances or inner.bonds or inner.hunches):
        return []
    verb.appeal(scope)
    matters = [affirmed(target) if is_notion(target) else target for target in proposal.targets]
    rules = stage.rules.scenario.insights
    personal = (i.key for i in inner.insights if getattr(rules.get(claim_in(i.key).predicate), "personal", False))
    held = [*personal, *islice(reversed(inner.stances), IN_MIND)]
    near = [
        *(matter for matter in matters if matter in inner.bonds or matter in inner.stances),
        *(key for key in held if any(concerns(key, matter) for matter in matters)),
    ]
    return list(dict.fromkeys([*(scope.grounds or ()), *near]))[:MOST_GROUNDS]


def _motive(verb: Verb | None, scope: Scope, words: Wording) -> str | None:
    fitting = (lines.one(words.lang) for lines, holds in (verb.thinks if verb else ()) if holds(scope))
    return next(filter(None, (words.fill(template, scope.names, {}) for template in fitting)), None)


def _ground_in_words(inner: Inner, grounds: list[str], words: Wording) -> str | None:
    held = {insight.key: insight.key for insight in inner.insights}
    held |= {key: inner.stances[key].leaning for key in grounds if key in inner.stances}
    return next((words.name(held[key]) for key in grounds if key in held), None)


def _plain_thought(proposal: Proposal, item: Item | None, reason: str | None, words: Wording) -> str:
    """For a mind that gave no thought: what the character had in mind, and what it chose."""
    purpose = words.phrase("thought_goal", goal=words.name(item.goal)) if item and item.goal else None
    choice = words.phrase("thought_choice", act=words.act(proposal.verb, proposal.targets))
    return words.sentences(*(words.sentence(part) for part in (reason, purpose, choice) if part))
