"""Builds a character's View from its own picture, memories and inner life."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from weakref import WeakKeyDictionary

from rashomon.core.agenda import PERSON
from rashomon.core.chance import Chance
from rashomon.core.events import WORLD, Value
from rashomon.core.inner import AIM, Inner, Item
from rashomon.core.memories import Stream
from rashomon.core.notions import claim_in
from rashomon.core.pictures import Picture
from rashomon.core.state import State
from rashomon.core.view import REPLY, WAIT, Glance, Offer, Recollected, Script, View
from rashomon.core.wording import Wording
from rashomon.psyche.briefing import brief
from rashomon.psyche.memory import Remembering, Search, Shelf
from rashomon.rules.inner.planning import appeal_of
from rashomon.rules.language.scope import Scope
from rashomon.rules.loops.replies import scripted
from rashomon.rules.play.offers import offers, open_phase
from rashomon.rules.play.stage import picture_scope
from rashomon.rules.rulebook import Rulebook

FEW = 40
"""Up to this many people, places or items are all kept in mind. Of more, only those at hand are."""


@dataclass(frozen=True)
class Viewer:
    rules: Rulebook
    wording: Wording
    seed: int
    long_term_index: Callable[[str], Search] | None = None
    """Makes a character a second index, for its long-term memories."""
    _shelves: WeakKeyDictionary[Stream, Shelf] = field(default_factory=WeakKeyDictionary)

    def glance(self, state: State, who: str) -> Glance:
        return self._glance(state, picture_scope(self.rules, state, self.seed, who))

    def _glance(self, state: State, scope: Scope) -> Glance:
        phase, who = open_phase(self.rules, state), scope.names["me"]
        offered = self._with_the_plan(list(offers(phase, scope)) if phase else [], state.selves.of[who], scope)
        if not (phase and offered) or phase.spec.optional or phase.spec.turns == "free":
            offered.append(Offer(WAIT))
        if self._script(state, who):
            offered = [Offer(REPLY, speech=True)]
        luck = int(Chance(self.rules.dice or self.seed, "mind", who).random() * 2**48)
        return Glance(who, scope.clock, tuple(offered), luck)

    def view(self, state: State, who: str) -> View:
        phase, scope = open_phase(self.rules, state), picture_scope(self.rules, state, self.seed, who)
        inner, glance, asked = state.selves.of[who], self._glance(state, scope), state.agenda.get(PERSON + who)
        offered, at_leisure = glance.offers, bool(phase and phase.spec.turns == "free" and not state.talks.of(who))
        past = state.loops.lives.of[who]
        has_news = any(offer.claims and offer.appeal > 0 for offer in offered)
        undisturbed = at_leisure and inner.pursuing and asked and asked.timer.data.get("routine") and not has_news
        next_act = next((item.next for item in inner.plan if undisturbed and item.key == inner.pursuing), None)
        steps = (offer for offer in offered if next_act == [offer.verb, *offer.targets] and not offer.speech)
        return View(
            **vars(glance),
            now=scope.now,
            brief=brief(
                self.rules, self.wording, scope, phase, {offer.verb: self._meanings[offer.verb] for offer in offered}
            ),
            facts=_in_mind(who, state.pictures.of(who)),
            memories=state.memories.recent(who),
            perceived=state.memories.count(who),
            memory=self.memory(state, who),
            inner=inner.copy(),
            temperament=dict(self.rules.inner.introspection.temperament(who)),
            at_leisure=at_leisure,
            by_reflex=bool(phase and phase.spec.reflex),
            in_stride=next(steps, None),
            habits=frozenset(filter(self._is_habit, (item.key for item in inner.plan if at_leisure and not has_news))),
            past=Recollected(tuple(past.knowledge), tuple(past.timeline)),
            script=self._script(state, who),
            wording=self.wording,
        )

    @cached_property
    def _meanings(self) -> dict[str, str]:
        meanings = {verb.id: verb.spec.about.one(self.wording.lang) for verb in self.rules.verbs.values()}
        return {REPLY: ""} | meanings | {WAIT: self.wording.phrase("wait")}

    def _is_habit(self, key: str) -> bool:
        goal = self.rules.scenario.goals.get(claim_in(key).predicate) if key != AIM else None
        return bool(goal and goal.habit)

    def _script(self, state: State, who: str) -> Script | None:
        cued = asked.timer.data.get("script") if (asked := state.agenda.get(PERSON + who)) else None
        if not (cued and (reply := scripted(self.rules, who, cued))):
            return None
        lang = self.wording.lang
        return Script(
            reply.spec.says.one(lang), cued["to"], not reply.spec.about, self.rules.scenario.people[who].bio.one(lang)
        )

    def memory(self, state: State, who: str) -> Remembering:
        stream = state.memories.stream(who)
        if stream not in self._shelves:
            self._shelves[stream] = Shelf(partial(self.long_term_index, who) if self.long_term_index else None)
        return Remembering(
            who=who,
            stream=stream,
            count=len(stream.percepts),
            now=state.now,
            opens_at=self.rules.opens_at,
            wording=self.wording,
            shelf=self._shelves[stream],
            latest_talk=state.talks.joined.get(who, 0),
            is_talking=state.talks.of(who) is not None,
            insights=[hunch.key for hunch in state.selves.of[who].hunches],
        )

    def _with_the_plan(self, offered: list[Offer], inner: Inner, scope: Scope) -> list[Offer]:
        """The next act of a plan item has the item's appeal, and more of it for an orderly character."""
        steps: defaultdict[tuple[str, ...], list[Item]] = defaultdict(list)
        for item in inner.plan:
            steps[tuple(item.next or ())].append(item)
        diligence = 0.5 + self.rules.inner.introspection.temperament(scope.names["me"])["judging"]
        for position, offer in enumerate(offered if any(steps) else ()):
            if items := steps.get((offer.verb, *offer.targets)):
                appeal = max(offer.appeal, *(diligence * appeal_of(self.rules, item, scope) for item in items))
                offered[position] = offer._replace(appeal=appeal, goal=items[0].key)
        return offered


def _in_mind(who: str, picture: Picture) -> dict[str, dict[str, Value]]:
    here = picture.get(who, "place")
    entities = [WORLD]
    for kind in ("team", "person", "place", "item"):
        entities += found if len(found := picture.of_kind(kind)) <= FEW else ()
    entities += [who, *picture.at(who), *([here, *picture.at(here)] if here else ())]
    return {
        entity: {
            fact: value for fact, value in sorted(picture.about(entity).items()) if fact[0] != "_" and value is not None
        }
        for entity in dict.fromkeys(entities)
    }
