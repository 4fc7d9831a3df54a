"""Tools that read and write text in one folder, and nowhere else."""

import ntpath
import os
import re
import stat
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path, PureWindowsPath

from rashomon.companion.tools.tool import Arguments, Reach, Tool, from_function
from rashomon.core.errors import BadInput

MOST_READ = 20_000
MOST_WRITTEN = 100_000
MOST_LISTED = 100
LONGEST_PATH = 255
WRITABLE = (".md", ".txt")
MARKUP = re.compile(r"<(?=[A-Za-z/!?])|(?<=!)\[")  # HTML and images, which a viewer would run or fetch


def file_tools(folder: Path) -> list[Tool]:
    root = folder.expanduser().resolve()

    def read_text_file(path: str) -> str:
        """Read a text file in the user's folder, or list the folder with the path "."."""
        target = root / path
        if target.is_file():
            text = _opening(target)
            cut = f"\n[Only the first {MOST_READ:,} characters are shown.]" if len(text) > MOST_READ else ""
            return text[:MOST_READ] + cut if text else f"{path} is empty."
        if target.is_dir() or target == root:
            return _listing(root, target)
        nearest = next(parent for parent in target.parents if parent.is_dir() or parent == root)
        raise BadInput(f"There is no file {path}. {_listing(root, nearest)}")

    def write_note(path: str, text: str) -> str:
        """Add text to the end of a .md or .txt note in the user's folder."""
        _write(root / path, text, append=(root / path).exists())
        return f"Wrote to {path}."

    def generate_report(path: str, title: str, summary: str, findings: list[str], sources: Sequence[str] = ()) -> str:
        """Save a report as a new .md file in the user's folder."""
        _write(root / path, _report(title, summary, findings, sources), append=False)
        return f"Saved the report as {path}."

    def check_note(target: Path, arguments: Arguments) -> None:
        _check_write(target, arguments["text"])
        if target.exists():
            _opening(target)  # UTF-8 added to another encoding would spoil the file

    def check_report(target: Path, arguments: Arguments) -> None:
        texts = (arguments["title"], arguments["summary"], *arguments["findings"], *arguments["sources"])
        _check_write(target, "".join(texts))
        if target.exists():
            raise BadInput(f"{arguments['path']} already exists. Give the report a new name.")

    return [
        _confined(root, read_text_file, "reads", lambda *_: None),
        _confined(root, write_note, "writes", check_note),
        _confined(root, generate_report, "writes", check_report),
    ]


def _confined(root: Path, function: Callable[..., str], reach: Reach, vet: Callable[[Path, Arguments], None]) -> Tool:
    tool = from_function(function, reach)

    def check(arguments: Arguments) -> Arguments:
        typed = tool.check(arguments)
        with _plain_errors(typed["path"]):
            target = _locate(root, typed["path"], portable=reach == "writes")
            vet(target, typed)
        return {**typed, "path": target.relative_to(root).as_posix()}  # the user approves the file, not a link to it

    def run(arguments: Arguments) -> str:
        checked = check(arguments)
        with _plain_errors(checked["path"]):
            return tool.run(checked)

    return replace(tool, check=check, run=run)


@contextmanager
def _plain_errors(path: str) -> Iterator[None]:
    """The system's own message would tell the model where the folder is."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be used: {error.strerror}. Choose another path.") from None


def _locate(root: Path, path: str, *, portable: bool = False) -> Path:
    """Where the path really leads: a regular file, a folder or nothing, inside the root and not hidden."""
    if any(unicodedata.category(char) in ("Cc", "Cf", "Cs") for char in path):
        raise BadInput("The path holds an invisible character. Give a plain name, such as notes.md.")
    if len(path.encode()) > LONGEST_PATH:
        raise BadInput(f"The path is longer than {LONGEST_PATH} bytes. Give a shorter one.")
    spelled = PureWindowsPath(path)  # it knows both kinds of slash, drives and shares
    if spelled.anchor or ".." in spelled.parts or spelled.parts[:1] == ("~",):
        raise BadInput(f"{path} is not a path within the folder. Give one such as notes.md, with no .. or drive.")
    if (portable or os.name == "nt") and ntpath.isreserved(path):
        raise BadInput(f"{path} is not a name that every system allows. Give a plain one, such as notes.md.")
    target = root
    for part in spelled.parts:
        step = target / part
        target = step.resolve()
        if not target.is_relative_to(root) or (step.is_symlink() and not step.exists()):
            raise BadInput(f"{path} follows a link that is broken or leaves the folder. Choose another path.")
        if any(name.startswith(".") for name in (part, *target.relative_to(root).parts)):
            raise BadInput(f"{path} is hidden, and hidden files are private. Choose another path.")
    with suppress(FileNotFoundError):
        if stat.S_IFMT(target.stat().st_mode) not in (stat.S_IFREG, stat.S_IFDIR):
            raise BadInput(f"{path} is not a regular file. Choose another path.")
    return target


def _listing(root: Path, folder: Path) -> str:
    names = list(islice(_reachable(root, folder), MOST_LISTED + 1)) if folder.is_dir() else []
    if len(names) > MOST_LISTED:
        names[-1] = f"[Only the first {MOST_LISTED} are shown.]"
    return "\n".join(["The folder holds:", *names]) if names else "The folder is empty."


def _reachable(root: Path, folder: Path) -> Iterator[str]:
    for entry in sorted(folder.iterdir()):
        path = entry.relative_to(root).as_posix()
        with suppress(BadInput, OSError):
            yield f"{path}/" if _locate(root, path).is_dir() else path


def _opening(file: Path) -> str:
    """One character more than is shown."""
    with suppress(UnicodeDecodeError), file.open(encoding="utf-8-sig") as stream:
        if "\0" not in (text := stream.read(MOST_READ + 1)):
            return text
    raise BadInput(f"{file.name} is not UTF-8 text. Save it as UTF-8, or choose another file.")


def _check_write(target: Path, text: str) -> None:
    if target.is_dir() or target.suffix.lower() not in WRITABLE:
        raise BadInput("Only a .md or .txt file can be written. Give a path such as notes.md.")
    if target.exists() and target.stat().st_nlink > 1:
        raise BadInput(f"{target.name} has a hard link, which may be outside the folder. Choose another path.")
    if not text.strip() or len(text) > MOST_WRITTEN:
        raise BadInput(f"The text is empty or too long. Give from 1 to {MOST_WRITTEN:,} characters.")
    if re.search("[\0\ud800-\udfff]", text):
        raise BadInput("The text holds a NUL or half of a character. Give plain text.")


def _write(file: Path, text: str, *, append: bool) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a+b" if append else "x+b") as stream:
        stream.seek(max(0, stream.seek(0, os.SEEK_END) - 1))
        gap = "" if stream.read() in (b"", b"\n") else "\n"
        stream.write((gap + text.removesuffix("\n") + "\n").encode())


def _report(title: str, summary: str, findings: Sequence[str], sources: Sequence[str]) -> str:
    """It has no words of its own, so it suits any language."""
    blocks = (
        f"# {_line(title)}",
        summary.strip(),
        "\n".join(f"- {_line(finding)}" for finding in findings),
        "---" if sources else "",
        "\n".join(f"{number}. {_line(source)}" for number, source in enumerate(sources, 1)),
    )
    return MARKUP.sub(lambda mark: f"&#{ord(mark[0])};", "\n\n".join(filter(None, blocks)))


def _line(text: str) -> str:
    return " ".join(text.split())
