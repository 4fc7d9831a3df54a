"""Routes for what a companion can reach on this machine: its tools, their gate, and its lore with the review."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from rashomon.companion.lore import Finding, Passage, Review, Source
from rashomon.companion.records import Permission, ToolRow
from rashomon.llm.address import Address
from rashomon.llm.environment import Setting
from rashomon.server.catalogue import legible
from rashomon.server.routes.chats import TheChat
from rashomon.server.shapes import Body

router = APIRouter(prefix="/chats/{chat}", tags=["companion"])
Text = Annotated[str, Query(min_length=1, max_length=20_000)]


@dataclass(frozen=True)
class Reaches:
    folder: str
    search_address: str
    """Without its password."""
    lore_folder: str
    tools: list[ToolRow]
    faults: list[str]
    """Of MCP servers that did not start."""


@dataclass(frozen=True)
class Hits:
    findings: list[Finding]
    is_canon: bool
    marks: dict[str, bool]
    """By passage."""


class Reaching(Body):
    """A field that is left out stays as it is, and an empty one is unset. All chats share these."""

    folder: str | None = None
    search_address: str | None = None
    lore_folder: str | None = None
    permissions: dict[str, Permission] = Field(default_factory=dict)


class Approving(Body):
    source: str
    approved: bool


class Marking(Body):
    query: str
    passage: str
    relevant: bool | None


@router.get("/reach")
def reach(held: TheChat) -> Reaches:
    around, tools = held.chat.surroundings, held.chat.tools()
    setup, lore = around.setup, around.lore_folder(held.chat.journal.card)
    address = Address.parse(Setting("The address", setup.search_address)).url if setup.search_address else ""
    return Reaches(legible(str(setup.folder or "")), address, legible(str(lore or "")), tools, around.faults)


@router.patch("/reach")
def change_reach(held: TheChat, body: Reaching) -> Reaches:
    around = held.chat.surroundings
    if body.folder is not None:
        around.choose_folder(body.folder.strip())
    if body.search_address is not None:
        around.choose_search(body.search_address.strip())
    if body.lore_folder is not None:
        around.choose_lore(held.chat.journal.card, body.lore_folder.strip())
    for tool, permission in body.permissions.items():
        around.permit(tool, permission)
    return reach(held)


@router.get("/lore")
def sources(held: TheChat) -> list[Source]:
    """Changed files are indexed first, with progress on `activity`."""
    return held.chat.lore().sources()


@router.get("/lore/source")
def preview(held: TheChat, source: Text) -> list[Passage]:
    return held.chat.lore().preview(source)


@router.post("/lore/approve")
def approve_source(held: TheChat, body: Approving) -> list[Source]:
    held.chat.lore().approve(body.source, body.approved)
    return sources(held)


@router.get("/lore/hits")
def hits(held: TheChat, query: Text) -> Hits:
    lore = held.chat.lore()
    consulted = lore.consult(query, held.chat.journal.card.called)
    return Hits(list(consulted.findings), consulted.is_canon, lore.marks(query))


@router.post("/lore/marks")
def mark(held: TheChat, body: Marking) -> Review:
    held.chat.lore().mark(body.query, body.passage, body.relevant)
    return review(held)


@router.get("/lore/review")
def review(held: TheChat) -> Review:
    return held.chat.lore().review()
