"""The commands that read what a batch has left: results, decisions and tournament."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from rashomon.cli import options as o
from rashomon.core.errors import BadInput

if TYPE_CHECKING:
    from rashomon import Estimate, Results, Standing
    from rashomon.lab.results.charts import Unit

Folder = Annotated[Path, Argument(metavar="FOLDER", help="What batch --save wrote.")]
Lang = Annotated[
    Literal["en", "zh"] | None, Option(help="The report's language. By default, the runs' own.", envvar="RASHOMON_LANG")
]
Studio = Annotated[str | None, Option(metavar="URL", help="Where rows open, if not at http://127.0.0.1:8765.")]


def results(
    folder: Folder,
    to: Annotated[list[Path], Option(metavar="FILE", help="A new .jsonl, .csv, .parquet or .html. May be repeated.")],
    lang: Lang = None,
    studio: Studio = None,
    json: o.Json = False,
) -> None:
    """Write a batch's results as a table, or as a report with plots and confidence intervals."""
    from rashomon.lab.results import Results, check_writable

    for path in to:
        check_writable(path)
    address, found = _address(studio), Results.open(folder, lang)
    for path in dict.fromkeys(to):
        found.write(path, address)
        _tell_of(path, json, runs=len(found.trials))
    _warn_of_gaps(found)


def decisions(
    source: Annotated[Path, Argument(metavar="SAVE|FOLDER", help="A save, or what batch --save wrote.")],
    to: Annotated[Path | None, Option(metavar="FILE.jsonl", help="A new file. By default they are printed.")] = None,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Export each decision as a line of JSON: the character's view, the prompt, the reply and the action."""
    import rashomon
    from rashomon.cli.screen import print_json
    from rashomon.lab.results.formats import check_writable, json_lines, write_new

    records = rashomon.decisions(
        source if source.is_dir() else o.existing_save(source), rashomon.load_plugins(plugin or ())
    )
    if to is None:
        for record in records:
            print_json(record)
        return
    check_writable(to, [".jsonl"])
    _tell_of(to, json, decisions=write_new(to, json_lines(records)))


def tournament(
    folder: Folder,
    to: Annotated[Path | None, Option(metavar="FILE.html", help="A new file, for a report with plots.")] = None,
    lang: Lang = None,
    studio: Studio = None,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Compare the models and minds in a batch of a hidden-role game: wins by role, lies, guard flags and cost."""
    from rashomon import Tournament, load_plugins
    from rashomon.cli.screen import print_json, say, warn
    from rashomon.lab.results import check_writable
    from rashomon.lab.results.numbers import phrase

    if to:
        check_writable(to, [".html"])
    address, found = _address(studio), Tournament.open(folder, lang, load_plugins(plugin or ()))
    for standing in found.standings:
        if json:
            print_json(asdict(standing))
        else:
            say("\n  ".join(_told(standing, found.results)) + "\n")
    if not json:
        say(phrase(found.results.lang, "told_key"))
    if to:
        found.write(to, address)
        warn(f"Wrote {to}.")
    _warn_of_gaps(found.results)


def _told(own: Standing, results: Results) -> Iterator[str]:
    from rashomon.lab.results.numbers import phrase, shown, stated

    def say(key: str, **blanks: object) -> str:
        return phrase(results.lang, key, **blanks)

    def figure(estimate: Estimate, unit: Unit = "number", *, signed: bool = False) -> str:
        return "{} [{}]".format(*stated(estimate, unit, results.lang, signed=signed))

    rate = shown(own.fallback_rate, "share")
    yield say("told_contestant", name=own.contestant, games=own.games, seats=own.seats, rate=rate)
    for wins in own.wins:
        role = results.name(wins.role) if wins.role else say("no_role")
        yield say("told_wins", role=role, rate=figure(wins.rate, "share"), part=wins.won, whole=wins.seats)
    for key, count in (("lies", own.lies), ("flags", own.flags), ("fallbacks", own.fallbacks)):
        yield say("told_count", what=say(key), each=figure(count.per_seat), total=f"{count.total:,}")
    if own.cost:
        each, total = figure(own.cost.per_seat, "dollars"), shown(own.cost.total, "dollars")
        yield say("told_count", what=say("cost"), each=each, total=total)
    else:
        yield say("seated", seat=say("cost"), mind=say("unknown"))
    for sway in own.sway:
        votes = say("votes_cast", part=sway.for_named, whole=sway.votes, baseline=shown(sway.baseline, "share"))
        yield say("told_sway", saying=say(sway.saying), votes=votes, gap=figure(sway.difference, "share", signed=True))


def _address(studio: str | None) -> str:
    from rashomon.lab.results.results import STUDIO

    if studio is not None and not studio.startswith(("http://", "https://")):
        raise BadInput(f"--studio takes an address such as {STUDIO}, and got '{studio}'.")
    return (studio or STUDIO).partition("#")[0]  # a token follows the #, and must stay out of the report


def _tell_of(path: Path, json: bool, **counts: int) -> None:
    from rashomon.cli.screen import print_json, say

    if json:
        print_json({"file": str(path), **counts})
    else:
        say(f"Wrote {path} ({', '.join(f'{what}: {count:,}' for what, count in counts.items())}).")


def _warn_of_gaps(found: Results) -> None:
    from rashomon.cli.screen import warn

    if found.left_out:
        warn(f"{len(found.left_out):,} of {len(found.trials):,} runs failed or paused, and are in no figure.")
    if found.missing:
        warn(f"{found.missing:,} of {found.plan.size:,} runs have no result yet.")
