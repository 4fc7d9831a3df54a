"""The model that the studio's runs use: what was last saved, under what the command line gave."""

import threading
from contextlib import suppress
from dataclasses import dataclass, fields, replace

from pydantic import TypeAdapter

from rashomon import BadInput, ModelOptions
from rashomon.llm import SetupError
from rashomon.llm.address import Address
from rashomon.llm.environment import Setting
from rashomon.llm.options import check_values
from rashomon.runtime.home import home, replace_privately


@dataclass(frozen=True)
class _Saved(ModelOptions):
    shared: None = None
    """An allowance belongs to a batch that is running, and has no written form."""


_OPTIONS = TypeAdapter(_Saved)


class ModelSettings:
    def __init__(self, given: ModelOptions | None = None) -> None:
        """`given` comes from the command line."""
        self.path = home() / "studio" / "model.json"
        self.fault: str | None = None
        """Why the saved settings were not used."""
        self._saving = threading.Lock()
        self._options = _overridden(self._saved(), given or ModelOptions())

    def options(self) -> ModelOptions:
        return self._options

    def address(self) -> Address | None:
        """The base URL, if there is one that can be split safely. Only its `url` may be shown."""
        with suppress(BadInput):
            return _address(self._options.base_url or "")
        return None

    def completed(self, form: ModelOptions) -> ModelOptions:
        """Checked, and with the password and query that a form is never shown, if its address is still the same."""
        try:
            check_values(form)
        except SetupError as error:
            raise BadInput(str(error)) from None
        typed, kept = _address(form.base_url) if form.base_url else None, self.address()
        is_as_shown = typed and kept and typed.url == kept.url and not (typed.login or typed.query)
        base_url = self._options.base_url if is_as_shown else form.base_url
        return replace(form, base_url=base_url, timeout=self._options.timeout)

    def save(self, form: ModelOptions) -> None:
        with self._saving:
            options = self.completed(form)
            replace_privately(self.path, _OPTIONS.dump_json(_Saved(**vars(options)), indent=2))
            self._options, self.fault = options, None

    def _saved(self) -> ModelOptions:
        try:
            options = ModelOptions(**vars(_OPTIONS.validate_json(self.path.read_bytes())))
            check_values(options)
        except FileNotFoundError:
            return ModelOptions()
        except OSError, ValueError, SetupError:
            self.fault = f"{self.path} cannot be read, so it is not used. Saving the settings replaces it."
            return ModelOptions()
        return options


def _overridden(saved: ModelOptions, given: ModelOptions) -> ModelOptions:
    if given.model and given.model != saved.model:  # the saved server and price were chosen for another model
        saved = replace(saved, base_url=None, purposes={}, price=None)
    values = {field.name: getattr(given, field.name) for field in fields(given)}
    return replace(saved, **{name: value for name, value in values.items() if value != getattr(ModelOptions(), name)})


def _address(url: str) -> Address:
    try:
        return Address.parse(Setting("The base URL", url))
    except SetupError as error:
        raise BadInput(str(error)) from None
