"""Lists the files of a lore folder without opening them, and follows no link."""

import os
import stat
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from rashomon.core.errors import BadInput
from rashomon.recall.files import SUFFIXES

MAX_BYTES, MAX_ENTRIES = 10_000_000, 5_000
COARSEST_CLOCK = 2.0  # seconds, on a FAT drive


@dataclass(frozen=True)
class Listed:
    name: str
    path: Path
    size: int = 0
    stamp: tuple[int, ...] | None = None
    """Differs after any change. None for a file so fresh that another write could leave its times as they are."""
    fault: str | None = None


def listing(root: Path) -> list[Listed]:
    """`root` is a folder or one file."""
    try:
        found = _walk(root) if root.is_dir() else iter([_listed(root.name, root, root.stat())])
        entries = list(islice(found, MAX_ENTRIES + 1))
    except OSError as error:
        raise BadInput(f"The lore at {root} cannot be read: {error.strerror}.") from None
    if len(entries) > MAX_ENTRIES:
        raise BadInput(f"{root} holds more than {MAX_ENTRIES:,} files and folders. Choose one that holds only lore.")
    files = sorted(filter(None, entries), key=lambda file: file.name)
    if sum(file.size for file in files) > MAX_BYTES:
        raise BadInput(f"{root} holds more than {MAX_BYTES / 1e6:g} MB of text, the limit for lore. Move some out.")
    return files


def _walk(folder: Path, prefix: str = "") -> Iterator[Listed | None]:
    """Gives None for what is not lore, so that all of it counts towards the limit."""
    with os.scandir(folder) as entries:
        for entry in entries:
            name = prefix + entry.name
            try:
                if entry.name.startswith("."):
                    yield None
                elif entry.is_dir(follow_symlinks=False) and not entry.is_junction():
                    yield None
                    yield from _walk(folder / entry.name, f"{name}/")
                elif name.lower().endswith(SUFFIXES) or entry.is_dir():
                    yield _listed(name, folder / entry.name, entry.stat(follow_symlinks=False))
                else:
                    yield None
            except OSError as error:
                yield Listed(_legible(name), folder, fault=f"{_legible(name)} cannot be read: {error.strerror}.")


def _listed(name: str, path: Path, status: os.stat_result) -> Listed:
    if name != (legible := _legible(name)):
        return Listed(legible, path, fault=f"The name of {legible} is not UTF-8. Rename it.")
    # Even a link within the folder is left alone: it could give community text an official name.
    if not stat.S_ISREG(status.st_mode):
        return Listed(name, path, fault=f"{name} is a link or a device, and is not followed. Put a copy in its place.")
    if status.st_size > MAX_BYTES:
        return Listed(name, path, fault=f"{name} is over {MAX_BYTES / 1e6:g} MB, the limit for lore. Shorten it.")
    stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
    return Listed(name, path, status.st_size, None if abs(time.time() - status.st_mtime) < COARSEST_CLOCK else stamp)


def _legible(name: str) -> str:
    return name.encode(errors="backslashreplace").decode()
