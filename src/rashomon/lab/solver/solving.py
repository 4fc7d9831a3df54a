"""Puts the search and the proofs together, and keeps what is proved apart from what was not found."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from rashomon.core.errors import BadInput
from rashomon.lab.solver.positions import Act, OutOfSteps, Position, Table
from rashomon.lab.solver.proving import possible
from rashomon.lab.solver.searching import Search
from rashomon.runtime.loading import Game

type Reach = Literal["found", "impossible", "not_found"]
"""`found` was played and `impossible` is proved. `not_found` says nothing either way."""
BOUND = 200_000


@dataclass(frozen=True)
class Solution:
    win: Reach
    win_in_first_loop: Reach
    loops: list[list[Act]]
    """The shortest win that was found, loop by loop. A shorter one may exist."""
    clues: dict[str, Reach]
    endings: dict[str, Reach]
    dead_ends: list[list[Act]]
    """Ways to play after which no win was found. None of them is proved."""
    steps: int
    is_cut_short: bool
    """Whether the bound was reached."""


def solve(game: Game, *, seed: int = 1, bound: int = BOUND) -> Solution:
    """`bound` counts the engine's steps."""
    scenario = game.rules.scenario
    if scenario.loop is None:
        raise BadInput(f"'{scenario.name}' has no 'loop', so there is nothing to solve.")
    ever, at_once = possible(scenario), possible(scenario, in_the_first_loop=True)
    try:
        table = Table(game.rules, seed, bound)
    except OutOfSteps:
        raise BadInput(f"The player is not asked anything within {bound:,} steps. Raise the bound.") from None
    search, wins, dead_ends = Search(table), list[Position](), list[list[Act]]()
    search.clues |= dict.fromkeys(table.start.clues, 1)

    def has_seen_it_all(_: Position) -> bool:
        return ever.clues <= search.clues.keys() and ever.endings <= search.endings.keys()

    with suppress(OutOfSteps):
        search.climb(table.start, ever.clues, has_seen_it_all)
        wins += [end for end in search.endings.values() if end.won]
        if wins:
            wins.append(_pruned(table, min(wins, key=_length)))
            if again := Search(table).climb(table.start, wins[-1].clues, lambda position: position.won):
                wins.append(_pruned(table, again))
            for setback in list(search.setbacks.values()):
                dead_ends += [] if _can_recover(table, setback, min(wins, key=_length)) else [list(setback.path)]
        for by_the_clock, start in ((fine, start) for fine in (False, True) for start in reversed(search.starts)):
            if has_seen_it_all(start) or any(map(has_seen_it_all, search.explore(start, by_the_clock=by_the_clock))):
                break
    best = min([*wins, *(end for end in search.endings.values() if end.won)], key=_length, default=None)
    winning = [name for name, ending in scenario.endings.items() if ending.winner] or scenario.endings
    return Solution(
        win=_reach(best is not None, winning, ever.endings),
        win_in_first_loop=_reach(best is not None and best.loop == 1, winning, at_once.endings),
        loops=_by_loop(table, best.path) if best else [],
        clues={str(clue): _reach(clue in search.clues, [clue], ever.clues) for clue in scenario.clues},
        endings={str(end): _reach(end in search.endings, [end], ever.endings) for end in scenario.endings},
        dead_ends=dead_ends,
        steps=bound - max(0, table.steps_left),
        is_cut_short=table.steps_left < 0,
    )


def _reach(was_found: bool, any_of: Collection[str], allowed: Collection[str]) -> Reach:
    return "found" if was_found else "not_found" if any(name in allowed for name in any_of) else "impossible"


def _length(win: Position) -> tuple[int, int]:
    return win.loop, len(win.path)


def _trail(table: Table, path: tuple[Act, ...]) -> list[Position]:
    """The position before each act."""
    trail = [table.start]
    for act in path[:-1]:
        trail += filter(None, [table.after(trail[-1], act)])
    return trail


def _pruned(table: Table, win: Position) -> Position:
    """Without each act that it can do without, from the last backwards."""
    for number, position in reversed(list(enumerate(_trail(table, win.path)))):
        shorter = table.after(position, *win.path[number + 1 :])
        win = shorter if shorter and shorter.won else win
    return win


def _can_recover(table: Table, setback: Position, win: Position) -> bool:
    """By the known way from the next loop on, or else by searching again."""
    search = Search(table)
    rest = next((end for end in search.explore(setback) if end.loop > setback.loop and not end.ending), None)
    if rest and (again := table.after(rest, *win.path)) and again.won:
        return True
    return search.climb(setback, win.clues, lambda position: position.won) is not None


def _by_loop(table: Table, path: tuple[Act, ...]) -> list[list[Act]]:
    loops: dict[int, list[Act]] = {}
    for position, act in zip(_trail(Table(table.rules, table.seed, 10**9), path), path, strict=True):
        loops.setdefault(position.loop, []).append(act)
    return list(loops.values())
