"""Follows a character's needs through a run, drift and all."""

from collections.abc import Callable, Sequence

from rashomon.core.inner import Inner
from rashomon.core.state import State
from rashomon.rules.inner.traits import body
from rashomon.rules.rulebook import Rulebook
from rashomon.runtime.dossier.records import BodyCurves, NeedCurve
from rashomon.runtime.story import Moment

SAMPLES = 60
"""Evenly spaced, besides those on either side of each change."""
MOST_POINTS = 400


def curves(rules: Rulebook, who: str, moments: Sequence[Moment], state_after: Callable[[int], State]) -> BodyCurves:
    """They end with the last moment, or with the character's death."""
    needs, inner = rules.inner.introspection.needs, Inner()
    turns = [moment for moment in moments if _bears_on(moment, who)]
    is_dead = not state_after(moments[-1].event.seq).world.get(who, "alive")
    end = next((turn for turn in reversed(turns) if is_dead and turn.event.type == "died"), moments[-1])
    stride, undone = max(1, end.event.time // SAMPLES), 0
    points: list[tuple[int, int, dict[str, float]]] = []

    def sample(time: int) -> None:
        points.append((time, rules.opens_at + time - undone, body(needs, inner, time - undone)))

    sample(0)
    for moment in [*(turn for turn in turns if turn.event.seq < end.event.seq), end]:
        event = moment.event
        for time in [*range(points[-1][0] + stride, event.time, stride), event.time]:
            sample(time)
        undone = rules.opens_at + event.time - moment.clock
        if event.type == "went_back":
            inner = state_after(event.seq).selves.of[who].copy()
        elif event.type == "felt" and _bears_on(moment, who):
            inner.body[event.data["feeling"]] = (event.data["value"], event.time - undone)
        sample(event.time)
    del points[: sum(time == 0 for time, _, _ in points) - 1]  # what the opening sets is no change
    kept, names = points[:: -(len(points) // MOST_POINTS + 1)][::-1], end.wording.names
    return BodyCurves(
        times=[time for time, _, _ in kept],
        clocks=[clock for _, clock, _ in kept],
        needs=[NeedCurve(need, names.get(need), [levels[need] for _, _, levels in kept]) for need in needs],
    )


def _bears_on(moment: Moment, who: str) -> bool:
    event = moment.event
    if event.type == "felt":
        return event.actor == who and not event.data.get("toward")
    return event.type == "went_back" or (event.type == "died" and event.data["who"] == who)
