"""Sets the lines of two stories side by side, by story time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import zip_longest

from rashomon.runtime.story import Moment
from rashomon.runtime.undoing import Undone, is_a_correction
from rashomon.runtime.worldlines.records import Likeness, WorldlineLine, WorldlineRow

MINUTE = 60_000
STRETCH = 5 * MINUTE
"""Lines are matched within one such stretch, so that like words hours apart cannot pull the columns out of step."""
_MINOR = {"thought", "arrived", "started", "passed", "changed", "failed", "interrupted", "blocked", "talk_closed"}
type _When = tuple[int, int]
"""How often the story has begun again, and the clock."""
type _Stretches = defaultdict[_When, list[WorldlineLine]]


def lines_of(moment: Moment) -> Iterator[WorldlineLine]:
    for line in moment.lines():
        is_minor = (line.inner and line.type != "caught_lying") or line.type in _MINOR
        yield WorldlineLine(moment.event.seq, line.clock, line.type, line.text, is_minor, "same")


def align(
    logs: Sequence[Sequence[Moment]], over: Sequence[bool], shared: int, *, minor: bool
) -> Iterator[WorldlineRow]:
    """All that follows the first `shared` events of two logs. `over` says of each story whether it has ended."""
    stories, ends = zip(*(_stretches(moments, shared, minor) for moments in logs), strict=True)
    pairs = [
        (lap, pair)
        for lap, stretch in sorted({*stories[0], *stories[1]})
        for pair in _paired(stories[0][lap, stretch], stories[1][lap, stretch])
    ]
    odd = [(lap, pair) for lap, pair in pairs if not _is_same(*pair)]
    spare = [Counter(line.text for _, pair in odd if (line := pair[side])) for side in (0, 1)]

    def marked(line: WorldlineLine | None, lap: int, other: int) -> WorldlineLine | None:
        if line is None:
            return None
        likeness: Likeness = "only" if over[other] or (lap, line.clock) <= ends[other] else "beyond"
        if spare[other][line.text]:
            spare[other][line.text] -= 1
            likeness = "moved"
        return replace(line, likeness=likeness)

    for lap, (left, right) in pairs:
        clock = min(line.clock for line in (left, right) if line)
        if _is_same(left, right):
            yield WorldlineRow(clock, left, right)
        else:
            yield WorldlineRow(clock, marked(left, lap, 1), marked(right, lap, 0))


def _is_same(left: WorldlineLine | None, right: WorldlineLine | None) -> bool:
    return left is not None and right is not None and left.text == right.text


def _stretches(moments: Sequence[Moment], shared: int, minor: bool) -> tuple[_Stretches, _When]:
    """With how far the story has got. What a rollback undid is no part of it, but each turn of a loop is."""
    undone = Undone.by_corrections(moment.event for moment in moments[shared:])
    kept = (moment for moment in moments[shared:] if not (moment.event in undone or is_a_correction(moment.event)))
    stretches: _Stretches = defaultdict(list)
    lap = 0
    for moment in kept:
        lap += moment.event.type == "went_back"
        stretches[lap, moment.clock // STRETCH] += (line for line in lines_of(moment) if minor or not line.minor)
    return stretches, (lap, moments[-1].clock)


def _paired(
    here: Sequence[WorldlineLine], there: Sequence[WorldlineLine]
) -> Iterator[tuple[WorldlineLine | None, WorldlineLine | None]]:
    matcher = SequenceMatcher(None, [line.text for line in here], [line.text for line in there])
    for tag, start, end, other_start, other_end in matcher.get_opcodes():
        left, right = here[start:end], there[other_start:other_end]
        if tag == "equal":
            yield from zip(left, right, strict=True)
            continue
        by_minute = _by_minute(left), _by_minute(right)
        for minute in sorted({*by_minute[0], *by_minute[1]}):
            yield from zip_longest(by_minute[0][minute], by_minute[1][minute])


def _by_minute(lines: Iterable[WorldlineLine]) -> defaultdict[int, list[WorldlineLine]]:
    minutes = defaultdict(list)
    for line in lines:
        minutes[line.clock // MINUTE].append(line)
    return minutes
