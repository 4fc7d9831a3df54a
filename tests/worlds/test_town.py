"""The town: its routines, and news that travels only by being told."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from support import Witness, played, records

from rashomon import Minds, Percept, Proposal, Run, View, load
from rashomon.minds.built_in import Instinct
from rashomon.minds.model import question_in

HOST = "nell"
HOUR = 3600
OPENS_AT = 7 * HOUR


@cache
def town(**parameters):
    return load("town", parameters=parameters)


@pytest.fixture(scope="module")
def mind():
    return Witness()


@pytest.fixture(scope="module")
def run(mind):
    with played(town(), mind) as run:
        yield run


@pytest.fixture(scope="module")
def metrics(run):
    return run.outcome().metrics


@pytest.fixture(scope="module")
def log(run):
    return records(run)


def first_tellers(log):
    tellers = {}
    for record in log:
        if record["type"] == "evidence":
            for holder in record["data"]["holders"]:
                tellers.setdefault(holder, record["data"]["teller"])
    return tellers


def chain(tellers, who):
    return [who] if tellers[who] is None else [who, *chain(tellers, tellers[who])]


def hour_of(record):
    return (OPENS_AT + record["time"]) / HOUR % 24


class Discreet:
    """Lives by instinct, and never says anything that carries a claim."""

    def decide(self, view):
        return Instinct().decide(replace(view, offers=tuple(offer for offer in view.offers if not offer.claims)))


def test_one_person_starts_with_the_news_and_the_rest_hear_it_spoken(log):
    spoken = {record["seq"]: record for record in log if record["type"] == "said"}
    given, *told = [record["data"] for record in log if record["type"] == "evidence"]
    assert (given["holders"], given["source"]) == ([HOST], "given")
    assert told
    for evidence in told:
        line = spoken[evidence["of"]]
        assert line["actor"] == evidence["teller"]
        assert set(evidence["holders"]) <= set(line["audience"])


def test_everyone_who_came_has_an_unbroken_path_to_the_first_knower(log, metrics):
    tellers = first_tellers(log)
    assert metrics["who_came"]
    assert {chain(tellers, who)[-1] for who in metrics["who_came"]} == {HOST}


def test_why_walks_from_the_farthest_guest_back_to_the_first_knower(run, log, metrics):
    tellers = first_tellers(log)
    path = max((chain(tellers, who) for who in metrics["who_came"]), key=len)
    names = [run.wording.name(who) for who in path]
    evidence = [link.text for link in run.why(path[0], "attend") if link.kind == "evidence"]
    assert len(path) > 2
    for hearer, teller in pairwise(names):
        assert any(text.startswith(f"{teller} told {hearer} ") for text in evidence)
    assert any(text.startswith("Nell knew from the start") for text in evidence)


def test_the_metrics_agree_with_the_log(log, metrics):
    tellers = first_tellers(log)
    assert metrics["heard"] == len(tellers)
    assert metrics["heard_share"] == len(tellers) / 25
    assert metrics["longest_chain"] == max(len(chain(tellers, who)) for who in tellers) - 1
    assert metrics["who_came"] == [r["actor"] for r in log if r["type"] == "attend" and r["actor"] != HOST]


def test_believing_is_a_pull_and_not_an_order(metrics):
    assert 0 < metrics["came"] < metrics["believed"] - 1


def test_with_nobody_telling_nobody_else_comes():
    with played(town(population=10, days=1), Discreet()) as run:
        assert [record["actor"] for record in records(run, "attend")] == [HOST]
        assert run.outcome().metrics["heard"] == 1


def test_the_boathouse_is_on_no_menu_before_the_news_is_heard(run, mind):
    unaware = [view for view in mind.views if not view.inner.stances]
    assert unaware
    assert not [offer for view in unaware for offer in view.offers if "boathouse" in offer.targets]


def test_a_distrusted_teller_is_heard_and_not_believed():
    with Run.start(town(population=8, days=1), seed=1, minds=Minds(Discreet())) as run:
        run.play(max_actions=1)
        run.intervene([{"believe": "the_news", "who": "[silas, ivy]", "source": "told", "from": HOST}])
        metrics = run.play().metrics
        assert (metrics["heard"], metrics["believed"]) == (3, 2)
        assert "silas" not in metrics["who_came"]


def test_everyone_works_at_their_job_and_sleeps_at_home(run, log):
    where = {who: person.place for who, person in run.scenario.people.items()}
    shifts = Counter()
    for record in log:
        who = record["actor"]
        if record["type"] == "arrived":
            where[who] = record["place"]
        elif record["type"] == "acted" and record["data"]["verb"] in ("work", "sleep"):
            belongs = "job" if record["data"]["verb"] == "work" else "home"
            assert where[who] == run.state.world.get(who, belongs)
            shifts[who, belongs] += 1
    assert len(shifts) == 2 * 25


def test_days_take_few_decisions_and_nights_take_none(log, metrics):
    assert metrics["decisions_per_waking_hour"] < 2
    assert not [record for record in log if record["type"] == "decided" and not 7 <= hour_of(record) < 23]


def test_plans_hold_two_to_five_items_and_menus_stay_small(run, mind):
    assert {len(view.inner.plan) for view in mind.views} <= {2, 3, 4, 5}
    assert max(len(view.offers) for view in mind.views) <= 25


def test_every_relationship_has_two_sides():
    people = town().rules.scenario.people
    assert all(person.relationships and person.mbti and person.lines["say"] for person in people.values())
    assert all(who in people[other].relationships for who in people for other in people[who].relationships)


@pytest.mark.parametrize("population", [4, 40])
def test_the_population_parameter_gives_everyone_a_home_and_a_job(population):
    with played(town(population=population, days=1)) as run:
        people = list(run.scenario.people)
        assert (len(people), people[0], run.outcome().ending) == (population, HOST, "lights_out")
        assert all(run.state.world.get(who, fact) for who in people for fact in ("home", "job", "table", "haunt"))


@pytest.mark.parametrize("days", [1, 3])
def test_the_film_is_on_the_last_evening(days):
    with played(town(population=4, days=days)) as run:
        assert records(run, "film")[0]["time"] // HOUR == 24 * (days - 1) + 12
        assert run.state.world.get("world", "today") == "saturday"


def test_a_model_is_not_asked_about_a_habit_but_is_once_something_has_stirred_the_character():
    run = Run.start("town", seed=1)
    run.advance(until="11m")
    views = [run.view(who) for who in run.scenario.people]
    unasked = [view for view in views if view.habits and isinstance(question_in(view), Proposal)]
    assert len(unasked) > 5
    whispered = replace(unasked[0], memories=(Percept(unasked[0].now, "intervened", {}, {}),))
    assert isinstance(question_in(whispered), View)


def test_the_town_grows_by_wards_that_are_joined_and_none_is_crowded():
    game = load("town", parameters={"population": 225})
    run = played(game, until="90m")
    world, places = run.state.world, game.rules.scenario.places
    assert (len(places), world.get("p225", "ward")) == (29 + 3 * 17, 4)
    assert world.get("p225", "home").endswith("_4") and run.wording.name("inn_4").endswith("of ward 4")
    assert game.rules.atlas.distance("inn_4", "boathouse") == 4
    assert max(len(world.living_at(place)) for place in places) < 30
