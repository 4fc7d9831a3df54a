"""The rules choose what someone replies, and grant what follows from it. A mind only finds the words."""

from collections.abc import Mapping

from rashomon.core.agenda import PERSON
from rashomon.core.events import AT_PLACE, Audience, Value
from rashomon.core.inner import Bond
from rashomon.core.view import REPLY, Proposal
from rashomon.core.wording import Wording
from rashomon.rules.loops.rules import Reply
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Rulebook

THINKS = 1000


def is_unlocked(reply: Reply, bond: Bond) -> bool:
    """`bond` is the speaker's, toward whoever asks."""
    return all(getattr(bond, feeling) >= level for feeling, level in reply.spec.needs.levels().items())


def cue(stage: Stage, speaker: str, asker: str, topic: str | None) -> None:
    """The first reply on the topic that applies, or else the first that has no topic."""
    replies, bond = stage.rules.loops.replies.get(speaker, ()), stage.state.selves.of[speaker].bond(asker)
    scope = stage.scope(me=asker, speaker=speaker, topic=topic)
    on_topic = [number for number, reply in enumerate(replies) if topic in reply.spec.about]
    for number in (*on_topic, *(number for number, reply in enumerate(replies) if not reply.spec.about)):
        if is_unlocked(replies[number], bond) and replies[number].condition(scope):
            script = {"reply": number, "to": asker, "topic": topic}
            timer = stage.timer(PERSON + speaker, THINKS, "decide", tries=0, script=script)
            stage.emit("asked", (), actor=speaker, timers=[timer])
            return


def scripted(rules: Rulebook, speaker: str, script: Mapping[str, Value]) -> Reply | None:
    """None where an edit of the scenario has taken the reply away."""
    replies = rules.loops.replies.get(speaker, ())
    return replies[script["reply"]] if script["reply"] < len(replies) else None


def perform(stage: Stage, speaker: str, script: Mapping[str, Value], proposal: Proposal | None, words: Wording) -> None:
    """Whatever the words are, what follows is that of the reply."""
    if (reply := scripted(stage.rules, speaker, script)) is None:
        return
    data = {
        "act": REPLY,
        "to": [script["to"]],
        **({"screened": proposal.screened} if proposal and proposal.screened else {}),
    }
    texts = {"text": (proposal and proposal.words) or reply.spec.says.one(words.lang)}
    hearers = Audience((script["to"], AT_PLACE + stage.world.get(speaker, "place")), ("actor", "act", "to", "text"))
    stage.emit("said", [hearers], actor=speaker, data=data, texts=texts)
    stage.cause = stage.state.seq
    reply.do(stage, stage.scope(me=script["to"], speaker=speaker, topic=script["topic"]))
