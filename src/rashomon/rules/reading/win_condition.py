"""Turns a one-line `win_condition` into endings with winners, and tells each team how it wins."""

import re

from rashomon.core.wording import Language, phrases
from rashomon.rules.language.syntax import alternatives
from rashomon.rules.problems import Problems, ScenarioError, Word, where_of
from rashomon.rules.schema import UNSAID, Ending, Scenario, Translations

_GONE = re.compile(r"all_(\w+)_dead|(\w+)_count *(?:== *0|<= *0|< *1)")
_VERSUS = re.compile(r"(\w+)_count *(<=?|>=?|==) *(\w+)_count")
_STRONGEST = "only(best(count(members(t)) for t in teams where members(t)))"


def with_win_condition(scenario: Scenario, problems: Problems) -> Scenario:
    if scenario.win_condition is None:
        return scenario
    try:
        clauses = alternatives(Word.at(scenario.win_condition, where_of(scenario.win_condition)))
    except ScenarioError as error:
        problems.take(error)
        return scenario
    endings, teams = dict(scenario.endings), dict(scenario.teams)
    ways: dict[str, list[tuple[str, list[str]]]] = {}
    for clause in clauses:
        winner, phrase, named = _read(clause.strip("() "), scenario)
        name = f"{winner}_win" if winner else "last_standing"
        while name in endings:
            name += "_again"
        endings[name] = Ending(when=clause, winner=f'"{winner}"' if winner else _STRONGEST)
        for team in [winner] if winner else [team for team in teams if team not in named[:1]]:
            ways.setdefault(team, []).append((phrase, named or [clause]))
    for team, found in ways.items():
        if teams[team].goal == UNSAID:
            goal = Translations(en=[_goal(found, scenario, "en")], zh=[_goal(found, scenario, "zh")])
            teams[team] = teams[team].model_copy(update={"goal": goal})
    return scenario.model_copy(update={"endings": endings, "teams": teams})


def _read(clause: str, scenario: Scenario) -> tuple[str | None, str, list[str]]:
    """Whom the clause favours, if that is plain; the phrase that words it; and the teams it names."""
    if (gone := _GONE.fullmatch(clause)) and (loser := gone[1] or gone[2]) in scenario.teams:
        others = [team for team in scenario.teams if team != loser]
        return (others[0] if len(others) == 1 else None), "win_gone", [loser]
    if (versus := _VERSUS.fullmatch(clause)) and {versus[1], versus[3]} <= scenario.teams.keys():
        fewer, more = (versus[1], versus[3]) if "<" in versus[2] else (versus[3], versus[1])
        if versus[2] == "==":
            sizes = [seat.team for seat in scenario.fixed.values()]
            more, fewer = sorted((more, fewer), key=sizes.count)
        return more, "win_parity" if "=" in versus[2] else "win_majority", [fewer, more]
    return None, "win_other", []


def _goal(ways: list[tuple[str, list[str]]], scenario: Scenario, lang: Language) -> str:
    def name(team: str) -> str:
        own = scenario.teams[team].name.one(lang) if team in scenario.teams else ""
        return own or scenario.names.get(team, UNSAID).one(lang) or team

    return " ".join(phrases(lang)[phrase].format(*map(name, named)) for phrase, named in ways)
