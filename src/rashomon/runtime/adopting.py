"""Gives a new scenario a folder of its own, and copies an author's files into it."""

import re
import shutil
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path, PurePath, PurePosixPath
from posixpath import commonpath

from rashomon.core.errors import BadInput
from rashomon.rules.reading.files import MAX_FILE_BYTES, MAX_FILES, SECTIONS_IN_FILES

MAX_BYTES = 10_000_000
MAX_DEPTH = 8
MAIN = PurePosixPath("scenario.yaml")
_UNFIT = re.compile(r'[\\:*?"<>|]|^\.|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)
"""In one part of a name: what leaves the folder, hides a file, or means something else on Windows."""


def is_yaml(path: PurePath) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def is_section(path: PurePath) -> bool:
    """Whether a scenario beside it would read it as its people, places or items."""
    return any(path.stem in stems for stems in SECTIONS_IN_FILES.values())


def fresh_folder(parent: Path, name: str) -> Path:
    """Makes an empty folder, named as nearly as is safe and free."""
    stem = re.sub(r"\W+", "-", name).strip("-")[:40] or "world"
    for number in count(1):
        folder = parent / (f"{stem}-{number}" if number > 1 else stem)
        try:
            parent.mkdir(parents=True, exist_ok=True)
            folder.mkdir()
        except (OSError, UnicodeError) as error:
            if parent.is_dir() and isinstance(error, FileExistsError):
                continue
            raise BadInput(f"Cannot make the folder {folder}: {error}.") from None
        break
    return folder


def adopt(files: Sequence[tuple[str, bytes]], parent: Path) -> Path:
    """Copies files, given by relative name, into a new folder under `parent`. Returns the main one."""
    _check_sizes(files)
    paths = [_relative(name, alone=len(files) == 1) for name, _ in files]
    if len({str(path).casefold() for path in paths}) < len(paths):
        raise BadInput("Two of the files have the same name. Choose their folder instead.")
    shared = PurePosixPath(commonpath([path.parent for path in paths]))
    contents = {path.relative_to(shared): content for path, (_, content) in zip(paths, files, strict=True)}
    main = _main_of(contents)
    folder = fresh_folder(parent, shared.name if main.stem == MAIN.stem else main.stem)
    # The main file goes last, since a folder is a world from the moment that it has one.
    contents[MAIN] = contents.pop(main)
    try:
        for path, content in contents.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("xb") as file:
                file.write(content)
    except (OSError, UnicodeError) as error:
        shutil.rmtree(folder)
        raise BadInput(f"Cannot copy the files: {error}.") from None
    return folder / MAIN


def _check_sizes(files: Sequence[tuple[str, bytes]]) -> None:
    if not 1 <= len(files) <= MAX_FILES:
        raise BadInput(f"A scenario is 1 to {MAX_FILES} files, and these are {len(files)}. Choose its own folder.")
    for name, content in files:
        if len(content) > MAX_FILE_BYTES:
            raise BadInput(f"{name!r} is over {MAX_FILE_BYTES:,} bytes, the size limit. Split it with 'include'.")
    if sum(len(content) for _, content in files) > MAX_BYTES:
        raise BadInput(f"The files are over {MAX_BYTES:,} bytes in all. Open them with: rashomon serve PATH")


def _relative(name: str, *, alone: bool) -> PurePosixPath:
    parts = name.split("/")
    if not name.isprintable() or len(parts) > MAX_DEPTH or any(map(_UNFIT.search, parts)):
        raise BadInput(f"{name!r} cannot name a file in a scenario's folder. Rename it.")
    if not (alone or is_yaml(PurePosixPath(name))):
        raise BadInput(f"{name!r} is not a .yaml file. Leave it out.")
    return PurePosixPath(name)


def _main_of(contents: Mapping[PurePosixPath, bytes]) -> PurePosixPath:
    """`scenario.yaml`, or else the one file that no other brings in."""
    if MAIN in contents or len(contents) == 1:
        return MAIN if MAIN in contents else next(iter(contents))
    unused = [
        path
        for path in contents
        if len(path.parts) == 1
        and not is_section(path)
        and not any(path.name.encode() in content for other, content in contents.items() if other != path)
    ]
    if len(unused) != 1:
        raise BadInput("It is not clear which of these files is the main one. Name it scenario.yaml.")
    return unused[0]
