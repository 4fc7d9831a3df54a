"""A lore folder as the chat uses it: refreshed, approved, consulted and reviewed."""

from collections.abc import Callable, Iterable
from pathlib import Path
from threading import RLock

from rashomon.companion.lore.corpus import Corpus
from rashomon.companion.lore.folder import listing
from rashomon.companion.lore.keep import Keep
from rashomon.companion.lore.records import Consultation, Finding, Passage, Refreshed, Review, Source
from rashomon.companion.lore.review import key_of, reviewed, summed_up
from rashomon.companion.lore.shelf import Volume, passage, read_volumes
from rashomon.core.errors import BadInput, suggest

PROGRESS_STEPS = 100
ANALYSING_STEPS = 70  # the rest is building the index


class Lore:
    """`folder` may be one file. Threads may share a Lore: a search reads a corpus that never changes."""

    def __init__(self, folder: Path, keep: Path) -> None:
        self._folder = folder.resolve()
        if keep.resolve().is_relative_to(self._folder):
            raise BadInput(f"{folder} holds {keep}, where approvals are kept. Choose a folder that holds only lore.")
        self._keep = Keep(keep.resolve(), self._folder)
        self._lock = RLock()
        self._volumes: dict[str, Volume] = {}
        self._sources: list[Source] = []
        self._corpus: Corpus | None = None

    def refresh(self, progress: Callable[[int, int], None] | None = None) -> Refreshed:
        """`progress` is told (done, total) as work is done, and nothing if there is none."""
        told = 0

        def tell(step: float) -> None:
            nonlocal told
            if progress and int(step) > told:
                progress(told := int(step), PROGRESS_STEPS)

        with self._lock:
            files, before = listing(self._folder), self._volumes
            size = sum(file.size for file in files) or 1
            volumes, indexed = read_volumes(files, before, self._keep, lambda done: tell(ANALYSING_STEPS * done / size))
            readable = [name for name, volume in volumes.items() if not volume.fault]
            removed = sorted({name for name, volume in before.items() if not volume.fault}.difference(readable))
            if removed or self._corpus is None:
                self._keep.cache_only(readable)
            start = told
            self._gather(volumes, lambda share: tell(start + (PROGRESS_STEPS - 1 - start) * share))
            tell(PROGRESS_STEPS if told else 0)
            return Refreshed(indexed, sorted(set(readable).difference(indexed)), removed)

    def sources(self) -> list[Source]:
        self._ready()
        return list(self._sources)

    def preview(self, name: str) -> list[Passage]:
        with self._lock:
            source = self._source(name)
            return [passage(source, chunk) for chunk in self._volumes[name].analysis.chunks]

    def approve(self, name: str, approved: bool, checksum: str | None = None) -> None:
        """Approves the file as it was last refreshed. With the `checksum` that the user saw, no other text will do."""
        with self._lock:
            source = self._source(name)
            if source.fault or source.tier == "official":
                raise BadInput(source.fault or f"{name} is official. Only community files take approval.")
            if approved and checksum not in (None, source.checksum):
                raise BadInput(f"{name} has changed since it was shown. Read it again before approving it.")
            with self._keep.approvals.editing() as approvals:
                approvals.pop(name, None)
                if approved:
                    approvals[name] = source.checksum
            self._gather(self._volumes)

    def search(self, query: str, top: int = 5) -> list[Finding]:
        return self._ready().search(query, "", top)

    def consult(self, question: str, speaker: str = "", top: int = 5) -> Consultation:
        """`speaker` is the name of the character who is asked, for which "you" stands."""
        return self._ready().consult(question, speaker, top)

    def mark(self, query: str, passage_id: str, relevant: bool | None) -> None:
        """None takes a mark away."""
        if not (marked := self._ready().passages.get(passage_id)):
            raise BadInput(f"The lore has no passage '{passage_id}'. Search again, as its file may have changed.")
        if not query.strip():
            raise BadInput("A mark needs a query.")
        with self._keep.marks.editing() as marks:
            key = key_of(query, marks)
            others = {digest: mark for digest, mark in marks.get(key, {}).items() if digest != marked.checksum}
            marks[key] = others if relevant is None else others | {marked.checksum: relevant}
            if not marks[key]:
                del marks[key]

    def marks(self, query: str) -> dict[str, bool]:
        """By the ids that the marked passages have now."""
        marks = self._keep.marks.read()
        return self._ready().by_id(marks.get(key_of(query, marks), {}))

    def forget(self, queries: Iterable[str]) -> None:
        with self._keep.marks.editing() as marks:
            for query in queries:
                marks.pop(key_of(query, marks), None)

    def review(self, top: int = 5) -> Review:
        corpus = self._ready()
        return summed_up([reviewed(query, marks, corpus, top) for query, marks in self._keep.marks.read().items()])

    def _ready(self) -> Corpus:
        if self._corpus is None:
            self.refresh()
        assert self._corpus is not None
        return self._corpus

    def _source(self, name: str) -> Source:
        sources = {source.name: source for source in self.sources()}
        if name not in sources:
            raise BadInput(f"The lore has no file '{name}'. {suggest(name, sources)}")
        return sources[name]

    def _gather(self, volumes: dict[str, Volume], advance: Callable[[float], None] = lambda share: None) -> None:
        approvals, corpus = self._keep.approvals.read(), self._corpus
        sources = [volume.source(approvals) for volume in volumes.values()]
        if corpus is None or _trusted(sources) != _trusted(self._sources):
            corpus = Corpus([(source, volumes[source.name].analysis) for source in _trusted(sources)], advance)
        self._volumes, self._sources, self._corpus = volumes, sources, corpus


def _trusted(sources: list[Source]) -> list[Source]:
    return [source for source in sources if source.tier != "community" and source.passages]
