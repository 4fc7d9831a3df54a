"""Decides which notes are told, which are told as one, and in what order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from heapq import nlargest

from rashomon.runtime.narrator.note import NOTABLE, Note

MINUTE = 60_000
ONE_SCENE = 20 * MINUTE
"""After a longer gap, the same place is another scene."""
MOST_QUOTES = 5
MOST_NOTES = 16
MOST_TOUCHES = 3
"""Light notes in a passage, or twice as many around a major event."""
IMPORTANT_SHARE = 0.7
"""Of a passage. The rest is left for leads and tags."""


def merged(notes: Sequence[Note]) -> list[Note]:
    """Those who do the same thing in one scene share a sentence, unless that would put anyone's deeds out of order."""
    groups: list[list[Note]] = []
    alike: dict[object, int] = {}
    latest: dict[str | None, int] = {}
    # By person, and by place for what someone who came later must not seem to have witnessed.
    for note in notes:
        key = (note.place, note.shared or note.wordings)
        index = alike.get(key, -1)
        gap = note.start - groups[index][0].start if index >= 0 else ONE_SCENE
        if gap >= ONE_SCENE or (gap and any(latest.get(who, 0) > index for who in (*note.people, note.place))):
            index = alike[key] = len(groups)
            groups.append([])
        groups[index].append(note)
        touched = (*note.people, *[note.place] * (note.is_speech or note.weight >= NOTABLE))
        latest.update((who, max(index, latest.get(who, 0))) for who in touched)
    return [_as_one(group) if group[1:] else group[0] for group in groups]


def _as_one(group: Sequence[Note]) -> Note:
    heaviest = max(note.weight for note in group)
    subjects = tuple(dict.fromkeys(who for note in group for who in note.subjects))
    return replace(
        group[0],
        events=tuple(seq for note in group for seq in note.events),
        end=group[-1].end,
        weight=2 * heaviest if subjects[1:] and heaviest >= NOTABLE else heaviest,
        major=any(note.major for note in group),
        subjects=subjects if group[0].shared else group[0].subjects,
        people=frozenset(who for note in group for who in note.people),
    )


def parted(notes: Sequence[Note], size: Callable[[Note], float]) -> Iterator[Sequence[Note]]:
    """Into runs whose important notes each fit a passage."""
    first, filled = 0, 0.0
    for index, note in enumerate(notes):
        if note.is_important:
            if filled and filled + size(note) > IMPORTANT_SHARE:
                yield notes[first:index]
                first, filled = index, 0
            filled += size(note)
    yield notes[first:]


def chosen(notes: Sequence[Note], following: str | None) -> list[Note]:
    """The important, the weightiest of the notable, and a few light touches that go with those."""

    def heaviest(count: int, among: Iterator[int]) -> list[int]:
        return nlargest(count, among, key=lambda index: notes[index].weight)

    kept = {index for index, note in enumerate(notes) if note.is_important}
    notable = [index for index, note in enumerate(notes) if note.weight >= NOTABLE and index not in kept]
    quoted = sum(notes[index].is_speech for index in kept)
    kept.update(heaviest(max(1, MOST_QUOTES - quoted), (index for index in notable if notes[index].is_speech)))
    kept.update(heaviest(max(1, MOST_NOTES - len(kept)), (index for index in notable if not notes[index].is_speech)))
    if not kept:
        kept.update(heaviest(2, iter(range(len(notes)))))
    else:
        cast = {(notes[i].place, who): i for i in sorted(kept) for who in (*notes[i].people, following)}
        climaxes = {notes[index].place for index in kept if notes[index].major}

        def goes_with(index: int) -> bool:
            note = notes[index]
            if note.is_speech and note.place not in climaxes:
                before = notes[index - 1]
                return index - 1 in kept and before.is_speech and before.place == note.place
            return any(cast.get((note.place, who), -1) > index for who in note.subjects)

        light = (index for index, note in enumerate(notes) if note.weight < NOTABLE and index not in kept)
        touches = [index for index in light if goes_with(index)]
        kept.update(touches[-MOST_TOUCHES * (2 if climaxes else 1) :])
    return [notes[index] for index in sorted(kept)]


def scenes(notes: Sequence[Note]) -> list[list[Note]]:
    """By place. A note joins an earlier scene only if none of its people, and no news for all, has come between."""
    found: list[list[Note]] = []
    for note in notes:
        for scene in reversed(found):
            if scene[0].place == note.place and note.start - scene[-1].end < ONE_SCENE:
                scene.append(note)
                break
            if note.place is None or any(n.place is None or n.major or n.people & note.people for n in scene):
                found.append([note])
                break
        else:
            found.append([note])
    return _climax_last(found)


def _climax_last(found: list[list[Note]]) -> list[list[Note]]:
    """What others were doing elsewhere until then is told before it, so that the passage ends on it."""
    for index, scene in enumerate(found[:-1]):
        if climax := next((note for note in scene if note.major), None):
            cast = {who for note in scene for who in note.people}
            rest = [note for later in found[index + 1 :] for note in later]
            if all(n.place and not (n.major or n.people & cast) and n.events[0] < climax.events[0] for n in rest):
                return [*found[:index], *found[index + 1 :], scene]
    return found
