"""The `batch` command."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from rashomon.cli import options as o
from rashomon.cli.mind_options import MindOptions, with_mind_options
from rashomon.core.errors import BadInput

if TYPE_CHECKING:
    from rashomon import Fork

_VARY = (
    "Run each value of a parameter, or of run.policy, run.mind, run.seat.WHO, run.model, run.temperature, run.top_p, "
    "run.max_tokens, run.prompts, run.guard, run.memory or run.reflection."
)


@with_mind_options
def batch(
    chosen: MindOptions,
    scenario: Annotated[
        str | None, Argument(metavar="SCENARIO", help="A shipped world, a file or a folder. --fork needs none.")
    ] = None,
    seeds: Annotated[str, Option(metavar="1..100", help="A range, or a list with commas.")] = "1..100",
    vary: Annotated[list[str] | None, Option(metavar="KEY=A,B", help=_VARY)] = None,
    fork: Annotated[Path | None, Option(metavar="SAVE", help="What if: every run goes on from this save.")] = None,
    at: Annotated[int | None, Option(metavar="SEQ", help="The event at which to fork.")] = None,
    save: Annotated[Path | None, Option(metavar="FOLDER", help="Keep saves and results here, and resume.")] = None,
    out: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Write the results: .jsonl, .csv, .parquet or .html.")
    ] = None,
    estimate: Annotated[bool, Option("--estimate", help="Only estimate the calls and the cost.")] = False,
    workers: Annotated[int | None, Option(min=1, help="Processes. One for each core by default.")] = None,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")] = None,
    lang: o.Lang = None,
    settings: o.Settings = None,
    cast: o.Cast = None,
    protocol: o.Protocol = None,
    plugin: o.Plugins = None,
    until: o.Until = None,
    max_actions: o.MaxActions = None,
    json: o.Json = False,
) -> None:
    """Play seeds times conditions, and report who won and the scenario's metrics."""
    from rashomon import Batch
    from rashomon.cli.batch_screen import print_estimate, report_batch
    from rashomon.lab.batch.varying import seats_a_model

    varied, origin, saved = _varied(vary or []), _origin(fork, at), None
    if origin:
        with o.opened(Path(origin.save), None) as opened:
            saved = opened.settings
    if seats_a_model(varied) and not (chosen.mind or saved):
        chosen = replace(chosen, mind="instinct")  # as with --seat WHO=model, the model is for those seats alone
    minds = chosen.minds(saved, may_gain_a_model=seats_a_model(varied) or "run.model" in varied)
    job = Batch(
        scenario,
        o.seeds_in(seeds),
        varied,
        parameters=o.pairs("--set", settings),
        cast=cast,
        plugins=tuple(plugin or ()),
        minds=minds,
        lang=lang,
        until=until,
        max_actions=max_actions,
        saves=save,
        protocol=protocol,
        fork=origin,
    )
    if estimate:
        print_estimate(job, json)
    else:
        raise Exit(report_batch(job, workers, cluster, out or [], json))


def _varied(given: list[str]) -> dict[str, list[str]]:
    pairs = o.pairs("--vary", given)
    if len(pairs) < len(given):
        raise BadInput("--vary names one key twice. Give all its values at once: KEY=A,B.")
    return {key: [value.strip() for value in values.split(",")] for key, values in pairs.items()}


def _origin(save: Path | None, at: int | None) -> Fork | None:
    from rashomon import Fork

    if save and at is not None:
        return Fork(o.existing_save(save), at)
    if save or at is not None:
        raise BadInput("--fork SAVE and --at SEQ go together. To see the events' numbers: rashomon log SAVE")
    return None
