"""Prints stories and results. Whatever a scenario, a model or a person wrote is shown as text, never as markup."""

import json
import re
import shlex
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rashomon.core.clock import show_time

if TYPE_CHECKING:
    from rashomon import Line, Meter, Moment, Outcome, Passage, Save
    from rashomon.llm import Usage

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
"""JSON leaves these bare, and some readers end a line at them."""
_NAME_COLOURS = (
    "cyan",
    "green",
    "yellow",
    "magenta",
    "blue",
    "bright_red",
    "bright_cyan",
    "bright_green",
    "bright_magenta",
)
_STYLES = {
    "died": "bold red",
    "ended": "bold yellow",
    "clue": "bold cyan",
    "loop_ending": "bold red",
    "chapter": "bold blue",
    "thought": "dim italic",
    "lost_in_thought": "yellow",
}
MAX_COLOURED_NAMES = 40
MAX_METER_ROWS = 15
MAX_METRICS = 20


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def say(text: str) -> None:
    print(printable(text))


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def print_json(record: Mapping[str, object]) -> None:
    line = json.dumps(record, ensure_ascii=not (sys.stdout.encoding or "").lower().startswith("utf"))
    print(line.translate(_LINE_BREAKS))


def print_outcome(outcome: Outcome, save: Path | None, **more: object) -> None:
    print_json({**asdict(outcome), "save": save and str(save), **more})


def command_line(command: str, path: Path | None, *more: str) -> str:
    return shlex.join(["rashomon", command, str(path), *more])


def plain_console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def dollars(cost: float | None, unknown: str) -> str:
    return unknown if cost is None else f"${cost:.4f}"


class Leaving(Exception):
    """The person at the keyboard has quit."""


class Screen:
    def __init__(self, save: Save, *, numbered: bool = False, stderr: bool = False, inner: bool = False) -> None:
        self._inner = inner
        self._save, self._numbered, self.words = save, numbered, save.wording
        self.console = plain_console(stderr=stderr)
        self._phase = ""
        self.shows_totals = True
        """Otherwise a summary has only what a model cost, and its failures."""
        names = [self.words.name(who) for who in list(save.scenario.people)[:MAX_COLOURED_NAMES]]
        self._colours = dict(zip(names, cycle(_NAME_COLOURS), strict=False))
        self._names = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))

    def print(self, text: str, style: str = "") -> None:
        self.console.print(Text(printable(text), style), soft_wrap=True)

    def prose(self, text: str, style: str = "", margin: str = "") -> None:
        """A terminal gets it broken between words."""
        self._hang(margin, Text(printable(text), style))

    def section(self, title: str, lines: Iterable[str]) -> None:
        """Under the phrase of that name, if there are any lines."""
        self.headed(self.words.phrase(title), lines)

    def headed(self, heading: str, lines: Iterable[str]) -> None:
        for number, line in enumerate(lines):
            if not number:
                self.print(f"\n{heading}", "bold")
            self.prose(line, margin="  ")

    def menu(self, choices: Iterable[str]) -> None:
        for number, choice in enumerate(choices, 1):
            self.print(f"{number:>3}. {choice}")

    def read(self, choices: Sequence[str], question: str = "") -> str:
        """A number stands for that choice."""
        try:
            typed = self.console.input(f"{question} > ".lstrip()).strip()
        except EOFError:
            raise Leaving from None
        if typed.lower() in ("quit", "exit", "退出"):
            raise Leaving
        is_listed = typed.isdecimal() and len(typed) < 9 and 0 < int(typed) <= len(choices)
        return choices[int(typed) - 1] if is_listed else typed

    def heading(self, minds: Iterable[str]) -> None:
        scenario, lang = self._save.scenario, self.words.lang
        self.print(scenario.title.one(lang) or scenario.name, "bold")
        if premise := scenario.premise.one(lang):
            self.prose(premise, "italic")
        self.print(self.words.phrase("seed_and_minds", seed=self._save.seed, minds=self.words.join(minds)), "dim")

    def story(self, moments: Iterable[Moment]) -> None:
        for moment in moments:
            for line in moment.lines():
                if self._inner or not line.inner:
                    self.line(line, f"{moment.event.seq:>5} " if self._numbered else "")

    def passage(self, passage: Passage) -> None:
        self.print(f"\n{self.words.when(passage.start)}{' ◆' * passage.major}", "bold red" if passage.major else "dim")
        text = self._coloured(printable(passage.text), "")
        self.console.print(text, soft_wrap=not self.console.is_terminal)

    def phase_heading(self) -> None:
        """Held back until something happens in the phase."""
        if self._phase:
            self.print(self._phase, "bold blue")
            self._phase = ""

    def summary(self, outcome: Outcome) -> None:
        words = self.words
        self.console.print()
        metrics = outcome.metrics if self.shows_totals else {}
        if len(metrics) > MAX_METRICS:
            self.print(words.phrase("many_metrics", count=len(metrics)), "dim")
        elif metrics:
            self.print(" · ".join(f"{name} {words.name(value)}" for name, value in metrics.items()), "dim")
        counts = {"actions": outcome.actions, "events": outcome.events, "fallbacks": outcome.fallbacks}
        if self.shows_totals or outcome.fallbacks:
            totals = words.phrase("totals", **counts, digest=outcome.digest[:12])
            self.print(totals, "yellow" if outcome.fallbacks else "dim")
        if outcome.calls:
            self.console.print(self._meter(outcome.meter))
        elif self.shows_totals:
            self.print(words.phrase("no_calls"), "dim")

    def line(self, line: Line, number: str = "") -> None:
        words = "★ " * (line.type == "clue") + " ".join(printable(line.text).split())
        margin = f"{number}{show_time(line.clock)} {'·' if line.private else ' '} "
        if line.type == "phase_change":
            self._phase = f"\n{number}── {self.words.when(line.clock)} · {words} ──"
            return
        self.phase_heading()
        if not self.console.is_terminal:
            print(margin + words, file=self.console.file, flush=True)
        else:
            style = _STYLES.get(line.type)
            self._hang(margin, Text(words, style) if style else self._coloured(words, "italic" if line.private else ""))

    def _hang(self, margin: str, text: Text) -> None:
        width = max(20, self.console.width - cell_len(margin))
        for row in text.wrap(self.console, width) if self.console.is_terminal else [text]:
            self.console.print(Text.assemble((margin, "dim"), row), soft_wrap=True)
            margin = " " * cell_len(margin)

    def _coloured(self, words: str, style: str) -> Text:
        text = Text(words, style)
        for name in self._names.finditer(words):
            text.stylize(self._colours[name[0]], *name.span())
        return text

    def _meter(self, meter: Meter) -> Table:
        first, *others = self.words.phrase("meter_columns").split("|")
        table = Table(first, box=None, header_style="bold", pad_edge=False)
        for column in others:
            table.add_column(column, justify="right")

        def add(name: str, usage: Usage, style: str) -> None:
            counts = (usage.calls, usage.prompt_tokens, usage.cached_tokens, usage.completion_tokens)
            cost = dollars(usage.cost, self.words.phrase("unknown"))
            table.add_row(Text(printable(name)), *(f"{count:,}" for count in counts), cost, style=style)

        add(self.words.phrase("meter_total"), meter.total, "bold")
        for purpose, usage in meter.by_purpose.items():
            add(purpose, usage, "")
        for who, usage in sorted(meter.by_character.items(), key=lambda row: -row[1].calls)[:MAX_METER_ROWS]:
            add(self.words.name(who), usage, "dim")
        return table
