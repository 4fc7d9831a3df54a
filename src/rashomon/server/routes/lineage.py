"""Routes that list a run's claims, and follow one from mouth to mouth."""

from typing import Annotated

from fastapi import APIRouter, Query

from rashomon import ClaimIndex, Lineage
from rashomon.server.access import At, TheRun

router = APIRouter(tags=["lineage"])


@router.get("/claims")
def claims(
    host: TheRun,
    search: Annotated[str, Query(max_length=200, description="Words that the claim must contain.")] = "",
    at: At = None,
) -> ClaimIndex:
    """Those of the whole run, the weightiest and most talked of first. `at` is when their truth is judged."""
    with host.reading() as reel:
        return reel.claims(search, at)


@router.get("/lineage")
def lineage(
    host: TheRun,
    claim: Annotated[str, Query(max_length=500, description="As `/api/claims` gives it.")],
    at: At = None,
) -> Lineage:
    with host.reading() as reel:
        return reel.lineage(claim, at)
