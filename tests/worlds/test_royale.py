"""The last-one-standing world: its balance, and what its characters are kept from knowing."""

from collections import Counter
from functools import cache

import pytest

from rashomon import Batch, Minds, Run, load
from rashomon.minds.menu import Menu
from rashomon.minds.prompt import Prompt

PEOPLE = ("odile", "bram", "suvi", "corvin", "nesrin", "tam", "ilka", "joss")


@cache
def game():
    return load("royale")


def play(seeds, **batch):
    return [row.outcome for row in Batch("royale", seeds, **batch).run(workers=1)]


@pytest.fixture(scope="module")
def outcomes():
    return play(range(1, 41))


@pytest.fixture
def run():
    """A night that has just begun, in which every decision is left to the test."""
    with Run.start(game(), seed=1, lang="en", minds=Minds("person")) as run:
        run.play()
        yield run


def truth(run, entity, fact):
    return run.state.world.get(entity, fact)


def told(run, who):
    view = run.view(who)
    return "\n".join(message.content for message in Prompt(view, Menu(view)).messages)


def appeal(run, who, verb, *targets):
    return next(offer.appeal for offer in run.view(who).offers if (offer.verb, offer.targets) == (verb, targets))


def act(run, who, verb, *targets):
    """Everyone else waits until this is chosen and has been spoken or carried out."""

    def done():
        own = (m.event for m in run.log() if m.event.actor == who and m.event.type in ("acted", "said"))
        return sum(verb in (event.data.get("verb"), event.data.get("act")) for event in own)

    before, chosen = done(), False
    while done() == before:
        view = run.waiting
        mine = view.me == who and not chosen
        offer = next((o for o in view.offers if mine and (o.verb, o.targets) == (verb, targets)), None)
        chosen = chosen or offer is not None
        run.answer((offer or Menu(view).find("wait")).accept())
        run.play()


def gather(run, place, *people):
    run.intervene([{"put": list(people), "in": place}])


def ally(run, one, other):
    act(run, one, "propose", other)
    act(run, other, "accept", one)


def test_every_mechanic_occurs(outcomes):
    missing = {name for name in outcomes[0].metrics if not any(o.metrics[name] for o in outcomes)}
    assert missing <= {"fog_deaths"}  # rare for minds that heed the bell, and tested on its own below


def test_every_night_ends_with_one_winner_at_a_bounded_cost(outcomes):
    assert {o.ending for o in outcomes} == {"last_lantern"}
    assert all(o.winner in PEOPLE and o.actions <= 250 for o in outcomes)


def test_no_seat_wins_much_more_than_its_share(outcomes):
    wins = Counter(o.winner for o in outcomes)
    assert len(wins) >= 7
    assert max(wins.values()) <= 0.3 * len(outcomes)


@pytest.mark.parametrize("at_random", [PEOPLE[:4], PEOPLE[4:]])
def test_instinct_beats_random(at_random):
    results = play(range(1, 11), minds=Minds(seats=dict.fromkeys(at_random, "random")))
    assert sum(o.winner not in at_random for o in results) >= 8


def test_the_fog_leaves_one_winner_even_if_nobody_acts(run):
    while view := run.waiting:
        run.answer(Menu(view).find("wait").accept())
        outcome = run.play()
    assert outcome.winner in PEOPLE
    assert outcome.metrics["fog_deaths"] == len(PEOPLE) - 1


def test_another_cast_can_play(tmp_path):
    cast = tmp_path / "people.yaml"
    cast.write_text("".join(f"- id: guest{number}\n" for number in range(8)), encoding="utf-8")
    assert play([1], cast=cast)[0].winner.startswith("guest")


def test_loot_is_unknown_until_found_and_then_only_to_those_who_were_there(run):
    thing = "harpoon"
    gather(run, truth(run, thing, "cache"), "odile", "bram")
    assert not any(thing in told(run, who) or "cache" in run.view(who).facts[thing] for who in PEOPLE)

    act(run, "odile", "search")

    present = {who for who in PEOPLE if truth(run, who, "place") == truth(run, "odile", "place")}
    assert truth(run, thing, "place") == "odile"
    assert {who for who in PEOPLE if thing in told(run, who)} == present


def test_a_betrayal_is_known_only_to_its_witnesses_until_one_of_them_tells(run):
    def in_the_know():
        return {who for who in PEOPLE if "betray" in str(run.view(who).memories) or believes(who)}

    def believes(who):
        return run.view(who).facts["odile"].get("traitor")

    gather(run, "square", "odile", "bram", "suvi")
    ally(run, "odile", "bram")
    act(run, "odile", "betray", "bram")
    assert in_the_know() == {"odile", "bram", "suvi"}

    gather(run, "market", "suvi", "tam")
    assert not believes("tam")
    act(run, "suvi", "denounce", "odile")
    assert in_the_know() == {"odile", "bram", "suvi", "tam"}


def test_a_witness_turns_against_the_traitor(run):
    gather(run, "square", "odile", "bram", "suvi")
    ally(run, "odile", "bram")
    before = appeal(run, "suvi", "strike", "odile")
    act(run, "odile", "betray", "bram")
    assert appeal(run, "suvi", "strike", "odile") > before + 2

    gather(run, "market", "odile", "suvi")
    act(run, "odile", "propose", "suvi")
    assert appeal(run, "suvi", "refuse", "odile") > appeal(run, "suvi", "accept", "odile") + 2


def test_the_bell_tells_who_died_but_not_by_whose_hand(run):
    gather(run, "square", "odile", "bram")
    run.intervene([{"set": "bram.health", "to": 1}, {"put": "oar", "in": "bram"}])
    act(run, "odile", "strike", "bram")

    assert [dict(p.data) for p in run.view("tam").memories if p.type == "died"] == [{"who": "bram"}]
    assert truth(run, "oar", "place") == "square"
    assert "place" not in run.view("tam").facts["oar"]
