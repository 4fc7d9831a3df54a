"""Writes a small scenario for an author to start from."""

from importlib.resources import files
from pathlib import Path

from rashomon.core.errors import BadInput


def new_scenario(folder: str | Path) -> Path:
    """Returns the file that it wrote."""
    path = Path(folder) / "scenario.yaml"
    text = (files("rashomon.runtime") / "starter.yaml").read_text(encoding="utf-8")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Choose another folder.") from None
    return path
