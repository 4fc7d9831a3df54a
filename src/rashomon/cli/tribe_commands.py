"""The commands that read a tribe's save."""

from dataclasses import asdict
from typing import Annotated

from typer import Option, Typer

from rashomon.cli import options as o

tribe = Typer(help="Read a run of the wilderness: its board, its card and its protocol.", no_args_is_help=True)


@tribe.command()
def board(
    save: o.SavePath,
    turn: Annotated[int | None, Option(help="By default, the latest.")] = None,
    truth: Annotated[bool, Option("--truth", help="Also tell what no forager knows.")] = False,
    json: o.Json = False,
) -> None:
    """The foragers, common knowledge, tasks and attacks at the end of a turn."""
    from rashomon.cli.screen import Screen, print_json
    from rashomon.cli.tribe_screens import show_board
    from rashomon.tribe import day_of

    with o.opened(save, None) as saved:
        day = day_of(saved, turn, truth=truth)
        print_json(asdict(day)) if json else show_board(Screen(saved), day)


@tribe.command()
def card(save: o.SavePath, json: o.Json = False) -> None:
    """What the tribe became, with its protocol as a QR code."""
    from rashomon.cli.screen import Screen, print_json
    from rashomon.cli.tribe_screens import show_card
    from rashomon.tribe import card_of

    with o.opened(save, None) as saved:
        made = card_of(saved)
        print_json(asdict(made)) if json else show_card(Screen(saved), made, saved.path)


@tribe.command()
def protocol(save: o.SavePath) -> None:
    """The card's protocol alone, for --protocol."""
    from rashomon.tribe import card_of

    with o.opened(save, None) as saved:
        print(card_of(saved).protocol)
