"""Routes that show, save and test the model settings. No answer holds a key, or an address's password or query."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from fastapi import APIRouter
from pydantic import ConfigDict, Field

from rashomon import ModelOptions, Price
from rashomon.llm import SetupError, check_options
from rashomon.llm.environment import Environment
from rashomon.llm.presets import presets
from rashomon.llm.routes import OWN_KEY, find_routes
from rashomon.llm.trial import TrialFailed, TrialPassed, try_model
from rashomon.server.access import TheStudio
from rashomon.server.catalogue import legible
from rashomon.server.shapes import Body

router = APIRouter(tags=["models"])


class PriceForm(Body):
    """US dollars per million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached: float | None = Field(None, ge=0)


class ModelForm(Body):
    model_config = ConfigDict(str_strip_whitespace=True)

    model: str | None = None
    base_url: str | None = None
    """Sent back as it was shown, it keeps its password and query."""
    purposes: dict[str, str] = Field(default_factory=dict)
    price: PriceForm | None = None
    budget: float | None = None
    concurrency: int = Field(ModelOptions.concurrency, le=1024)
    max_tokens: int = Field(ModelOptions.max_tokens, le=10**6)
    temperature: float | None = None

    def options(self) -> ModelOptions:
        price = Price(**self.price.model_dump()) if self.price else None
        named: dict[str, Any] = {"model": self.model or None, "base_url": self.base_url or None, "price": price}
        return ModelOptions(**self.model_dump() | named)


@dataclass(frozen=True)
class KeyVariable:
    name: str
    found: bool


@dataclass(frozen=True)
class ModelPreset:
    name: str
    url: str
    key: KeyVariable | None


@dataclass(frozen=True)
class ModelSetup:
    form: ModelForm
    address_has_secret: bool
    ready: str | None
    """The model that a run would use, if it could."""
    problem: str | None
    """Why it could not."""
    file_fault: str | None
    presets: list[ModelPreset]
    own_key: KeyVariable
    env_file: str


@router.get("/model")
def model_setup(studio: TheStudio) -> ModelSetup:
    options, address = studio.models.options(), studio.models.address()
    shown = {name: value for name, value in asdict(options).items() if name in ModelForm.model_fields}
    shown |= {"base_url": address and address.url, "price": options.price and PriceForm(**asdict(options.price))}
    try:
        check_options(options)
        ready, problem = find_routes(options)["talk"].model, None
    except SetupError as error:
        ready, problem = None, str(error)
    return ModelSetup(
        form=ModelForm.model_construct(**shown),
        address_has_secret=bool(address and (address.login or address.query)),
        ready=ready,
        problem=problem,
        file_fault=studio.models.fault,
        presets=[ModelPreset(row.name, row.url, _key(row.key) if row.key else None) for row in presets().values()],
        own_key=_key(OWN_KEY),
        env_file=legible(Path(".env").absolute()),
    )


@router.put("/model")
def save_model(studio: TheStudio, body: ModelForm) -> ModelSetup:
    """A run takes the new settings when it is next played."""
    studio.models.save(body.options())
    return model_setup(studio)


@router.post("/model/test")
def try_the_model(studio: TheStudio, body: ModelForm | None = None) -> TrialPassed | TrialFailed:
    """One small call, under the settings given or else those in use. Nothing is saved."""
    return try_model(studio.models.completed(body.options()) if body else studio.models.options())


def _key(name: str) -> KeyVariable:
    try:
        return KeyVariable(name, Environment().get(name) is not None)
    except SetupError:  # an unreadable .env, which `problem` tells of
        return KeyVariable(name, found=False)
