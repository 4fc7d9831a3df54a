"""Turns a one-line `win_condition` into endings with winners, and tells each team how it wins."""

import re

from lark import Token, Tree

from rashomon.core.wording import LANGUAGES, Language, phrases
from rashomon.rules.forms import UNSAID, Translations
from rashomon.rules.language.syntax import Node, alternatives, parse
from rashomon.rules.problems import Problems, ScenarioError, Word, where_of
from rashomon.rules.schema import Ending, Scenario

_GONE = re.compile(r"all_(\w+)_dead|(\w+)_count *(?:== *0|<= *0|< *1)")
_VERSUS = re.compile(r"(\w+)_count *(<=?|>=?|==) *(\w+)_count")

Pulls = set[tuple[str, int]]
"""Teams, each with 1 if its living members help to make something true or large, and -1 if their deaths do."""


def with_win_condition(scenario: Scenario, problems: Problems, notes: list[str]) -> Scenario:
    if scenario.win_condition is None:
        return scenario
    try:
        clauses = alternatives(Word.at(scenario.win_condition, where_of(scenario.win_condition)))
    except ScenarioError as error:
        problems.take(error)
        return scenario
    endings, teams = dict(scenario.endings), dict(scenario.teams)
    ways: dict[str, list[str]] = {}
    for clause in clauses:
        favoured = _favoured(_pulls(parse(clause), scenario), scenario)
        if len(favoured) == 1:
            name, winner = f"{favoured[0]}_win", f'"{favoured[0]}"'
        else:
            listed = ", ".join(f'"{team}"' for team in favoured)
            name, winner = "last_standing", f"only(best(count(members(t)) for t in [{listed}] where members(t)))"
            if len(favoured) == len(teams) > 0:
                advice = "To name a winner, write it under 'endings'."
                notes.append(f"'{clause}' favours no team, so the one with the most alive wins by it. {advice}")
        while name in endings:
            name += "_again"
        endings[name] = Ending(when=clause, winner=winner)
        for team in favoured:
            ways.setdefault(team, []).append(clause)
    for team, found in ways.items():
        if teams[team].goal == UNSAID:
            goal = Translations(
                **{lang: [_goal(clause, team, scenario, lang) for clause in found] for lang in LANGUAGES}
            )
            teams[team] = teams[team].model_copy(update={"goal": goal})
    return scenario.model_copy(update={"endings": endings, "teams": teams})


def _favoured(pulls: Pulls, scenario: Scenario) -> list[str]:
    """The teams whose survival makes the clause true, or else those whose deaths it does not ask for."""
    helped = [team for team in scenario.teams if (team, 1) in pulls and (team, -1) not in pulls]
    spared = [team for team in scenario.teams if (team, 1) in pulls or (team, -1) not in pulls]
    return helped or spared or list(scenario.teams)


def _pulls(node: Node, scenario: Scenario) -> Pulls:
    parts = [_pulls(child, scenario) for child in node.children if isinstance(child, Tree)]
    word = next((str(child) for child in node.children if isinstance(child, Token)), "")
    if node.data == "name":
        names = {1: ("living", "{}", "{}_count"), -1: ("all_{}_dead",)}
        return {
            (team, pull) for team in scenario.teams for pull in names if word in (n.format(team) for n in names[pull])
        }
    if node.data in ("negative", "minus"):
        return _reversed(parts[0])
    if node.data == "binary" and word == "==":
        # Numbers only fall, so two counts become equal when the one that began larger does.
        parts.sort(key=lambda side: -sum(_size(team, scenario) for team, _ in side))
        word = "<="
    if node.data == "binary" and word in ("<", "<="):
        return _reversed(parts[0]) | parts[1]
    if node.data == "binary" and word in (">", ">=", "-", "/"):
        return parts[0] | _reversed(parts[1])
    return set().union(*parts)


def _reversed(pulls: Pulls) -> Pulls:
    return {(team, -pull) for team, pull in pulls}


def _size(team: str, scenario: Scenario) -> int:
    seated = [seat.team or scenario.roles[seat.role].team for seat in scenario.fixed.values()]
    dealt = [scenario.roles[role].team for role in scenario.roles_to_deal()]
    return (seated + dealt).count(team)


def _goal(clause: str, team: str, scenario: Scenario, lang: Language) -> str:
    def name(team: str) -> str:
        return scenario.teams[team].name.one(lang) or scenario.names.get(team, UNSAID).one(lang) or team

    bare, words = clause.strip("() "), phrases(lang)
    if (gone := _GONE.fullmatch(bare)) and (loser := gone[1] or gone[2]) in scenario.teams:
        return words["win_gone"].format(name(loser))
    if (
        (versus := _VERSUS.fullmatch(bare))
        and team in (sides := {versus[1], versus[3]})
        and sides <= scenario.teams.keys()
    ):
        other = versus[3] if team == versus[1] else versus[1]
        return words["win_parity" if "=" in versus[2] else "win_majority"].format(name(other), name(team))
    return words["win_other"].format(clause)
