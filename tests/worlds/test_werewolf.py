from collections import Counter
from functools import cache
from math import sqrt

import pytest
from support import Script, prompt_text, records, story, write

from rashomon import Minds, Run, load

ROLES = {
    **dict.fromkeys(["w1", "w2", "w3"], "werewolf"),
    **{f"{role}_": role for role in ("seer", "witch", "hunter")},
    **dict.fromkeys(["v1", "v2", "v3"], "villager"),
}


loaded = cache(load)


@cache
def by_instinct(world, seed):
    return Run.start(loaded(world), seed=seed, minds=Minds("instinct")).play()


@pytest.mark.parametrize("world", ["werewolf", "werewolf9"])
def test_every_mechanic_occurs_and_winners_vary(world):
    outcomes = [by_instinct(world, seed) for seed in range(1, 101)]
    assert [name for name in outcomes[0].metrics if not any(outcome.metrics[name] for outcome in outcomes)] == []
    assert min(Counter(outcome.winner for outcome in outcomes)[team] for team in ("villagers", "werewolves")) >= 10


@pytest.mark.parametrize("team", ["villagers", "werewolves"])
@pytest.mark.parametrize(("world", "runs"), [("werewolf", 400), ("werewolf9", 50)])
def test_instinct_beats_random_by_more_than_chance(world, runs, team):
    at_random = Minds("instinct", {team: "random"})
    instinct = sum(by_instinct(world, seed).winner == team for seed in range(runs)) / runs
    games = (Run.start(loaded(world), seed=seed, minds=at_random).play() for seed in range(runs))
    random = sum(game.winner == team for game in games) / runs
    assert instinct - random > 2 * sqrt((instinct * (1 - instinct) + random * (1 - random)) / runs)


def nine(until, **moves):
    """Those with no move left pass where they can, and otherwise only talk."""
    seats = ", ".join(f"{who}: {{role: {role}}}" for who, role in ROLES.items())
    game = load(
        write(f"extends: werewolf9\npeople: [{', '.join(ROLES)}]\nroles: {{{seats}}}\nverbs: {{say: {{appeal: 99}}}}")
    )
    script = Script(**moves)
    run = Run.start(game, seed=1, minds=Minds(script))
    run.play(until=until)
    return run, script


def deaths(run):
    return [(record["data"]["who"], record["data"]["cause"]) for record in records(run, "died")]


def offered(script, who, verb):
    return [offer.targets for view in script.views if view.me == who for offer in view.offers if offer.verb == verb]


def test_the_witch_saves_once_and_then_sees_no_more_victims():
    run, script = nine("2d", w1=["kill v1", "kill v2"], witch_=["heal v1"])
    assert deaths(run) == [("v2", "killed")]
    assert offered(script, "witch_", "heal") == [("v1",)]
    assert len(records(run, "attack_seen", who="witch_")) == 1


def test_the_witch_can_save_herself_on_the_first_night_only():
    _, script = nine("2d", w1=["kill v1", "kill witch_"])
    assert offered(script, "witch_", "heal") == [("v1",)]
    assert deaths(nine("12h", w1=["kill witch_"], witch_=["heal witch_"])[0]) == []


def test_the_morning_does_not_tell_knife_from_poison():
    one, other = (nine("11h", w1=[f"kill {a}"], witch_=[f"poison {b}"]) for a, b in (("v1", "v2"), ("v2", "v1")))
    assert deaths(one[0]) == [("v1", "killed"), ("v2", "poisoned")]
    assert records(one[0], who="v3") == records(other[0], who="v3")
    assert prompt_text(one[0].view("v3")) == prompt_text(other[0].view("v3"))


def test_the_hunter_shoots_unless_poisoned():
    assert deaths(nine("9h", w1=["kill hunter_"], hunter_=["shoot w1"])[0]) == [("hunter_", "killed"), ("w1", "shot")]
    assert deaths(nine("9h", witch_=["poison hunter_"], hunter_=["shoot w1"])[0]) == [("hunter_", "poisoned")]


def test_a_wolf_who_reveals_itself_ends_the_day_with_no_vote():
    run, _ = nine("25h", w2=["reveal_self"])
    assert deaths(run) == [("w2", "self_revealed")]
    assert "day_vote" not in [record["data"]["phase"] for record in records(run, "phase_change")]
    assert run.view("v1").facts["w2"]["role"] == "werewolf"


def test_a_tie_goes_to_a_run_off_among_the_others_and_a_second_tie_exiles_nobody():
    run, script = nine("23h", v1=["vote w1", "vote w1"], v2=["vote w2"])
    assert deaths(run) == [("w1", "exiled")]
    assert offered(script, "v3", "vote")[9:] == [("w1",), ("w2",)]
    assert len(offered(script, "w1", "vote")) == 9
    run, _ = nine("23h", v1=["vote w1"] * 2, v2=["vote w2"] * 2)
    assert deaths(run) == []
    assert story(run).count("The vote is tied") == 2


@pytest.mark.parametrize("side", [["v1", "v2", "v3"], ["seer_", "witch_", "hunter_"]])
def test_the_wolves_win_by_killing_either_side(side):
    run, _ = nine("9d", w1=[f"kill {who}" for who in side])
    assert (run.outcome().winner, len(deaths(run))) == ("werewolves", 3)
