"""What each person takes away from a conversation, from the lines that they heard."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from rashomon.core.events import Audience, Value
from rashomon.rules.language.scope import Insides
from rashomon.rules.play.stage import Stage

Lines = Sequence[Mapping[str, Value]]
PROPOSING = ("propose", "assign")


class Outcome(NamedTuple):
    kind: Literal["agreed", "broken_off", "shelved"]
    parties: dict[str, list[str]]
    """Each goal that was proposed and accepted, with all who said yes, after the proposer unless it was assigned."""


def outcome_of(lines: Lines) -> Outcome:
    stances = {line.get("stance") for line in lines}
    proposers = {
        line["goal"]: [line["actor"]] if line["stance"] == "propose" else []
        for line in lines
        if line.get("stance") in PROPOSING and "goal" in line
    }
    answers = {(line["goal"], line["actor"]): line.get("stance") for line in lines if line.get("goal") in proposers}
    parties: dict[str, list[str]] = {}
    for (goal, who), stance in answers.items():
        if stance == "agree" and "break" not in stances:
            parties.setdefault(goal, [*proposers[goal]]).append(who)
    is_broken = "break" in stances or ("refuse" in stances and "shelve" not in stances)
    return Outcome("agreed" if parties else "broken_off" if is_broken else "shelved", parties)


def heard_by(stage: Stage, who: str) -> Lines:
    return [percept.data for percept in Insides(stage.state).conversation(who)]


def take_away(stage: Stage, people: Iterable[str]) -> None:
    """Those who conclude alike share one event."""
    alike: defaultdict[tuple[Value, ...], list[str]] = defaultdict(list)
    for who in people:
        lines = heard_by(stage, who)
        speakers = tuple(dict.fromkeys(line["actor"] for line in lines))
        if set(speakers) - {who}:
            kind, parties = outcome_of(lines)
            goal = next((goal for goal, party in reversed(parties.items()) if who in party), None)
            heard = [claim for line in lines if line["actor"] != who for claim in line.get("claims", ())]
            alike[kind, speakers, goal, *_weightiest(stage, who, heard)].append(who)
    for (kind, speakers, goal, claim, doubt), concluders in alike.items():
        data = {"outcome": kind, "speakers": list(speakers), "goal": goal, "claim": claim, "doubt": doubt}
        stage.emit("concluded", [Audience(tuple(concluders), tuple(data))], data=data)


def _weightiest(stage: Stage, who: str, heard: list[str]) -> tuple[str | None, str | None]:
    """The claim that matters most among those believed, and among those not."""
    if not heard:
        return None, None
    scope, functions = stage.picture_scope(who), stage.rules.vocabulary.functions
    ranked = sorted(dict.fromkeys(heard), key=lambda claim: functions["importance"](scope, claim))
    last = {bool(functions["believes"](scope, claim)): claim for claim in ranked}
    return last.get(True), last.get(False)
