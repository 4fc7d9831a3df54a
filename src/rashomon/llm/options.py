"""What the user chooses about models, and which choices make no sense."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from rashomon.llm.errors import SetupError
from rashomon.llm.gate import Allowance

PURPOSES = ("talk", "planning", "narration", "judge")
LONGEST_TIMEOUT = 86_400
SLOWEST_RATE = 0.01


@dataclass(frozen=True)
class Price:
    """US dollars per million tokens. Cached tokens cost the input price unless they have their own."""

    input: float
    output: float
    cached: float | None = None

    def __post_init__(self) -> None:
        if not all(_is_amount(rate) for rate in (self.input, self.output, self.cached or 0)):
            raise SetupError("A price cannot be negative, infinite or nan. Give dollars per million tokens: 0.27,1.10.")

    @classmethod
    def parse(cls, text: str) -> Price:
        try:
            rates = [float(part) for part in text.replace("，", ",").split(",")]
        except ValueError:
            rates = []
        if len(rates) not in (2, 3):
            raise SetupError(
                f"{text!r} is not a price. Give IN,OUT or IN,OUT,CACHED in dollars per million tokens: 0.27,1.10."
            )
        return cls(*rates)

    def cost(self, prompt: int, completion: int, cached: int) -> float:
        cached_rate = self.input if self.cached is None else self.cached
        return ((prompt - cached) * self.input + cached * cached_rate + completion * self.output) / 1e6

    def ceiling(self, prompt: int, completion: int) -> float:
        return max(self.cost(prompt, completion, 0), self.cost(prompt, completion, prompt))


@dataclass(frozen=True)
class ModelOptions:
    """Which models to ask, and within which limits. Keys are not options: they come from the environment."""

    model: str | None = None
    base_url: str | None = field(default=None, repr=False)  # an address may hold a password
    purposes: Mapping[str, str] = field(default_factory=dict)
    price: Price | None = None
    budget: float | None = None
    concurrency: int = 16
    max_tokens: int = 400
    temperature: float | None = None
    timeout: float = 300
    top_p: float | None = None
    rpm: float | None = None
    """The most requests a minute, evenly spaced."""
    shared: Allowance | None = field(default=None, repr=False)


def check_values(options: ModelOptions) -> None:
    for purpose, model in options.purposes.items():
        if purpose not in PURPOSES:
            raise SetupError(f"{purpose!r} is not a purpose. --model-for takes {', '.join(PURPOSES)}.")
        if not model.strip():
            raise SetupError(f"No model is named for {purpose}. Write --model-for {purpose}=NAME.")
    if options.budget is not None and not _is_amount(options.budget):
        raise SetupError(f"The budget is {options.budget}. Give --budget an amount in dollars, 0 or more.")
    if options.concurrency < 1:
        raise SetupError(f"The concurrency is {options.concurrency}. Give --concurrency 1 or more.")
    if options.max_tokens < 1:
        raise SetupError(f"The output limit is {options.max_tokens}. Give --max-tokens 1 or more.")
    if options.temperature is not None and not 0 <= options.temperature <= 2:
        raise SetupError(f"The temperature is {options.temperature}. Give --temperature a number from 0 to 2.")
    if options.top_p is not None and not 0 < options.top_p <= 1:
        raise SetupError(f"top_p is {options.top_p}. Give --top-p a number above 0, up to 1.")
    if options.rpm is not None and not SLOWEST_RATE <= options.rpm < math.inf:
        raise SetupError(f"The rate is {options.rpm}. Give --rpm requests a minute, {SLOWEST_RATE} or more.")
    if not 0 < options.timeout <= LONGEST_TIMEOUT:
        raise SetupError(f"The timeout is {options.timeout}. Give seconds, above 0 and up to {LONGEST_TIMEOUT}.")


def _is_amount(value: float) -> bool:
    return math.isfinite(value) and value >= 0
