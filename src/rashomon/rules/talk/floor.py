"""Chooses who speaks next. It reads only what was said aloud, so that the order gives nothing away."""

from rashomon.core.agenda import PERSON
from rashomon.core.events import Value
from rashomon.core.notions import concerns, is_notion
from rashomon.core.talks import TALK, Talk
from rashomon.rules.play import turns
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Phase
from rashomon.rules.talk.closing import close
from rashomon.rules.talk.conclusions import PROPOSING, outcome_of
from rashomon.rules.talk.earshot import is_attentive

PATIENCE = 2
"""After this many have let the floor pass, all the rest are asked at once."""


def conduct(stage: Stage, phase: Phase, talk: Talk) -> None:
    manners, agenda = stage.rules.scenario.conversation, stage.state.agenda
    last_round, spoken = talk.round >= manners.rounds, talk.spoken
    unheard = [
        who
        for who, since in talk.members.items()
        if since is not None and not (last_round and who in spoken) and is_attentive(stage, who)
    ]
    ranked = sorted(unheard, key=lambda who: _claim_to_the_floor(stage, talk, who), reverse=True)
    deciding = {w: e for w in talk.members if (e := agenda.get(PERSON + w)) and e.timer.kind == "decide"}
    # One who was asked for another reason just as the last line fell may yet answer it.
    answering = talk.lines[-1]["time"] + phase.spec.think if not ranked else -1
    awaited = [e.due for w, e in deciding.items() if e.timer.data.get("floor") or w in ranked[:1] or e.due <= answering]
    if awaited:
        look_again(stage, talk.key, max(awaited) - stage.state.now)
    elif not ranked or _is_settled(talk):
        _disperse(stage, phase, talk)
    else:
        latest = stage.state.now + 2 * manners.think - manners.react_within
        lull = talk.passes >= PATIENCE
        for who in ranked:
            is_due = who == ranked[0] or lull or (talk.members[who] or 0) <= latest
            if is_due and who not in deciding:
                turns.ask(stage, phase, who, floor=True)
        look_again(stage, talk.key, manners.think)


def look_again(stage: Stage, key: str, wait: int) -> None:
    stage.schedule(stage.timer(TALK + key, wait, "talk", talk=key))


def _claim_to_the_floor(stage: Stage, talk: Talk, who: str) -> tuple[Value, ...]:
    since = talk.members[who] or 0
    unanswered = [line for line in talk.lines if line["time"] >= since and line["actor"] != who]
    aloud = [line for line in unanswered if line.get("volume") != "whisper"]
    matters = [matter for line in aloud for matter in (*line.get("claims", ()), line.get("question"))]
    at_stake = any(matter == who or (is_notion(matter) and concerns(matter, who)) for matter in matters)
    turns_taken = sum(line["actor"] == who for line in talk.lines)
    eagerness = stage.rules.inner.introspection.temperament(who)["extraversion"]
    addressed = max((1 + (line in aloud and "question" in line) for line in unanswered if who in line["to"]), default=0)
    return addressed, at_stake, who in _yet_to_answer(talk), -turns_taken, eagerness


def _yet_to_answer(talk: Talk) -> list[str]:
    """Those who have still to say yes or no to the latest proposal."""
    answered = set()
    for line in reversed(talk.lines):
        if line.get("stance"):
            answered.add(line["actor"])
        if line.get("stance") in PROPOSING:
            return [who for who in line["to"] or talk.members if who not in answered]
    return []


def _is_settled(talk: Talk) -> bool:
    if any(line.get("stance") in ("break", "shelve") for line in talk.lines):
        return True
    to_all = {
        line["goal"] for line in talk.lines if line.get("stance") in PROPOSING and not line["to"] and "goal" in line
    }
    still_to_ask = [who for who in _yet_to_answer(talk) if talk.members.get(who) is not None]
    return bool(to_all & outcome_of(talk.lines).parties.keys()) and not still_to_ask


def _disperse(stage: Stage, phase: Phase, talk: Talk) -> None:
    """Whoever spoke, or has had no chance to, turns to the next thing. Those who let it pass go on as they were."""
    speakers, parties = {line["actor"] for line in talk.lines}, outcome_of(talk.lines).parties.values()
    involved = [who for who, since in talk.members.items() if since is not None or who in speakers]
    close(stage, talk)
    for who in involved:
        doing = stage.state.agenda.get(PERSON + who)
        sets_off = any(who in party for party in parties)
        if doing and (doing.timer.kind == "wake" or (sets_off and doing.timer.kind != "decide")):
            turns.ask(stage, phase, who)
