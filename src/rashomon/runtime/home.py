"""Where saves go unless the user says otherwise."""

import os
import re
import secrets
import sys
import time
from pathlib import Path

from rashomon.core.errors import BadInput

SUFFIX = ".rashomon"


def home() -> Path:
    return Path(os.environ.get("RASHOMON_HOME") or Path.home() / ".rashomon").expanduser()


def saves_folder() -> Path:
    return home() / "saves"


def fresh_save(name: str, folder: Path | None = None) -> Path:
    spellable = os.fsdecode(name.encode(sys.getfilesystemencoding(), "ignore"))
    stem = re.sub(r"\W+", "-", spellable).strip("-")[:40] or "run"
    return (folder or saves_folder()) / f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}{SUFFIX}"


def replace_privately(path: Path, content: bytes) -> None:
    """Whole or not at all, and for the user's eyes only, since an address may hold a password."""
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def id_of(save: Path) -> str:
    """Its name, less whatever means something in an address."""
    return re.sub(r"[#?%&+\\]", "_", save.stem)
