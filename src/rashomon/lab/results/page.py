"""The parts that the laboratory's reports are made of. A page has no script, and loads nothing."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from string.templatelib import Template

from rashomon.core.wording import Language
from rashomon.lab.results.charts import Chart, Point, Unit
from rashomon.lab.results.estimates import Estimate
from rashomon.lab.results.markup import Markup, html
from rashomon.lab.results.numbers import phrase, shown, stated
from rashomon.lab.results.plots import Scale, axis, backing, colour, difference_plot, value_plot

type Part = Template | Markup | None


def page(lang: Language, kind: str, title: str, facts: Iterable[tuple[str, str]], parts: Iterable[Part]) -> Markup:
    style = Markup((files("rashomon.lab.results") / "page.css").read_text(encoding="utf-8"))
    listed = (t"<div><dt>{phrase(lang, key)}</dt><dd>{value}</dd></div>" for key, value in facts)
    return html(t"""<!doctype html>
<html lang="{lang}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title} · {kind}</title><style>{style}</style></head><body>
<header><p class="kind">Rashomon · {kind}</p><h1>{title}</h1><dl>{listed}</dl></header>
<main>{parts}</main></body></html>
""")


def framed(document: str) -> Markup:
    """For a notebook, whose own styles it must not touch."""
    return html(t'<iframe srcdoc="{str(document)}" style="width:100%;height:720px;border:0"></iframe>')


def section(title: str, note: str, content: object) -> Template:
    return t"<section><h2>{title}</h2>{t'<p class="note">{note}</p>' if note else None}{content}</section>\n"


def table(heads: Iterable[str], rows: Iterable[Iterable[object]]) -> Markup:
    """It scrolls sideways where the screen is too narrow."""
    body = (t"<tr>{(t'<td>{cell}' for cell in row)}\n" for row in rows)
    return html(t'<div class="table" tabindex="0"><table><tr>{(t"<th>{head}" for head in heads)}\n{body}</table></div>')


def summary_table(heads: Sequence[str], rows: Iterable[Iterable[object]]) -> Template:
    """Where the screen is too narrow, each row becomes a block of labelled cells."""
    labelled = ((t"<em>{head}</em>{cell}" for head, cell in zip(heads, row, strict=True)) for row in rows)
    return t'<div class="stacking">{table(heads, labelled)}</div>'


def keyed(label: str, number: int) -> Template:
    return t'<i class="key" style="background:{colour(number)}"></i>{label}'


def figure(estimate: Estimate | None, unit: Unit, lang: Language, *, signed: bool = False) -> Template:
    value, interval = stated(estimate, unit, lang, signed=signed)
    is_faint = signed and not (estimate and estimate.excludes_zero)
    return t"{t'<span>{value}</span>' if is_faint else t'<b>{value}</b>'} <small>{interval}</small>"


def cards(charts: Sequence[Chart], difference: str = "") -> Template:
    """With `difference`, which heads them, differences are plotted beside the values."""
    is_wide = bool(difference) or len(charts) == 1
    return (
        t'<div class="{"cards" if is_wide else "cards narrow"}">{(_card(chart, difference) for chart in charts)}</div>'
    )


def _card(chart: Chart, difference: str) -> Markup:
    lang, values, changes = chart.lang, Scale.of_values(chart), Scale.of_differences(chart)

    def row(point: Point) -> Template:
        rate = phrase(lang, "fallbacks_at", rate=shown(point.fallback_rate, "share"))
        marked = t"<mark>{rate}</mark>" if point.fallback_rate else rate
        change = t"""<div class="change-plot">{difference_plot(point, changes)}</div>
<div class="change">{figure(point.difference, chart.unit, lang, signed=True)}{_pairs(point, lang)}</div>"""
        return t"""<div class="row"><div class="label">{keyed(point.label, point.colour)}
{t'<small class="detail">{point.detail}</small>' if point.detail else None}
<small>{backing(point, chart)} · {marked}</small></div><div class="plot">{value_plot(point, values)}</div>
<div class="value">{figure(point.estimate, chart.unit, lang)}</div>{change if point.difference else None}</div>\n"""

    has_changes = any(point.difference for point in chart.points)
    return html(t"""<figure class="{"paired" if difference else "plain"}">
<figcaption><h3>{chart.title}</h3>{t"<small>{difference}</small>" if has_changes else None}</figcaption>
{map(row, chart.points)}<div class="row axis"><div class="plot">{axis(values)}</div>
{t'<div class="change-plot">{axis(changes)}</div>' if has_changes else None}</div></figure>""")


def _pairs(point: Point, lang: Language) -> Template | None:
    """Said only where some runs have no partner."""
    if point.difference and point.estimate and point.difference.runs != point.estimate.runs:
        return t"<small>{phrase(lang, 'pairs', count=point.difference.runs)}</small>"
    return None
