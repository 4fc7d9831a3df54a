"""The runs of one batch, in order: their figures, and the files that they can be written as."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Self
from urllib.parse import quote

from rashomon.core.errors import BadInput, suggest
from rashomon.core.events import Value
from rashomon.core.wording import Language, phrases
from rashomon.lab.results import formats
from rashomon.lab.results.charts import Chart, Measure, Unit, points_of
from rashomon.lab.results.columns import columns_of, kind_of
from rashomon.lab.results.conditions import Condition, grouped
from rashomon.lab.results.folder import Plan, plan_in, records_in, studio_id
from rashomon.lab.results.numbers import phrase
from rashomon.lab.results.page import framed
from rashomon.lab.results.played import Billing, billing_of
from rashomon.lab.results.report import BatchReport
from rashomon.lab.results.survey import metric_of
from rashomon.lab.results.trials import Trial
from rashomon.runtime.seating import MODEL

STUDIO = "http://127.0.0.1:8765"


class Results:
    def __init__(
        self,
        records: Iterable[Mapping[str, Value]],
        folder: Path | None = None,
        plan: Mapping[str, Value] | None = None,
        lang: Language | None = None,
    ) -> None:
        """`plan` is what `batch.json` would hold, for a batch with no folder. `lang` is by default the runs' own."""
        self.folder = Path(folder) if folder else None
        self.plan, self._lang = Plan.of(plan) if plan else plan_in(self.folder), lang
        given = list(records)
        trials = list(map(Trial.of, given))
        groups = grouped(trials, self.plan.vary)
        self.records = [given[position] for group in groups for position in group]
        self.conditions = [
            Condition(trials[group[0]].parameters, tuple(trials[position] for position in group)) for group in groups
        ]
        self.trials = [trial for condition in self.conditions for trial in condition.trials]
        self.left_out = [trial for trial in self.trials if not trial.counts]
        self.missing = max(0, self.plan.size - len(self.trials))
        """Runs that were planned, and have no result yet."""

    @classmethod
    def open(cls, folder: str | Path, lang: Language | None = None) -> Self:
        return cls(records_in(Path(folder)), Path(folder), lang=lang)

    def write(self, path: str | Path, studio: str = STUDIO) -> None:
        """A new file, as its suffix says: .jsonl, .csv, .parquet or .html, whose rows link to `studio`."""
        formats.check_writable(path := Path(path))
        match path.suffix.lower():
            case ".jsonl":
                formats.write_new(path, formats.json_lines(self.records))
            case ".csv":
                formats.write_new(path, [formats.spreadsheet(columns_of(self.trials))])
            case ".parquet":
                formats.write_new(path, [formats.parquet(columns_of(self.trials))])
            case _:
                formats.write_new(path, [BatchReport(self, studio).page().encode()])

    def table(self) -> dict[str, list[Value]]:
        """The columns of the CSV file, as `pandas.DataFrame` takes them."""
        return {column.name: column.values for column in columns_of(self.trials)}

    def chart(self, title: str, measure: Measure, unit: Unit = "number", most: int | None = None) -> Chart:
        """Of anything that can be read from a run. A `share` is of those for which it is true."""
        points = points_of(self.conditions[:most], measure, unit, phrase(self.lang, "all_runs"))
        return Chart(title, unit, points, self.lang)

    def metric(self, name: str) -> Chart:
        if name not in self.metrics:
            raise BadInput(f"These runs have no metric '{name}'. {suggest(name, self.metrics)}")
        kind = kind_of(trial.metrics.get(name) for trial in self.trials)
        if kind not in ("bool", "int", "float"):
            raise BadInput(f"The metric '{name}' is not a number. Use chart() with a function that makes it one.")
        return self.chart(name, partial(metric_of, name), "share" if kind == "bool" else "number")

    def wins(self, who: str) -> Chart:
        """Of a team or a character, by its id."""
        known = {*self._billing.sides, *(winner for trial in self.trials for winner in trial.winners)}
        if who not in known and self._billing.sides:
            raise BadInput(f"There is no team or character '{who}'. {suggest(who, known)}")
        return self.chart(phrase(self.lang, "wins_of", who=self.name(who)), lambda trial: who in trial.winners, "share")

    @cached_property
    def metrics(self) -> list[str]:
        return list(dict.fromkeys(name for trial in self.trials for name in trial.metrics))

    @property
    def lang(self) -> Language:
        return self._lang or self._billing.lang

    @property
    def title(self) -> str:
        return self._billing.title or self.plan.scenario or phrase(self.lang, "results")

    def name(self, id_: str) -> str:
        return self._billing.names.get(id_, id_)

    def status(self, status: str) -> str:
        return phrases(self.lang).get(f"lab_status_{status}", status)

    def save_of(self, trial: Trial) -> Path | None:
        return self._place / trial.save_name if self._place and trial.save_name else None

    def link(self, trial: Trial, studio: str = STUDIO) -> str | None:
        save = self.save_of(trial)
        return f"{studio.rstrip('/')}/#/run/{quote(studio_id(save), errors='replace')}" if save else None

    def minds(self, condition: Condition) -> str:
        """In words. A save knows best; without one, the plan and the condition tell."""
        billing = self._first_billing(condition.counted or condition.trials)
        seats, model = (billing.minds, billing.model) if billing.minds else self.plan.minds_under(condition.parameters)
        described = [
            phrase(self.lang, "seated", seat=self.name(seat), mind=name) if seat else name
            for seat, mind in seats.items()
            for name in [phrase(self.lang, "model", name=model) if mind == MODEL and model else mind]
        ]
        return phrases(self.lang)["semicolon"].join(described) or phrase(self.lang, "unknown")

    @cached_property
    def _place(self) -> Path | None:
        return self.folder and self.folder.resolve()

    @cached_property
    def _billing(self) -> Billing:
        return self._first_billing(self.trials)

    def _first_billing(self, trials: Iterable[Trial]) -> Billing:
        for save in filter(None, map(self.save_of, trials)):
            with suppress(BadInput):
                return billing_of(save, self._lang)
        return Billing()

    def _repr_html_(self) -> str:
        return framed(BatchReport(self, STUDIO).page())
