"""Routes: export."""

from fastapi import APIRouter

router = APIRouter(tags=["export"])
