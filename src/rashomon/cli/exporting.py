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

    if to.exists():
        raise BadInput(f"{to} exists already, and is never overwritten. Choose another name.")
    page = replay_page(o.existing_save(save), load_plugins(plugin or ()))
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        with to.open("xb") as file:
            file.write(page)
    except OSError as error:
        raise BadInput(f"{to} cannot be written: {error.strerror}.") from error
    if json:
        print_json({"file": str(to), "bytes": len(page)})
    else:
        say(f"Wrote {to} ({len(page) / 1000:,.0f} kB). Open it in a browser.")
