"""The command that writes a run as one HTML replay."""

from pathlib import Path
from typing import Annotated

from typer import Option

from rashomon.cli import options as o
from rashomon.core.errors import BadInput


def export(
    save: o.SavePath,
    to: Annotated[Path, Option(metavar="FILE.html", help="A new file. It shows every secret.")],
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Write a replay that opens in a browser, with no server and no network."""
    from rashomon import load_plugins
    from rashomon.cli.screen import print_json, say
    from rashomon.server.replay import replay_page

    _check_new(to)
    page = replay_page(o.existing_save(save), load_plugins(plugin or ()))
    write_new(to, page)
    if json:
        print_json({"file": str(to), "bytes": len(page)})
    else:
        say(f"Wrote {to} ({len(page) / 1000:,.0f} kB). Open it in a browser.")


def write_new(to: Path, content: bytes) -> None:
    _check_new(to)
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        with to.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise BadInput(f"{to} cannot be written: {error.strerror}.") from error


def _check_new(to: Path) -> None:
    if to.exists():
        raise BadInput(f"{to} exists already, and is never overwritten. Choose another name.")
