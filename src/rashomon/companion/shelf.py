"""The chats that are kept at home."""

import base64
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from rashomon.companion.journal import PORTRAIT, files_of
from rashomon.companion.personas import Veteran
from rashomon.core.errors import BadInput
from rashomon.core.wording import Language
from rashomon.runtime.cursor import parsed
from rashomon.runtime.home import SUFFIX, fresh_save, home
from rashomon.store.file import SaveFile

LOOK_BACK = 200


@dataclass(frozen=True)
class Shelved:
    path: Path
    name: str
    lang: Language
    last_words: str
    saved_at: int
    """Real milliseconds since 1970."""
    is_branch: bool


def chats_folder() -> Path:
    return home() / "chats"


def fresh_chat(name: str) -> Path:
    return fresh_save(name, chats_folder())


def shelved() -> list[Shelved]:
    """Newest first. A file that cannot be read is left out."""
    found = (describe(path) for path in chats_folder().glob(f"*{SUFFIX}"))
    return sorted(filter(None, found), key=lambda chat: chat.saved_at, reverse=True)


def latest_with(persona: Veteran, lang: Language | None) -> Path | None:
    """With that very card, and that very past."""
    for chat in shelved():
        if chat.name == persona.card.called and lang in (None, chat.lang):
            with closing((file := SaveFile.open(chat.path, write=False)).database):
                if file.scenario_files() == files_of(*persona):
                    return chat.path
    return None


def portrait_in(path: Path) -> bytes:
    """It does not open the chat, so a list can show many."""
    with closing((file := SaveFile.open(path, write=False)).database):
        return base64.b64decode(file.scenario_files().get(PORTRAIT, ""))


def describe(path: Path) -> Shelved | None:
    """None unless it is a chat."""
    try:
        with closing((file := SaveFile.open(path, write=False)).database):
            settings, name = file.settings(), _name_in(file.scenarios()[1])
            said = file.log.read(file.log.last_seq - LOOK_BACK, of_type="said")
            lines = [event.texts.get("text", "") for event in said if not event.data.get("continues")]
            # Merely reading a save can leave an empty journal beside it.
            parts = (part.stat() for part in (path, path.with_name(f"{path.name}-wal")) if part.exists())
            written = max(part.st_mtime_ns for part in parts if part.st_size) // 10**6
            last = " ".join("".join(lines[-1:]).split())[:120]
            return Shelved(path, name, settings["lang"], last, written, "forked" in settings) if name else None
    except BadInput, LookupError, OSError:
        return None


@lru_cache(maxsize=256)
def _name_in(resolved: str) -> str | None:
    scenario = parsed(resolved)
    return scenario.title.one("en") if scenario.game == "companion" else None
