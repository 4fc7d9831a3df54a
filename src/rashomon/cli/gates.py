"""Asks the player at a story's gates."""

from rashomon import BadInput, OpenGate, Run
from rashomon.cli.screen import Leaving, Screen


class Gatekeeper:
    def __init__(self, run: Run, screen: Screen) -> None:
        self._run, self._screen, self._words = run, screen, screen.words

    def ask(self) -> bool:
        """False if the player leaves."""
        try:
            while gate := self._run.gate:
                self._put(gate)
                names = [option.name.casefold() for option in gate.options]
                while (typed := self._screen.read(names).casefold()) not in names:
                    try:
                        self._obey(typed)
                    except BadInput as refusal:
                        self._screen.print(str(refusal), "yellow")
                self._run.choose(names.index(typed) + 1)
        except Leaving:
            return False
        return True

    def close(self) -> None:
        """Called once the story has ended."""

    def _put(self, gate: OpenGate) -> None:
        self._screen.print(f"\n{gate.question}", "bold green")
        self._screen.menu(" — ".join(filter(None, (option.name, option.about))) for option in gate.options)

    def _obey(self, typed: str) -> None:
        """Anything typed that is none of the options."""
        if typed:
            raise BadInput(self._words.phrase("not_an_option"))
