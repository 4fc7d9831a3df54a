"""The part of a scenario that guides its narrator."""

from rashomon.rules.forms import Part


class Narration(Part):
    pass
