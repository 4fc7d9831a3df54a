"""Speaks a line. Its words are remembered as a quotation, and only its claims reach anyone's beliefs."""

from collections.abc import Mapping, Sequence

from rashomon.core.events import Audience, Value
from rashomon.core.fold import Hearing
from rashomon.core.notions import is_notion
from rashomon.core.view import Proposal
from rashomon.core.wording import Wording
from rashomon.rules.inner.believing import give_evidence, is_a_lie, reasons_for
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Speech, Verb
from rashomon.rules.talk.closing import close
from rashomon.rules.talk.earshot import earshot, is_leaving
from rashomon.rules.talk.lines import stock_line

_CONTENT = {"claims", "origin", "question", "stance", "goal"}
"""Whoever misses the words misses these too."""


def absent_listener(stage: Stage, verb: Verb, who: str, targets: Mapping[str, str]) -> str | None:
    """A verb with an audience of its own, such as a letter, can reach people anywhere."""
    if not verb.speech or verb.spec.audience is not None or verb.spec.to is None:
        return None
    picture, get = stage.picture_scope(who), stage.world.get
    picture.names.update(targets)
    listeners = stage.entities(verb.speech.to(picture), verb.spec.to, "person")
    here = (
        p for p in listeners if get(p, "place") == get(who, "place") and get(p, "alive") and not is_leaving(stage, p)
    )
    return next(iter(sorted({*listeners} - {*here})), None)


def speak(
    stage: Stage, verb: Verb, who: str, targets: Mapping[str, str], proposal: Proposal, picture: Scope, wording: Wording
) -> None:
    assert verb.speech
    data = {
        "act": str(verb.spec.passes_for or verb.id),
        **_content(stage, verb, verb.speech, proposal, picture, wording),
        **targets,
    }
    texts = {"text": proposal.words or stock_line(verb.speech, picture, wording), "gesture": proposal.gesture}
    fields = stage.fields("said", data, *texts)
    lies = [claim for claim in data.get("claims", ()) if is_a_lie(stage.rules, picture, claim)]
    unseen = {"lies": lies, "screened": proposal.screened}
    if verb.spec.audience is None:
        listeners, overhearers, onlookers = earshot(stage, who, verb.spec.volume, data["to"])
        plain_whisper = verb.spec.volume == "whisper" and not _CONTENT & data.keys()
        sight = ("actor", "to", "gesture", *(("act", *targets) if plain_whisper else ()))
        # The second audience is kept even when it is empty, since it tells who is in the conversation.
        audiences = [Audience(listeners or (who,), fields), Audience(overhearers, fields), Audience(onlookers, sight)]
        unseen |= _place_in_talk(stage, who)
    else:
        hushed = _CONTENT | {name for name, target in targets.items() if is_notion(target)}
        audiences = [
            audience._replace(fields=tuple(f for f in shown if "text" in shown or f not in hushed))
            for audience in stage.audiences(verb.audience, stage.scope(me=who, **targets), fields)
            for shown in [audience.fields or ()]
        ]
    stage.emit(
        "said",
        [Audience((who,), (*fields, "lies")), *audiences],
        actor=who,
        data={**data, **{name: value for name, value in unseen.items() if value}},
        texts={field: text for field, text in texts.items() if text},
        salience=verb.spec.salience,
    )
    stage.cause = stage.state.seq
    _pass_on(stage, who, data, lies, stage.events[-1][1][1:], by_chance=verb.spec.audience is None)


def _content(
    stage: Stage, verb: Verb, speech: Speech, proposal: Proposal, picture: Scope, wording: Wording
) -> dict[str, Value]:
    spec, asked = verb.spec, proposal.question or ""
    claims = [*stage.notions(speech.asserts(picture), spec.asserts), *filter(wording.is_claim, proposal.claims)]
    is_topic = stage.world.get(asked, "kind") or asked in stage.rules.scenario.predicates or wording.is_claim(asked)
    content = {
        "volume": spec.volume != "talk" and spec.volume,
        "claims": list(dict.fromkeys(claims)),
        "origin": claims and _origin(stage, verb, speech, proposal, picture),
        "question": asked if is_topic else speech.asks(picture),
        "stance": spec.stance,
        "goal": next(iter(stage.notions(speech.goal(picture), spec.goal, "goals")), None),
    }
    to = stage.entities(speech.to(picture), spec.to, "person")
    return {"to": to, **{name: value for name, value in content.items() if value}}


def _origin(stage: Stage, verb: Verb, speech: Speech, proposal: Proposal, picture: Scope) -> Value:
    """A verb that says nothing of sources gives the speaker's own word."""
    if verb.spec.asserts is not None:
        return picture.names["me"] if verb.spec.cites is None else speech.cites(picture)
    return proposal.origin if stage.world.get(proposal.origin or "", "kind") else None


def _place_in_talk(stage: Stage, who: str) -> dict[str, Value]:
    """Each speaks once a round. A line past the last round begins a new conversation."""
    key = "/".join(filter(None, (stage.world.get(who, "place"), stage.world.get(who, "corner"))))
    talk = stage.state.talks.open.get(key)
    round_ = talk.round + (who in talk.spoken) if talk else 1
    if talk and round_ > stage.rules.scenario.conversation.rounds:
        close(stage, talk)
        round_ = 1
    return {"talk": key, "round": round_}


def _pass_on(
    stage: Stage, who: str, data: Mapping[str, Value], lies: list[str], hearings: Sequence[Hearing], *, by_chance: bool
) -> None:
    """With `by_chance`, all but the first audience only overhear."""
    line, reached = stage.cause, {who}
    for position, hearing in enumerate(hearings if "claims" in data else ()):
        holders = [p for p in stage.witnesses([hearing]) if p not in reached and stage.world.get(p, "alive")]
        reached.update(holders)
        for claim in data["claims"] if "claims" in (hearing.audience.fields or ()) else ():
            give_evidence(
                *(stage, holders, claim, "overheard" if by_chance and position else "told", line),
                teller=who,
                together=by_chance and not position,
                origin=data.get("origin"),
                grounds=() if claim in lies else reasons_for(stage, who, claim),
            )
