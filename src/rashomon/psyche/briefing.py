"""Words what a character is told outright: who it is, what it wants and how it feels."""

from collections.abc import Mapping

from rashomon.core.events import Value
from rashomon.core.notions import claim_in
from rashomon.core.view import Brief
from rashomon.core.wording import Wording
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.offers import practices_of
from rashomon.rules.rulebook import Phase, Rulebook
from rashomon.rules.schema import Role, Team

_MARKED = 0.15
"""How far from the middle an axis must be to show."""
_NO_ROLE, _NO_TEAM = Role(), Team()


def brief(rules: Rulebook, words: Wording, picture: Scope, phase: Phase | None, verbs: Mapping[str, str]) -> Brief:
    scenario, lang, who, get = rules.scenario, words.lang, picture.names["me"], picture.facts.get

    def told(key: str, blank: str, value: Value) -> str:
        return words.phrase(key, **{blank: words.name(value)}) if value else ""

    person, role_id, team_id = scenario.people[who], get(who, "role"), get(who, "team")
    role, team = scenario.roles.get(role_id, _NO_ROLE), scenario.teams.get(team_id, _NO_TEAM)
    traits, secret = rules.vocabulary.names["my"].value(picture), person.secret.one(lang)
    claims = rules.vocabulary.names["secrets"].value(picture)
    hidden = dict.fromkeys(words.name(claim, speaker) for claim in claims for speaker in (who, None))
    goals = (
        (item.goal, scenario.goals.get(claim_in(item.goal).predicate))
        for item in picture.insides.inner(who).plan
        if item.goal
    )
    schemes = [words.name(key) for key, goal in goals if goal and goal.secret and goal.who]
    practices = [practice.spec for practice in practices_of(phase, picture)] if phase else []
    cues = [*(practice.cue.one(lang) for practice in practices), role.cue.one(lang)]
    now = [phase.spec.about, *(practice.about for practice in practices)] if phase else []
    chapter = scenario.loop and scenario.loop.chapters.get(picture.insides.past(who).chapter or "")
    return Brief(
        premise=scenario.premise.one(lang),
        persona=words.sentences(
            told("you_are", "name", who),
            person.bio.one(lang) or person.about.one(lang),
            *_leanings(rules.inner.introspection.temperament(who), words),
            told("your_secret", "secret", secret),
        ),
        role=words.sentences(
            told("your_role", "role", role_id),
            told("your_team", "team", team_id),
            told("your_abilities", "abilities", get(who, "abilities")),
            role.brief.one(lang),
        ),
        cue=next(filter(None, cues), words.phrase("prompt_speak", name=words.name(who))),
        goal=words.sentences(
            team.goal.one(lang), role.goal.one(lang), person.goal.one(lang), chapter.about.one(lang) if chapter else ""
        ),
        phase=words.sentences(told("phase_now", "phase", phase and phase.id), *(text.one(lang) for text in now)),
        verbs=verbs,
        secrets=tuple(filter(None, (secret, told("your_role", "role", role.secret and role_id), *hidden, *schemes))),
        impressions={other: line for other, tie in person.relationships.items() if (line := tie.impression.one(lang))},
        body=tuple(
            max(felt, key=lambda level: level.above).one(lang)
            for name, need in scenario.body.items()
            if (felt := [level for level in need.levels if traits[name] > level.above])
        ),
        lessons=tuple(name for name, insight in scenario.insights.items() if insight.personal),
    )


def _leanings(temperament: Mapping[str, float], words: Wording) -> list[str]:
    marked = {axis: level for axis, level in temperament.items() if abs(level - 0.5) >= _MARKED}
    return [words.phrase(f"{axis}_{'high' if level > 0.5 else 'low'}") for axis, level in marked.items()]
