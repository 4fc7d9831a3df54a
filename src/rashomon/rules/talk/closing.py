"""Ends a conversation as agreed, broken off or shelved, by what was said in it."""

from rashomon.core.events import Audience
from rashomon.core.talks import TALK, Talk
from rashomon.rules.inner.planning import take_on
from rashomon.rules.play.stage import Stage
from rashomon.rules.talk.conclusions import take_away


def agreements(talk: Talk) -> dict[str, list[str]]:
    """Each goal that was proposed and accepted, with the proposer and all who said yes."""
    proposers = {
        line["goal"]: line["actor"] for line in talk.lines if line.get("stance") == "propose" and "goal" in line
    }
    answers = {
        (line["goal"], line["actor"]): line.get("stance") for line in talk.lines if line.get("goal") in proposers
    }
    parties: dict[str, list[str]] = {}
    for (goal, who), stance in answers.items():
        if stance == "agree":
            parties.setdefault(goal, [proposers[goal]]).append(who)
    return parties


def close(stage: Stage, talk: Talk) -> None:
    stances, members = {line.get("stance") for line in talk.lines}, list(talk.members)
    parties = {} if "break" in stances else agreements(talk)
    refused = "refuse" in stances and "shelve" not in stances
    outcome = "agreed" if parties else "broken_off" if refused or "break" in stances else "shelved"
    take_away(stage, members, outcome, {who: goal for goal, party in parties.items() for who in party})
    goal = next(reversed(parties), None)
    shown = {"outcome": outcome, "goal": goal, "party": parties[goal] if goal else []}
    speakers = list(dict.fromkeys(line["actor"] for line in talk.lines))
    stage.emit(
        "talk_closed",
        [Audience(tuple(members), None if outcome == "shelved" else tuple(shown))],
        place=talk.place,
        data={**shown, "talk": talk.key, "rounds": talk.round, "speakers": speakers, "members": members},
        timers=[(TALK + talk.key, None)],
    )
    stage.cause = stage.state.seq
    for goal, party in parties.items():
        for who in dict.fromkeys(party):
            take_on(stage, who, goal, "agreed")
