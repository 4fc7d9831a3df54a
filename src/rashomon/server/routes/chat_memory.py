"""Routes for the user's hand on a chat's memory."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query

from rashomon.companion.records import Erasure, Memory, Sheet, Standing
from rashomon.server.routes.chats import TheChat
from rashomon.server.shapes import Body

router = APIRouter(prefix="/chats/{chat}/memories", tags=["companion"])


class NewMemory(Body):
    text: str


class MemoryChange(Body):
    """The text is changed first. `keep_both` confirms a candidate without superseding anything."""

    text: str | None = None
    do: Literal["confirm", "keep_both", "reject", "pin", "unpin"] | None = None


@router.get("")
def memories(
    held: TheChat, standing: Standing | None = None, search: str = "", most: Annotated[int, Query(ge=1, le=10**6)] = 100
) -> list[Memory]:
    return held.chat.memory.listed(standing, search, most)


@router.post("")
def add(held: TheChat, body: NewMemory) -> Sheet:
    return held.do(lambda chat: chat.memory.add(body.text))


@router.patch("/{memory}")
def change(held: TheChat, memory: int, body: MemoryChange) -> Sheet:
    with held.alone() as chat:
        if body.text is not None:
            chat.memory.edit(memory, body.text)
        match body.do:
            case "confirm" | "keep_both":
                chat.memory.confirm(memory, supersede=body.do == "confirm")
            case "pin" | "unpin":
                chat.memory.pin(memory, pinned=body.do == "pin")
            case "reject":
                chat.memory.reject(memory)
        return chat.sheet()


@router.get("/{memory}/erasure")
def erasure(held: TheChat, memory: int) -> Erasure:
    """What deleting it would erase."""
    with held.alone() as chat:
        return chat.memory.erasure(memory)


@router.delete("/{memory}")
def delete(held: TheChat, memory: int) -> Sheet:
    return held.do(lambda chat: chat.memory.delete(memory))
