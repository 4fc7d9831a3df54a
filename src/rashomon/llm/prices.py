"""Finds what a model's tokens cost: the user's price, or else the list bundled with genai-prices."""

from typing import TYPE_CHECKING, Protocol

from rashomon.llm.errors import SetupError
from rashomon.llm.options import ModelOptions
from rashomon.llm.presets import UNKNOWN, maker_of
from rashomon.llm.routes import Route

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, Provider


class Tariff(Protocol):
    def cost(self, prompt: int, completion: int, cached: int) -> float: ...

    def ceiling(self, prompt: int, completion: int) -> float:
        """The most that so many tokens can cost."""


class ListPrice:
    """A published price, which may depend on the hour and on the length of the prompt."""

    def __init__(self, provider: Provider, model: ModelInfo) -> None:
        self._provider = provider
        self._model = model

    def cost(self, prompt: int, completion: int, cached: int) -> float:
        from genai_prices import Usage

        usage = Usage(input_tokens=prompt, output_tokens=completion, cache_read_tokens=cached)
        return float(self._model.calc_price(usage, self._provider).total_price)

    def ceiling(self, prompt: int, completion: int) -> float:
        from genai_prices import Usage

        usage = Usage(input_tokens=prompt, output_tokens=completion)
        listed = self._model.prices
        rates = [entry.prices for entry in listed] if isinstance(listed, list) else [listed]
        return float(max(rate.calc_price(usage)["total_price"] for rate in rates))


def find_tariff(route: Route, options: ModelOptions) -> Tariff | None:
    tariff = options.price or _list_price(route)
    if tariff is None and options.budget is not None:
        raise SetupError(
            f"The price of {route.model} is unknown, so a budget cannot be kept. "
            "Give --price IN,OUT in dollars per million tokens, or leave --budget out."
        )
    return tariff


def _list_price(route: Route) -> ListPrice | None:
    urls = [route.address.url] if route.address.secure else []
    if route.preset is UNKNOWN and (maker := maker_of(route.model)):
        urls.append(maker.url)  # a gateway is taken to charge what the maker does
    for url in urls:
        from genai_prices.data_snapshot import get_snapshot

        try:
            return ListPrice(*get_snapshot().find_provider_model(route.model, None, None, url))
        except LookupError:
            continue
    return None
