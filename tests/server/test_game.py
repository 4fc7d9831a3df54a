import pytest
from serving import get, play_until, post
from support import write

EVERYONE = ["li_si", "zhang_wei", "wang_wu", "li_na", "chen_lei"]


@pytest.fixture
def game(client):
    post(client, "scenario/load", name="werewolf", seed=1)
    return client


def exile(game, target):
    living = [agent["id"] for agent in get(game, "scenario/state")["agents"] if agent["alive"]]
    other = next(who for who in living if who != target)
    return [post(game, "scenario/vote", voter=who, target=other if who == target else target) for who in living][-1]


def test_a_loaded_game_is_paused_in_its_first_phase_with_every_role_bound(game):
    state = get(game, "scenario/state")
    assert (state["phase"], state["paused"], state["votes"], state["winner"]) == ("day_discuss", True, {}, None)
    assert [(agent["id"], agent["role"], agent["faction"], agent["alive"]) for agent in state["agents"]] == [
        ("li_si", "villager", "villagers", True),
        ("zhang_wei", "werewolf", "werewolves", True),
        ("wang_wu", "seer", "villagers", True),
        ("li_na", "villager", "villagers", True),
        ("chen_lei", "werewolf", "werewolves", True),
    ]
    assert state["living"] == {"villagers": 3, "werewolves": 2}


def test_the_win_condition_comes_with_its_progress(game):
    found = get(game, "scenario/win_condition")
    assert found["condition"] == "all_werewolves_dead OR villagers_count <= werewolves_count"
    assert "villagers_count = 3, werewolves_count = 2" in found["progress"][1]["detail"]


@pytest.mark.parametrize(("voter", "target"), [("zhang_wei", "wang_wu"), ("zhangwei", "wangwu"), ("张伟", "Wang Wu")])
def test_a_vote_during_discussion_opens_the_vote_and_raises_the_count(game, voter, target):
    state = post(game, "scenario/vote", voter=voter, target=target)
    assert (state["phase"], state["votes"], state["ballots"]) == ("day_vote", {"wang_wu": 1}, {"zhang_wei": "wang_wu"})


def test_the_other_seats_vote_when_the_run_is_unpaused(game):
    post(game, "scenario/vote", voter="zhangwei", target="wangwu")
    play_until(game, "ended")
    first_vote = next(mark for mark in get(game, "timeline") if mark["kind"] == "vote")
    assert set(first_vote["ballots"]) == set(EVERYONE)
    assert first_vote["ballots"]["zhang_wei"] == "wang_wu"


def test_the_last_vote_fires_the_hook_and_night_follows(game):
    state = exile(game, "zhang_wei")
    assert (state["phase"], state["living"], state["winner"]) == ("night", {"villagers": 3, "werewolves": 1}, None)


def test_a_vote_that_wins_the_game_is_followed_by_no_night(game):
    state = exile(game, "wang_wu")
    assert (state["phase"], state["winner"]) == ("day_vote", "werewolves")
    assert [way["met"] for way in get(game, "scenario/win_condition")["progress"]] == [False, True]


def test_the_village_can_win_by_this_route_alone(game):
    exile(game, "zhang_wei")
    post(game, "scenario/kill", actor="chen_lei", target="li_na")
    assert post(game, "scenario/inspect", seer="wang_wu", target="chen_lei")["phase"] == "day_discuss"
    assert exile(game, "chen_lei")["winner"] == "villagers"


@pytest.mark.parametrize(
    ("action", "body", "reason"),
    [
        ("kill", {"actor": "zhang_wei", "target": "li_si"}, "not its phase"),
        ("inspect", {"actor": "li_si", "target": "li_na"}, "Lacks the ability"),
        ("vote", {"voter": "li_si", "target": "li_si"}, "What is possible"),
        ("vote", {"voter": "li_si", "target": "nobody"}, "What is possible"),
        ("vote", {"voter": "nobody", "target": "li_si"}, "Nobody here is called"),
        ("vote", {"voter": "li_si"}, "takes the keys actor, target"),
        ("vote", {"voter": "li_si", "target": 3}, "target"),
        ("vot", {"voter": "li_si", "target": "li_na"}, "Did you mean 'vote'"),
    ],
)
def test_an_illegal_act_is_refused_with_its_reason_and_changes_nothing(game, action, body, reason):
    before = get(game, "scenario/state")
    response = game.post(f"/api/scenario/{action}", json=body)
    assert response.is_client_error
    assert reason in response.json()["detail"]
    assert get(game, "scenario/state") == before


def test_nobody_votes_twice_and_the_dead_do_not_act(game):
    post(game, "scenario/vote", voter="li_si", target="zhang_wei")
    assert "had it already" in game.post("/api/scenario/vote", json={"voter": "li_si", "target": "li_na"}).text
    for who in EVERYONE[1:]:
        post(game, "scenario/vote", voter=who, target="li_si" if who == "zhang_wei" else "zhang_wei")
    assert "dead" in game.post("/api/scenario/kill", json={"actor": "zhang_wei", "target": "li_na"}).text


def test_where_people_act_freely_an_act_breaks_off_what_they_were_doing(client):
    write("places: [{id: hall, adjacent: [yard, attic]}, yard, attic]\npeople: [ann, bo]", "house/scenario.yaml")
    post(client, "scenario/load", name="house")
    post(client, "scenario/say", who="bo", words="Mind the stairs.")
    post(client, "scenario/move", who="ann", target="yard")
    post(client, "scenario/move", who="ann", target="attic")
    ann, bo = get(client, "scene")["scene"]["figures"]
    assert (ann["walk"]["goal"], bo["bubble"]["text"]) == ("attic", "Mind the stairs.")


def test_a_route_acts_on_the_run_that_is_named_and_otherwise_on_the_current_one(game):
    first, second = get(game, "run")["run"], post(game, "scenario/load", name="werewolf")["run"]
    post(game, f"scenario/vote?run={first}", voter="li_si", target="li_na")
    assert get(game, "scenario/state", run=first)["votes"] == {"li_na": 1}
    assert (get(game, "scenario/state")["run"], get(game, "scenario/state")["votes"]) == (second, {})
