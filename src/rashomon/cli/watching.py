"""Follows a run in the terminal: the story as it happens, progress, and why it stopped."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from rashomon import Game, Minds, Outcome, Pace, Run
from rashomon.cli.gates import Gatekeeper
from rashomon.cli.reporting import show_report
from rashomon.cli.screen import Screen, command_line, dollars, print_json, print_outcome, warn
from rashomon.cli.seat import Seats
from rashomon.core.wording import Language, phrases
from rashomon.runtime.home import fresh_save
from rashomon.runtime.limits import duration

if TYPE_CHECKING:
    from rashomon import Passage

EXIT_PAUSED = 3
EXIT_INTERRUPTED = 130


@dataclass(frozen=True)
class Watch:
    until: str | None
    max_actions: int | None
    json: bool
    inner: bool
    narrate: bool = False
    speed: float | None = None

    def __post_init__(self) -> None:
        if self.until is not None:
            duration(self.until)
        if self.speed is not None:
            Pace(self.speed)

    def start(
        self, game: Game, seed: int | None, lang: Language | None, save: Path | None, minds: Minds, chooses: bool
    ) -> int:
        """With `chooses`, the player is asked at each gate, now and after a resume."""
        if self.narrate:
            from rashomon.runtime.narrator.retelling import NARRATION, options_for_narration

            if NARRATION in minds.model.purposes:
                options_for_narration(minds.model)  # refused before there is a save to leave behind
        with Run.start(
            game, seed=seed, lang=lang, save=save or fresh_save(game.rules.scenario.name), minds=minds
        ) as run:
            run.annotate(chooses=chooses)
            return self.follow(run, from_the_start=True)

    def follow(self, run: Run, *, from_the_start: bool) -> int:
        """Returns the exit status."""
        with ExitStack() as narrators:
            return self._follow(run, narrators, from_the_start=from_the_start)

    def _follow(self, run: Run, narrators: ExitStack, *, from_the_start: bool) -> int:
        screen, people = Screen(run, stderr=self.json, inner=self.inner), run.played_by("person")
        run.stops_at_gates = bool(run.settings.get("chooses"))
        keeper = _keeper_of(run, people)(run, screen)
        if people or not self.json:
            screen.heading(_mind_names(run))
        if self.speed is not None:
            run.pace = Pace(self.speed, following=people[0] if people else None)
        seating = _seats_of(run, people)
        seats, narrator = seating(run, screen, people, narrators if self.narrate else None), None
        if not people and self.narrate:
            from rashomon import LiveNarrator

            show = _print_passage if self.json else screen.passage
            narrator = narrators.enter_context(LiveNarrator(run, show, warn=warn))
            for passage in narrator.past if from_the_start else ():
                show(passage)
        elif run.stops_at_gates and (keep_up := getattr(keeper, "keep_up", None)):
            run.subscribers.append(keep_up)
        elif not people and not self.json:
            screen.story(run.log() if from_the_start else ())
            run.subscribers.append(lambda moment: screen.story([moment]))
        found_at = run.state.seq
        try:
            while True:
                with _progress(run, screen, spoilers=not people) if not self.json else nullcontext():
                    status, reason = run.advance(until=self.until, max_actions=self.max_actions)
                if status == "choosing":
                    seats.catch_up()
                if not (keeper.ask() if status == "choosing" else status == "waiting" and seats.take_turn()):
                    break
        except KeyboardInterrupt:
            warn(screen.words.phrase("stopped_interrupted", command=_resume_command(run)))
            return EXIT_INTERRUPTED
        seats.catch_up()
        if narrator and (from_the_start or run.state.seq > found_at):
            narrator.flush()
        run.stop_thinking()
        if run.over and run.stops_at_gates:
            keeper.close()
        self._report(run, screen, replace(run.outcome(), status=status, reason=reason), spoilers=not people or run.over)
        return EXIT_PAUSED if status == "paused" else 0

    def _report(self, run: Run, screen: Screen, outcome: Outcome, *, spoilers: bool) -> None:
        if not spoilers:
            # Metrics, and calls by character, would tell a player who acts at night.
            outcome = replace(outcome, metrics={}, meter=replace(outcome.meter, by_character={}))
        if self.json:
            print_outcome(outcome, run.path)
        else:
            if run.over and run.scenario.questions:
                show_report(screen, run)
            screen.summary(outcome)
            screen.print(screen.words.phrase("saved", path=run.path), "dim")
        if outcome.status != "ended" and (outcome.status == "paused" or not self.json):
            warn(screen.words.phrase(f"stopped_{outcome.status}", reason=outcome.reason, command=_resume_command(run)))


def _keeper_of(run: Run, people: Sequence[str]) -> type[Gatekeeper]:
    if run.scenario.game != "tribe" or people:
        return Gatekeeper
    from rashomon.cli.tribe_play import TribeKeeper

    return TribeKeeper


def _seats_of(run: Run, people: Sequence[str]) -> type[Seats]:
    if run.scenario.game != "mystery":
        return Seats
    from rashomon.cli.mystery_seat import MysterySeat
    from rashomon.mystery.records import PLAYER

    return MysterySeat if people == [PLAYER] else Seats


def _print_passage(passage: Passage) -> None:
    print_json(asdict(passage))


def _mind_names(run: Run) -> list[str]:
    known = {**phrases(run.lang), "mind_model": run.minds.model.model or "model"}
    return [known.get(f"mind_{mind}", mind) for mind in dict.fromkeys(run.minds.names().values())]


def _resume_command(run: Run) -> str:
    model = run.minds.model
    options = ["--model", model.model] if model.model and "model" in run.minds.names().values() else []
    address = " --base-url URL" if options and model.base_url else ""
    return command_line("resume", run.path, *options) + address


def _progress(run: Run, screen: Screen, *, spoilers: bool) -> AbstractContextManager[object]:
    if not screen.console.is_terminal or "model" not in run.minds.names().values():
        return nullcontext()
    words, spinner = screen.words, Spinner("dots")

    def status() -> Spinner:
        used = run.meter().total
        tokens, cost = f"{used.prompt_tokens + used.completion_tokens:,}", dollars(used.cost, words.phrase("unknown"))
        progress = words.phrase("progress", when=words.when(run.clock), actions=run.actions)
        spent = words.phrase("calls_so_far", calls=used.calls, tokens=tokens, cost=cost)
        spinner.text = Text(f"{progress} · {spent}" if spoilers else words.when(run.clock), "dim")
        return spinner

    return Live(console=screen.console, get_renderable=status, transient=True, refresh_per_second=4)
