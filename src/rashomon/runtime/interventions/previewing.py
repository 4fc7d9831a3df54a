"""Says in words what an intervention would do, and what would keep it from taking."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rashomon.core.notions import claim_in
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.offers import is_offered, open_phase
from rashomon.rules.play.stage import picture_scope
from rashomon.runtime.interventions import words
from rashomon.runtime.interventions.revising import MOVE
from rashomon.runtime.interventions.staging import Act
from rashomon.runtime.save import Save

MOST_NAMED = 8


def in_words(save: Save, act: Act) -> Iterator[str]:
    wording, knows = save.wording, save.rules.inner.introspection.knows

    def line(key: str, people: Sequence[str] = (), **blanks: str | None) -> str:
        few = len(people) <= MOST_NAMED
        named = wording.name(list(people)) if few else wording.phrase("intervention_many", count=len(people))
        return wording.phrase(f"intervention_{key}", people=named, **{k: wording.name(v) for k, v in blanks.items()})

    if act.kind == "happening":
        yield line("at", place=act.place) if act.place else line("everywhere")
    elif act.sky:
        yield line("weather", sky=act.sky)
    yield line("reaches", act.reached) if act.reached else line("unwitnessed")
    if act.nearby:
        yield line("overheard", act.nearby)
    for claim in act.claims:
        yield line(act.source, claim=claim)
        lasting = save.scenario.predicates[claim_in(claim).predicate].lasting
        if wiser := [who for who in act.reached if lasting and knows(_picture(save, who), claim) is False]:
            yield line("known_otherwise", wiser)
    for goal, people in act.goals.items():
        yield line("goal", people, goal=goal)
        if obstacle := _obstacle(save, goal, people):
            yield line(*obstacle)
    if act.sky and not act.outdoors:
        yield line("nobody_outdoors")
    elif act.reached and not (act.sky or act.claims or act.goals):
        yield line("words_only")


def _obstacle(save: Save, goal: str, people: Sequence[str]) -> tuple[str, Sequence[str]] | None:
    """What will keep built-in minds from following it, where that is plain already."""
    name, place = claim_in(goal).predicate, claim_in(goal).subject
    steps, phase = save.scenario.goals[name].steps, open_phase(save.rules, save.state)
    if not steps:
        return "no_steps", ()
    if not phase or not (name in words.OWN_GOALS or steps[0].at == "about"):
        return None
    if not phase.walk:
        return None if MOVE in phase.verbs else ("no_walking", ())
    away = (who for who in people if place in save.scenario.places and save.state.world.get(who, "place") != place)
    stuck = [who for who in away if not is_offered(phase, _picture(save, who), phase.walk, [place])]
    return ("no_way", stuck) if stuck else None


def _picture(save: Save, who: str) -> Scope:
    """As one whom the intervention has reached, as far as that bears on where they may walk."""
    return replace(picture_scope(save.rules, save.state, save.seed, who), memo={("called_away",): True})
