"""How each mind or model did in a batch of a hidden-role game."""

from rashomon.lab.tournament.standings import Standing
from rashomon.lab.tournament.tournament import Tournament

__all__ = ["Standing", "Tournament"]
