"""Lists the saves that a studio can reach, reading each again only once it has changed."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from rashomon import BadInput
from rashomon.core.wording import Language
from rashomon.runtime.summary import SaveSummary, summarise
from rashomon.server.stamps import Stamp, stamps
from rashomon.server.studio import Studio


@dataclass(frozen=True)
class SavedRun:
    id: str
    title: str
    world: str | None
    parent: str | None
    """The run that it was forked from, if that is still here."""
    forked_at: int | None
    seq: int
    saved_at: int
    """Real milliseconds since 1970."""
    current: bool
    playing: bool
    summary: SaveSummary | None
    fault: str | None
    """Why there is no summary."""


def saved_runs(studio: Studio, lang: Language | None) -> list[SavedRun]:
    """Newest first."""
    saves, current, hosts = studio.saves(), studio.current, studio.open_hosts()
    ids = {path.name: id_ for id_, path in saves.items()}
    runs = []
    for id_, path in saves.items():
        own, journal = stamps([path, path.with_name(f"{path.name}-wal")])
        # Merely reading a save can leave an empty journal beside it.
        written = (own, journal) if journal.size else (own,)
        found = _summary_or_fault(path, lang, written)
        summary = found if isinstance(found, SaveSummary) else None
        runs.append(
            SavedRun(
                id=id_,
                title=summary.title if summary else path.name,
                world=summary.world if summary else None,
                parent=ids.get(summary.forked_from or "") if summary and summary.forked_from != path.name else None,
                forked_at=summary.forked_at if summary else None,
                seq=summary.events if summary else 0,
                saved_at=max(stamp.modified for stamp in written) // 10**6,
                current=id_ == current,
                playing=id_ in hosts and hosts[id_].is_playing,
                summary=summary,
                fault=found if isinstance(found, str) else None,
            )
        )
    return sorted(runs, key=lambda run: (run.saved_at, run.id), reverse=True)


@lru_cache(maxsize=8192)
def _summary_or_fault(path: Path, lang: Language | None, _as_of: tuple[Stamp, ...]) -> SaveSummary | str:
    try:
        return summarise(path, lang)
    except BadInput as error:
        return str(error)
