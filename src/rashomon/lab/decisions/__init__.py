"""Every decision of a run, as what the character knew, was asked, answered and did."""

from rashomon.lab.decisions.export import decisions

__all__ = ["decisions"]
