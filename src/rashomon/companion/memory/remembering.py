"""The user's hand on memory: nothing is kept for long unless they confirm it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rashomon.companion.journal import Entry, Journal
from rashomon.companion.memory import erasing
from rashomon.companion.memory.facts import ASKED_FOR, LONGEST, Fact, importance_of, spelling
from rashomon.companion.memory.memories import PINNED_TOKENS, Kept
from rashomon.companion.records import Erasure, Memory, Standing
from rashomon.companion.surroundings import Surroundings
from rashomon.companion.transcript import USER
from rashomon.core.errors import BadInput
from rashomon.core.wording import tokens_in
from rashomon.llm.reading import well_formed
from rashomon.recall.terms import fold


def candidates(journal: Journal, facts: Iterable[Fact], source: int) -> list[Entry]:
    """A fact that is known already gains a source, and is never proposed twice."""
    entries, stated = [], {"turn": len(journal.transcript.turns), "sources": [source]}
    for fact in {spelling(fact.text): fact for fact in facts}.values():
        if (known := journal.memories.same_as(fact.text)) is None:
            data = {"kind": "proposed", "importance": fact.importance, **stated}
            entries.append(Entry("remembered", data, {"text": fact.text}))
        elif source not in known.sources:
            insists = fact.importance == ASKED_FOR
            entries.append(Entry("remembered", {"kind": "restated", "memory": known.id, "insists": insists, **stated}))
    return entries


@dataclass(frozen=True)
class Remembering:
    journal: Journal
    surroundings: Surroundings

    def listed(self, standing: Standing | None = None, search: str = "", most: int | None = None) -> list[Memory]:
        """The pinned first, then the newest."""
        with self.journal.lock:
            newest = (
                kept for kept in reversed(self.journal.memories.all.values()) if standing in (None, kept.standing)
            )
            found = [kept for kept in newest if not search or fold(search.strip()) in fold(kept.text)]
            return [self._shown(kept) for kept in sorted(found, key=lambda kept: not kept.is_pinned)[:most]]

    def add(self, text: str) -> Memory:
        """In the user's own words, so it is confirmed at once."""
        journal, text = self.journal, _checked(text)
        if (known := journal.memories.same_as(text)) is None:
            data = {"kind": "proposed", "importance": importance_of(text), "turn": len(journal.transcript.turns)}
            journal.write(Entry("remembered", {**data, "sources": []}, {"text": text}, USER))
            known = journal.memories[journal.state.seq]
        return self.confirm(known.id)

    def confirm(self, id_: int, *, supersede: bool = True) -> Memory:
        """It takes the place of older facts on the same matter, and of their pin."""
        kept = self.journal.memories[id_]
        older = self.journal.memories.replaced_by(kept) if supersede else []
        is_pinned = any(old.is_pinned for old in older) and self._has_room(kept.text, but=older)
        changes = [*(_entry("superseded", old) for old in older), _entry("confirmed", kept)]
        return self._change(kept, *changes, *[_entry("pinned", kept)] * is_pinned)

    def reject(self, id_: int) -> Memory:
        kept = self.journal.memories[id_]
        return self._change(kept, _entry("rejected", kept))

    def edit(self, id_: int, text: str) -> Memory:
        kept, text = self.journal.memories[id_], _checked(text)
        if kept.is_pinned:
            self._require_room(kept, text)
        return self._change(kept, _entry("reworded", kept)._replace(texts={"text": text}))

    def pin(self, id_: int, *, pinned: bool = True) -> Memory:
        """To pin a candidate is to confirm it."""
        kept = self.journal.memories[id_]
        if pinned:
            self._require_room(kept, kept.text)
            if kept.standing != "confirmed":
                self.confirm(id_)
        return self._change(kept, _entry("pinned" if pinned else "unpinned", kept))

    def erasure(self, id_: int) -> Erasure:
        """What `delete` would take. It changes nothing."""
        return erasing.plan(self.journal, self.journal.memories[id_]).erasure

    def delete(self, id_: int) -> Erasure:
        plan = erasing.plan(self.journal, self.journal.memories[id_])
        self.surroundings.forget(self.journal.card, plan.queries)
        self.journal.erase_exactly(plan.events)
        return plan.erasure

    def _change(self, kept: Kept, *entries: Entry) -> Memory:
        self.journal.write(*entries)
        return self._shown(kept)

    def _has_room(self, text: str, but: list[Kept]) -> bool:
        others = (other.text for other in self.journal.memories.pinned.values() if other not in but)
        return sum(map(tokens_in, (text, *others))) <= PINNED_TOKENS

    def _require_room(self, kept: Kept, text: str) -> None:
        if not self._has_room(text, but=[kept]):
            raise BadInput(self.journal.phrase("pins_full", tokens=PINNED_TOKENS))

    def _shown(self, kept: Kept) -> Memory:
        older = self.journal.memories.replaced_by(kept) if kept.standing == "candidate" else []
        return Memory(
            *(kept.id, kept.text, kept.standing, kept.is_pinned, kept.importance, kept.sources),
            replaces={old.id: old.text for old in older},
        )


def _entry(kind: str, kept: Kept) -> Entry:
    return Entry("remembered", {"kind": kind, "memory": kept.id}, actor=USER)


def _checked(text: str) -> str:
    if not 0 < len(text := " ".join(well_formed(text).split())) <= LONGEST:
        raise BadInput(f"A memory is 1 to {LONGEST} characters, and this is {len(text):,}.")
    return text
