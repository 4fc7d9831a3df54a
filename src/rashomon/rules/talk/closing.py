"""Ends a conversation as agreed, broken off or shelved, by what was said in it."""

from rashomon.core.events import Audience
from rashomon.core.talks import TALK, Talk
from rashomon.rules.inner.planning import take_on
from rashomon.rules.play.stage import Stage
from rashomon.rules.talk.conclusions import heard_by, outcome_of, take_away


def close(stage: Stage, talk: Talk) -> None:
    """Each member perceives the outcome of the lines that it heard, and no more."""
    members, whole = list(talk.members), outcome_of(talk.lines)
    speakers = list(dict.fromkeys(line["actor"] for line in talk.lines))
    informed = [who for who in members if whole.kind != "shelved" and outcome_of(heard_by(stage, who)) == whole]
    take_away(stage, members)
    goal = next(reversed(whole.parties), None)
    shown = {"outcome": whole.kind, "goal": goal, "party": whole.parties[goal] if goal else []}
    stage.emit(
        "talk_closed",
        [Audience(tuple(informed), tuple(shown)), Audience(tuple(members), None)],
        place=talk.place,
        data={**shown, "talk": talk.key, "rounds": talk.round, "speakers": speakers, "members": members},
        timers=[(TALK + talk.key, None)],
    )
    stage.cause = stage.state.seq
    for goal, party in whole.parties.items():
        for who in dict.fromkeys(party):
            take_on(stage, who, goal, "agreed")
