"""The command that resets a loop."""

from typing import Annotated, Literal

from typer import Argument, Option

from rashomon.cli import options as o


def reset(
    save: o.SavePath,
    kind: Annotated[Literal["soft", "chapter", "forget", "developer"], Argument(help="Each keeps less than the last.")],
    yes: Annotated[bool, Option("--yes", help="Do not ask before the developer's reset.")] = False,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Begin a loop again. Only the developer's reset clears the archive."""
    from contextlib import suppress

    from rashomon import BadInput, Run, load_plugins
    from rashomon.cli.screen import Leaving, Screen, command_line, print_json, say

    path = o.existing_save(save)
    with Run.at_rest(path, load_plugins(plugin or ())) as run:
        if kind == "developer" and not yes and run.scenario.loop:
            answer = ""
            with suppress(Leaving):
                answer = Screen(run, stderr=True).read([], run.wording.phrase("reset_sure"))
            if answer.lower() not in ("y", "yes", "是"):
                raise BadInput(run.wording.phrase("reset_not_sure"))
        run.reset(kind)
        if json:
            print_json({"reset": kind, "save": str(path)})
        else:
            say(run.wording.phrase(f"reset_{kind}", command=command_line("resume", path)))
