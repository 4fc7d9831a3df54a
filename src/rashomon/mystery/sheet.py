"""Draws up the player's sheet from the player's own View and past."""

from collections.abc import Iterator

from rashomon.core.errors import BadInput
from rashomon.core.events import WORLD
from rashomon.core.loops import POINTS, Life
from rashomon.core.notions import denied, notion
from rashomon.core.view import View
from rashomon.minds import describing
from rashomon.mystery.beats import beats_of
from rashomon.mystery.records import PLAYER, Clue, Finale, Hunch, PastLoop, Rapport, Sheet, Sight
from rashomon.mystery.suggesting import suggestion
from rashomon.rules.language.scope import as_list
from rashomon.rules.loops.replies import is_unlocked
from rashomon.rules.loops.schema import Loop
from rashomon.rules.play.stage import picture_scope
from rashomon.runtime.report.loops import result_name
from rashomon.runtime.save import Save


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
        clues=list(_clues(save, view)),
        hunches=list(_hunches(save, view)),
        rapport=list(_rapport(save)),
        timeline=[_past_loop(save, life) for life in past.timeline],
        archive=[_past_loop(save, life) for life in past.archive],
        ending=_finale(view),
    )


def _sight(save: Save, view: View, id_: str) -> Sight:
    thing = next(things[id_] for things in save.scenario.things().values() if id_ in things)
    state = view.facts.get(id_, {}).get("state")
    about = view.wording.sentences(
        thing.about.one(save.lang), view.wording.sentence(view.wording.name(state)) if state else ""
    )
    return Sight(id_, view.wording.name(id_), about)


def _clues(save: Save, view: View) -> Iterator[Clue]:
    scope, words = picture_scope(save.rules, save.state, save.seed, PLAYER), view.wording
    verdicts = {claim: save.rules.inner.introspection.knows(scope, claim) for claim in view.inner.stances}
    misleading = {
        evidence.teller
        for claim, known in verdicts.items()
        for evidence in scope.insides.evidence(PLAYER, claim)
        if known is not None and evidence.supports != known
    }
    for clue, known in save.state.loops.lives.of[PLAYER].knowledge.items():
        under = spec.under.one(save.lang) if (spec := save.scenario.clues.get(clue)) else ""
        text = words.descriptions.get(clue, "")
        yield Clue(clue, words.name(clue), text, known.meta, known.loop, under, has_misled=clue in misleading)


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
    return PastLoop(
        *(life.number, life.chapter and words.name(life.chapter), result_name(words, life)),
        text=describing.loop_result(words, life),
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
