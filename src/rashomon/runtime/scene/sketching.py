"""Draws up a scene from the truth, or from one character's picture and percepts and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from rashomon.core.clock import SECOND
from rashomon.core.events import WORLD, Percept, Value
from rashomon.core.state import State
from rashomon.core.wording import Wording
from rashomon.core.world import Facts
from rashomon.rules.language.scope import as_list
from rashomon.rules.rulebook import Rulebook
from rashomon.runtime.scene.activity import Activity, as_it_is, as_it_looks
from rashomon.runtime.scene.records import Bubble, Figure, Named, Scene, Stop, Thing, named

BUBBLE_LASTS = 30 * SECOND
TRAIL_LASTS = 600 * SECOND
_DRAWN = {"place", "role", "team", "doing", "setting_out", "holds_a_light"}
_thing = lru_cache(2**13)(Thing)  # most lie where they lay, and a replay draws thousands of scenes


def scene_of(rules: Rulebook, state: State, words: Wording, eyes: str | None, clock: int | None = None) -> Scene:
    now = state.now if clock is None else clock - rules.opens_at
    facts = state.pictures.of(eyes) if eyes else state.world
    sketch, get, people = _Sketch(rules, state, words, eyes, facts, now), facts.get, facts.of_kind("person")
    phase, places = rules.phases.get(get(WORLD, "phase")), rules.scenario.places
    voters = people if phase and not phase.spec.secret else ()
    described = [get(eyes, "place")] if eyes else places
    return Scene(
        eyes=eyes,
        clock=rules.opens_at + now,
        phase=sketch.named(WORLD, "phase"),
        round=get(WORLD, "round"),
        weather=sketch.named(WORLD, "weather"),
        blackout=bool(get(WORLD, "blackout")),
        figures=[sketch.figure(who) for who in people],
        things=[
            _thing(i, words.names.get(i, i), at) for i in facts.of_kind("item") if (at := get(i, "place")) in places
        ],
        locked=[
            [one, other]
            for one, paths in rules.atlas.paths.items()
            for other, path in paths.items()
            if one < other and path.door and get(path.door, "locked")
        ],
        descriptions={place: words.descriptions[place] for place in described if place in words.descriptions},
        ballots={who: ballot for who in voters if isinstance(ballot := get(who, "ballot"), str)},
        ending=get(WORLD, "ending"),
        winners=[named(winner, words) for winner in as_list(get(WORLD, "winner"))],
    )


@dataclass(frozen=True)
class _Sketch:
    rules: Rulebook
    state: State
    words: Wording
    eyes: str | None
    facts: Facts
    now: int

    def named(self, entity: str, fact: str) -> Named | None:
        return named(value, self.words) if isinstance(value := self.facts.get(entity, fact), str) else None

    def figure(self, who: str) -> Figure:
        get, words, opens_at = self.facts.get, self.words, self.rules.opens_at
        place, alive = get(who, "place"), get(who, "alive") is not False
        in_sight = self.eyes is None or place == get(self.eyes, "place")
        lately = list(self._done_lately(who))
        line = next((p for p in lately if p.type == "said" and self.now - p.time < BUBBLE_LASTS), None)
        line = line if line and alive and line.data.get("place", place) == place else None
        activity = self._activity(who, alive, in_sight)
        return Figure(
            *(who, place, alive, in_sight),
            pose="talk" if line and activity.pose in ("idle", "think") else activity.pose,
            status=activity.status,
            gesture=line.texts.get("gesture") or None if line else None,
            bubble=_bubble(line, opens_at) if line else None,
            walk=activity.walk,
            trail=[
                Stop(percept.data["from"], opens_at + percept.time)
                for percept in reversed(lately)
                if percept.type == "arrived" and percept.data.get("from")
            ],
            role=self.named(who, "role"),
            team=self.named(who, "team"),
            holds=[words.name(item) for item in self.facts.at(who)],
            lamp=bool(get(who, "holds_a_light")),
            facts=[
                words.phrase("labelled", label=words.labels[fact], value=words.name(value))
                for fact, value in self._known_of(who).items()
                if fact in words.labels and fact not in _DRAWN and value not in (None, [])
            ],
        )

    def _known_of(self, who: str) -> dict[str, Value]:
        return self.state.pictures.of(self.eyes).about(who) if self.eyes else self.state.world.facts[who]

    def _activity(self, who: str, alive: bool, in_sight: bool) -> Activity:
        if not alive:
            return Activity("dead", self.words.phrase("status_dead"))
        if self.eyes in (None, who):
            return as_it_is(self.rules, self.state, self.words, who)
        return as_it_looks(self.rules, self.facts, self.words, who, in_sight=in_sight)

    def _done_lately(self, who: str) -> Iterator[Percept]:
        """Latest first. Everyone perceives their own lines and walks, so the truth needs no look at the log."""
        percepts, now = self.state.memories.stream(self.eyes or who).percepts, self.now
        lately = takewhile(lambda percept: 0 <= now - percept.time < TRAIL_LASTS, reversed(percepts))
        return (percept for percept in lately if percept.data.get("actor") == who)


def _bubble(line: Percept, opens_at: int) -> Bubble:
    since, text = opens_at + line.time, line.texts.get("text", "")
    volume = line.data.get("volume") or ("talk" if text else "whisper")
    return Bubble(text, volume, list(line.data.get("to") or ()), since, since + BUBBLE_LASTS)
