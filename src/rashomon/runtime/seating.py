"""Which mind plays which character."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from rashomon.core.errors import BadInput, suggest
from rashomon.core.events import Value
from rashomon.core.registry import Registry
from rashomon.core.view import Mind
from rashomon.core.wording import LANGUAGES, Wording
from rashomon.core.world import World
from rashomon.llm import Client, Ledger, ModelOptions, Price, SetupError, check_options
from rashomon.minds.templates import checked_template
from rashomon.rules.lexicon import wording_of
from rashomon.rules.schema import Scenario

if TYPE_CHECKING:
    from rashomon.minds.model import ModelMind

MODEL = "model"
FACULTIES = ("guard", "memory", "reflection")


@dataclass(frozen=True)
class Minds:
    """Each is `instinct`, `random`, `model`, `person`, a name that a plugin registers, or a `Mind` itself."""

    default: str | Mind = "instinct"
    seats: Mapping[str, str | Mind] = field(default_factory=dict)
    """By character, role or team; the narrowest wins."""
    model: ModelOptions = field(default_factory=ModelOptions)
    memory: Literal["built-in", "mem0"] = "built-in"
    """What searches long-term memory. Where mem0 is not installed, the built-in index serves."""
    without: Collection[str] | None = None
    """Which of `FACULTIES` are switched off. With None, a save keeps what it has."""
    prompts: Mapping[str, str] | None = None
    """Phrases in place of the engine's own. With None, a save keeps what it has."""

    def names(self) -> dict[str, str]:
        """As a save records them. The default is under the empty name."""
        chosen = {"": self.default, **self.seats}
        return {seat: mind if isinstance(mind, str) else type(mind).__name__ for seat, mind in chosen.items()}

    def record(self) -> dict[str, Value]:
        """What a save keeps. It never keeps a server."""
        model = self.model
        kept = {
            name: getattr(model, name) for name in ("model", "budget", "price", "temperature", "top_p", "max_tokens")
        }
        if self.without is not None:
            kept["without"] = sorted(set(self.without))
        if self.prompts is not None:
            kept["prompts"] = dict(self.prompts)
        return {"minds": self.names(), **kept}

    @property
    def uses_model(self) -> bool:
        return MODEL in self.names().values()

    @classmethod
    def resumed(cls, given: Minds | None, saved: Mapping[str, Value]) -> Minds:
        """A budget holds until another is given, and a price and sampling as long as the model is the same."""
        names = dict(saved["minds"])
        minds = given or cls(names.pop(""), names)
        model = minds.model
        price = Price(**saved["price"]) if saved["price"] and model.model == saved["model"] else None
        budget = saved["budget"] if model.budget is None else model.budget
        unset = (name for name in ("temperature", "top_p") if getattr(model, name) is None)
        sampling: dict[str, Value] = {name: saved.get(name) for name in unset if model.model == saved["model"]}
        return replace(minds, model=replace(model, budget=budget, price=model.price or price, **sampling))

    def checked(self, scenario: Scenario, registry: Registry, *, needs_keys: bool = True) -> Minds:
        for faculty in self.without or ():
            if faculty not in FACULTIES:
                raise BadInput(f"There is no '{faculty}' to switch off. {suggest(faculty, FACULTIES)}")
        if self.prompts:
            checked_template(self.prompts)
        for mind in (self.default, *self.seats.values()):
            if isinstance(mind, str) and mind != MODEL and mind not in registry.minds:
                raise BadInput(f"There is no mind '{mind}'. {suggest(mind, [MODEL, *registry.minds])}")
        if self.uses_model:
            try:
                check_options(self.model, needs_keys=needs_keys)
            except SetupError as error:
                raise BadInput(str(error)) from None
        groups = {*scenario.roles, *scenario.teams} - scenario.people.keys()
        seats = {seat if seat in groups else character(scenario, seat): mind for seat, mind in self.seats.items()}
        return replace(self, seats=seats)


def character(scenario: Scenario, name: str) -> str:
    """The id of a character named by id or by name, however it is spaced or capitalised."""
    if name in scenario.people:
        return str(name)
    wordings: list[Wording] = [wording_of(scenario, lang) for lang in LANGUAGES]
    matches = [who for who in scenario.people if bare(name) in {bare(who), *(bare(w.name(who)) for w in wordings)}]
    if len(matches) != 1:
        found = "Several characters are" if matches else "Nobody here is"
        raise BadInput(f"{found} called '{name}'. {suggest(name, matches or scenario.people)}")
    return str(matches[0])


def bare(name: str) -> str:
    return "".join(char for char in name.casefold() if char.isalnum())


class Seating:
    def __init__(self, minds: Minds, registry: Registry, ledger: Ledger, without: Collection[str] = ()) -> None:
        self._minds, self._registry = minds, registry
        self._made: dict[tuple[str, str], Mind] = {}
        options, judged = minds.model, "judge" in minds.model.purposes
        self.model: ModelMind | None = None
        if minds.uses_model:
            from rashomon.minds.model import ModelMind  # here, so that an offline run loads no guard or search

            self.model = ModelMind(Client(options, ledger), options.concurrency, judged=judged, without=without)

    def choice(self, world: World, who: str) -> str | Mind:
        seats = self._minds.seats
        keys = (who, world.get(who, "role"), world.get(who, "team"))
        return next((seats[key] for key in keys if key in seats), self._minds.default)

    def mind(self, world: World, who: str) -> Mind:
        choice = self.choice(world, who)
        if not isinstance(choice, str):
            return choice
        if choice == MODEL and self.model:
            return self.model
        # One each, so that a mind with a memory of its own cannot carry it from one character to another.
        if (who, choice) not in self._made:
            self._made[who, choice] = self._registry.minds[choice]()
        return self._made[who, choice]

    def close(self) -> None:
        if self.model:
            self.model.close()
