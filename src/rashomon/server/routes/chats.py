"""Routes that list, begin and delete chats, and that take and give character cards."""

from dataclasses import dataclass
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from rashomon import BadInput, cards
from rashomon.companion import personas, shelf
from rashomon.companion.chat import Chat
from rashomon.companion.records import Sheet
from rashomon.core.wording import Language
from rashomon.rules.looks import Look
from rashomon.runtime.home import id_of
from rashomon.server.access import TheStudio
from rashomon.server.chats import OpenChat
from rashomon.server.shapes import Body
from rashomon.server.studio import Studio

router = APIRouter(prefix="/chats", tags=["companion"])
_BYTES = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}}


def _chat(studio: TheStudio, chat: str) -> OpenChat:
    return studio.chats.get(chat)


async def _upload(request: Request) -> bytes:
    data = bytearray()
    async for part in request.stream():
        data += part
        if len(data) > cards.MOST_BYTES:
            break  # the reader refuses it, and names the limit
    return bytes(data)


TheChat = Annotated[OpenChat, Depends(_chat)]
Upload = Annotated[bytes, Depends(_upload)]
FileName = Annotated[str, Query(max_length=300, description="What to call the file in a refusal.")]


@dataclass(frozen=True)
class ChatRow:
    id: str
    name: str
    lang: Language
    last_words: str
    saved_at: int
    is_branch: bool


@dataclass(frozen=True)
class ShippedCompanion:
    name: str
    notes: str
    look: Look


@dataclass(frozen=True)
class Begun:
    id: str


class Beginning(Body):
    """The shipped companion; or a `character` out of a `run`; or afresh with the character of the chat `like`."""

    lang: Language = "en"
    run: str | None = None
    character: str | None = None
    like: str | None = None


class Branching(Body):
    exchange: int


@router.get("")
def list_chats(studio: TheStudio) -> list[ChatRow]:
    """Newest first."""
    found = ((id_, shelf.describe(path)) for id_, path in studio.chats.paths().items())
    rows = (ChatRow(id_, c.name, c.lang, c.last_words, c.saved_at, c.is_branch) for id_, c in found if c)
    return sorted(rows, key=lambda row: row.saved_at, reverse=True)


@router.get("/shipped")
def shipped(lang: Language = "en") -> ShippedCompanion:
    card = personas.shipped(lang)
    return ShippedCompanion(card.called, card.creator_notes, Look.model_validate(card.extensions["rashomon"]["look"]))


@router.post("")
def begin(studio: TheStudio, body: Beginning) -> Begun:
    if body.like:
        journal = studio.chats.get(body.like).chat.journal
        return _begun(studio, personas.Veteran(journal.card, list(journal.memories.lived)), journal.lang)
    if body.character:
        with studio.host(body.run).reading() as reel:
            return _begun(studio, personas.out_of(reel, body.character), reel.lang)
    if body.run:
        raise BadInput("Name a 'character' of that run.")
    return _begun(studio, personas.Veteran(personas.shipped(body.lang), []), body.lang)


@router.post("/import", openapi_extra=_BYTES)
def import_card(studio: TheStudio, data: Upload, name: FileName = "The file", lang: Language = "en") -> Begun:
    """The body is the card's file."""
    return _begun(studio, personas.Veteran(personas.as_card(cards.read(data, name), name), []), lang)


@router.delete("/{chat}")
def delete_chat(studio: TheStudio, chat: str) -> None:
    studio.chats.delete(chat)


@router.post("/{chat}/branch")
def branch(held: TheChat, body: Branching) -> Begun:
    with held.alone() as chat:
        chat.branch(body.exchange, path := shelf.fresh_chat(chat.journal.card.called))
    return Begun(id_of(path))


@router.get("/{chat}/portrait", response_class=Response)
def portrait(studio: TheStudio, chat: str) -> Response:
    image = shelf.portrait_in(path) if (path := studio.chats.paths().get(chat)) else b""
    return Response(image, 200 if image else 404, media_type="image/png")


@router.get("/{chat}/card", response_class=Response)
def export_card(
    held: TheChat, spec: Literal["2", "3"] = "3", form: Literal["json", "png", "charx"] = "png"
) -> Response:
    card = held.chat.journal.card
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(card.name, safe='')}.{form}"}
    return Response(cards.export(card, 2 if spec == "2" else 3, form), 200, headers, "application/octet-stream")


@router.post("/{chat}/lorebooks", openapi_extra=_BYTES)
def add_lorebook(held: TheChat, data: Upload, name: FileName = "The file") -> Sheet:
    """The body is a world-info file, or a card whose lorebook is wanted."""
    return held.do(lambda chat: chat.add_lorebook(cards.read(data, name)))


@router.post("/{chat}/files", openapi_extra=_BYTES)
def take_file(studio: TheStudio, held: TheChat, chat: str, data: Upload, name: FileName = "The file") -> Begun:
    """A card begins a chat of its own, and a lorebook is added to this one. The answer is the chat to show."""
    if isinstance(found := cards.read(data, name), cards.Card):
        return _begun(studio, personas.Veteran(found, []), held.chat.journal.lang)
    held.do(lambda own: own.add_lorebook(found))
    return Begun(chat)


@router.delete("/{chat}/lorebooks/{book}")
def remove_lorebook(held: TheChat, book: Annotated[int, Path(ge=1, le=2**53)]) -> Sheet:
    return held.do(lambda chat: chat.remove_lorebook(book))


def _begun(studio: Studio, who: personas.Veteran, lang: Language) -> Begun:
    path = shelf.fresh_chat(who.card.called)
    Chat.start(who, lang=lang, save=path, surroundings=studio.chats.surroundings).close()
    return Begun(id_of(path))
