"""Routes that list the worlds and the saved runs, and add a world of one's own."""

from fastapi import APIRouter

from rashomon.core.wording import Language
from rashomon.server.access import TheStudio
from rashomon.server.shelf import SavedRun, saved_runs

router = APIRouter(tags=["worlds"])


@router.get("/runs")
def runs(studio: TheStudio, lang: Language | None = None) -> list[SavedRun]:
    """Newest first. Titles and winners are in `lang`, or else in each run's own language."""
    return saved_runs(studio, lang)
