"""The command that shows a character card or a lorebook, and exports a card."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from rashomon.cli import options as o
from rashomon.cli.exporting import write_new
from rashomon.core.errors import BadInput

if TYPE_CHECKING:
    from rashomon.cards import Card, Entry, Lorebook

MAX_SHOWN_LENGTH = 300
MAX_SHOWN_ENTRIES = 50

_FORMS: dict[str, Literal["json", "png", "charx"]] = {".json": "json", ".png": "png", ".charx": "charx"}


def card(
    file: Annotated[Path, Argument(help="A card as JSON, PNG or CHARX, or a world-info file.")],
    export: Annotated[Path | None, Option(metavar="OUT", help="Write a new .json, .png or .charx file.")] = None,
    spec: Annotated[int | None, Option(min=2, max=3, metavar="2|3", help="The version. By default, 3.")] = None,
    json: o.Json = False,
) -> None:
    """Show a character card or a lorebook, or export a card in another form."""
    from rashomon.cards import load
    from rashomon.cli.screen import print_json, say

    if spec and not export:
        raise BadInput("--spec chooses the version to export. Name the new file with --export.")
    thing = load(file)
    if export:
        size = _export(thing, export, 2 if spec == 2 else 3)
    if json:
        print_json(_record(thing) | ({"file": str(export), "bytes": size} if export else {}))
    else:
        say(f"Wrote {export} ({size / 1000:,.0f} kB)." if export else "\n".join(_summary(thing)))


def _export(thing: Card | Lorebook, to: Path, version: Literal[2, 3]) -> int:
    from rashomon.cards import Card, export
    from rashomon.cards.charx import embedded_extras
    from rashomon.cli.screen import warn

    if not isinstance(thing, Card):
        raise BadInput("This is a lorebook alone, and only a card can be exported. Name a character card.")
    if not (form := _FORMS.get(to.suffix.lower())):
        raise BadInput(f"--export writes by the suffix, and cannot write {to}. End it in .json, .png or .charx.")
    content = export(thing, version, form)
    write_new(to, content)
    if extras := embedded_extras(thing):
        warn(f"Of the files inside the card only the portrait is kept. Left out: {len(extras)}.")
    return len(content)


def _record(thing: Card | Lorebook) -> dict[str, Any]:
    from rashomon.cards import Card

    if not isinstance(thing, Card):
        return _record(Card(thing.name, description=thing.description, lorebook=thing)) | {
            "kind": "lorebook",
            "version": None,
        }
    record = asdict(thing)
    entries = record["lorebook"].pop("entries")
    book = {"lorebook": entries, "lorebook_settings": record["lorebook"]}
    return {"kind": "card", **record, **book, "portrait": thing.portrait is not None}


def _summary(thing: Card | Lorebook) -> Iterator[str]:
    from rashomon.cards import Card

    if isinstance(thing, Card):
        yield f"{_short(thing.name)} (a V{thing.version} card{', with a portrait' if thing.portrait else ''})"
        rows, entries = _rows(thing), thing.lorebook.entries
    else:
        yield f"{_short(thing.name)} (a lorebook)"
        rows, entries = {"Description": thing.description}, thing.entries
    yield from (f"{label}: {_short(text)}" for label, text in rows.items() if text.strip())
    yield f"Lore entries: {len(entries):,}"
    yield from (f"  {number}. {_short(_entry(entry))}" for number, entry in enumerate(entries[:MAX_SHOWN_ENTRIES], 1))
    if len(entries) > MAX_SHOWN_ENTRIES:
        yield "  --json lists them all."


def _rows(card: Card) -> dict[str, str]:
    return {
        "Nickname": card.nickname,
        "Creator": card.creator,
        "Creator's notes": card.creator_notes,
        "Tags": ", ".join(card.tags),
        "Description": card.description,
        "Personality": card.personality,
        "Scenario": card.scenario,
        f"Greeting 1 of {len(card.greetings)}": "".join(card.greetings[:1]),
        "System prompt": card.system_prompt,
        "After the history": card.post_history_instructions,
    }


def _entry(entry: Entry) -> str:
    keys = ", ".join(entry.keys) or "no keys, so it never fires"
    when = "disabled" if not entry.enabled else "constant" if entry.constant else keys
    return f"{entry.title} ({when})".strip()


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= MAX_SHOWN_LENGTH else f"{line[:MAX_SHOWN_LENGTH]}…"
