"""Knowledge: what the engine has confirmed to a character. Only rules grant it."""

from rashomon.core.events import Audience
from rashomon.rules.inner import believing
from rashomon.rules.play.stage import Stage


def learn(stage: Stage, who: str, clue: str) -> None:
    """With whatever can now be deduced."""
    knowledge, rules = stage.state.loops.lives.of[who].knowledge, stage.rules
    if clue in knowledge:
        return
    spec = rules.scenario.clues[clue]
    data = {"kind": clue, "meta": spec.meta, "profile": spec.profile, "cause": stage.cause}
    stage.emit("clue", [Audience((who,), ("actor", "kind"))], actor=who, data=data)
    cause = stage.cause = stage.state.seq
    for claim in rules.inner.introspection.proved_by(stage.scope(me=who), clue):
        believing.give_evidence(stage, [who], claim, "witnessed", cause)
    hints = rules.loops.suggestions[clue]
    for claim in stage.notions(hints(stage.scope(me=who)), hints.source):
        if rules.inner.introspection.knows(stage.picture_scope(who), claim) is None:
            # With the clue as its teller, each counts apart.
            believing.give_evidence(stage, [who], claim, "inferred", cause, teller=clue)
    rules.loops.clues[clue].do(stage, stage.scope(me=who))
    for other, rule in rules.loops.clues.items():
        if other not in knowledge and rule.when(stage.picture_scope(who)):
            learn(stage, who, other)
    open_chapter(stage, who)


def open_chapter(stage: Stage, who: str) -> None:
    """A character is in the last chapter whose condition its knowledge meets."""
    lives = stage.state.loops.lives
    reached = [name for name, when in stage.rules.loops.chapters.items() if when(stage.picture_scope(who))]
    if who in lives.loopers and reached and reached[-1] != lives.of[who].chapter:
        stage.emit("chapter", [Audience((who,), ("kind",))], actor=who, data={"kind": reached[-1]})
