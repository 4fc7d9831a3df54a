"""A run held to a speed, on a clock that only moves when it is slept on."""

from itertools import pairwise

import pytest
from support import Script, records, start

from rashomon import BadInput, Pace, Run

TWO_ROOMS = """
    places: [{id: hall, adjacent: yard}, yard]
    people: [ann, bo, {id: cy, place: yard}]
"""


class Watch:
    def __init__(self):
        self.now = 0.0

    def sleep(self, seconds):
        self.now += seconds


def watched(speed, following=None, thinking=0):
    """The real time at each simulated second that something happened."""
    watch, shown = Watch(), {}
    run = start(TWO_ROOMS, Script(ann=["say", "say", "say"], bo=["say", "say"]))
    run.pace = Pace(speed, following, lambda: watch.now, watch.sleep)

    def note(moment):
        shown.setdefault(moment.event.time / 1000, watch.now)
        watch.now += thinking * (moment.event.type == "decided")

    run.subscribers.append(note)
    run.play(until="1h")
    return run, shown


def speed_between(shown, start, end):
    return (end - start) / (shown[end] - shown[start])


def test_it_slows_to_ten_while_people_talk_and_is_back_at_once_when_they_stop():
    run, shown = watched(120)
    opened, closed = records(run, "said")[0]["time"], records(run, "talk_closed")[-1]["time"]
    after = min(time for time in shown if time > closed)
    assert speed_between(shown, opened, records(run, "talk_closed")[0]["time"]) == pytest.approx(10)
    assert speed_between(shown, closed, after) == pytest.approx(120)


def test_talk_never_speeds_up_a_slower_pace():
    _, shown = watched(2)
    assert speed_between(shown, min(shown), max(shown)) == pytest.approx(2)


def test_a_conversation_that_the_followed_character_is_not_in_does_not_show_in_the_pace():
    _, shown = watched(120, following="cy")
    assert speed_between(shown, min(shown), max(shown)) == pytest.approx(120)


def test_time_lost_to_a_slow_mind_is_not_made_up_by_rushing():
    _, shown = watched(120, thinking=30)
    times = sorted(shown)
    assert max(speed_between(shown, *pair) for pair in pairwise(times)) < 121


@pytest.mark.parametrize(("following", "seconds"), [(None, 1), ("li_si", 10)])
def test_a_lull_is_hurried_unless_that_would_tell_a_seat_that_nobody_is_acting(following, seconds):
    watch, run = Watch(), Run.start("werewolf", seed=1)
    for who in ("li_si", "wang_wu", "li_na", "chen_lei", "zhang_wei"):
        run.act(who, "vote", ["li_si" if who == "zhang_wei" else "zhang_wei"])
    run.pace = Pace(60, following, lambda: watch.now, watch.sleep, longest_lull=1)
    run.play(until="14h10m")
    assert watch.now == pytest.approx(seconds, abs=0.1)


def test_it_never_changes_the_story():
    plain = start(TWO_ROOMS, Script(ann=["say", "say", "say"], bo=["say", "say"]))
    assert watched(60)[0].outcome().digest == plain.play(until="1h").digest


@pytest.mark.parametrize("speed", [0, -5, float("nan")])
def test_a_speed_that_goes_nowhere_is_refused(speed):
    with pytest.raises(BadInput, match="speed"):
        Pace(speed)
