"""A batch's report: how it went, each figure in each condition, and every run."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import batched
from string.templatelib import Template
from typing import TYPE_CHECKING

from rashomon.core.events import Value
from rashomon.core.wording import Language
from rashomon.lab.results.charts import Chart
from rashomon.lab.results.conditions import Condition
from rashomon.lab.results.markup import Markup
from rashomon.lab.results.numbers import NOTHING, phrase, shown
from rashomon.lab.results.page import Part, cards, keyed, page, section, summary_table, table
from rashomon.lab.results.survey import MOST_CONDITIONS, Survey
from rashomon.lab.results.trials import Trial, as_text, fallback_rate, total_cost

if TYPE_CHECKING:
    from rashomon.lab.results.results import Results

MOST_REASONS, MOST_SEEDS_NAMED, MOST_METRIC_COLUMNS, ROWS_A_FOLD, LONGEST_CELL = 8, 8, 24, 250, 300


@dataclass(frozen=True)
class BatchReport:
    results: Results
    studio: str

    @property
    def lang(self) -> Language:
        return self.results.lang

    @property
    def colours_taken(self) -> int:
        """By anything but conditions."""
        return 0

    def say(self, key: str, **blanks: object) -> str:
        return phrase(self.lang, key, **blanks)

    def page(self) -> Markup:
        results, survey = self.results, Survey(self.results)
        parts = [
            self.left_out(),
            self.conditions(),
            self._figures("endings", survey.endings()),
            self._figures("winners", survey.winners()),
            self._figures("metrics", survey.metrics(), survey.unplotted()),
            self._figures("effort", survey.effort()),
            self.runs(),
            self.method("methods"),
        ]
        return page(self.lang, self.say("batch_report"), results.title, self.facts(), parts)

    def facts(self) -> Iterator[tuple[str, str]]:
        results, trials = self.results, self.results.trials
        counted = [trial for trial in trials if trial.counts]
        yield "counted", self.say("of", part=len(counted), whole=len(trials) + results.missing)
        yield "conditions", f"{len(results.conditions):,}"
        if len(minds := set(self._minds)) == 1:
            yield "played_by", minds.pop()
        yield "fallback_rate", shown(fallback_rate(counted), "share")
        if any(trial.calls for trial in trials):
            yield "cost_of_all", self._cost(trials)
        if fork := results.plan.forked_from:
            yield "forked_from", self.say("fork", save=fork.get("save"), at=fork.get("at"))

    def left_out(self) -> Part:
        causes: defaultdict[tuple[str, str], list[Trial]] = defaultdict(list)
        for trial in self.results.left_out:
            causes[self._status(trial), (trial.reason or "")[:LONGEST_CELL]].append(trial)
        lines = []
        for (status, reason), trials in sorted(causes.items(), key=lambda cause: -len(cause[1]))[:MOST_REASONS]:
            seeds = [str(seed) for seed in sorted({trial.seed for trial in trials})]
            named = ", ".join(seeds[:MOST_SEEDS_NAMED]) + "…" * (len(seeds) > MOST_SEEDS_NAMED)
            lines.append(self.say("cause", status=status, count=len(trials), seeds=named, reason=reason))
        if len(causes) > MOST_REASONS:
            lines.append(self.say("more_causes", count=len(causes) - MOST_REASONS))
        if missing := self.results.missing:
            lines.append(self.say("missing", count=missing))
        heading = self.say("left_out", count=len(self.results.left_out) + missing)
        return t"<aside><b>{heading}</b><ul>{(t'<li>{line}' for line in lines)}</ul></aside>" if lines else None

    def runs(self) -> Template:
        results = self.results
        metrics = results.metrics[:MOST_METRIC_COLUMNS]
        heads = [*self.say("run_columns").split("|"), *metrics]
        folds = (
            t"""<details{Markup(" open") if len(results.trials) <= 30 else None}><summary>
{self._keyed(condition, number)} <small>{self._span(trials)}</small></summary>
{table(heads, (self._run(trial, metrics) for trial in trials))}</details>"""
            for number, condition in enumerate(results.conditions)
            for trials in batched(condition.trials, ROWS_A_FOLD, strict=False)
        )
        command = shlex.join(["rashomon", "serve", str(results.folder)])
        how = t"{self.say('how_to_open')} <code>{command}</code>" if results.folder else self.say("no_saves")
        return section(self.say("runs"), "", t'<p class="note">{how}</p>{folds}')

    def method(self, key: str) -> Template:
        return section(self.say("method"), "", (t'<p class="note">{line}</p>' for line in self.say(key).split("\n")))

    @cached_property
    def _minds(self) -> list[str]:
        return [self.results.minds(condition) for condition in self.results.conditions[:MOST_CONDITIONS]]

    def conditions(self) -> Template:
        def row(number: int, condition: Condition, minds: str) -> list[object]:
            trials, counted = condition.trials, condition.counted
            failed, paused = (sum(trial.status == status for trial in trials) for status in ("failed", "paused"))
            return [
                t"<p>{self._keyed(condition, number)}</p>",
                t"<p>{minds}</p>",
                self.say("of", part=len(counted), whole=max(len(trials), len(self.results.plan.seeds))),
                *(t"<mark>{count:,}</mark>" if count else 0 for count in (failed, paused)),
                shown(fallback_rate(counted), "share"),
                f"{sum(trial.calls or 0 for trial in trials):,}",
                self._cost(trials),
            ]

        conditions = self.results.conditions
        rows = (row(number, conditions[number], minds) for number, minds in enumerate(self._minds))
        note = self.say("many_conditions", count=MOST_CONDITIONS) if len(conditions) > MOST_CONDITIONS else ""
        return section(self.say("conditions"), note, summary_table(self.say("condition_columns").split("|"), rows))

    def _figures(self, key: str, charts: Sequence[Chart], unplotted: Sequence[str] = ()) -> Part:
        conditions = self.results.conditions
        if not (charts or unplotted):
            return None
        if len(conditions) == 1 and key in ("endings", "winners"):
            points = tuple(replace(chart.points[0], label=chart.title) for chart in charts)
            charts = [replace(charts[0], title=self.say("share_of_runs"), points=points)]
        difference = self.say("difference", first=conditions[0].label) if len(conditions) > 1 else ""
        note = self.say("unplotted", names=", ".join(unplotted)) if unplotted else ""
        return section(self.say(key), note, cards(charts, difference))

    def _keyed(self, condition: Condition, number: int) -> Template:
        return keyed(condition.label or self.say("all_runs"), self.colours_taken + number)

    def _span(self, trials: Sequence[Trial]) -> str:
        left_out = sum(not trial.counts for trial in trials)
        return self.say("span_with" if left_out else "span", first=trials[0].seed, last=trials[-1].seed, count=left_out)

    def _run(self, trial: Trial, metrics: Sequence[str]) -> list[object]:
        link, name = self.results.link(trial, self.studio), self.results.name
        return [
            t'<a href="{link}" target="_blank">{trial.seed}</a>' if link else trial.seed,
            self._status(trial) if trial.counts else t"<mark>{self._status(trial)}</mark>",
            t"<p>{trial.reason[:LONGEST_CELL]}</p>" if trial.reason else name(trial.ending or NOTHING),
            _cell(" + ".join(map(name, trial.winners)) or None),
            _cell(trial.actions),
            shown(fallback_rate([trial]), "share"),
            *(_cell(trial.metrics.get(metric)) for metric in metrics),
        ]

    def _status(self, trial: Trial) -> str:
        return self.results.status(trial.status)

    def _cost(self, trials: Sequence[Trial]) -> str:
        cost = total_cost(trial.cost for trial in trials)
        return self.say("unknown") if cost is None else shown(cost, "dollars")


def _cell(value: Value) -> str:
    text = NOTHING if value is None else f"{value:.6g}" if isinstance(value, float) else as_text(value)
    return text if len(text) <= 40 else f"{text[:39]}…"
