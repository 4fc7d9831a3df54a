"""Plays a save through once, and keeps what a player needs to show any moment of it with no engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from rashomon.core.clock import SECOND
from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.runtime.cursor import Cursor
from rashomon.runtime.narrator import Narrator, Passage
from rashomon.runtime.save import Save
from rashomon.runtime.scene import Scene, mistakes_of
from rashomon.runtime.story import Moment, as_lived_by

MOST_EVENTS, MOST_EVENTS_BY_PEOPLE = 100_000, 2_000_000
MOST_EYES, MOST_EVENTS_BY_EYES = 10, 120_000
"""Past either, only the truth is recorded."""
MISTAKES_EVERY = 300 * SECOND
"""They are costly, so they are found again only after this long, a death, or a change in whom one places where."""

type Changes = dict[str, list[tuple[int, Value]]]
"""By field: each frame at which it changed, and its value from then on."""


@dataclass
class Track:
    """The run through one character's eyes, or with none as it was."""

    eyes: str | None
    scene: Changes = field(default_factory=dict)
    """Its `figures` are ids. A character's has `mistakes` too."""
    figures: dict[str, Changes] = field(default_factory=dict)
    entries: list[dict[str, Value]] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)

    def draw(self, frame: int, scene: Scene) -> None:
        fields = {**vars(scene), "figures": [figure.id for figure in scene.figures]}
        del fields["clock"]
        _keep_changes(self.scene, frame, fields)
        for figure in scene.figures:
            _keep_changes(self.figures.setdefault(figure.id, {}), frame, vars(figure))

    def tell(self, moments: list[Moment], narrator: Narrator) -> None:
        self.passages = [*(passage for moment in moments for passage in narrator.feed(moment)), *narrator.flush()]
        self.entries = [
            {"seq": moment.event.seq, "time": moment.event.time / 1000, "clock": moment.clock}
            | {"type": moment.event.type, "lines": lines}
            for moment in (as_lived_by(moments, self.eyes) if self.eyes else moments)
            if (lines := [{"text": line.text, "private": line.private} for line in moment.lines() if not line.inner])
        ]


@dataclass(frozen=True)
class Instant:
    """A frame: the world after everything that happened at one time."""

    seq: int
    time: int
    clock: int


@dataclass(frozen=True)
class Recording:
    instants: list[Instant]
    tracks: list[Track]
    moments: list[Moment]


class Recorder(Save):
    """Once it has recorded, its state is that of the last frame, however far the run has played on since."""

    def record(self) -> Recording:
        last, people = self._file.log.last_seq, list(self.scenario.people)
        if last > (most := min(MOST_EVENTS, MOST_EVENTS_BY_PEOPLE // len(people))):
            raise BadInput(
                f"This run is too long to export: it has {last:,} events, and a replay of {len(people):,} characters "
                f"holds at most {most:,}. Fork it at an earlier moment, and export the fork."
            )
        has_eyes = len(people) <= MOST_EYES and last * len(people) <= MOST_EVENTS_BY_EYES
        recording = Recording([], [Track(eyes) for eyes in (None, *people * has_eyes)], [])
        cursor = Cursor(self._file, self._history, self.lang)
        self.state = cursor.state
        self._perceived: dict[str, int] = {}
        self._checked: dict[str, int] = {}
        for frame, end in enumerate({event.time: event.seq for event in self._file.log.read(0, last)}.values()):
            recording.moments.extend(cursor.onward(end))
            recording.instants.append(Instant(end, recording.moments[-1].event.time, recording.moments[-1].clock))
            self._draw(frame, recording.tracks[0], recording.tracks[1:], is_last=end == last)
        for track in recording.tracks:
            track.tell(recording.moments, Narrator(self.scenario, track.eyes))
        return recording

    def models(self) -> list[str]:
        """Those that decided for a character at any time, whoever holds the seats now."""
        calls = self._file.replies.calls()
        return list(dict.fromkeys(call.model for call in calls if call.purpose in ("talk", "planning")))

    def _draw(self, frame: int, whole: Track, others: list[Track], *, is_last: bool) -> None:
        """A character's scene is drawn again only if it perceived something, or its own figure changed."""
        state, truth = self.state, cache(self.truth)
        whole.draw(frame, self.scene())
        has_died = any(_changed(figure, frame, "alive") for figure in whole.figures.values())
        for track in others:
            if (who := track.eyes) is None or who not in whole.figures:  # an edited scenario may bring someone in
                continue
            perceived = len(state.memories.stream(who).percepts)
            if perceived != self._perceived.get(who) or _changed(whole.figures[who], frame, *whole.figures[who]):
                self._perceived[who] = perceived
                track.draw(frame, self.scene(who))
            has_seen = any(_changed(figure, frame, "place", "alive") for figure in track.figures.values())
            if has_seen or has_died or is_last or abs(state.now - self._checked.get(who, 0)) >= MISTAKES_EVERY:
                self._checked[who] = state.now
                _keep_changes(track.scene, frame, {"mistakes": mistakes_of(who, state, self.wording, truth())})


def _changed(changes: Changes, frame: int, *names: str) -> bool:
    return any(changes[name][-1][0] == frame for name in names)


def _keep_changes(changes: Changes, frame: int, fields: Mapping[str, Value]) -> None:
    for name, value in fields.items():
        if name not in changes or changes[name][-1][1] != value:
            changes.setdefault(name, []).append((frame, value))
