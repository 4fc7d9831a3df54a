"""Tells whether files have changed, without reading them."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Stamp(NamedTuple):
    modified: int
    """Nanoseconds since 1970."""
    size: int
    inode: int


def stamps(paths: Iterable[Path]) -> tuple[Stamp, ...]:
    return tuple(map(stamp, paths))


def stamp(path: Path) -> Stamp:
    """All zeros for a file that is not there."""
    try:
        status = path.stat()
    except OSError, ValueError:
        return Stamp(0, 0, 0)
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)
