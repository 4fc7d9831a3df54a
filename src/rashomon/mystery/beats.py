"""Tells what the player perceived, line by line and in the second person."""

from collections.abc import Iterable, Iterator

from rashomon.core.events import Percept, percept_of
from rashomon.mystery.records import PLAYER, Beat, BeatKind
from rashomon.runtime.save import Save
from rashomon.runtime.story import Moment

_KINDS: dict[str, BeatKind] = {
    "clue": "clue",
    "judged": "overturned",
    "chapter": "chapter",
    "loop_ending": "loop_end",
    "ended": "ending",
}
_UNTOLD = {"went_back", "insight", "concluded", "felt"}


def beats_in(save: Save, moments: Iterable[Moment]) -> Iterator[Beat]:
    for moment in moments:
        if (share := moment.audience_of(PLAYER)) and share.fields is not None:
            yield from beats_of(save, [percept_of(moment.event, share.fields, moment.clock - save.rules.opens_at)])


def beats_of(save: Save, percepts: Iterable[Percept]) -> Iterator[Beat]:
    for time, type_, data, texts, _ in percepts:
        who, clock = data.get("actor"), save.rules.opens_at + time
        if type_ == "said" and "text" in texts:
            yield Beat(clock, "mine" if who == PLAYER else "said", who, texts["text"])
        elif type_ == "arrived" and who == PLAYER:
            if "kind" not in data:
                yield Beat(
                    clock, "event", who, save.wording.phrase("you_arrive", place=save.wording.name(data.get("place")))
                )
        elif type_ == "clue":
            yield Beat(clock, "clue", None, save.wording.descriptions.get(data["kind"], ""))
        elif type_ not in _UNTOLD and (text := save.wording.report(type_, data, texts)):
            yield Beat(clock, _KINDS.get(type_, "event"), who, text)
