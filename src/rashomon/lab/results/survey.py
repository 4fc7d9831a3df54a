"""Chooses the charts that sum a batch up."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from rashomon.core.events import Value
from rashomon.lab.results.charts import Chart, Measure, Unit
from rashomon.lab.results.columns import Kind, kind_of
from rashomon.lab.results.numbers import phrase
from rashomon.lab.results.trials import Trial, as_text

if TYPE_CHECKING:
    from rashomon.lab.results.results import Results

MOST_CONDITIONS, MOST_OUTCOMES, MOST_WORDS = 100, 16, 4


@dataclass(frozen=True)
class Survey:
    results: Results

    def endings(self) -> list[Chart]:
        def ending(trial: Trial) -> str:
            if trial.ending:
                return self.results.name(trial.ending)
            return self._say("no_ending", status=self.results.status(trial.status))

        return self._shares(lambda trial: [ending(trial)], MOST_OUTCOMES)

    def winners(self) -> list[Chart]:
        """Each of several who win together has won."""
        if not any(trial.winners for trial in self._counted):
            return []
        nobody = [self._say("no_winner")]
        return self._shares(lambda trial: list(map(self.results.name, trial.winners)) or nobody, MOST_OUTCOMES)

    def metrics(self) -> list[Chart]:
        charts = []
        for name, kind in self._kinds.items():
            if kind == "text":
                charts += self._shares(partial(self._words, name), MOST_WORDS, f"{name}: ")
            elif kind:
                charts.append(self._chart(name, partial(metric_of, name), "share" if kind == "bool" else "number"))
        return charts

    def unplotted(self) -> list[str]:
        return [name for name, kind in self._kinds.items() if not kind]

    def effort(self) -> list[Chart]:
        charts = [self._chart(self._say("actions"), lambda trial: trial.actions, "number")] if self._counted else []
        if any(trial.calls or trial.fallbacks for trial in self._counted):
            charts.append(self._chart(self._say("calls"), lambda trial: trial.calls, "number"))
            charts.append(self._chart(self._say("fallbacks"), lambda trial: trial.fallbacks, "number"))
        if any(trial.cost for trial in self._counted):
            charts.append(self._chart(self._say("cost"), lambda trial: trial.cost, "dollars"))
        return charts

    @cached_property
    def _counted(self) -> list[Trial]:
        return [trial for trial in self.results.trials if trial.counts]

    @cached_property
    def _kinds(self) -> dict[str, Kind | None]:
        """None for lists and tables, and for a metric that never had a value."""

        def kind(values: list[Value]) -> Kind | None:
            is_plain = not any(isinstance(value, list | dict) for value in values)
            return kind_of(values) if is_plain and any(value is not None for value in values) else None

        return {name: kind([trial.metrics.get(name) for trial in self._counted]) for name in self.results.metrics}

    def _words(self, name: str, trial: Trial) -> list[str]:
        return [] if (value := trial.metrics.get(name)) is None else [self.results.name(as_text(value))]

    def _shares(self, values: Callable[[Trial], list[str]], most: int, prefix: str = "") -> list[Chart]:
        """One for each of the commonest values, and one for all the rest."""
        found = {id(trial): frozenset(values(trial)) for trial in self._counted}
        counts = Counter(value for own in found.values() for value in own)
        ranked = sorted(counts, key=lambda value: (-counts[value], value))
        groups = [(value, {value}) for value in ranked[:most]]
        if rest := set(ranked[most:]):
            groups.append((self._say("others", count=len(rest)), rest))

        def is_among(wanted: set[str], trial: Trial) -> bool | None:
            return not wanted.isdisjoint(own) if (own := found[id(trial)]) else None

        return [self._chart(prefix + title, partial(is_among, wanted), "share") for title, wanted in groups]

    def _chart(self, title: str, measure: Measure, unit: Unit) -> Chart:
        return self.results.chart(title, measure, unit, MOST_CONDITIONS)

    def _say(self, key: str, **blanks: object) -> str:
        return phrase(self.results.lang, key, **blanks)


def metric_of(name: str, trial: Trial) -> float | None:
    return value if isinstance(value := trial.metrics.get(name), int | float) else None
