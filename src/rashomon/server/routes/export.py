"""The route that downloads a run as one HTML file."""

from urllib.parse import quote

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from rashomon.server.access import TheRun
from rashomon.server.replay import replay_page

router = APIRouter(tags=["export"])


@router.get("/export", response_class=HTMLResponse)
def export(host: TheRun) -> HTMLResponse:
    """A replay that opens from disk, with no server and no network. It shows every secret."""
    name = quote(f"{host.id}.html", safe="", errors="replace")
    disposition = f"attachment; filename=\"replay.html\"; filename*=UTF-8''{name}"
    return HTMLResponse(replay_page(host.path, host.registry), headers={"Content-Disposition": disposition})
