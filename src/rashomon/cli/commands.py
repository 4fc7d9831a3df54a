"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Context, Exit, Option, Typer

from rashomon.cli import (
    batching,
    card,
    chatting,
    evaluating,
    exporting,
    intervening,
    narrating,
    questions,
    reporting,
    resetting,
    results,
    serving,
    tribe_commands,
)
from rashomon.cli import options as o
from rashomon.cli.mind_options import MindOptions, with_mind_options

if TYPE_CHECKING:
    from rashomon import Game, Minds

app = Typer(
    help="Worlds of AI characters, where each knows only what it lived through. Try: rashomon run werewolf9",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _game(
    scenario: str, settings: list[str] | None, cast: str | None, plugins: list[str] | None, protocol: Path | None
) -> Game:
    from rashomon import load, load_plugins
    from rashomon.cli.screen import warn

    parameters, registry = o.pairs("--set", settings), load_plugins(plugins or ())
    game = load(scenario, parameters=parameters, cast=cast, protocol=protocol, registry=registry)
    for note in game.notes:
        warn(note)
    return game


def _minds(chosen: MindOptions, saved: Mapping[str, Any] | None = None) -> Minds:
    """A model that is named only for the narrator is given no seat."""
    minds = chosen.minds(saved)
    if chosen.model or {*minds.model.purposes} != {"narration"}:
        return minds
    return replace(
        replace(chosen, model_for=None, base_url=None, memory="built-in").minds(saved),
        model=minds.model,
        memory=minds.memory,
    )


@app.command("play", help="Choose at a scenario's gates, or take a seat: the first one, unless you choose with --as.")
@app.command("run", help="Play a scenario to its end, and tell the story.")
@with_mind_options
def start(
    context: Context,
    chosen: MindOptions,
    scenario: o.ScenarioName,
    character: o.Character = None,
    seed: o.Seed = None,
    lang: o.Lang = None,
    save: o.NewSave = None,
    settings: o.Settings = None,
    cast: o.Cast = None,
    protocol: o.Protocol = None,
    plugin: o.Plugins = None,
    until: o.Until = None,
    max_actions: o.MaxActions = None,
    inner: o.Inner = False,
    narrate: o.Narrate = False,
    speed: o.Speed = None,
    json: o.Json = False,
) -> None:
    from rashomon.cli.watching import Watch
    from rashomon.runtime.seating import character as find

    game, minds = _game(scenario, settings, cast, plugin, protocol), _minds(chosen)
    chooses = context.info_name == "play" and bool(game.rules.scenario.gates)
    if character or (context.info_name == "play" and not chooses):
        seat = find(game.rules.scenario, character or next(iter(game.rules.scenario.people)))
        minds = replace(minds, seats={**minds.seats, seat: "person"})
    raise Exit(Watch(until, max_actions, json, inner, narrate, speed).start(game, seed, lang, save, minds, chooses))


@app.command()
@with_mind_options
def resume(
    chosen: MindOptions,
    save: o.SavePath,
    plugin: o.Plugins = None,
    until: o.Until = None,
    max_actions: o.MaxActions = None,
    inner: o.Inner = False,
    narrate: o.Narrate = False,
    speed: o.Speed = None,
    json: o.Json = False,
) -> None:
    """Go on with a saved run. If a model played it, name the model again."""
    from rashomon import Run, load_plugins
    from rashomon.cli.watching import Watch

    watch = Watch(until, max_actions, json, inner, narrate, speed)
    with o.opened(save, None) as saved:
        minds = _minds(chosen, saved.settings)
    with Run.resume(o.existing_save(save), minds=minds, registry=load_plugins(plugin or ())) as resumed:
        raise Exit(watch.follow(resumed, from_the_start=False))


@app.command()
def replay(save: o.SavePath, plugin: o.Plugins = None, json: o.Json = False) -> None:
    """Fold a save's log again with no model, verify it, and tell its story."""
    from rashomon.cli.screen import Screen, print_outcome

    with o.opened(save, plugin) as saved:
        outcome = saved.replay()
        if json:
            print_outcome(outcome, saved.path)
        else:
            screen = Screen(saved)
            screen.story(saved.log())
            screen.summary(outcome)


@app.command()
def fork(
    save: o.SavePath,
    at: Annotated[int, Option(metavar="SEQ", help="An event's number in the log. The fork keeps its whole step.")],
    new: Annotated[Path, Option("--save", metavar="NEW", help="The new save.")],
    scenario: Annotated[str | None, Option(metavar="EDITED", help="The rules from here on.")] = None,
    settings: o.Settings = None,
    cast: o.Cast = None,
    protocol: o.Protocol = None,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Copy a save up to an event, so that the story can go another way."""
    from rashomon import BadInput
    from rashomon.cli.screen import command_line, print_json, say

    if (settings or cast or protocol) and not scenario:
        raise BadInput("--set, --cast and --protocol change a scenario. Name it with --scenario.")
    with o.opened(save, plugin) as saved:
        last = saved.fork(at, new, _game(scenario, settings, cast, plugin, protocol) if scenario else None)
    if json:
        print_json({"save": str(new), "at": last})
    else:
        say(f"Forked after event {last}. To play on: {command_line('resume', new)}")


@app.command()
def log(save: o.SavePath, character: o.Character = None, inner: o.Inner = False, json: o.Json = False) -> None:
    """Show what happened, or with --as only what one character perceived."""
    from rashomon.cli.screen import Screen, print_json

    with o.opened(save, None) as saved:
        if json:
            for moment in saved.log(character):
                print_json(moment.record())
        else:
            Screen(saved, numbered=True, inner=inner).story(saved.log(character))


for question in (narrating.narrate, questions.inspect, questions.why, questions.ask, reporting.report, resetting.reset):
    app.command()(question)
app.command()(serving.serve)
app.command()(chatting.chat)
app.command()(evaluating.evaluate)
app.command()(exporting.export)
for reading in (results.results, results.decisions, results.tournament):
    app.command()(reading)
app.command()(card.card)
app.add_typer(intervening.intervene, name="intervene")
app.add_typer(tribe_commands.tribe, name="tribe")


@app.command("why-not")
def why_not(
    save: o.SavePath,
    name: Annotated[str, Argument(help="A verb, device, phase or ending.")],
    character: o.Character = None,
    at: o.At = None,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Show the condition that keeps something from happening."""
    from rashomon.cli.screen import print_json, say

    with o.opened(save, plugin) as saved:
        for finding in saved.why_not(name, character, at):
            if json:
                print_json(finding._asdict())
            else:
                who = f" · {saved.wording.name(finding.who)}" if finding.who else ""
                say(f"{finding.kind} {finding.name}{who}: {finding.reason}")


@app.command()
def check(
    scenario: o.ScenarioName,
    settings: o.Settings = None,
    cast: o.Cast = None,
    protocol: o.Protocol = None,
    plugin: o.Plugins = None,
    solve: Annotated[
        bool, Option("--solve", help="Also search a loop for a win, and for what cannot be reached.")
    ] = False,
    bound: Annotated[int | None, Option(min=1, metavar="STEPS", help="The most that --solve plays.")] = None,
    seed: Annotated[int | None, Option(help="The seed that --solve plays. By default, 1.")] = None,
    json: o.Json = False,
) -> None:
    """List every mistake in a scenario, each with its line."""
    from rashomon import ScenarioError
    from rashomon.cli.screen import print_json, say

    try:
        game = _game(scenario, settings, cast, plugin, protocol)
    except ScenarioError as error:
        for problem in error.problems if json else ():
            print_json({**(problem.where._asdict() if problem.where else {}), "message": problem.message})
        raise
    if solve:
        from rashomon.cli.solving import report_solution

        report_solution(game, seed, bound, json)
        return
    rules, found = game.rules, game.rules.scenario
    verbs = {verb for phase in rules.phases.values() for verb in phase.verbs}
    counts = {what: len(getattr(found, what)) for what in ("people", "places", "phases", "endings")}
    counts["verbs"] = len(verbs)
    if json:
        print_json({"name": found.name, **counts})
    else:
        say(f"{found.name} is sound ({', '.join(f'{what}: {count}' for what, count in counts.items())}).")


@app.command()
def new(folder: Annotated[Path, Argument(help="Where to write it.")], json: o.Json = False) -> None:
    """Write a small, commented scenario to start from."""
    from rashomon import new_scenario
    from rashomon.cli.screen import command_line, print_json, say

    path = new_scenario(folder)
    if json:
        print_json({"file": str(path)})
    else:
        say(f"Wrote {path}. To play it: {command_line('run', folder)}")


app.command()(batching.batch)


@app.command()
def search(
    path: Annotated[Path, Argument(help="JSON lines of id and text, a text or Markdown file, or a folder of them.")],
    query: Annotated[str | None, Argument(help="Plain words, in Chinese or English.")] = None,
    queries: Annotated[Path | None, Option(metavar="FILE", help="One query a line: plain, or JSON with text.")] = None,
    top: Annotated[int, Option(metavar="K", min=1, help="The most hits for a query.")] = 10,
    vectors: Annotated[Literal["hashed", "onnx", "endpoint"] | None, Option(help="Also match by vectors.")] = None,
    fusion: Annotated[Literal["weighted", "rrf"], Option(help="How vectors join keywords.")] = "weighted",
    model: Annotated[str | None, Option(metavar="NAME", help="The embedding model, for onnx or endpoint.")] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible embeddings server.")] = None,
    json: o.Json = False,
) -> None:
    """Search memories or lore."""
    from rashomon import BadInput
    from rashomon.cli.search import choose_embedder, read_documents, read_queries, report
    from rashomon.recall import Index

    if fusion != "weighted" and not vectors:
        raise BadInput("--fusion joins vectors to keywords. Choose them with --vectors.")
    asked, documents = read_queries(query, queries), read_documents(path)
    report(Index(documents, embedder=choose_embedder(vectors, model, base_url), fusion=fusion), asked, top, json)
