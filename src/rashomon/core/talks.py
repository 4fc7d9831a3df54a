"""The conversations that are open, and who is in each."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from rashomon.core.events import Event, Value
from rashomon.core.fold import Fold, Hearing
from rashomon.core.memories import Memories

TALK = "talk:"
"""A conversation has at most one timer, under this prefix and its key."""


@dataclass
class Talk:
    key: str
    place: str
    lines: list[dict[str, Value]] = field(default_factory=list)
    """The data of each `said` event, with its `actor` and `time`."""
    members: dict[str, int | None] = field(default_factory=dict)
    """Since when each has heard something that it has had no chance to answer."""
    passes: int = 0
    """How many have been offered the floor since the last line."""

    @property
    def round(self) -> int:
        return int(self.lines[-1]["round"])

    @property
    def spoken(self) -> set[str]:
        """Who has spoken in this round."""
        return {line["actor"] for line in self.lines if line["round"] == self.round}


_LAYOUT = TypeAdapter(dict[str, Talk])


class Talks(Fold):
    def __init__(self, memories: Memories) -> None:
        self._memories = memories
        self.load({"open": {}, "within": {}, "joined": {}})

    def of(self, who: str) -> Talk | None:
        return self.open.get(self._within.get(who, ""))

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        data, actor = event.data, str(event.actor)
        if event.type == "said" and "talk" in data:
            talk = self.open.setdefault(data["talk"], Talk(data["talk"], str(event.place)))
            talk.lines.append({**data, "actor": actor, "time": story_time})
            talk.passes = 0
            # The speaker is the first audience, and those whom the line is meant for are the second.
            for who in [who for _, members in hearings[:2] for who in members or ()]:
                self._join(who, talk)
                if talk.members[who] is None and who != actor:
                    talk.members[who] = story_time
        elif event.type == "asked" and (current := self.of(actor)):
            current.members[actor] = None
            current.passes += bool(data.get("floor"))
        elif event.type in ("left", "died") or (event.type == "changed" and data["fact"] == "corner"):
            self._leave(data.get("who") or data.get("of") or actor)
        elif event.type == "talk_closed":
            for who in list(self.open[data["talk"]].members):
                self._leave(who)
            del self.open[data["talk"]]

    def dump(self) -> Value:
        return {"open": _LAYOUT.dump_python(self.open), "within": self._within, "joined": self.joined}

    def load(self, dumped: Value) -> None:
        self.open = _LAYOUT.validate_python(dumped["open"])
        self._within: dict[str, str] = dumped["within"]
        self.joined: dict[str, int] = dumped["joined"]
        """How many memories each had before the first line of its latest conversation."""

    def _join(self, who: str, talk: Talk) -> None:
        if who not in talk.members:
            self._leave(who)
            talk.members[who], self._within[who] = None, talk.key
            self.joined[who] = self._memories.count(who) - 1

    def _leave(self, who: str) -> None:
        if talk := self.of(who):
            del talk.members[who], self._within[who]
