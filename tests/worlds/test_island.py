"""Whole nights on the island with built-in minds, and what must be true of them."""

from collections import Counter
from functools import cache

import pytest
from support import records

from rashomon import Run, load

SEEDS = range(1, 7)
MINUTE = 60


@cache
def game(**parameters):
    return load("island", parameters=parameters)


@cache
def night(seed, **parameters):
    run = Run.start(game(**parameters), seed=seed, lang="zh" if seed % 2 else "en")
    outcome = run.play()
    return run, outcome, records(run)


def of_type(log, type_, **data):
    return [r for r in log if r["type"] == type_ and all(r["data"].get(key) == value for key, value in data.items())]


def total(metric):
    return sum(night(seed)[1].metrics[metric] for seed in SEEDS)


def test_it_has_36_places_on_a_map_each_with_something_to_do():
    rules = game().rules
    places, items = rules.scenario.places, rules.scenario.items
    assert len({place.position for place in places.values()} - {None}) == len(places) == 36
    assert all(rules.atlas.distance("hall", place) is not None for place in places)
    run = Run.start(game(), seed=1)
    run.play(until="12m")
    run.intervene([{"set": "world.blackout", "to": True}, {"set": "wen_yan.bloodied", "to": True}])
    idle = []
    for place in places:
        run.intervene([{"put": "wen_yan", "in": place}])
        things = {item for item in items if run.state.world.get(item, "place") == place}
        if not any(things & set(offer.targets) for offer in run.view("wen_yan").offers):
            idle.append(place)
    assert idle == ["wen_room"]  # she does not search her own luggage


def test_the_seven_have_a_secret_a_task_and_two_sided_ties():
    scenario = game().rules.scenario
    names = {person.name.one("zh") for person in scenario.people.values()}
    assert names == {"顾长风", "江离", "邵铭轩", "程亦深", "唐曼", "白聿", "温言"}
    for who, person in scenario.people.items():
        assert person.relationships.keys() == scenario.people.keys() - {who}
        assert person.hides
        assert any(goal.secret and goal.steps and who in goal.who for goal in scenario.goals.values())


def test_any_two_marks_fit_exactly_one_person():
    habits = [set(person.facts["habits"]) for person in game().rules.scenario.people.values()]
    marks = set().union(*habits)
    assert {sum({one, other} <= own for own in habits) for one in marks for other in marks - {one}} == {1}


def test_the_killer_is_dealt_by_seed_unless_set():
    def killer(game, seed):
        world = Run.start(game, seed=seed).state.world
        return tuple(who for who in world.of_kind("person") if world.get(who, "role") == "murderer")

    assert len({killer(game(), seed) for seed in range(12)}) > 3
    assert {killer(game(killer="bai_yu"), seed) for seed in range(4)} == {("bai_yu",)}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_opening_hands_out_chores_with_some_haggling_and_the_hall_empties(seed):
    _, outcome, log = night(seed)
    first_talk = of_type(log, "talk_closed")[0]["data"]
    assert (first_talk["outcome"], outcome.metrics["chores_handed_out"]) == ("agreed", 3)
    assert "gu_changfeng" not in first_talk["party"]
    assert outcome.metrics["haggles"]
    assert of_type(log, "chore_done")


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_murder_burns_that_acts_can_pins_its_page_and_raises_a_scream(seed):
    run, _, log = night(seed)
    murders = of_type(log, "died", cause="murder")
    assert murders
    for act, murder in enumerate(murders, 1):
        assert run.state.world.get(f"page_{act}", "place") == murder["place"]
    [found] = of_type(log, "can_found", can="can_1")
    assert 0 < found["time"] - murders[0]["time"] <= 10 * MINUTE
    assert len(found["audience"]) == 7


@pytest.mark.parametrize("seed", SEEDS)
def test_talk_keeps_its_rules(seed):
    """Worked out from the log here, apart from the scenario's own metrics, which must agree."""
    _, outcome, log = night(seed)
    where, talking = dict.fromkeys(game().rules.scenario.people, "hall"), {}
    for record in log:
        data, actor = record["data"], record["actor"]
        if record["type"] == "arrived":
            where[actor] = record["place"]
            talking.pop(actor, None)
        elif record["type"] == "changed" and data["fact"] == "corner":
            talking.pop(data["of"], None)
        elif record["type"] == "talk_closed":
            talking = {who: talk for who, talk in talking.items() if talk != data["talk"]}
        elif record["type"] == "said":
            assert all(where[listener] == record["place"] for listener in data["to"])
            if "talk" in data:
                assert talking.setdefault(actor, data["talk"]) == data["talk"]
                assert data["round"] <= 6
    faults = ("lines_to_the_absent", "in_two_talks", "talks_over_budget", "unsourced_claims")
    assert [outcome.metrics[fault] for fault in faults] == [0] * 4
    assert outcome.metrics["speech_share"] <= 0.5


@pytest.mark.parametrize("seed", SEEDS)
def test_survivors_have_insights_and_have_done_their_task_or_can_say_why_not(seed):
    metrics = night(seed)[1].metrics
    assert metrics["with_insights"] == metrics["survivors"] == metrics["finished_task"] + metrics["can_say_why_not"]


def test_most_act_on_their_task_and_the_motive_is_in_the_thought():
    assert total("acted_on_task") >= 5 * len(SEEDS)
    thoughts = [r["data"]["thought"] for r in of_type(night(2)[2], "decided") if r["actor"] == "gu_changfeng"]
    assert any("ledger" in thought for thought in thoughts)


def test_the_killer_lies_about_the_hour_and_the_crew_votes_better_than_chance():
    lies = Counter(
        record["actor"] == night(seed)[1].metrics["the_killer"]
        for seed in SEEDS
        for record in of_type(night(seed)[2], "said", act="false_account")
        if record["data"].get("lies")
    )
    assert lies[True] >= len(SEEDS)
    assert total("votes_on_killer") > 1.3 * total("votes_by_chance")


def test_a_vote_can_be_traced_to_its_grounds():
    run, _, log = night(2)
    decided = of_type(log, "decided", verb="vote")
    vote = next(r for r in decided if r["actor"] != night(2)[1].metrics["the_killer"] and r["data"]["grounds"])
    assert len(run.why(vote["actor"], str(vote["seq"]))) > 2


def test_a_quiet_night_keeps_the_rhythm_of_the_house():
    _, outcome, log = night(1, deadlines=False)
    assert (outcome.ending, outcome.metrics["murders"]) == ("ferry", 0)
    for share in ("at_supper", "asleep_at_0300", "at_head_count", "at_breakfast"):
        assert outcome.metrics[share] > 0.5
    assert len({record["data"]["sentry"] for record in of_type(log, "watch_posted")}) == 2
    assert of_type(log, "dawn_bell")
    assert of_type(log, "ferry_arrives")[0]["time"] == 10.5 * 60 * MINUTE


def test_the_narrator_gives_each_murder_a_major_passage_and_the_report_names_the_killer():
    run, outcome, log = night(1)
    passages = list(run.narrate())
    assert max(len(passage.text.replace("\n", "")) for passage in passages) <= 400
    for murder in of_type(log, "died", cause="murder"):
        assert any(passage.major and murder["seq"] in passage.events for passage in passages)
    assert run.wording.name(outcome.metrics["the_killer"]) in str(run.report().questions)
