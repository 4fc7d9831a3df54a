"""Finds the claims and the goal in a creator's words, or in the expressions given with them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rashomon.core.chance import Chance
from rashomon.core.errors import BadInput, suggest
from rashomon.core.inner import Inner
from rashomon.core.notions import about, claim_in, holds, is_notion
from rashomon.core.view import View
from rashomon.core.wording import BLANK, LANGUAGES, blanks_in
from rashomon.minds.interpreter import by_matching
from rashomon.minds.mentions import Mention, Names, any_of, folded, listed
from rashomon.rules.language.expressions import Context
from rashomon.rules.language.scope import as_list
from rashomon.rules.lexicon import wording_of
from rashomon.rules.play.stage import truth_scope
from rashomon.rules.problems import Problems, Where, Word
from rashomon.runtime.save import Save

GO_AND_SEE, GO_TO, FIND, TAKE_COVER = OWN_GOALS = ("see_what_happened", "make_for", "track_down", "run_for_cover")
"""The goals of the library's `interventions.yaml`."""
_ABOUT = {GO_AND_SEE: ("place",), GO_TO: ("place",), FIND: ("person", "item")}
_CLAUSE = re.compile(r"[^.!?。,;\n]+")


class Understood(NamedTuple):
    claims: tuple[str, ...] = ()
    goal: str | None = None
    places: tuple[str, ...] = ()


def understand(save: Save, words: str, head: str | None = None) -> Understood:
    """In either language, the story's first. In a thought, "I" and "you" are the `head` that it is put into."""
    found, view = Understood(), _creators_view(save, head)
    for lang in sorted(LANGUAGES, key=lambda lang: lang != save.lang):
        view = replace(view, wording=save.wording if lang == save.lang else wording_of(save.scenario, lang))
        meaning = by_matching(view, words, head)
        goal = max(_goals_in(save, view, words), key=lambda match: match[0], default=(0, None))[1]
        places = tuple(entity for entity in meaning.named if entity in save.scenario.places)
        found = Understood(found.claims or meaning.claims, found.goal or goal, found.places or places)
    return found


def claims_written(save: Save, sources: str | Sequence[str]) -> tuple[str, ...]:
    claims = []
    for source in [sources] if isinstance(sources, str) else sources:
        for claim in _values(save, source, "claim"):
            if not (is_notion(claim) and save.wording.is_claim(claim)):
                raise BadInput(f"'{source}' is no claim that this world can make. {_claims_on_offer(save)}")
            claims.append(claim)
    return tuple(dict.fromkeys(claims))


def goal_written(save: Save, source: str) -> str:
    goal, *others = _values(save, source, "goal")
    if others or not (is_notion(goal) and holds(goal) and claim_in(goal).predicate in save.scenario.goals):
        raise BadInput(f"'{source}' is not one goal. {_goals_on_offer(save)}")
    name, subject = claim_in(goal).predicate, claim_in(goal).subject
    if _takes_a_subject(save, name) and not (isinstance(subject, str) and subject and _fits(save, name, subject)):
        raise BadInput(f"'{source}' does not fit. Write it as {_signature(save, name)}.")
    return goal


def is_foul(save: Save, sky: str) -> bool:
    known = "foul_weather" in save.rules.vocabulary.definitions
    return known and any(_values(save, "foul_weather(sky)", "weather", sky=sky))


def id_named(save: Save, name: str, what: str, known: Sequence[str]) -> str:
    """By its id, or by its name in either language."""
    if name in known:
        return name
    wordings = [wording_of(save.scenario, lang) for lang in LANGUAGES]
    for id_ in known:
        if _bare(name) in {_bare(id_), *(_bare(wording.name(id_)) for wording in wordings)}:
            return str(id_)
    raise BadInput(f"There is no {what} '{name}'. {suggest(name, known)}")


def nothing_understood(save: Save) -> BadInput:
    return BadInput(
        "No claim or goal was found in these words, so built-in minds would not respond. State a fact with names, "
        "as in 'NAME is dead'; or name a place, for an event; or write 'go to PLACE' or 'find NAME'. You can also "
        "give a claim or a goal as an expression (--claim, --goal), or send the words alone, for models "
        f"(--words-only).\n{_claims_on_offer(save)}\n{_goals_on_offer(save)}"
    )


def _creators_view(save: Save, head: str | None) -> View:
    """It knows every name, and every claim that anyone holds, so that a cue alone can stand for a piece of news."""
    world, people = save.state.world, save.state.selves.of
    facts = {str(entity): {"kind": kind} for kind, things in save.scenario.things().items() for entity in things}
    stances = (stance for who in world.of_kind("person") for stance in people[who].stances.values())
    held = {stance.claim: stance for stance in stances if stance.standing == "adopted"}
    anyones = save.view(head or next(iter(world.of_kind("person"))))
    return replace(anyones, me=head or "", facts=facts, memories=(), inner=Inner(stances=held))


