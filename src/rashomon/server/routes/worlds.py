"""Routes that list the worlds and the saved runs, and add a world of one's own."""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import Base64Bytes

from rashomon import new_scenario
from rashomon.core.wording import Language
from rashomon.runtime.adopting import adopt, fresh_folder
from rashomon.server.access import TheStudio
from rashomon.server.cards import WorldCard
from rashomon.server.catalogue import WorldEntry, legible, worlds_folder
from rashomon.server.shapes import Body
from rashomon.server.shelf import SavedRun, saved_runs

router = APIRouter(tags=["worlds"])


@dataclass(frozen=True)
class WorldList:
    worlds: list[WorldEntry]
    folder: str
    """Where new worlds and copies go."""


@router.get("/worlds")
def worlds(studio: TheStudio) -> WorldList:
    """Names alone, so no scenario is read."""
    return WorldList(list(studio.catalogue.entries().values()), legible(worlds_folder().absolute()))


@router.get("/worlds/{name}")
def card(studio: TheStudio, name: str, lang: Language = "en") -> WorldCard:
    """The world as its files now stand, or its faults."""
    return studio.catalogue.cards.of(studio.catalogue.path(name), lang, studio.registry)


class WorldNaming(Body):
    name: str


@router.post("/worlds")
def new_world(studio: TheStudio, body: WorldNaming) -> WorldEntry:
    """A small scenario to start from, in a new folder."""
    main = new_scenario(fresh_folder(worlds_folder(), body.name))
    return studio.catalogue.entries()[main.resolve()]


class WorldFile(Body):
    name: str
    """Relative, with `/` between folders."""
    content: Base64Bytes


class WorldFiles(Body):
    files: list[WorldFile]


@router.post("/worlds/copy")
def copy_world(studio: TheStudio, body: WorldFiles) -> WorldEntry:
    """Copies the files into a new folder. Whether they make a scenario is for its card to say."""
    main = adopt([(file.name, file.content) for file in body.files], worlds_folder())
    return studio.catalogue.entries()[main.resolve()]


@router.get("/runs")
def runs(studio: TheStudio, lang: Language | None = None) -> list[SavedRun]:
    """Newest first. Titles and winners are in `lang`, or else in each run's own language."""
    return saved_runs(studio, lang)
