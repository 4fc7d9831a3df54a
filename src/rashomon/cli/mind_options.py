"""The options that choose minds and models, declared once for every command that plays."""

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial, wraps
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from rashomon.cli import options as o
from rashomon.core.errors import BadInput

if TYPE_CHECKING:
    from rashomon import Minds, ModelOptions


@dataclass(frozen=True)
class MindOptions:
    mind: o.MindName = None
    seat: o.Seats = None
    model: o.Model = None
    base_url: o.BaseUrl = None
    model_for: o.ModelFor = None
    price: o.Price = None
    concurrency: o.Concurrency = None
    max_tokens: o.MaxTokens = None
    temperature: o.Temperature = None
    top_p: o.TopP = None
    rpm: o.Rpm = None
    budget: o.Budget = None
    memory: o.Memory = "built-in"
    without: o.Without = None
    prompts: o.Prompts = None

    def minds(self, saved: Mapping[str, Any] | None = None, *, may_gain_a_model: bool = False) -> Minds:
        """On resume, a save's seats hold unless --mind is given. Its model's name is used only with --base-url."""
        from rashomon import Minds, ModelOptions, Price
        from rashomon.cli.screen import warn
        from rashomon.llm import SetupError
        from rashomon.minds.templates import read_template

        before = dict(saved["minds"]) if saved else {"": "instinct"}
        default = before.pop("")
        seats = {who: mind for who, mind in before.items() if not self.mind or mind == "person"}
        seats |= o.pairs("--seat", self.seat)
        if (self.model or self.model_for or self.base_url) and "model" not in seats.values():
            default = "model"
        tuning = {name: getattr(self, name) for name in ("budget", "concurrency", "temperature", "top_p", "rpm")}
        is_the_same = saved and self.model in (None, saved["model"])
        tuning["max_tokens"] = self.max_tokens or (saved.get("max_tokens") if saved and is_the_same else None)
        try:
            model = ModelOptions(
                model=self.model or (saved["model"] if saved and self.base_url else None),
                base_url=self.base_url,
                purposes=o.pairs("--model-for", self.model_for),
                price=Price.parse(self.price) if self.price else None,
                **{name: value for name, value in tuning.items() if value is not None},
            )
        except SetupError as error:
            raise BadInput(str(error)) from None
        if self.memory == "mem0" and not find_spec("mem0"):
            warn("mem0 is not installed, so the built-in index serves. To add it: pip install 'rashomon[mem0]'")
        parts = {part.strip() for text in self.without or () for part in text.split(",")}
        without, prompts = parts - {"nothing"} if parts else None, read_template(self.prompts) if self.prompts else None
        minds = Minds(self.mind or default, seats, model, self.memory, without, prompts)
        if (self.prompts or {"guard", "memory"} & parts) and not (minds.uses_model or may_gain_a_model):
            raise BadInput("Prompts, the guard and memory are a model's, and no model plays. Name one with --model.")
        return minds

    def companions_model(self) -> ModelOptions | None:
        """None, for offline, if --mind says so or no model is named here or in the environment."""
        from rashomon.companion.chat import usable
        from rashomon.llm import SetupError, check_options

        if self.mind not in (None, "instinct", "model"):
            raise BadInput(f"A companion's --mind is model, or instinct for offline, and not '{self.mind}'.")
        given = self.minds().model
        options = None if self.mind == "instinct" else given if self.mind else usable(given)
        try:
            if options:
                check_options(options)
        except SetupError as error:
            raise BadInput(str(error)) from None
        return options


def with_mind_options(command: Callable[..., None], without: Collection[str] = ()) -> Callable[..., None]:
    """Spreads a command's `chosen: MindOptions` parameter into the options themselves."""
    own = [parameter for name, parameter in inspect.signature(command).parameters.items() if name != "chosen"]
    shared = [parameter for name, parameter in inspect.signature(MindOptions).parameters.items() if name not in without]

    @wraps(command)
    def spread(**given: Any) -> None:
        command(chosen=MindOptions(**{option.name: given.pop(option.name) for option in shared}), **given)

    spread.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    spread.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *shared)}
    return spread


with_model_options = partial(with_mind_options, without=("seat", "concurrency", "memory", "without", "prompts"))
