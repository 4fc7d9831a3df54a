"""How much an event matters to the story, where the scenario does not say."""

from collections import Counter
from collections.abc import Collection

from rashomon.core.events import ENGINE_EVENTS, STARTLING, Event, variant_of
from rashomon.core.wording import Wording
from rashomon.rules.telling import FOUND_DEAD

MAJOR = frozenset({"died", "ended", FOUND_DEAD})
MAJOR_WEIGHT = 10
WALK = 0.3
_ENGINE = {
    **dict.fromkeys(MAJOR, MAJOR_WEIGHT),
    "went_back": 4,
    "intervened": 4,
    "caught_lying": 3,
    "dealt": 1.5,
    "talk_closed": 1.5,
    "blocked": 1,
    "intended": 0.5,
    "returned": 0.5,
    "failed": 0.2,
    "arrived": WALK,
}
_VOLUMES = {"shout": 1.5, "announce": 0.8, "whisper": 0.3}


class Scales:
    """Remembers what it has weighed, since news is worth less each time that it is told, and so is a chore."""

    def __init__(self) -> None:
        self._seen: Counter[object] = Counter()

    def weigh(self, event: Event, words: Wording, people: Collection[str], *, is_a_walk: bool) -> float:
        """`people` are those whom it involves."""
        type_, shock = event.type, 6 * max(0, event.salience)
        if type_ == "said":
            return self._speech(event, words) + shock / 2
        if type_ == "phase_change":
            return 1 if variant_of(type_, event.data) in words.reports else 0
        if type_ == "arrived" and "kind" in event.data:
            return 0
        if type_ in _ENGINE or type_ in ENGINE_EVENTS:
            return _ENGINE.get(type_, 0)
        if is_a_walk:
            return WALK + shock * (event.salience > STARTLING)
        if len(people) > 1 or not event.actor:
            return 1.5 + shock
        return (
            max(
                0.5,
                1.2
                - 0.1 * self._times(type_)
                - 0.3 * self._times((event.actor, *map(str, event.data.values()), type_)),
            )
            + shock
        )

    def _speech(self, event: Event, words: Wording) -> float:
        data = event.data
        if "text" not in event.texts:
            return 0.4
        news = max((words.importance(claim) / (1 + self._times(claim)) for claim in data.get("claims", ())), default=0)
        is_pointed = bool(data.get("stance") or data.get("question")) or variant_of("said", data) in words.reports
        lie = 2.5 / (1 + self._times((event.actor, *data["lies"]))) if data.get("lies") else 0
        return 0.5 + 4 * news + lie + 0.6 * is_pointed + _VOLUMES.get(data.get("volume", ""), 0)

    def _times(self, what: object) -> int:
        """How often before."""
        self._seen[what] += 1
        return self._seen[what] - 1
