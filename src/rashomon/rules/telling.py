"""The part of a scenario that guides its narrator."""

from typing import Annotated

from pydantic import Field

from rashomon.rules.forms import UNSAID, Id, Part, Text

FOUND_DEAD = "found_dead"
"""Not an event of the log: the narrator's name for an arrival that brings someone upon a body."""


class Telling(Part):
    """How one type or variant of event is told. What is left out stays as the narrator would have it."""

    weight: Annotated[float, Field(ge=0, le=100)] | None = None
    major: bool | None = None
    prose: Text = UNSAID
    again: Text = UNSAID
    """For each time after the first that the same variant is told."""


class Backdrop(Part):
    setting: Text = UNSAID


class Narration(Part):
    events: dict[Id, Telling] = Field(default_factory=dict)
    places: dict[Id, Backdrop] = Field(default_factory=dict)
