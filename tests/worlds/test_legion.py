"""The shipped war game: its mechanics occur, skill decides it, and news travels only by rider."""

from collections import Counter

import pytest

from rashomon import Batch, Minds, Run, load
from rashomon.minds.built_in import Instinct
from rashomon.minds.menu import Menu
from rashomon.minds.prompt import Prompt

CAPTAINS = ("tolliver", "iska", "sunna", "corm")


class Idle:
    def decide(self, view):
        return next(offer for offer in view.offers if offer.verb == "wait").accept()


class OneOrder:
    """A general who sends Tolliver to one place, once."""

    def __init__(self, place):
        self.place, self.sent = place, False

    def decide(self, view):
        if self.sent:
            return Idle().decide(view)
        self.sent = True
        return next(offer for offer in view.offers if offer.targets == ("tolliver", self.place)).accept()


class Watched(Instinct):
    def __init__(self):
        self.views = []

    def decide(self, view):
        self.views.append(view)
        return super().decide(view)


def outcomes(seeds, **options):
    return [row.outcome for row in Batch("legion", seeds, **options).run(workers=1)]


def events(run, type_):
    return [moment.event for moment in run.log() if moment.event.type == type_]


def known(run, who, entity, fact):
    return run.view(who).facts[entity].get(fact)


def one_order(place, **parameters):
    """Only Tolliver and the rider act, so whatever Tolliver does is the order's doing."""
    minds = Minds(Idle(), {"maren": OneOrder(place), "wick": "instinct", "tolliver": "instinct"})
    return Run.start(load("legion", parameters=parameters), seed=1, minds=minds)


@pytest.fixture(scope="module")
def wars():
    return outcomes(range(1, 25))


def test_every_mechanic_occurs_in_most_wars(wars):
    seen = Counter(name for war in wars for name, value in war.metrics.items() if value)
    assert [name for name in wars[0].metrics if seen[name] <= len(wars) / 2] == []


def test_every_war_ends_within_the_budget_of_decisions(wars):
    assert {war.status for war in wars} == {"ended"}
    assert {"seat_stormed", "first_snow"} <= {war.ending for war in wars}
    assert max(war.actions for war in wars) <= 250


def test_either_army_can_win(wars):
    wins = Counter(war.winner for war in wars)
    assert min(wins["herons"], wins["rams"]) >= len(wars) / 4


@pytest.mark.parametrize(("skilled", "aimless"), [("herons", "rams"), ("rams", "herons")])
def test_an_instinct_army_beats_a_random_one(skilled, aimless):
    wars = outcomes(range(1, 13), minds=Minds(seats={aimless: "random"}))
    assert sum(war.winner == skilled for war in wars) >= 9


def test_a_captain_learns_an_order_only_when_the_rider_arrives():
    with one_order("threearch") as run:
        run.play(until="1h")
        assert known(run, "wick", "tolliver", "sealed") == "threearch"
        assert "threearch" not in run.view("tolliver").facts["tolliver"].values()
        run.play(until="3h")
        assert known(run, "tolliver", "wick", "place") == "eelmarket"
        assert known(run, "tolliver", "tolliver", "orders") == "threearch"
        assert known(run, "maren", "tolliver", "orders") is None


@pytest.mark.parametrize("place", ["threearch", "whitepans", "hush_abbey"])
def test_a_captain_takes_the_place_that_was_ordered(place):
    with one_order(place) as run:
        run.play(until="30h")
        assert place in [event.place for event in events(run, "seized")][:2]
        assert all(event.data["obeying"] for event in events(run, "marched")[:1])


def test_a_captured_order_is_read_by_the_enemy_and_never_delivered():
    with one_order("threearch", vigilance=1) as run:
        run.play(until="1h")
        run.intervene([{"put": "tolliver", "in": "osier_mill"}, {"put": "corm", "in": "eelmarket"}])
        run.play(until="48h")
        read = [m.event for m in run.log("corm") if m.event.type == "order_captured"]
        assert [(event.data["officer"], event.data["target"]) for event in read] == [("tolliver", "threearch")]
        assert events(run, "delivered") == []
        assert known(run, "tolliver", "tolliver", "orders") is None


def test_a_report_tells_what_the_rider_saw_and_not_what_is_true_now():
    with one_order("threearch") as run:
        run.play(until="150m")
        run.intervene([{"set": "tolliver.troops", "to": 77}, {"set": "osier_mill.holder", "to": "rams"}])
        run.play(until="4h")
        assert len(events(run, "reported")) == 1
        assert known(run, "maren", "tolliver", "orders") == "threearch"
        assert known(run, "maren", "tolliver", "troops") == 300
        assert known(run, "maren", "osier_mill", "holder") == "herons"


def test_a_general_hears_of_a_conquest_only_from_the_rider():
    with one_order("threearch") as run:
        hour = 0
        while known(run, "maren", "threearch", "holder") == "neither" and hour < 72:
            hour += 1
            run.play(until=f"{hour}h")
        seized = events(run, "seized")[0]
        told = next(event for event in events(run, "reported") if "threearch" in event.data["won"])
        assert told.time - seized.time >= 90 * 60_000
        assert hour - 1 < told.time / 3_600_000 <= hour


def test_what_happens_at_a_place_is_perceived_only_there():
    with Run.start("legion", seed=1) as run:
        where = {who: run.state.world.get(who, "place") for who in run.scenario.people}
        run.play()
        witnessed = 0
        for moment in run.log():
            event = moment.event
            if event.type == "arrived":
                where[event.actor] = event.place
            elif event.place and any(moment.lines()):
                assert {where[who] for who in moment.audience()} <= {event.place}, event
                witnessed += 1
        assert witnessed > 50


def test_hunger_costs_men():
    with Run.start(load("legion", parameters={"harvest": 0}), seed=1, minds=Minds(Idle())) as run:
        run.play(until="72h")
        assert [known(run, who, who, "troops") for who in CAPTAINS] == [240] * 4
        assert all(known(run, who, who, "hungry") for who in CAPTAINS)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_seat_gets_a_short_menu_and_a_prompt_in_words(lang):
    mind = Watched()
    with Run.start("legion", seed=2, lang=lang, minds=Minds(mind)) as run:
        run.play()
        assert {view.me for view in mind.views} == set(run.scenario.people)
        assert max(len(view.offers) for view in mind.views) < 25
        for view in mind.views[::10]:
            assert all(view.brief.verbs[offer.verb] for offer in view.offers)
            assert "_" not in str([message.content for message in Prompt(view, Menu(view)).messages])
