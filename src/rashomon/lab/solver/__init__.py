"""Solves a loop for its author: a way to win, what cannot be reached, and where a player can get stuck."""

from rashomon.lab.solver.solving import Reach, Solution, solve

__all__ = ["Reach", "Solution", "solve"]
