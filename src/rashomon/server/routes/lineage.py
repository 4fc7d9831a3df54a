"""Routes: lineage."""

from fastapi import APIRouter

router = APIRouter(tags=["lineage"])
