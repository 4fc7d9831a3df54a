"""The parts of a scenario that describe a loop, its clues and its replies."""

from typing import Annotated, Literal

from pydantic import Field

from rashomon.rules.forms import UNSAID, Duration, Effects, Id, Ids, Part, Source, Text
from rashomon.rules.inner.schema import Threshold

TIME_UP, GAVE_UP, LOOPED_OUT = "time", "reset", "looped_out"
"""Two results that every loop may have, and the ending of one that has gone round too often."""


class Result(Part):
    """A way for a loop to end."""

    name: Text = UNSAID
    when: Source = None
    report: Text = UNSAID
    do: Effects = []


class Chapter(Part):
    name: Text = UNSAID
    about: Text = UNSAID
    when: Source = None


class Loop(Part):
    who: Annotated[Ids, Field(min_length=1)]
    lasts: Annotated[Duration, Field(ge=1000)]
    action_points: Annotated[int, Field(ge=1)] | None = None
    most: Annotated[int, Field(ge=1)] = 100
    rapport: bool = True
    carries: Ids = []
    start: Effects = []
    ends: dict[Id, Result] = {}
    chapters: dict[Id, Chapter] = {}

    def results(self) -> dict[str, Result]:
        return {TIME_UP: Result(), GAVE_UP: Result(), **self.ends}


class Clue(Part):
    name: Text = UNSAID
    says: Text
    under: Text = UNSAID
    meta: bool = False
    profile: Literal["identity", "codename", "contact"] | None = None
    when: Source = None
    proves: Source = None
    suggests: Source = None
    do: Effects = []


class Reply(Part):
    about: Ids = []
    condition: Source = Field(None, alias="if")
    needs: Threshold = Threshold()
    says: Text
    do: Effects = []
