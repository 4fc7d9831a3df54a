"""Compares the village's win rate under random play with the exact figure.

    python benchmarks/random_play.py [RUNS]

The game starts at night, has no special roles, and the wolves win at parity.
"""

import json
import sys
from functools import cache
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory

from rashomon import Batch, Minds

TABLES = [(4, 1), (5, 1), (6, 1), (7, 1), (8, 1), (9, 1), (8, 2), (9, 2), (12, 3)]


@cache
def village_odds(villagers: int, wolves: int) -> float:
    """At nightfall, when each day exiles someone at random."""
    villagers -= 1
    if villagers <= wolves:
        return 0
    caught = 1 if wolves == 1 else village_odds(villagers, wolves - 1)
    missed = 0 if villagers - 1 <= wolves else village_odds(villagers - 1, wolves)
    return (wolves * caught + villagers * missed) / (villagers + wolves)


def village_wins(players: int, wolves: int, runs: int, workers: int | None = None) -> float:
    scenario = {
        "seats": players,
        "teams": ["villagers", "werewolves"],
        "roles": {
            "werewolf": {"team": "werewolves", "count": wolves},
            "villager": {"team": "villagers", "count": "rest"},
        },
        "win_condition": "all_werewolves_dead OR villagers_count <= werewolves_count",
        "phases": ["night", "night_resolve", "day_vote"],
    }
    with TemporaryDirectory() as folder:
        Path(folder, "scenario.yaml").write_text(json.dumps(scenario), encoding="utf-8")
        rows = Batch(folder, range(runs), minds=Minds("random")).run(workers)
        return sum(row.outcome.winner == "villagers" for row in rows) / runs


def standard_errors(measured: float, exact: float, runs: int) -> float:
    return (measured - exact) / sqrt(exact * (1 - exact) / runs)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 2000
    print("players wolves  exact measured  standard errors")
    for players, wolves in TABLES:
        exact, measured = village_odds(players - wolves, wolves), village_wins(players, wolves, runs)
        print(f"{players:7} {wolves:6} {exact:6.1%} {measured:8.1%} {standard_errors(measured, exact, runs):+6.1f}")
