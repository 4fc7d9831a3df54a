"""Draws estimates as SVG. Places are percentages, so a plot fits any width and its text never shrinks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from string.templatelib import Template

from rich.cells import cell_len

from rashomon.lab.results.charts import Chart, Point, Unit
from rashomon.lab.results.estimates import Estimate
from rashomon.lab.results.markup import Markup, html
from rashomon.lab.results.numbers import phrase, shown, stated

COLOURS = ("#2f7fb5", "#d2691e", "#2e9470", "#b0508f", "#7a6bc9", "#a88a12", "#c9484d", "#5f7d8a")
GREY = "#8a8a8a"
HEIGHT, BINS = 34, 32


@dataclass(frozen=True)
class Scale:
    ticks: Sequence[float]
    unit: Unit

    @classmethod
    def over(cls, values: Iterable[float | None], unit: Unit) -> Scale:
        """From a round number to a round number, in at most five steps."""
        given = [value for value in values if value is not None] or [0]
        low, high = min(given), max(given)
        if high - low <= abs(high) * 1e-9:
            low, high = min(low, 0), max(high, 0) if low else 1
        power = 10.0 ** floor(log10((high - low) / 4))
        step = next(size * power for size in (1, 2, 5, 10) if size * power * 4 >= (high - low) * (1 - 1e-9))
        return cls([count * step for count in range(floor(low / step + 1e-9), ceil(high / step - 1e-9) + 1)], unit)

    @classmethod
    def of_values(cls, chart: Chart) -> Scale:
        if chart.unit == "share":
            return cls((0, 0.25, 0.5, 0.75, 1), "share")
        ends = (end for point in chart.points for end in (*_ends(point.estimate), *point.values))
        return cls.over(ends, chart.unit)

    @classmethod
    def of_differences(cls, chart: Chart) -> Scale:
        return cls.over([0, *(end for point in chart.points for end in _ends(point.difference))], chart.unit)

    def part(self, value: float) -> float:
        return (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])

    def at(self, value: float) -> str:
        return f"{self.part(value):.1%}"

    def label(self, tick: float) -> str:
        text = f"{tick * 100:z.6g}%" if self.unit == "share" else f"{tick:z,.10g}"
        return (f"${text}" if self.unit == "dollars" else text).replace("$-", "-$").replace("-", "−")


def colour(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


def axis(scale: Scale) -> Markup:
    is_crowded = sum(len(scale.label(tick)) for tick in scale.ticks) > 24
    ticks = [tick for place, tick in enumerate(scale.ticks) if not (is_crowded and place % 2)]
    labels = (t'<text x="{scale.at(tick)}" y="12">{scale.label(tick)}</text>' for tick in ticks)
    return _strip(16, t'<g font-size="11" fill="{GREY}" text-anchor="middle">{labels}</g>')


def value_plot(point: Point, scale: Scale) -> Markup:
    """A share is a bar. Behind a mean stands the histogram of its runs."""
    ink, estimate = colour(point.colour), point.estimate
    if scale.unit == "share":
        behind = [t'<rect y="8" height="18" width="{scale.at(estimate.value)}"/>'] if estimate else []
    else:
        counts = Counter(round(scale.part(value) * BINS) for value in point.values)
        heights = {place: max(2, round(28 * count / max(counts.values()))) for place, count in counts.items()}
        behind = [
            t'<rect x="{(place - 0.45) / BINS:.1%}" y="{31 - height}" width="{0.9 / BINS:.1%}" height="{height}"/>'
            for place, height in heights.items()
        ]
    return _strip(HEIGHT, t'{_grid(scale)}<g fill="{ink}" opacity=".25">{behind}</g>{_whisker(estimate, scale, ink)}')


def difference_plot(point: Point, scale: Scale) -> Markup:
    zero = t'<line x1="{scale.at(0)}" x2="{scale.at(0)}" y2="{HEIGHT}" stroke="{GREY}"/>'
    return _strip(HEIGHT, t"{_grid(scale)}{zero}{_whisker(point.difference, scale, colour(point.colour))}")


def picture(chart: Chart) -> Markup:
    """The whole chart as one SVG that stands alone."""
    lang, scale, rows = chart.lang, Scale.of_values(chart), []
    width = max(640, 48 + 9 * cell_len(chart.title), *(48 + 8 * cell_len(point.label) for point in chart.points))
    for number, point in enumerate(chart.points):
        value, interval = stated(point.estimate, chart.unit, lang)
        notes = [backing(point, chart), phrase(lang, "fallbacks_at", rate=shown(point.fallback_rate, "share"))]
        if point.difference:
            change, between = stated(point.difference, chart.unit, lang, signed=True)
            notes.append(phrase(lang, "against_first", change=change, interval=between))
        rows.append(t"""<g transform="translate(24 {62 + 80 * number})"><text>{point.label}</text>
<text y="24" x="{width - 48}" text-anchor="end" font-weight="bold">{value}</text>
<text y="40" x="{width - 48}" text-anchor="end" font-size="11">{interval}</text>
<svg y="8" width="{width - 200}" overflow="visible">{value_plot(point, scale)}</svg>
<text y="56" font-size="11" fill="#666">{" · ".join(notes)}</text></g>""")
    height = 62 + 80 * len(rows) + 28
    return html(t"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="13" fill="#222" role="img">
<title>{chart.title}</title>
<rect width="100%" height="100%" fill="#fff"/><text x="24" y="32" font-size="16" font-weight="bold">{chart.title}</text>
{rows}<svg x="24" y="{height - 44}" width="{width - 200}" overflow="visible">{axis(scale)}</svg>
<text x="24" y="{height - 8}" font-size="11" fill="#666">{phrase(lang, "whiskers")}</text></svg>""")


def backing(point: Point, chart: Chart) -> str:
    runs = point.estimate.runs if point.estimate else 0
    return phrase(chart.lang, "n_of" if point.left_out else "n", runs=runs, all=runs + point.left_out)


def _ends(estimate: Estimate | None) -> tuple[float | None, ...]:
    return (estimate.value, estimate.low, estimate.high) if estimate else ()


def _strip(height: int, content: Template) -> Markup:
    return html(t'<svg width="100%" height="{height}" overflow="visible" aria-hidden="true">{content}</svg>')


def _grid(scale: Scale) -> Template:
    lines = (t'<line x1="{scale.at(tick)}" x2="{scale.at(tick)}" y2="{HEIGHT}"/>' for tick in scale.ticks)
    return t'<g stroke="{GREY}" opacity=".22">{lines}</g>'


def _whisker(estimate: Estimate | None, scale: Scale, ink: str) -> Template:
    if estimate is None:
        return t""
    dot = t'<circle cx="{scale.at(estimate.value)}" cy="17" r="4.5" fill="{ink}"/>'
    if estimate.low is None or estimate.high is None:
        return dot
    low, high = scale.at(estimate.low), scale.at(estimate.high)
    caps = (t'<line x1="{end}" x2="{end}" y1="13" y2="21"/>' for end in (low, high))
    return t'<g stroke="{ink}" stroke-width="2"><line x1="{low}" x2="{high}" y1="17" y2="17"/>{caps}</g>{dot}'
