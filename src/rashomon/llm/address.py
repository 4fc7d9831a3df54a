"""A server's address, split into the part that may be shown and the parts that may not."""

import ipaddress
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from rashomon.llm.environment import Setting
from rashomon.llm.errors import SetupError


@dataclass(frozen=True)
class Address:
    url: str
    host: str
    port: int | None
    login: tuple[str, str] | None = field(repr=False)
    query: tuple[tuple[str, str], ...] = field(repr=False)

    @classmethod
    def parse(cls, setting: Setting) -> Address:
        # The message leaves the address out: in one that does not parse, a password could be anywhere.
        error = SetupError(f"{setting.name} is not a web address. Write it like http://127.0.0.1:8080/v1.")
        try:
            parts = urlsplit(setting.value.strip())
            port = parts.port
        except ValueError:
            raise error from None
        place = parts.netloc.rpartition("@")[2]
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        url = f"{parts.scheme}://{place}{path}"
        if parts.scheme not in ("http", "https") or not parts.hostname or " " in url or not url.isprintable():
            raise error
        # `/`, `?` or `#` in a password ends the host early, and the rest of it would be shown as the path.
        if parts.username is None and ":" in place and "@" in parts.path + parts.query + parts.fragment:
            raise SetupError(f"{setting.name} has an @ after its host. In a password, write / ? # as %2F %3F %23.")
        login = None if parts.username is None else (unquote(parts.username), unquote(parts.password or ""))
        return cls(url, parts.hostname, port, login, tuple(parse_qsl(parts.query)))

    @property
    def secure(self) -> bool:
        return self.url.startswith("https:")

    @property
    def loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"
