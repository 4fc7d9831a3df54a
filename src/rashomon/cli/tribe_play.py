"""Plays a tribe in the terminal: its postcards, the demonstrations, the hunt and the card."""

from rashomon import Moment, OpenGate, Run, tribe
from rashomon.cli import tribe_screens as screens
from rashomon.cli.gates import Gatekeeper
from rashomon.cli.screen import Screen
from rashomon.tribe.annals import FIRST_ATTACK, SECOND_ATTACK


class TribeKeeper(Gatekeeper):
    def __init__(self, run: Run, screen: Screen) -> None:
        super().__init__(run, screen)
        self._shown = 1
        """Postcards. The first is the premise, which the heading has told."""

    def keep_up(self, moment: Moment) -> None:
        # Reading the log costs more than playing a day, so it is done daily only where the days pass slowly.
        if moment.event.type == "pooled" and (self._run.pace or self._run.client):
            self._show_postcards()

    def close(self) -> None:
        self._show_postcards()
        screens.show_card(self._screen, tribe.card_of(self._run), self._run.path)

    def _put(self, gate: OpenGate) -> None:
        self._show_postcards()
        get = self._run.state.world.get
        if (
            get(FIRST_ATTACK, "over")
            and not get(SECOND_ATTACK, "planted")
            and tribe.hunt_of(self._run).state == "ready"
        ):
            self._screen.print(self._words.phrase("tribe_hunt_open"), "bold yellow")
        super()._put(gate)
        self._screen.print(self._words.phrase("tribe_commands"), "dim")

    def _obey(self, typed: str) -> None:
        run = self._run
        match typed.split(maxsplit=1):
            case ["board" | "truth" as command, *turn] if all(number.isdecimal() for number in turn):
                day = tribe.day_of(run, int(turn[0][:9]) if turn else None, truth=command == "truth")
                screens.show_board(self._screen, day)
            case ["remove", name]:
                tribe.remove(run, name)
            case ["cut" | "join" as command]:
                tribe.cut_off(run, cut=command == "cut")
            case ["hunt"]:
                self._hunt()
            case _:
                super()._obey(typed)
        self._show_postcards()

    def _hunt(self) -> None:
        screen, words, hunt, told = self._screen, self._words, tribe.start_hunt(self._run), 0
        screens.show_lines(screen, hunt)
        screen.menu(map(words.name, hunt.suspects))
        while hunt.state == "running":
            question = words.phrase("tribe_accuse", seconds=round(hunt.seconds))
            typed, before = screen.read(hunt.suspects, question), len(hunt.wrong)
            hunt = tribe.guess(self._run, typed) if typed else tribe.hunt_of(self._run)
            if len(hunt.wrong) > before:
                screen.print(words.phrase("tribe_wrong_guess", penalty=hunt.penalty), "yellow")
            for inquiry in hunt.inquiries[told:]:
                screen.print(inquiry, "italic")
            told = len(hunt.inquiries)
        screen.print(
            words.phrase(f"tribe_{hunt.state}", zero=words.name(hunt.zero), seconds=round(hunt.seconds)), "bold"
        )
        screen.print(words.phrase("not_an_option"), "dim")

    def _show_postcards(self) -> None:
        postcards = tribe.day_of(self._run).postcards
        for postcard in postcards[self._shown :]:
            screens.show_postcard(self._screen, postcard)
        self._shown = len(postcards)
