import pytest
from support import Script, records, start

from rashomon import Minds, Reel, Run, Save, shipped_worlds
from rashomon.runtime import reel as reels

HOUSE = """
    places: [{id: hall, adjacent: {yard: 2m}}, {id: yard, adjacent: well}, well]
    people: [ann, bo, {id: cy, place: well}]
"""


def figure(scene, who):
    return next(each for each in scene.figures if each.id == who)


def test_a_bubble_holds_the_words_alone_and_lasts_thirty_seconds():
    run = start(HOUSE, Script())
    run.act("ann", "say", words="Good evening.")
    bubble = figure(run.scene(), "ann").bubble
    assert (bubble.text, bubble.until - bubble.since) == ("Good evening.", 30_000)
    assert figure(run.scene("bo"), "ann").bubble == bubble
    assert figure(run.scene("cy"), "ann").bubble is None
    run.play(until="10m")
    shown = {moment.clock: bool(figure(run.scene(at=moment.event.seq), "ann").bubble) for moment in run.log()}
    assert all(is_shown == (clock < bubble.until) for clock, is_shown in shown.items())


def test_a_walker_shows_its_leg_and_its_goal_and_leaves_a_trail():
    run = start(HOUSE, Script())
    run.act("ann", "move", ["well"])
    ann = figure(run.scene(), "ann")
    assert (ann.pose, ann.status, ann.walk.onward) == ("walk", "On the way to well", "yard")
    assert (ann.walk.departs, ann.walk.arrives) == (run.clock, run.clock + 120_000)
    assert figure(run.scene("bo"), "ann").walk is None
    run.play(until="4m")
    assert [stop.place for stop in figure(run.scene(), "ann").trail] == ["hall", "yard"]


def test_a_verb_that_takes_time_and_puts_its_actor_somewhere_is_drawn_as_a_walk():
    run = start(HOUSE + "    verbs: {dash: {target: place, takes: 40s, do: {put: me, in: target}}}", Script())
    run.act("ann", "dash", ["well"])
    walk = figure(run.scene(), "ann").walk
    assert (walk.goal, walk.arrives - walk.departs) == ("well", 40_000)


def test_through_a_characters_eyes_the_world_is_as_it_last_saw_it_and_its_mistakes_are_marked():
    run = start(HOUSE, Script())
    run.act("ann", "move", ["well"])
    run.play(until="4m")
    run.intervene([{"kill": "ann", "cause": "fell", "audience": "well"}])
    seen = figure(run.scene("bo"), "ann")
    assert (seen.alive, seen.place, seen.in_sight) == (True, "yard", False)
    assert figure(run.scene("bo"), "cy").place is None
    assert [(wrong.kind, wrong.subject, wrong.place) for wrong in run.mistakes("bo")] == [
        ("alive", "ann", "well"),
        ("place", "ann", "well"),
    ]
    assert not [wrong for wrong in run.mistakes("cy") if wrong.subject == "ann"]


def test_a_false_belief_is_a_mistake_and_a_true_one_is_not():
    run = Run.start("werewolf", seed=1)
    run.intervene([{"believe": "guilty(li_na)", "who": "li_si"}, {"believe": "guilty(chen_lei)", "who": "li_si"}])
    assert [wrong.subject for wrong in run.mistakes("li_si") if wrong.kind == "belief"] == ["li_na"]


@pytest.mark.parametrize("world", shipped_worlds())
def test_nobody_stands_still_without_a_stated_reason(world):
    run, statuses = Run.start(world, seed=1, lang="zh"), set()

    def look(moment):
        if moment.ends_step:
            statuses.update(each.status for each in run.scene().figures)

    run.subscribers.append(look)
    run.play(max_actions=12)
    assert len(statuses) > 1
    assert all(status and not status.isascii() for status in statuses)


def test_a_reel_keeps_up_with_a_run_and_turns_to_the_same_past_as_a_save(monkeypatch):
    monkeypatch.setattr(reels, "KEYFRAME_EVERY", 40)
    with Run.start("werewolf", seed=2, save="game.db", minds=Minds()) as run, Reel.open("game.db") as reel:
        for actions in (3, 9, None):
            run.play(max_actions=actions)
            reel.catch_up()
            assert (reel.scene(), len(reel.moments("li_na"))) == (run.scene(), run.view("li_na").perceived)
        with Save.open("game.db") as save:
            assert records(reel) == records(save)
            assert reel.passages("li_na") == list(save.narrate("li_na"))
            for at in range(30, run.state.seq, 23):
                assert (reel.scene(at=at), reel.inspect("li_na", at)) == (save.scene(at=at), save.inspect("li_na", at))


def test_a_reel_forgets_words_that_are_erased():
    with start(HOUSE, Script(), save="house.db") as run, Reel.open("house.db") as reel:
        run.act("ann", "say", words="A regrettable remark.")
        reel.catch_up()
        run.erase([records(reel, "said")[0]["seq"]])
        reel.catch_up()
        assert "regrettable" not in repr((records(reel), reel.scene(), reel.moments("bo")))
