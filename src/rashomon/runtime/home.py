"""Where saves go unless the user says otherwise."""

import os
import re
import secrets
import sys
import time
from pathlib import Path

SUFFIX = ".rashomon"


def home() -> Path:
    return Path(os.environ.get("RASHOMON_HOME") or Path.home() / ".rashomon").expanduser()


def saves_folder() -> Path:
    return home() / "saves"


def fresh_save(name: str) -> Path:
    spellable = os.fsdecode(name.encode(sys.getfilesystemencoding(), "ignore"))
    stem = re.sub(r"\W+", "-", spellable).strip("-")[:40] or "run"
    return saves_folder() / f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}{SUFFIX}"
