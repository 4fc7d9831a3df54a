"""Settings and keys from the environment and from `.env`, each with where it came from."""

import codecs
import io
import os
from dataclasses import dataclass, field
from pathlib import Path

from rashomon.llm.errors import SetupError


@dataclass(frozen=True)
class Setting:
    """`name` is the variable or the option. A value `from_file` may have been written by a stranger."""

    name: str
    value: str = field(repr=False)
    from_file: bool = False


class Environment:
    def __init__(self) -> None:
        self._file = _read_dotenv(Path(".env"))

    def get(self, name: str, *, file_only: bool = False) -> Setting | None:
        if not file_only and (value := os.environ.get(name, "").strip()):
            return Setting(name, value)
        if value := (self._file.get(name) or "").strip():
            return Setting(name, value, from_file=True)
        return None

    def key(self, name: str, *, file_only: bool) -> str | None:
        setting = self.get(name, file_only=file_only)
        if setting is None:
            return None
        if not (setting.value.isascii() and setting.value.isprintable()):
            raise SetupError(f"{name} holds a character that no key has. Paste the key again, with nothing around it.")
        return setting.value


def _read_dotenv(path: Path) -> dict[str, str | None]:
    if not path.is_file():
        return {}
    from dotenv import dotenv_values

    try:
        data = path.read_bytes()
    except OSError as error:
        raise SetupError(f".env cannot be read: {error.strerror}. Make it readable, or remove it.") from None
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # what Windows PowerShell writes
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    # With interpolation, `KEY=${OPENAI_API_KEY}` would pass the user's key off as the file's own.
    return dotenv_values(stream=io.StringIO(text), interpolate=False)
