"""The command that prints the final report, and its layout."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from statistics import mean
from typing import TYPE_CHECKING, Any

from rashomon.cli import options as o

if TYPE_CHECKING:
    from rashomon import Save
    from rashomon.cli.screen import Screen
    from rashomon.runtime.report import records as r

NARROWEST, WIDEST = 40, 100
MOST_UNAWARE = 3
"""Beyond this, those who never heard of a claim go unnamed."""
_MARKS = {"right": ("✓", "green"), "wrong": ("✗", "red"), "no_idea": ("?", "dim")}
_TRUTHS = {True: "report_true", False: "report_false", None: "report_unknown"}
_UNBROKEN = re.compile(
    r"[“（]*(?:[⺀-鿿](?:\d+[⺀-鿿] [\d:]+)?|[^\s⺀-鿿（，。、；：！？）]{1,20}|\S)[，。、；：！？）”†]* ?"
)
"""A word, a Chinese character or a Chinese date, with the marks that must stay on its line."""


def report(save: o.SavePath, plugin: o.Plugins = None, json: o.Json = False) -> None:
    """Set what happened beside what each person believed, with every lie and alliance."""
    from rashomon.cli.screen import Screen, print_json
    from rashomon.core.notions import spelt_out
    from rashomon.runtime import report as reporting

    with o.opened(save, plugin) as saved:
        if json:
            print_json(spelt_out(asdict(reporting.report(saved))))
        else:
            show_report(Screen(saved), saved)


def show_report(screen: Screen, save: Save) -> None:
    from rashomon.runtime import report as reporting

    _Page(screen, save).show(reporting.report(save))


def _wrapped(text: str, width: int) -> Iterator[str]:
    """Rich breaks lines only at spaces, which leaves Chinese ragged."""
    from rich.cells import cell_len

    row = ""
    for piece in _UNBROKEN.findall(" ".join(text.split())):
        if row and cell_len(row + piece.rstrip()) > width:
            yield row.rstrip()
            row = ""
        row += piece
    yield row


class _Page:
    def __init__(self, screen: Screen, save: Save) -> None:
        self._screen, self._words, self._phrase = screen, screen.words, screen.words.phrase
        self._title = save.scenario.title.one(screen.words.lang) or save.scenario.name
        self._has_places = len(save.scenario.places) > 1
        self._width = min(WIDEST, max(NARROWEST, screen.console.width))

    def show(self, report: r.Report) -> None:
        living = report.ending.survivors
        self._print("", self._phrase("report_title", title=self._title), "bold")
        self._print("", report.ending.text, "bold yellow")
        fate = "no_survivors" if not living.count else "survivors" if report.deaths.rows else "all_alive"
        self._print("", self._phrase(f"report_{fate}", people=living.text))
        self._section("loops", report.loops, lambda row: self._print("· ", row.text))
        self._section("deaths", report.deaths, self._death)
        self._section("tragedies", report.tragedies, lambda row: self._print(f"{row.at.text}  ", row.text, "bold red"))
        self._section("questions", report.questions, self._question)
        if report.questions.rows and report.deaths.rows:
            self._print("", self._phrase("report_dead_note"), "dim")
        self._section("claims", report.claims, self._claim)
        self._section("lies", report.lies, self._lie)
        self._section("alliances", report.alliances, self._tie)
        self._section("rifts", report.rifts, self._tie)
        self._section("aims", report.aims, self._aim)

    def _section(self, name: str, section: r.Section[Any], show: Callable[[Any], None]) -> None:
        if section.rows:
            self._screen.print(f"\n── {self._phrase(f'report_{name}')} ──", "bold blue")
        for row in section.rows:
            show(row)
        self._left_out("", section)

    def _left_out(self, margin: str, section: r.Section[Any]) -> None:
        if section.left_out:
            self._print(margin, self._phrase("report_left_out", count=section.left_out), "dim")

    def _print(self, margin: str, text: str, style: str = "", below: str = "") -> None:
        """Later rows hang under the first, after `below`."""
        from rich.cells import cell_len

        for row in _wrapped(text, max(NARROWEST // 2, self._width - cell_len(margin))):
            self._screen.print(margin + row, style)
            margin = below.ljust(cell_len(margin))

    def _placed(self, text: str, at: r.Occasion, *notes: str) -> str:
        said = [*([self._words.name(at.place)] if at.place and self._has_places else ()), *notes]
        return self._phrase("with_note", sentence=text, note=self._phrase("semicolon").join(said)) if said else text

    def _death(self, death: r.Death) -> None:
        self._print(f"{death.at.text}  ", self._placed(death.text, death.at))

    def _question(self, question: r.Question) -> None:
        truth = self._phrase("report_truth", truth=question.truth_text)
        self._print("", self._words.sentences(question.text, truth), "bold")
        for reply in question.replies.rows:
            mark, style = _MARKS[reply.verdict]
            self._print(f"  {mark} ", self._phrase("report_reply", answer=reply.text, people=reply.people.text), style)
        self._left_out("  ", question.replies)

    def _claim(self, matter: r.Matter) -> None:
        verdict = self._phrase(_TRUTHS[matter.true])
        self._print("", self._phrase("labelled", label=verdict, value=matter.text), "bold")
        camps = {camp: getattr(matter, camp) for camp in ("believed", "disbelieved", "unsure", "never_heard")}
        lines = {camp: self._phrase(f"report_{camp}", people=who.text) for camp, who in camps.items() if who.count}
        if list(lines) in (["believed"], ["disbelieved"]):
            lines = {camp: self._phrase(f"report_all_{camp}") for camp in lines}
        elif matter.never_heard.count > MOST_UNAWARE and len(lines) > 1:
            lines["never_heard"] = self._phrase("report_rest_never_heard")
        self._print("  ", self._words.sentences(*lines.values()))

    def _lie(self, lie: r.Lie) -> None:
        times = [self._phrase("report_lie_times", count=lie.times)] * (lie.times > 1)
        self._print(f"{lie.at.text}  ", self._placed(lie.text, lie.at, *times), "bold")
        self._tree(lie, lie.tellings.rows, "  ")
        self._left_out("  ", lie.tellings)
        finders = self._phrase("semicolon").join(
            self._phrase("with_note", sentence=found.people.text, note=found.at.text) for found in lie.found_out.rows
        )
        fate = [
            self._phrase(
                "report_lie_believed" if lie.believed.count else "report_lie_unbelieved", people=lie.believed.text
            ),
            self._phrase("report_found_out" if finders else "report_never_found_out", people=finders),
            self._phrase("report_lie_true") if lie.true else "",
        ]
        self._print("  ", self._words.sentences(*fate) if lie.reached.count else self._phrase("report_lie_unheard"))
        self._left_out("  ", lie.found_out)

    def _tree(self, lie: r.Lie, tellings: Sequence[r.Telling], stem: str) -> None:
        for telling in tellings:
            branch, below = ("└ ", "  ") if telling is tellings[-1] else ("├ ", "│ ")
            when = "" if telling.at.seq == lie.at.seq else f"{telling.at.text} "
            self._print(stem + branch, when + telling.text, below=stem + below)
            self._tree(lie, telling.onward, stem + below)

    def _tie(self, tie: r.Tie) -> None:
        levels = {"before": mean(t.before for t in tie.trust), "after": mean(t.after for t in tie.trust)}
        why = self._phrase("report_tie", **levels, deeds=self._words.name([deed.text for deed in tie.deeds.rows]))
        self._print("· ", self._words.sentences(tie.text, why))

    def _aim(self, aim: r.Aim) -> None:
        mark = _MARKS["right" if aim.outcome == "achieved" else "wrong"][0]
        who = self._words.name(aim.who)
        who = self._phrase("report_secretly", name=who) if aim.secret else who
        self._print(f"{mark} ", self._phrase("labelled", label=who, value=aim.text))
