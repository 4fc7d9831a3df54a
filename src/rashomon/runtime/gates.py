"""The gates at which a story asks its player to choose."""

from dataclasses import dataclass

from rashomon.core.agenda import GATE
from rashomon.core.events import WORLD
from rashomon.core.state import State
from rashomon.core.wording import Language
from rashomon.rules.schema import Scenario


@dataclass(frozen=True)
class Option:
    number: int
    name: str
    about: str


@dataclass(frozen=True)
class OpenGate:
    id: str
    question: str
    options: list[Option]


@dataclass(frozen=True)
class GateChoice:
    gate: str
    name: str
    """The gate's."""
    chosen: Option


def open_gate(scenario: Scenario, state: State, lang: Language) -> OpenGate | None:
    """The gate that is due, unless a parameter has settled it."""
    entry = state.agenda.next()
    gate = scenario.gates.get(name := entry.timer.data["gate"]) if entry and entry.timer.kind == GATE else None
    if gate is None or gate.chosen is not None:
        return None
    return OpenGate(name, gate.asks.one(lang), _options(scenario, name, lang))


def choices_made(scenario: Scenario, state: State, lang: Language) -> list[GateChoice]:
    numbers = {str(name): state.world.get(WORLD, f"_chose {name}") for name in scenario.gates}
    return [
        GateChoice(name, scenario.gates[name].name.one(lang) or name, option)
        for name, number in numbers.items()
        for option in _options(scenario, name, lang)
        if option.number == number
    ]


def _options(scenario: Scenario, gate: str, lang: Language) -> list[Option]:
    numbered = enumerate(scenario.gates[gate].options, 1)
    return [Option(number, option.name.one(lang), option.about.one(lang)) for number, option in numbered]
