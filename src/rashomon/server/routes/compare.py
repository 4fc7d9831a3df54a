"""The route that sets two runs of one world side by side."""

from typing import Annotated

from fastapi import APIRouter, Query

from rashomon import Comparison, Excerpt
from rashomon.runtime import worldlines
from rashomon.server.access import TheRun, TheStudio

router = APIRouter(tags=["compare"])


@router.get("/compare")
def compare(
    studio: TheStudio,
    host: TheRun,
    other: Annotated[str, Query(min_length=1, description="The id of another run of the same world.")],
    start: Annotated[int, Query(ge=0, description="The first row to give.")] = 0,
    most: Annotated[int, Query(ge=1, le=500)] = 100,
    same: Annotated[bool, Query(description="Whether to give the rows that both runs have.")] = True,
    minor: Annotated[bool, Query(description="Whether to give thoughts, walks and the like.")] = True,
) -> Comparison:
    # One at a time: two viewers who compared the same pair each way round would wait on each other for ever.
    with host.reading() as reel:
        here = reel.worldline()
    with studio.host(other).reading() as reel:
        there = reel.worldline()
    return worldlines.compare(here, there, Excerpt(start, most, same, minor))
