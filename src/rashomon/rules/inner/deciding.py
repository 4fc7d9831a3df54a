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
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Phase

MOST_GROUNDS = 8


def log_decision(stage: Stage, phase: Phase, who: str, proposal: Proposal, wording: Wording) -> None:
    if proposal.insight:
        reflecting.take_to_heart(stage, who, proposal.insight)
    if proposal.then:
        planning.set_own(stage, phase, who, proposal.then, proposal.aim)
    inner, act = stage.state.selves.of[who], [proposal.verb, *proposal.targets]
    served = (item for item in inner.plan if (item.key == AIM if proposal.then else item.next == act))
    item = max(served, key=lambda item: item.key == inner.pursuing, default=None)
    grounds = _grounds(stage, phase, who, proposal)
    data: dict[str, Value] = {"verb": proposal.verb, "targets": act[1:], "grounds": grounds}
    if item:
        data |= {"goal": item.key, "progress": [item.done, item.steps]}
    if not proposal.thought:
        data["plain"] = True
    thought = proposal.thought or _plain_thought(inner, proposal, item, grounds, wording)
    stage.emit("decided", (), actor=who, data=data, texts={"thought": thought})


def _grounds(stage: Stage, phase: Phase, who: str, proposal: Proposal) -> list[str]:
    """What the act's appeal reads, and whatever else the character holds about its targets."""
    inner, verb = stage.state.selves.of[who], phase.verbs.get(proposal.verb)
    if verb is None or not (inner.stances or inner.bonds or inner.hunches):
        return []
    scope = replace(stage.picture_scope(who), grounds={})
    scope.names.update(zip((target.name for target in verb.targets), proposal.targets, strict=False))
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


def _plain_thought(inner: Inner, proposal: Proposal, item: Item | None, grounds: list[str], words: Wording) -> str:
    """For a mind that gave no thought: what it had in mind, and what it chose."""
    insights = {insight.key for insight in inner.insights}
    weighty = [key for key in grounds if key in insights or key in inner.stances]
    reasons = [words.name(inner.stances[key].leaning if key in inner.stances else key) for key in weighty[:1]]
    if item and item.goal:
        reasons.append(words.phrase("thought_goal", goal=words.name(item.goal)))
    choice = words.phrase("thought_choice", act=words.act(proposal.verb, proposal.targets))
    return words.sentences(*map(words.sentence, [*reasons, choice]))
