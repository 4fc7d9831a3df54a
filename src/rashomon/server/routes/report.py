"""The route that gives a run's final report."""

from fastapi import APIRouter

from rashomon import Save
from rashomon.server.access import TheRun
from rashomon.server.dossier import Dossier, dossier_of
from rashomon.server.marks import marks_in

router = APIRouter(tags=["report"])


@router.get("/report")
def report(host: TheRun) -> Dossier:
    """What happened, beside what each person believed. Of an unfinished run, how it stands so far."""
    with Save.open(host.path, host.registry) as save:
        last = save.state.seq
        with host.reading() as reel:
            moments = reel.moments()[:last]
        return dossier_of(save, marks_in(moments))
