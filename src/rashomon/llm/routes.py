"""Decides which server each model is asked at, and which key that server may be sent."""

import base64
import re
from dataclasses import dataclass, field

from rashomon.llm.address import Address
from rashomon.llm.environment import Environment, Setting
from rashomon.llm.errors import SetupError
from rashomon.llm.options import PURPOSES, ModelOptions
from rashomon.llm.presets import UNKNOWN, Preset, maker_of, preset_at, presets

OWN_KEY = "RASHOMON_API_KEY"
_WORD = re.compile(r"[\w*.…•+%-]{4,}", re.ASCII)
_ELIDED = re.compile(r"[*…•]|\.\.|xxx")


@dataclass(frozen=True)
class Route:
    """`key_advice` tells the user where this server's key goes."""

    model: str
    preset: Preset
    address: Address
    key: str | None = field(repr=False)
    key_advice: str

    @property
    def authorization(self) -> str | None:
        if self.address.login:
            return "Basic " + base64.b64encode(":".join(self.address.login).encode()).decode()
        return f"Bearer {self.key}" if self.key else None

    def scrub(self, text: str, shortest: int = 1) -> str:
        """Hide every credential of at least `shortest` characters."""
        for secret in sorted(self._secrets(), key=len, reverse=True):
            if len(secret) >= shortest:
                pattern = re.escape(secret)
                text = re.sub(pattern if len(secret) >= 8 else rf"(?<!\w){pattern}(?!\w)", "***", text, flags=re.ASCII)
        return text

    def scrub_unfinished(self, text: str, shortest: int) -> str:
        """Also hold back an ending that may yet grow into a credential."""
        text = self.scrub(text, shortest)
        secrets = (secret for secret in self._secrets() if len(secret) >= shortest)
        begun = (size for secret in secrets for size in range(len(secret)) if text.endswith(secret[:size]))
        return text[: len(text) - max(begun, default=0)]

    def scrub_parts(self, text: str) -> str:
        """Also hide each word that holds a piece of a credential, as in "Incorrect key: sk-ab****wxyz"."""
        secrets = [secret for secret in self._secrets() if len(secret) >= 8]

        def hidden(word: re.Match[str]) -> str:
            size = 3 if _ELIDED.search(word[0]) else 8
            pieces = (secret[start : start + size] for secret in secrets for start in range(len(secret) - size + 1))
            return "***" if any(piece in word[0] for piece in pieces) else word[0]

        return _WORD.sub(hidden, self.scrub(text))

    def _secrets(self) -> set[str]:
        token = (self.authorization or "").partition(" ")[2]
        return {self.key or "", token, *(self.address.login or ()), *(value for _, value in self.address.query)}


def find_routes(options: ModelOptions, *, needs_keys: bool = True) -> dict[str, Route]:
    """A route for every purpose."""
    env = Environment()
    name = (options.model or "").strip()
    main = Setting("--model", name) if name else env.get("RASHOMON_MODEL")
    if main is None:
        raise SetupError("No model is named. Give --model NAME, or set RASHOMON_MODEL.")
    given = Setting("--base-url", options.base_url) if options.base_url else env.get("RASHOMON_BASE_URL")
    names = {purpose: options.purposes.get(purpose, main.value).strip() for purpose in PURPOSES}
    return {purpose: _route(name, main, given, env, needs_keys) for purpose, name in names.items()}


def _route(name: str, main: Setting, given: Setting | None, env: Environment, needs_keys: bool) -> Route:
    model, preset, source = _locate(name, given, env)
    address = Address.parse(source or Setting(preset.name, preset.url))

    # Each variable that this server may be sent, best first, and whether only `.env` may supply it.
    from_file = source is not None and source.from_file
    allowed: dict[str, bool] = {}
    if source is not None:
        allowed[OWN_KEY] = from_file
    if preset.key and address.secure:
        allowed[preset.key] = from_file
    if source is None and _is_served_by(main.value, preset):
        allowed[OWN_KEY] = main.from_file
    if address.loopback or (source is not None and source.name == "OPENAI_BASE_URL"):
        allowed["OPENAI_API_KEY"] = from_file

    key = next(filter(None, (env.key(variable, file_only=only) for variable, only in allowed.items())), None)
    advice = f"Set {' or '.join(allowed)} " + (
        "in .env: an address from .env is sent only keys from the same file."
        if from_file
        else "in the environment or in .env."
    )
    if needs_keys and preset.key and key is None:
        raise SetupError(f"There is no key for {address.host}. {advice}")
    return Route(model, preset, address, key, advice)


def _locate(name: str, given: Setting | None, env: Environment) -> tuple[str, Preset, Setting | None]:
    """The name that the server knows, the server's make, and its address unless that is the preset's."""
    named, bare = _split(name)
    if named and not bare:
        raise SetupError(f"{name!r} names a server but no model. Write {name}MODEL.")
    if given is None and (named is None or named.name == "openai"):
        given = env.get("OPENAI_BASE_URL")
    if given is None:
        if preset := named or maker_of(name):
            return bare, preset, None
        raise SetupError(
            f"No server is known for the model {name!r}. Give --base-url, or write PRESET/{name} "
            f"with one of: {', '.join(presets())}."
        )
    address = Address.parse(given)
    found = preset_at(address.host, address.port)
    if named and (named is found or not (named.hosts or (found and found.hosts))):
        return bare, named, given
    return name, found or UNKNOWN, given  # to a gateway, `deepseek/x` is simply a model's name


def _split(name: str) -> tuple[Preset | None, str]:
    prefix, slash, rest = name.partition("/")
    return (presets()[prefix], rest) if slash and prefix in presets() else (None, name)


def _is_served_by(name: str, preset: Preset) -> bool:
    return (_split(name)[0] or maker_of(name)) is preset
