"""Routes: worlds."""

from fastapi import APIRouter

router = APIRouter(tags=["worlds"])
