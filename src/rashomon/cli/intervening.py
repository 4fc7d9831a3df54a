"""The commands by which the creator steps into a saved story. None of them needs or calls a model."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from rashomon.cli import options as o
from rashomon.core.errors import BadInput

if TYPE_CHECKING:
    from rashomon.runtime.interventions import Intervention

intervene = Typer(
    help="Step into a saved story: an event, weather, a goal, a thought or a device.", no_args_is_help=True
)

Words = Annotated[str, Argument(metavar="WORDS", help="Plain words, in Chinese or English.")]
Place = Annotated[str | None, Option("--place", metavar="PLACE", help="An id or a name. Everywhere by default.")]
Claims = Annotated[list[str] | None, Option("--claim", metavar="EXPRESSION", help="A claim, such as 'dead(bo)'.")]
Goal = Annotated[str | None, Option("--goal", metavar="EXPRESSION", help="A goal, such as 'make_for(cellar)'.")]
WordsOnly = Annotated[bool, Option("--words-only", help="Read nothing into the words. Only models respond to them.")]
DryRun = Annotated[bool, Option("--dry-run", help="Show the reading, and log nothing.")]


@intervene.command()
def event(
    save: o.SavePath,
    words: Words,
    place: Place = None,
    claim: Claims = None,
    goal: Goal = None,
    words_only: WordsOnly = False,
    dry_run: DryRun = False,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Make something happen, in one place or everywhere."""
    from rashomon.runtime.interventions import Happening

    _send(save, Happening(words, place, claims=claim or (), goal=goal, words_only=words_only), dry_run, plugin, json)


@intervene.command()
def weather(
    save: o.SavePath,
    kind: Annotated[str, Argument(metavar="KIND", help="clear, rain, storm, fog, or one of the scenario's own.")],
    claim: Claims = None,
    goal: Goal = None,
    dry_run: DryRun = False,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Turn the weather."""
    from rashomon.runtime.interventions import Weather

    _send(save, Weather(kind, claims=claim or (), goal=goal), dry_run, plugin, json)


@intervene.command("goal")
def world_goal(
    save: o.SavePath,
    words: Words,
    claim: Claims = None,
    goal: Goal = None,
    words_only: WordsOnly = False,
    dry_run: DryRun = False,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Give everyone a goal."""
    from rashomon.runtime.interventions import WorldGoal

    _send(save, WorldGoal(words, claims=claim or (), goal=goal, words_only=words_only), dry_run, plugin, json)


@intervene.command()
def whisper(
    save: o.SavePath,
    character: o.Who,
    words: Words,
    claim: Claims = None,
    goal: Goal = None,
    words_only: WordsOnly = False,
    dry_run: DryRun = False,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Put a thought into one head."""
    from rashomon.runtime.interventions import Whisper

    _send(save, Whisper(character, words, claims=claim or (), goal=goal, words_only=words_only), dry_run, plugin, json)


@intervene.command()
def device(
    save: o.SavePath,
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="The device in YAML; '-' for standard input.")] = None,
    remove: Annotated[str | None, Option(metavar="ID", help="Take this device out instead.")] = None,
    dry_run: DryRun = False,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Add a device rule, or replace the one that has its id."""
    from rashomon.runtime.interventions import NewDevice, RemoveDevice

    if file is not None and remove is None:
        _send(save, NewDevice(_text_of(file), str(file)), dry_run, plugin, json)
    elif file is None and remove is not None:
        _send(save, RemoveDevice(remove), dry_run, plugin, json)
    else:
        raise BadInput("Give either a file that holds the device, or --remove ID.")


def _text_of(file: Path) -> str:
    from rashomon.rules.reading.files import MAX_FILE_BYTES

    try:
        with nullcontext(sys.stdin) if str(file) == "-" else file.open(encoding="utf-8-sig") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except UnicodeDecodeError:
        raise BadInput(f"{file} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None


def _send(save: Path, intervention: Intervention, dry_run: bool, plugins: list[str] | None, json: bool) -> None:
    from rashomon import Run, load_plugins
    from rashomon.cli.screen import command_line, print_json, say
    from rashomon.core.notions import spelt_out
    from rashomon.runtime.interventions.reading import prepare

    path = o.existing_save(save)
    with o.opened(save, plugins) as saved:
        wording, settings = saved.wording, saved.settings
        preview = prepare(saved, intervention).preview if dry_run else None
    preview = preview or Run.intervene_in(path, intervention, load_plugins(plugins or ()))
    if json:
        print_json({**spelt_out(preview._asdict()), "logged": not dry_run, "save": str(path)})
        return
    # A save never chooses its model, so the command to go on names it again.
    model = ["--model", settings["model"]] if "model" in settings["minds"].values() and settings["model"] else []
    command = command_line("resume", path, *model, *(part for name in plugins or () for part in ("--plugin", name)))
    for line in (*preview.lines, wording.phrase(f"intervention_{'not_' * dry_run}logged", command=command)):
        say(line)
