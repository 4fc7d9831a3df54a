"""Keeps each file's analysis up to date, doing no work twice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from rashomon.companion.lore.analysis import Analysis, Chunk, analyse, checksum
from rashomon.companion.lore.folder import Listed
from rashomon.companion.lore.keep import Keep
from rashomon.companion.lore.records import Passage, Source, Tier
from rashomon.companion.lore.wording import listed
from rashomon.recall import Unreadable
from rashomon.recall.files import read_text
from rashomon.recall.terms import fold

NOTHING = Analysis("", False, (), {})


@dataclass(frozen=True)
class Volume:
    """A file as it was last read."""

    file: Listed
    analysis: Analysis = NOTHING
    fault: str | None = None

    def source(self, approvals: dict[str, str]) -> Source:
        name, analysis = self.file.name, self.analysis
        # The lore folder's own name counts, so pointing at a community folder does not make it official.
        folders = self.file.path.parts[-len(PurePosixPath(name).parts) - 1 : -1]
        tier: Tier = "official"
        if analysis.claims_community or any(fold(folder).strip() in listed("community") for folder in folders):
            tier = "reviewed" if approvals.get(name) == analysis.checksum else "community"
        return Source(name, tier, analysis.checksum, len(analysis.chunks), self.fault)


def passage(source: Source, chunk: Chunk) -> Passage:
    digest = checksum(f"{chunk.title}\n{chunk.text}")
    return Passage(source.name + chunk.place, source.name, chunk.title, chunk.text, source.tier, digest)


def read_volumes(
    files: list[Listed], before: dict[str, Volume], keep: Keep, advance: Callable[[float], None]
) -> tuple[dict[str, Volume], list[str]]:
    """Also gives the names of those that had to be analysed. `advance` is told how many bytes are done."""
    volumes, analysed, done = {}, [], 0
    for file in files:
        old = before.get(file.name, Volume(file, fault="unread"))
        if file.fault:
            volumes[file.name] = Volume(file, fault=file.fault)
        elif file.name in before and file.stamp and file.stamp == old.file.stamp:
            volumes[file.name] = old
        else:
            try:
                text = read_text(file.path)
                digest = checksum(text)
                analysis = old.analysis if old.analysis.checksum == digest else keep.cached(file.name, digest)
                if analysis is None:
                    analysis = analyse(file.name, text, partial(_within, advance, done, file.size))
                    keep.cache(file.name, analysis)
                    analysed.append(file.name)
                volumes[file.name] = Volume(file, analysis)
            except Unreadable as error:
                volumes[file.name] = Volume(file, fault=str(error).replace(str(file.path), file.name))
        done += file.size
    return volumes, analysed


def _within(advance: Callable[[float], None], start: int, size: int, share: float) -> None:
    advance(start + share * size)
