"""Prints what the solver found."""

from dataclasses import asdict

from rashomon import Game, solve
from rashomon.cli.screen import print_json, say
from rashomon.lab.solver.solving import BOUND

_WINS = {"found": "yes, and it was played", "impossible": "no, proved", "not_found": "not found within the bound"}
_MISSES = {"impossible": "proved unreachable", "not_found": "not found within the bound"}


def report_solution(game: Game, seed: int | None, bound: int | None, json: bool) -> None:
    solution = solve(game, seed=1 if seed is None else seed, bound=bound or BOUND)
    if json:
        print_json(asdict(solution))
        return
    say(f"Can be won: {_WINS[solution.win]}.\nCan be won in the first loop: {_WINS[solution.win_in_first_loop]}.")
    for number, acts in enumerate(solution.loops, 1):
        say(f"  Loop {number}: {'; '.join(map(' '.join, acts))}")
    for what, reaches in (("Clues", solution.clues), ("Endings", solution.endings)):
        say(f"{what} reached: {sum(reach == 'found' for reach in reaches.values())} of {len(reaches)}.")
        for name, reach in reaches.items():
            if reach != "found":
                say(f"  {name}: {_MISSES[reach]}")
    say(f"Dead ends found: {len(solution.dead_ends)}.")
    for path in solution.dead_ends:
        say(f"  No win was found after: {'; '.join(map(' '.join, path))}")
    say(f"It took {solution.steps:,} steps{', which is the bound. Raise it with --bound' * solution.is_cut_short}.")
