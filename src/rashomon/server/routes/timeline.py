"""Routes that turn to any moment of a run, and list the moments worth turning to."""

from typing import Annotated

from fastapi import APIRouter, Query

from rashomon.server.access import At, TheRun
from rashomon.server.marks import MOST_MARKS, Mark, marks_in, thinned
from rashomon.server.shapes import Frame

router = APIRouter(tags=["timeline"])


@router.get("/scene")
def scene(
    host: TheRun,
    at: At = None,
    time: Annotated[int | None, Query(ge=0, description="Log time in milliseconds, in place of `at`.")] = None,
    eyes: Annotated[str | None, Query(alias="as", description="Draw it as this character believes it.")] = None,
) -> Frame:
    with host.reading() as reel:
        return host.frame(eyes, at if time is None else reel.seq_at(time))


@router.get("/timeline")
def timeline(host: TheRun) -> list[Mark]:
    """Of a long run, shocks are left out, and then the earliest marks."""
    with host.reading() as reel:
        return thinned(list(marks_in(reel.moments())))[-MOST_MARKS:]
