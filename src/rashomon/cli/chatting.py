"""The command that opens a chat in the terminal."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Exit, Option

from rashomon.cli import options as o
from rashomon.cli.mind_options import MindOptions, with_model_options
from rashomon.core.errors import BadInput

if TYPE_CHECKING:
    from rashomon.companion.chat import Chat
    from rashomon.companion.surroundings import Surroundings
    from rashomon.core.wording import Language

_REACH = "Tools and lore"


@with_model_options
def chat(
    chosen: MindOptions,
    card: Annotated[
        Path | None, Argument(help="A character card, or a saved run with --as. By default, the shipped companion.")
    ] = None,
    character: o.Character = None,
    save: Annotated[Path | None, Option(help="The chat's file. One that exists is carried on.")] = None,
    new: Annotated[bool, Option("--new", help="Begin afresh, and not with this character's latest chat.")] = False,
    lang: o.Lang = None,
    mode: Annotated[Literal["talk", "listen", "work", "story"] | None, Option(help="How it keeps you company.")] = None,
    name: Annotated[str | None, Option(help="What you are called.")] = None,
    tools: Annotated[bool, Option("--tools", help="Turn tools on.", rich_help_panel=_REACH)] = False,
    folder: Annotated[Path | None, Option(help="The one that tools read and write.", rich_help_panel=_REACH)] = None,
    search: Annotated[str | None, Option(metavar="URL", help="Your SearXNG.", rich_help_panel=_REACH)] = None,
    mcp: o.Mcp = None,
    plugin: o.Plugins = None,
    lore: Annotated[
        Path | None, Option(metavar="FOLDER", help="Turn lore on, with these files.", rich_help_panel=_REACH)
    ] = None,
    lorebook: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Add a world-info file.", rich_help_panel=_REACH)
    ] = None,
    json: o.Json = False,
) -> None:
    """Talk to a character, with tools that you approve, memory that you confirm, and lore that it cites."""
    from rashomon import cards, load_plugins
    from rashomon.cli.chat_session import Session
    from rashomon.companion.surroundings import Surroundings

    model, books = chosen.companions_model(), [cards.load(path) for path in lorebook or ()]
    with closing(Surroundings(load_plugins(plugin or ()), mcp)) as around:
        if folder:
            around.choose_folder(folder)
        if search:
            around.choose_search(search)
        if lore and not lore.exists():
            raise BadInput(f"There is no lore at {lore}.")
        with _opened(card, character, save, lang, around, is_new=new) as opened:
            opened.model = model
            if lore:
                around.choose_lore(opened.journal.card, lore)
            for book in books:
                opened.add_lorebook(book)
            wishes = {"mode": mode, "user_name": name, "tools": tools, "lore": bool(lore)}
            opened.configure(**{setting: wish for setting, wish in wishes.items() if wish})
            raise Exit(Session(opened, as_json=json).converse())


def _opened(
    source: Path | None,
    who: str | None,
    save: Path | None,
    lang: Language | None,
    around: Surroundings,
    *,
    is_new: bool,
) -> Chat:
    from rashomon import cards
    from rashomon.companion import personas, shelf
    from rashomon.companion.chat import Chat

    if source and not (who or save) and shelf.describe(source):
        source, save = None, source
    if who and source:
        with o.opened(source, None) as run:
            persona, lang = personas.out_of(run, who), run.lang
    elif who:
        raise BadInput("--as takes a character out of a saved run. Name the save too: rashomon chat SAVE --as NAME")
    else:
        card = personas.as_card(cards.load(source), source) if source else personas.shipped(lang or "en")
        persona = personas.Veteran(card, [])
    if not (save or is_new):
        save = shelf.latest_with(persona, lang)
    if not (save and save.exists()) or is_new:
        return Chat.start(persona, lang=lang, save=save or shelf.fresh_chat(persona.card.called), surroundings=around)
    chat = Chat.open(save, surroundings=around)
    if source and chat.journal.card.name != persona.card.name:
        chat.close()
        raise BadInput(f"{save} is a chat with {chat.journal.card.name}. For {persona.card.name}, choose another name.")
    return chat
