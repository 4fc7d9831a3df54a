"""Draws up the player's sheet from the player's own View and past."""

from collections.abc import Iterable, Iterator

from rashomon.core.errors import BadInput
from rashomon.core.events import WORLD, Percept
from rashomon.core.loops import POINTS, Life
from rashomon.core.notions import denied, notion
from rashomon.core.view import WAIT, Offer, View
from rashomon.minds import describing
from rashomon.mystery.records import Beat, BeatKind, Clue, Finale, Hunch, PastLoop, Rapport, Sheet, Sight, Suggestion
from rashomon.rules.language.scope import as_list
from rashomon.rules.loops.replies import is_unlocked
from rashomon.rules.loops.schema import Loop
from rashomon.rules.play.stage import picture_scope
from rashomon.runtime.save import Save

PLAYER = "player"
_KINDS: dict[str, BeatKind] = {
    "clue": "clue",
    "judged": "overturned",
    "chapter": "chapter",
    "loop_ending": "loop_end",
    "ended": "ending",
}
_UNTOLD = {"went_back", "insight", "concluded", "felt"}


def loop_of(save: Save) -> Loop:
    if save.scenario.game != "mystery" or save.scenario.loop is None:
        raise BadInput(f"'{save.scenario.name}' is no mystery. Try the train, or 'uses: mystery' with a 'loop'.")
    return save.scenario.loop


def sheet_of(save: Save) -> Sheet:
    loop, view, words, opens_at = loop_of(save), save.view(PLAYER), save.wording, save.rules.opens_at
    lives, stream, picture = save.state.loops.lives, save.state.memories.stream(PLAYER), save.state.pictures.of(PLAYER)
    past, here = lives.of[PLAYER], picture.get(PLAYER, "place")
    chapter, present = loop.chapters.get(past.chapter or ""), [e for e in picture.at(here) if e != PLAYER]
    return Sheet(
        me=PLAYER,
        loop=lives.number,
        profile={part: words.descriptions.get(clue, "") for part, clue in past.profile.items()},
        chapter=Sight(str(past.chapter), words.name(past.chapter), chapter.about.one(save.lang)) if chapter else None,
        clock=view.clock,
        began=opens_at,
        ends=opens_at + loop.lasts,
        points=picture.get(PLAYER, POINTS),
        most_points=loop.action_points,
        place=_sight(save, view, here),
        people=[_sight(save, view, who) for who in present if who in save.scenario.people],
        things=[_sight(save, view, item) for item in present if item in save.scenario.items],
        holding=[_sight(save, view, item) for item in picture.at(PLAYER)],
        beats=list(beats_of(save, stream.percepts[max(stream.returns, default=0) :])),
        turn=f"{lives.number} {view.now}",
        suggestions=[] if save.over else [suggestion(save, offer) for offer in view.offers],
        clues=[
            Clue(clue, words.name(clue), words.descriptions.get(clue, ""), known.meta, known.loop)
            for clue, known in past.knowledge.items()
        ],
        hunches=list(_hunches(save, view)),
        rapport=list(_rapport(save)),
        timeline=[_past_loop(save, life) for life in past.timeline],
        archive=[_past_loop(save, life) for life in past.archive],
        ending=_finale(view),
    )


def beats_of(save: Save, percepts: Iterable[Percept]) -> Iterator[Beat]:
    for time, type_, data, texts, _ in percepts:
        who, clock = data.get("actor"), save.rules.opens_at + time
        if type_ == "said" and "text" in texts:
            yield Beat(clock, "mine" if who == PLAYER else "said", who, texts["text"])
        elif type_ == "arrived" and who == PLAYER:
            if "kind" not in data:
                yield Beat(
                    clock, "event", who, save.wording.phrase("you_arrive", place=save.wording.name(data.get("place")))
                )
        elif type_ == "clue":
            yield Beat(clock, "clue", None, save.wording.descriptions.get(data["kind"], ""))
        elif type_ not in _UNTOLD and (text := save.wording.report(type_, data, texts)):
            yield Beat(clock, _KINDS.get(type_, "event"), who, text)


