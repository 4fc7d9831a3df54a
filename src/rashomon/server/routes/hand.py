"""Routes: hand."""

from fastapi import APIRouter

router = APIRouter(tags=["hand"])
