"""What outlasts a loop: knowledge, the timeline, the archive and the profile. Each has a lifetime of its own."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from rashomon.core.events import Event, Percept, Value, percept_of
from rashomon.core.fold import Fold, Hearing

type Reset = Literal["soft", "chapter", "forget", "developer"]
LOOP = "loop"
"""The key and kind of the timer that begins or ends one."""
POINTS = "action_points"
KEY_EVENTS = 5
MEMORABLE = 0.3
"""The salience from which something perceived goes into the timeline."""
_ALWAYS_MEMORABLE = {"died", "judged", "caught_lying"}


class Known(NamedTuple):
    loop: int
    """The one in which it was learnt."""
    meta: bool


class Life(NamedTuple):
    """One loop, as one character lived it."""

    number: int
    chapter: str | None
    result: str
    lasted: int
    events: Sequence[Percept]
    learnt: Sequence[str]
    knowledge: Sequence[str]
    """All that it knew by the end."""


@dataclass
class Past:
    knowledge: dict[str, Known] = field(default_factory=dict)
    """By clue, oldest first."""
    timeline: list[Life] = field(default_factory=list)
    archive: list[Life] = field(default_factory=list)
    profile: dict[str, str] = field(default_factory=dict)
    """The clue that filled each part."""
    chapter: str | None = None
    done: dict[str, int] = field(default_factory=dict)
    """How often it has done each act, by the verb and its targets."""
    events: list[Percept] = field(default_factory=list)
    """The memorable ones of this loop."""


@dataclass
class Lives:
    of: dict[str, Past] = field(default_factory=dict)
    loopers: list[str] = field(default_factory=list)
    number: int = 0
    """Of the current loop, counted through every reset but the developer's."""
    lived: int = 0
    """Loops that have ended, and are still remembered."""


_LAYOUT = TypeAdapter(Lives)


class Loops(Fold):
    def __init__(self) -> None:
        self.load({})

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        lives, data = self.lives, event.data
        if event.type == "clue":
            self._learn(lives.of[str(event.actor)], data)
        elif event.type == "loop_began":
            lives.number, lives.loopers = lives.number + 1, list(data["who"])
        elif event.type == "loop_ended":
            lives.lived += 1
            for who in lives.loopers:
                self._close(lives.of[who], data["kind"], story_time)
        elif event.type == "chapter":
            lives.of[str(event.actor)].chapter = data["kind"]
        elif event.type == "acted" and event.actor in lives.loopers:
            done, act = lives.of[event.actor].done, " ".join([data["verb"], *data["targets"]])
            done[act] = done.get(act, 0) + 1
        elif (
            lives.loopers and event.type != "said" and (event.salience >= MEMORABLE or event.type in _ALWAYS_MEMORABLE)
        ):
            self._note(event, hearings, story_time)

    def go_back(self, earlier: Value, event: Event) -> None:
        later, kind = self.lives, event.data["kind"]
        self.load(earlier)
        lives = self.lives
        for who in event.data["remember"]:
            lives.of[who] = replace(later.of[who], events=[])
        if kind in ("soft", "chapter", "forget"):
            lives.loopers = later.loopers  # another reset may come before the loop begins
            lives.number, lives.lived = later.number, later.lived if kind == "soft" else 0
        for who in later.loopers if kind in ("chapter", "forget") else ():
            past = later.of[who]
            kept = {clue: known for clue, known in past.knowledge.items() if known.meta and kind == "chapter"}
            lives.of[who] = Past(kept, archive=past.archive, profile=past.profile)

    def dump(self) -> Value:
        written = {who: past for who, past in self.lives.of.items() if past != Past()}
        return _LAYOUT.dump_python(replace(self.lives, of=written), mode="json")

    def load(self, dumped: Value) -> None:
        self.lives = _LAYOUT.validate_python(dumped)
        self.lives.of = defaultdict(Past, self.lives.of)

    def _learn(self, past: Past, data: Value) -> None:
        past.knowledge[data["kind"]] = Known(self.lives.number, data["meta"])
        if part := data["profile"]:
            past.profile[part] = data["kind"]

    def _close(self, past: Past, result: str, now: int) -> None:
        number = self.lives.number
        learnt = [clue for clue, known in past.knowledge.items() if known.loop == number]
        weightiest = sorted(past.events, key=lambda event: event.salience + (event.type in _ALWAYS_MEMORABLE))
        events = sorted(weightiest[-KEY_EVENTS:], key=lambda event: event.time)
        life = Life(number, past.chapter, result, now, events, learnt, list(past.knowledge))
        past.timeline.append(life)
        past.archive.append(life)

    def _note(self, event: Event, hearings: Sequence[Hearing], now: int) -> None:
        for who in self.lives.loopers:
            share = next((audience for audience, members in hearings if members is None or who in members), None)
            if share and share.fields is not None:
                self.lives.of[who].events.append(percept_of(event, share.fields, now)._replace(texts={}))
