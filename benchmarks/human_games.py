"""Feeds recorded games by people through `werewolf9`, move by move, and compares deaths and winners.

    python benchmarks/human_games.py GAMES.json

The file holds {"games": [...]}, each the `game_state` of a game in github.com/boluoweifenda/werewolf (MIT).
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rashomon import Minds, Proposal, Run, View, load

CAUSES = {"killed": "killed", "poisoned": "poisoned", "exiled": "exiled", "self_revealed": "suicide", "shot": "shot"}
WINNERS = {"werewolves": "Werewolves Win", "villagers": "The good side wins"}


class Recorded:
    def __init__(self, game: dict[str, Any]) -> None:
        self._game = game

    def decide(self, view: View) -> Proposal:
        world, me = view.facts["world"], view.me
        night, day = (self._game.get(f"Day {world['round']} {part}", {}) for part in ("Night", "Daytime"))
        moves = {
            "night": {"kill": night.get("Werewolf"), "inspect": night.get("Seer")},
            "witching": {"heal": night.get("Witch antidote"), "poison": night.get("Witch poison")},
            "day_vote": {"vote": day.get("Voting Pattern", {}).get(me)},
            "runoff_vote": {"vote": day.get("Voting Pattern (Round 2)", {}).get(me)},
        }.get(str(world["phase"]), {})
        for verb, seat in moves.items():
            if seat not in (None, -1) and verb in ("vote", *view.facts[me]["abilities"]):
                return Proposal(verb, (str(seat),))
        if world["phase"] == "day_discuss" and str(day.get("suicide")) == me:
            return Proposal("reveal_self")
        return Proposal("say" if view.offers[0].speech else "wait")


def differences(game: dict[str, Any]) -> list[str]:
    seats = {seat: {"role": role.lower()} for seat, role in game["roles"].items()}
    with TemporaryDirectory() as folder:
        path = Path(folder, "scenario.yaml")
        path.write_text(json.dumps({"extends": "werewolf9", "people": list(seats), "roles": seats}), encoding="utf-8")
        run = Run.start(load(path), seed=0, minds=Minds(Recorded(game)))
    winner, final, found = run.play().winner, dict.fromkeys(seats, "in_game"), []
    by_part: dict[str, list[int]] = {}
    for event in (moment.event for moment in run.log()):
        if event.type == "phase_change":
            part = f"Day {event.data['round']} {'Night' if event.data['phase'] == 'night_resolve' else 'Daytime'}"
        elif event.type == "died":
            final[event.data["who"]] = CAUSES[event.data["cause"]]
            by_part.setdefault(part, []).append(int(event.data["who"]))
        elif event.type == "failed":
            found.append(f"seat {event.actor} could not {event.data['verb']}")
    for part, moves in ((part, moves) for part, moves in game.items() if part.startswith("Day ")):
        dead = [*moves.get("Death Message", ()), moves.get("Voting Result", -1), moves.get("suicide", -1)]
        if sorted(set(dead) - {-1}) != by_part.get(part, []):
            found.append(f"{part}: {by_part.get(part, [])} died")
    if final != game["final"]:
        found.append(f"the table ends as {final}")
    if WINNERS.get(str(winner)) != game["Game Result"]:
        found.append(f"{winner} won")
    return found


if __name__ == "__main__":
    games = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["games"]
    results = [differences(game) for game in games]
    for game, found in zip(games, results, strict=True):
        print(game["id"], "; ".join(found) or "agrees")
    print(f"{results.count([])} of {len(games)} agree")
    sys.exit(any(results))
