"""Gathers notes as a run goes, and closes a passage when enough has happened or enough time has passed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest

from rashomon.core.wording import Wording
from rashomon.rules.schema import Scenario
from rashomon.runtime.narrator.arranging import ONE_SCENE, chosen, merged, parted
from rashomon.runtime.narrator.leads import HOUR, Leads
from rashomon.runtime.narrator.note import NOTABLE, Note
from rashomon.runtime.narrator.noting import Noter, Witness
from rashomon.runtime.narrator.passage import Passage, clipped, fullness
from rashomon.runtime.narrator.prose import Prose, plainly
from rashomon.runtime.narrator.retelling import Reteller
from rashomon.runtime.narrator.voice import Voice
from rashomon.runtime.story import Moment

ENOUGH = 16
"""The weight that closes a passage."""
LONG_WHILE = HOUR
RUN_UP = ONE_SCENE // 2
LONGEST_LULL = 4 * HOUR
MOST_LIGHT_NOTES = 100
"""Held at once, so that a crowd walking about costs no more as it goes on."""


class Narrator:
    """Feed it every moment of a run, in order. With `following`, it reads only that character's share of each."""

    def __init__(self, scenario: Scenario, following: str | None = None, reteller: Reteller | None = None) -> None:
        self.reteller = reteller
        self._scenario, self._following = scenario, following
        self._witness = Witness(following) if following else None
        self._noter, self._voice = Noter(scenario.narration, sees_all=not following), Voice()
        self._step: list[Moment] = []
        self._notes: list[Note] = []
        self._weight, self._light, self._since, self._now = 0.0, 0, 0, 0
        self._origin: int | None = None
        self._words: Wording | None = None

    def feed(self, moment: Moment) -> list[Passage]:
        """The passages that this moment closes. Usually there are none."""
        # A live moment bears the clock of its step's end, which is not its own if that step goes back in time.
        if self._origin is None or moment.event.type == "went_back":
            self._origin = moment.clock - moment.event.time
        if share := self._witness.share(moment) if self._witness else moment:
            clock = self._origin + moment.event.time
            self._step.append(share if share.clock == clock else replace(share, clock=clock))
        if not moment.ends_step:
            return []
        step, self._step = self._step, []
        turn = next((index for index, each in enumerate(step) if each.clock != step[0].clock), len(step))
        passages = [passage for part in (step[:turn], step[turn:]) if part for passage in self._take(part)]
        if self._witness:
            self._witness.deaths.clear()
        return passages

    def flush(self) -> list[Passage]:
        """Tell what is still untold, because the run has stopped or someone must now read it."""
        notes, words = self._notes, self._words
        self._notes, self._weight, self._light = [], 0, 0
        if not notes or words is None:
            return []
        parts = parted(merged(notes), lambda note: fullness(plainly(note, words), words))
        return [passage for part in parts for passage in self._told(chosen(part, self._following), part, words)]

    def _take(self, step: Sequence[Moment]) -> list[Passage]:
        notes, clock = self._noter.notes(step, self._witness.deaths if self._witness else ()), step[0].clock
        weight = sum(note.weight for note in notes if note.weight >= NOTABLE)
        is_major = any(note.major for note in notes)
        # A lull runs on until something happens.
        patience = LONGEST_LULL if not (self._weight or weight) else LONG_WHILE
        closed = self.flush() if clock < self._now or clock - self._since >= patience else []
        if is_major:
            closed += self._clear_the_way(clock)
        if not self._notes:
            self._since = clock
        self._now, self._words = clock, step[-1].wording
        self._notes += notes
        self._weight += weight
        self._light += sum(note.weight < NOTABLE for note in notes)
        if is_major or self._weight >= ENOUGH:
            return closed + self.flush()
        if self._light > 2 * MOST_LIGHT_NOTES:
            self._thin()
        return closed

    def _clear_the_way(self, clock: int) -> list[Passage]:
        """A major passage holds only the last minutes before its event. What came earlier is told first, apart."""
        earlier = [note for note in self._notes if clock - note.end >= RUN_UP]
        if not any(note.weight >= NOTABLE or clock - note.end >= ONE_SCENE for note in earlier):
            return []
        self._notes, run_up = earlier, self._notes[len(earlier) :]
        closed = self.flush()
        self._notes = run_up
        return closed

    def _thin(self) -> None:
        light = [(note.weight, index) for index, note in enumerate(self._notes) if note.weight < NOTABLE]
        kept = {index for _, index in nlargest(MOST_LIGHT_NOTES, light)}
        self._notes = [note for index, note in enumerate(self._notes) if note.weight >= NOTABLE or index in kept]
        self._light = len(kept)

    def _told(self, notes: list[Note], among: Sequence[Note], words: Wording) -> Iterator[Passage]:
        """Too long a passage loses its lightest notes, and if all that are left are important, becomes two."""
        start, end = among[0].start, max(note.end for note in among)
        is_a_lull = end - start >= ONE_SCENE and all(note.weight < NOTABLE and not note.major for note in among)
        while True:
            voice = self._voice.for_next_passage()
            leads = Leads(self._scenario, words, voice, len(self._scenario.places) > 1)
            text = Prose(leads).write(notes, self._lull(voice, words) if is_a_lull else "")
            if fullness(text, words) <= 1 or len(notes) == 1:
                break
            if not (spare := [note for note in notes if not note.is_important]):
                for half in (notes[: len(notes) // 2], notes[len(notes) // 2 :]):
                    yield from self._told(half, half, words)
                return
            notes.remove(min(spare, key=lambda note: note.weight))
        self._voice = voice
        text = text if fullness(text, words) <= 1 else clipped(text, 1, words)
        events = tuple(sorted({seq for note in notes for seq in note.events}))
        passage = Passage(start, end, text, any(note.major for note in notes), events)
        yield self.reteller.retold(passage, notes, words) if self.reteller and not is_a_lull else passage

    def _lull(self, voice: Voice, words: Wording) -> str:
        """Much may have happened that the one who is followed knows nothing of."""
        who = self._following
        return words.sentence(voice.phrase(words, "lull_for" if who else "lull", name=words.name(who)))
