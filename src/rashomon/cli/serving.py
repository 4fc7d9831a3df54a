"""The command that opens the studio."""

import secrets
import socket
import sys
import webbrowser
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from typer import Argument, Option

from rashomon.cli import options as o
from rashomon.cli.mind_options import MindOptions
from rashomon.core.errors import BadInput
from rashomon.runtime.home import id_of

if TYPE_CHECKING:
    from rashomon.core.wording import Language
    from rashomon.server.host import Host
    from rashomon.server.studio import Studio

SHORTEST_TOKEN = 16


def serve(
    things: Annotated[
        list[str] | None, Argument(metavar="[SCENARIO|SAVE|BATCH]...", help="More to offer. It opens on the first.")
    ] = None,
    host: Annotated[str, Option(metavar="H", help="Any address but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")] = 8765,
    token: Annotated[
        str | None, Option(envvar="RASHOMON_TOKEN", help="The creator's. One is made up if it is needed.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Another name to answer to, as behind a proxy. Needs a token.")
    ] = None,
    browser: Annotated[bool, Option(help="Open it in a browser, if this is a terminal.")] = True,
    lang: o.Lang = None,
    plugin: o.Plugins = None,
    mcp: o.Mcp = None,
    model: o.Model = None,
    base_url: o.BaseUrl = None,
    model_for: o.ModelFor = None,
    price: o.Price = None,
    budget: o.Budget = None,
) -> None:
    """Open the studio: watch, question, steer and branch any world in the browser."""
    from rashomon import load_plugins
    from rashomon.companion import shelf
    from rashomon.server.access import Access, is_loopback
    from rashomon.server.listening import bind, listen
    from rashomon.server.studio import Studio

    if token is not None and not (len(token) >= SHORTEST_TOKEN and token.isascii() and token.isprintable()):
        raise BadInput(f"A token is at least {SHORTEST_TOKEN} ASCII characters. Leave it out to have one made up.")
    token = token or (secrets.token_urlsafe(24) if allow_host or not is_loopback(host) else None)
    chosen = MindOptions(model=model, base_url=base_url, model_for=model_for, price=price, budget=budget)
    options = None if chosen == MindOptions() else chosen.minds().model
    saves = {thing: path for thing in things or () if _is_a_save(path := o.existing_save(Path(thing)))}
    batches = _batches(things or ())
    scenarios = [thing for thing in things or () if thing not in saves and Path(thing) not in batches]
    chats = {thing: path for thing, path in saves.items() if shelf.describe(path)}
    runs = [path for thing, path in saves.items() if thing not in chats]
    studio = Studio(scenarios, runs, options, load_plugins(plugin or ()), list(chats.values()), mcp, batches)
    with closing(studio), bind(host, port) as listener, suppress(KeyboardInterrupt):
        page = "/"
        if things and things[0] in chats:
            page = f"/chat/{quote(id_of(chats[things[0]].resolve()))}"
        elif things and Path(things[0]) in batches:
            pass  # the home page lists its runs
        elif things and (run := _first_run(studio, things[0], saves, "model" if model else "instinct", lang)):
            page = f"/run/{quote(run.id)}"
        link = _link(host, listener.getsockname()[1], token, page)
        print(f"The studio is at {link}", flush=True)
        if browser and sys.stdout.isatty():
            webbrowser.open(link)
        listen(studio, Access(token, tuple(allow_host or ())), listener)


def _is_a_save(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() not in (".yaml", ".yml")


def _batches(things: Iterable[str]) -> list[Path]:
    from rashomon.lab.results.folder import is_a_batch

    folders = [folder for folder in map(Path, things) if is_a_batch(folder)]
    names = [folder.name for folder in {folder.resolve() for folder in folders}]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise BadInput(f"Two batches are in folders named '{twice}'. Rename one, or serve them one at a time.")
    return folders


def _first_run(studio: Studio, thing: str, saves: dict[str, Path], mind: str, lang: Language | None) -> Host | None:
    """None for a scenario with faults, which the home page then lists."""
    from rashomon import ScenarioError
    from rashomon.cli.screen import warn

    if thing in saves:
        studio.make_current(host := studio.host(studio.id_of(saves[thing].resolve())))
        return host
    try:
        return studio.resume_or_start(studio.catalogue.name_of(thing), mind=mind, lang=lang)
    except ScenarioError as error:
        warn(str(error))
        return None


def _link(host: str, port: int, token: str | None, page: str) -> str:
    """The token follows the `#`, which a browser keeps to itself."""
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}/" + (
        f"#/enter/{quote(token, safe='')}{page}" if token else f"#{page}" if page != "/" else ""
    )
