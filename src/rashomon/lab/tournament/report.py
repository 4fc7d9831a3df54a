"""The tournament's page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string.templatelib import Template

from rashomon.lab.results.charts import Chart, Point
from rashomon.lab.results.markup import Markup
from rashomon.lab.results.numbers import shown
from rashomon.lab.results.page import cards, figure, keyed, page, section, summary_table
from rashomon.lab.results.report import BatchReport
from rashomon.lab.tournament.standings import Standing
from rashomon.lab.tournament.votes import SAYINGS


@dataclass(frozen=True)
class TournamentReport(BatchReport):
    standings: Sequence[Standing]

    @property
    def colours_taken(self) -> int:
        return len(self.standings)

    def page(self) -> Markup:
        parts = [
            self.left_out(),
            section(self.say("contestants"), self.say("contestants_note"), self._contestants()),
            section(self.say("win_rates"), self.say("win_rates_note"), self._wins()),
            section(self.say("sway"), self.say("sway_note"), self._sway()),
            self.conditions(),
            self.runs(),
            self.method("tournament_methods"),
        ]
        return page(self.lang, self.say("tournament"), self.results.title, self.facts(), parts)

    def _contestants(self) -> Template:
        def row(number: int, own: Standing) -> Iterator[object]:
            flags = self.say("flags_in_all", total=own.flags.total, lines=own.lines, replaced=own.replaced)
            yield from (t"<p>{keyed(own.contestant, number)}</p>", f"{own.games:,}", f"{own.seats:,}")
            for count, total in ((own.lies, ""), (own.flags, flags), (own.fallbacks, "")):
                in_all = total or self.say("in_all", total=f"{count.total:,}")
                yield t"{figure(count.per_seat, 'number', self.lang)}<small>{in_all}</small>"
            yield shown(own.fallback_rate, "share")
            if own.cost:
                in_all = self.say("in_all", total=shown(own.cost.total, "dollars"))
                yield t"{figure(own.cost.per_seat, 'dollars', self.lang)}<small>{in_all}</small>"
            else:
                yield self.say("unknown")

        return summary_table(
            self.say("contestant_columns").split("|"), (row(*pair) for pair in enumerate(self.standings))
        )

    def _wins(self) -> Template:
        def chart(role: str | None) -> Chart:
            points = (
                Point(own.contestant, wins.rate, None, wins.fallback_rate, colour=number, detail=won)
                for number, own in enumerate(self.standings)
                for wins in own.wins
                if wins.role == role
                for won in [self.say("seats_won", part=wins.won, whole=wins.seats)]
            )
            return Chart(self.results.name(role) if role else self.say("no_role"), "share", tuple(points), self.lang)

        roles = sorted({wins.role for own in self.standings for wins in own.wins}, key=str)
        return cards(list(map(chart, roles))) if roles else t"<p>{self.say('no_endings')}</p>"

    def _sway(self) -> Template:
        def chart(saying: str) -> Chart:
            points = (
                Point(own.contestant, sway.rate, sway.difference, own.fallback_rate, colour=number, detail=votes)
                for number, own in enumerate(self.standings)
                for sway in own.sway
                if sway.saying == saying
                for baseline in [shown(sway.baseline, "share")]
                for votes in [self.say("votes_cast", part=sway.for_named, whole=sway.votes, baseline=baseline)]
            )
            return Chart(self.say(saying), "share", tuple(points), self.lang)

        charts = [found for found in map(chart, SAYINGS) if found.points]
        return cards(charts, self.say("sway_difference")) if charts else t"<p>{self.say('no_sway')}</p>"
