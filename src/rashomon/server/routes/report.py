"""Routes: report."""

from fastapi import APIRouter

router = APIRouter(tags=["report"])
