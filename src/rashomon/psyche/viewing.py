"""Builds a character's View from its own picture and memories."""

from dataclasses import dataclass

from rashomon.core.chance import Chance
from rashomon.core.events import WORLD, Value
from rashomon.core.pictures import Picture
from rashomon.core.state import State
from rashomon.core.view import WAIT, Brief, Offer, View
from rashomon.core.wording import Wording
from rashomon.rules.play.stage import picture_scope
from rashomon.rules.play.verbs import offers, open_phase
from rashomon.rules.rulebook import Phase, Rulebook
from rashomon.rules.schema import Role, Team

FEW = 40
"""Up to this many people, places or items are all kept in mind. Of more, only those at hand are."""


@dataclass(frozen=True)
class Viewer:
    rules: Rulebook
    wording: Wording
    seed: int

    def view(self, state: State, who: str) -> View:
        phase, picture = open_phase(self.rules, state), state.pictures.of(who)
        offered = list(offers(phase, picture_scope(self.rules, state, self.seed, who))) if phase else []
        if not (phase and offered) or phase.spec.optional or phase.spec.turns == "free":
            offered.append(Offer(WAIT))
        return View(
            me=who,
            clock=self.rules.opens_at + state.now,
            brief=self._brief(who, picture, phase),
            facts=_in_mind(who, picture),
            memories=state.memories.recent(who),
            perceived=state.memories.count(who),
            offers=tuple(offered),
            wording=self.wording,
            luck=int(Chance(self.seed, "mind", who).random() * 2**48),
        )

    def _brief(self, who: str, picture: Picture, phase: Phase | None) -> Brief:
        scenario, words, lang = self.rules.scenario, self.wording, self.wording.lang

        def told(key: str, blank: str, value: Value) -> str:
            return words.phrase(key, **{blank: words.name(value)}) if value else ""

        person = scenario.people[who]
        role_id, team_id = picture.get(who, "role"), picture.get(who, "team")
        role, team = scenario.roles.get(role_id) or Role(), scenario.teams.get(team_id) or Team()
        verbs = phase.verbs.values() if phase else ()
        return Brief(
            premise=scenario.premise.one(lang),
            persona=words.sentences(
                told("you_are", "name", who),
                person.bio.one(lang) or person.about.one(lang),
                told("your_temperament", "mbti", person.mbti),
                told("your_secret", "secret", person.secret.one(lang)),
            ),
            role=words.sentences(
                told("your_role", "role", role_id),
                told("your_team", "team", team_id),
                told("your_abilities", "abilities", picture.get(who, "abilities")),
                role.brief.one(lang),
            ),
            cue=role.cue.one(lang) or words.phrase("prompt_speak", name=words.name(who)),
            goal=words.sentences(team.goal.one(lang), role.goal.one(lang), person.goal.one(lang)),
            phase=words.sentences(told("phase_now", "phase", phase.id), phase.spec.about.one(lang)) if phase else "",
            verbs={verb.id: verb.spec.about.one(lang) for verb in verbs} | {WAIT: words.phrase("wait")},
        )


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