def suggestion(save: Save, offer: Offer) -> Suggestion:
    words, verb, targets = save.wording, offer.verb, list(offer.targets)
    name = words.phrase("wait_a_little") if verb == WAIT else words.act(verb, ())
    return Suggestion(
        *(verb, targets, name, list(map(words.name, targets)), words.act(verb, targets) if targets else name),
        costs=0 if verb == WAIT else save.scenario.verbs[verb].costs,
        is_new=verb != WAIT and " ".join([verb, *targets]) not in save.state.loops.lives.of[PLAYER].done,
    )


def _sight(save: Save, view: View, id_: str) -> Sight:
    thing = next(things[id_] for things in save.scenario.things().values() if id_ in things)
    state = view.facts.get(id_, {}).get("state")
    about = view.wording.sentences(
        thing.about.one(save.lang), view.wording.sentence(view.wording.name(state)) if state else ""
    )
    return Sight(id_, view.wording.name(id_), about)


def _hunches(save: Save, view: View) -> Iterator[Hunch]:
    """What a clue has proved is knowledge, and is left out. What one has disproved stays, if it was ever held."""
    scope, words = picture_scope(save.rules, save.state, save.seed, PLAYER), view.wording
    for claim, stance in view.inner.stances.items():
        known = save.rules.inner.introspection.knows(scope, claim)
        if known is None:
            hints = [e.teller for e in scope.insides.evidence(PLAYER, claim) if e.teller in view.past.clues]
            how = (
                words.phrase("suggested_by", clues=words.name(hints)) if hints else describing.source_of(words, stance)
            )
            confidence = max(stance.confidence, 1 - stance.confidence)
            yield Hunch(claim, words.sentence(words.name(stance.leaning)), confidence, how, is_overturned=False)
        elif any(
            evidence.supports != known
            for evidence in scope.insides.evidence(PLAYER, claim)
            if notion(evidence.claim) == claim
        ):
            wrong = denied(claim) if known else claim
            yield Hunch(
                claim,
                words.sentence(words.name(wrong)),
                1 - max(stance.confidence, 1 - stance.confidence),
                "",
                is_overturned=True,
            )


def _rapport(save: Save) -> Iterator[Rapport]:
    past, scope = save.state.loops.lives.of[PLAYER], picture_scope(save.rules, save.state, save.seed, PLAYER)
    met = {part for act in past.done for part in act.split()}
    for who, replies in save.rules.loops.replies.items():
        if who in met:
            bond, topics = (
                save.state.selves.of[who].bond(PLAYER),
                save.rules.vocabulary.functions["topics_for"](scope, who),
            )
            gated = (reply for reply in replies if reply.spec.needs.levels() and is_unlocked(reply, bond))
            unlocked = dict.fromkeys(topic for reply in gated for topic in reply.spec.about if topic in topics)
            yield Rapport(who, save.wording.name(who), *bond, [save.wording.name(topic) for topic in unlocked])


def _past_loop(save: Save, life: Life) -> PastLoop:
    words = save.wording
    result = words.names.get(life.result) or words.phrase(
        f"result_{life.result if life.result in ('time', 'reset') else 'ending'}"
    )
    return PastLoop(
        *(life.number, life.chapter and words.name(life.chapter), result, describing.loop_result(words, life)),
        ended=save.rules.opens_at + life.lasted,
        events=describing.key_events(words, life),
        learnt=[words.name(clue) for clue in life.learnt],
        known=len(life.knowledge),
    )


def _finale(view: View) -> Finale | None:
    world = view.facts[WORLD]
    if ending := world.get("ending"):
        return Finale(ending, view.wording.report("ended", world, {}) or "", PLAYER in as_list(world.get("winner")))
    return None