def _goals_in(save: Save, view: View, words: str) -> Iterator[tuple[int, str]]:
    """Each with the length of the wording that it matched. What is forbidden is no goal."""
    names = Names(view)
    for clause in map(_plain, _CLAUSE.findall(folded(words))):
        mentions = names.within(clause)
        for start, length, goal in (*_errands(save, clause, mentions), *_worded(save, clause, mentions)):
            lead = listed("idioms").sub("", clause[:start])
            if not (listed("negations").search(lead) or listed("forbidding").search(lead)):
                yield length, goal


def _errands(save: Save, clause: str, mentions: Sequence[Mention]) -> Iterator[tuple[int, int, str]]:
    for goal, cues in ((GO_TO, "going"), (FIND, "finding")):
        for named in (m for m in mentions if _fits(save, goal, m.entity)):
            for cue in listed(cues).finditer(clause[: named.start]):
                if not clause[cue.end() : named.start].strip() and not (goal == GO_TO and _ends_a_search(clause, cue)):
                    yield cue.start(), len(cue[0]), about(goal, named.entity)
            if goal == GO_TO and listed("gathering").match(clause[named.end :]):
                yield named.start, 1, about(goal, named.entity)


def _ends_a_search(clause: str, cue: re.Match[str]) -> bool:
    """The 到 of 找到 does not mean "go to"."""
    return any(found.end() == cue.end() for found in listed("finding").finditer(clause))


def _worded(save: Save, clause: str, mentions: Sequence[Mention]) -> Iterator[tuple[int, int, str]]:
    """The scenario's goals whose fixed words are all in the clause."""
    for name, goal in save.scenario.goals.items():
        for says in (*goal.says.en, *goal.says.zh) if goal.steps and name not in OWN_GOALS else ():
            parts = [plain for part in BLANK.split(says)[::2] if (plain := _plain(folded(part)))]
            hits = [hit for part in parts if part in clause and (hit := any_of([part]).search(clause))]
            if not parts or len(hits) < len(parts):
                continue
            beside = (m for m in mentions if any(_adjoins(clause, hit, m) for hit in hits))
            subject = next((m.entity for m in beside if _fits(save, name, m.entity)), None)
            if subject or not _takes_a_subject(save, name):
                yield hits[0].start(), sum(map(len, parts)), about(str(name), subject if blanks_in(says) else None)


def _adjoins(clause: str, hit: re.Match[str], name: Mention) -> bool:
    gap = clause[hit.end() : name.start] if name.start >= hit.end() else clause[name.end : hit.start()]
    return not gap.strip() and (name.start >= hit.end() or name.end <= hit.start())


def _plain(text: str) -> str:
    return " ".join(listed("articles").sub("", text).split())


def _bare(name: str) -> str:
    return _plain(folded(name).replace("_", " "))


def _takes_a_subject(save: Save, goal: str) -> bool:
    says = save.scenario.goals[goal].says
    return any(map(blanks_in, (*says.en, *says.zh)))


def _kinds(save: Save, goal: str) -> tuple[str, ...]:
    """What it can be about, as far as that can be told."""
    spec = save.scenario.goals.get(goal)
    return _ABOUT.get(goal) or (("place",) if spec and any(step.at == "about" for step in spec.steps) else ())


def _fits(save: Save, goal: str, subject: str) -> bool:
    kinds = _kinds(save, goal)
    return not kinds or save.state.world.get(subject, "kind") in kinds


def _signature(save: Save, goal: str) -> str:
    subject = "|".join(_kinds(save, goal)).upper() or "ABOUT"
    return f"{goal}({subject if _takes_a_subject(save, goal) else ''})"


def _claims_on_offer(save: Save) -> str:
    def slot(entries: Sequence[str]) -> str:
        return "|".join(entry.upper() if entry in save.scenario.things() else entry for entry in entries)

    forms = (
        f"\n  {name}({', '.join(map(slot, filter(None, slots)))}): {spec.says.one(save.lang)}"
        for name, spec in save.scenario.predicates.items()
        for slots in [(spec.subject, spec.object, *(condition.among for condition in spec.conditions.values()))]
    )
    return f"This world's claims:{''.join(forms)}"


def _goals_on_offer(save: Save) -> str:
    goals = save.scenario.goals.items()
    forms = (f"\n  {_signature(save, name)}: {goal.says.one(save.lang)}" for name, goal in goals if goal.steps)
    return f"This world's goals:{''.join(forms)}"


def _values(save: Save, source: str, what: str, **names: str) -> list[object]:
    problems = Problems()
    expression = Context(save.rules.vocabulary, problems).given(*names).compile(Word.at(source, Where(what, 1, 1)))
    problems.raise_any()
    chance = Chance(save.seed, "intervention", save.state.step)
    return as_list(expression(truth_scope(save.rules, save.state, save.seed, chance, names))) or [None]
