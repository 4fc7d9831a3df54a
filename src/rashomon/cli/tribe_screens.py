"""Prints a tribe's board, the lines of its hunt, and its card."""

from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path

from rich.table import Table
from rich.text import Text

from rashomon.cli.screen import Screen, command_line, printable
from rashomon.tribe.card import measures_of
from rashomon.tribe.records import Card, Day, Hunt, Measure, Passing, Postcard

_STYLES = {"rumour": "bold magenta", "hurt": "red", "disputed": "yellow", "narrowed": "green", "ending": "bold yellow"}
_QUIET_ZONE = 4
_HALF_BLOCKS = {"00": " ", "10": "▀", "01": "▄", "11": "█"}


def show_postcard(screen: Screen, postcard: Postcard) -> None:
    turn = screen.words.phrase("tribe_turn", turn=postcard.turn)
    screen.print(f"{turn}  {postcard.text}", _STYLES.get(postcard.kind, ""))


def show_board(screen: Screen, day: Day) -> None:
    words, name = screen.words, screen.words.name
    screen.print(f"\n{words.phrase('tribe_turn', turn=day.turn)} · {name(day.sky)}", "bold blue")
    for forager in (forager for forager in day.foragers if forager.present):
        standing = words.phrase("tribe_forager", name=forager.name, form=name(forager.form), energy=forager.energy)
        screen.print(words.sentences(standing, forager.outing.text if forager.outing else ""))
    marks = {None: "", True: " ✓", False: " ✗"}
    lore = (
        f"[{words.phrase(f'tribe_is_{lore.status}')}] {lore.text} {lore.confidence:.0%}{marks[lore.true]}"
        for lore in sorted(day.lore, key=lambda lore: lore.kind)
    )
    screen.section("tribe_lore", lore)
    tasks = (f"{task.text} {'!' * (task.priority - 1)} {name(task.claimant or '')}".rstrip() for task in day.tasks)
    screen.section("tribe_tasks", tasks)
    screen.section("tribe_rules", [*day.rules, *day.meta_beliefs])
    if day.attacks:
        _show_measures(screen, measures_of(day.attacks, words))
    if day.secrets:
        screen.section(
            "tribe_truth",
            [day.secrets.rule, words.phrase("tribe_zeros", who=name([*dict.fromkeys(day.secrets.zeros)]))],
        )


def show_lines(screen: Screen, hunt: Hunt) -> None:
    words = screen.words

    def passed(passings: list[Passing]) -> Iterable[str]:
        return (f"{words.name(p.giver or 'tribe_stone')} → {words.name(p.taker)}" for p in passings)

    screen.print(f"\n{words.phrase('tribe_hunt', rumour=hunt.rumour)}", "bold")
    screen.section("tribe_handed", dict.fromkeys(passed(hunt.handed)))
    screen.section("tribe_claimed", passed(hunt.claimed))
    trials = (f"{words.name(t.who)}: {words.name([t.sky, t.region])} {'✓' if t.good else '✗'}" for t in hunt.tested)
    screen.section("tribe_tested", dict.fromkeys(trials))


def show_card(screen: Screen, card: Card, save: Path | None) -> None:
    words = screen.words
    screen.print(f"\n══ {card.ending.name} ══", "bold yellow")
    screen.print(card.ending.text, "italic")
    choices = (words.phrase("labelled", label=choice.name, value=choice.chosen.name) for choice in card.choices)
    screen.section("tribe_choices", choices)
    _show_measures(screen, card.measures)
    screen.section("tribe_rules", card.rules)
    screen.section("tribe_protocol", [card.protocol, command_line("tribe", Path("protocol"), str(save))])
    margin = "0" * _QUIET_ZONE
    rows = [margin + row + margin for row in card.qr]
    blank = ["0" * len(rows[0])] * _QUIET_ZONE
    # Where lines would wrap, or have no colours, a code could not be scanned.
    if screen.console.is_terminal and screen.console.width >= len(rows[0]):
        rows = [*blank, *rows, *blank]
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=blank[0]):
            screen.print(
                "".join(_HALF_BLOCKS[a + b] for a, b in zip(upper, lower, strict=True)), "black on bright_white"
            )
    for note in card.notes:
        screen.print(note, "dim")


def _show_measures(screen: Screen, measures: list[Measure]) -> None:
    table = Table("", *map(screen.words.name, ("first_attack", "second_attack")), box=None)
    for measure in measures:
        table.add_row(*(Text(printable(cell)) for cell in (measure.name, measure.first, measure.second)))
    screen.console.print()
    screen.console.print(table)
