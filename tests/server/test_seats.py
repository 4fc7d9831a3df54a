import pytest
from fastapi.testclient import TestClient
from serving import eventually, get, play_until, post, take_seat
from support import write

from rashomon.server.app import create_app
from rashomon.server.routes.stream import Follower
from rashomon.server.studio import Studio
from rashomon.server.tickets import Ticket

DEAL = """
    name: deal
    people: [ann, bo, cy, di, ed, flo]
    teams: [villagers, werewolves]
    roles:
      ann: {role: villager, faction: villagers}
      bo: {role: villager, faction: villagers}
      cy: {role: villager, faction: villagers}
      %s: {role: werewolf, faction: werewolves}
      %s: {role: seer, faction: villagers}
      %s: {role: villager, faction: villagers}
    phases: [day_vote, night, night_resolve]
    win_condition: all_werewolves_dead OR villagers_count <= werewolves_count
"""


def turn_of(client, seat):
    return eventually(lambda: get(client, "seat", seat)["turn"])


@pytest.fixture
def table(client):
    """A sealed vote, with people at two of its seats."""
    write(DEAL % ("di", "ed", "flo"), "deal/scenario.yaml")
    post(client, "scenario/load", name="deal", seed=1)
    seats = take_seat(client, "ann"), take_seat(client, "bo")
    play_until(client, "waiting")
    return seats


def test_games_that_differ_only_in_secrets_send_a_seat_the_same_bytes(client):
    def sent(wolf, seer, villager):
        write(DEAL % (wolf, seer, villager), "deal/scenario.yaml")
        post(client, "scenario/load", name="deal", seed=1)
        seat, seen = take_seat(client, "ann"), []
        votes = [("vote", who, "cy" if who == "bo" else "bo") for who in ("di", "ed", "flo", "bo", "cy", "ann")]
        for verb, who, target in [*votes, ("kill", wolf, "cy"), ("inspect", seer, wolf)]:
            post(client, f"scenario/{verb}", actor=who, target=target)
            seen += [client.get(f"/api/{path}", headers=seat).text for path in ("seat", "setting", "log", "passages")]
        return seen, client.get("/api/log").text

    (one, truth), (other, other_truth) = sent("di", "ed", "flo"), sent("flo", "di", "ed")
    assert one == other
    assert truth != other_truth
    assert "did not live through the night" in one[-2]


def test_a_seat_is_sent_nothing_new_when_someone_else_acts_in_secret(client):
    post(client, "scenario/load", name="werewolf", seed=1)
    seat, host = take_seat(client, "li_si"), client.app.state.studio.host()
    for who in ("li_si", "wang_wu", "li_na", "chen_lei", "zhang_wei"):
        post(client, "scenario/vote", voter=who, target="li_si" if who == "zhang_wei" else "zhang_wei")
    before, clock = get(client, "seat", seat), get(client, "run")["clock"]
    host.do(lambda run: run.advance(max_actions=run.actions + 1))
    assert get(client, "run")["clock"] > clock
    assert get(client, "seat", seat) == before


def test_a_seat_is_not_told_a_future_that_was_undone(client):
    early = post(client, "scenario/load", name="werewolf", seed=1)["seq"]
    seat = take_seat(client, "li_si")
    before = get(client, "log", seat)
    for who in ("li_si", "zhang_wei", "li_na", "chen_lei", "wang_wu"):
        post(client, "scenario/vote", voter=who, target="li_si" if who == "wang_wu" else "wang_wu")
    follower = Follower(client.app.state.studio.host(), "li_si", Ticket("", "li_si"), 0, for_a_page=True)
    assert "Victory" in repr(follower.news())
    post(client, "go_back", to=early)
    assert (get(client, "log", seat), get(client, "passages", seat)) == (before, [])
    assert follower.news()[0][0].event == "reset"
    post(client, "scenario/vote", voter="li_si", target="li_na")
    log = get(client, "log", seat)
    assert (len(log), log[-1]["time"]) == (get(client, "seat", seat)["perceived"], 10 * 3600)
    assert [mark["undone"] for mark in get(client, "timeline") if mark["kind"] == "vote"] == [True]
    assert get(client, "report")["outcome"]["metrics"]["exiles"] == 0


def test_seats_outlast_an_ending_that_is_undone_after_a_restart(client):
    post(client, "scenario/load", name="werewolf", seed=1)
    take_seat(client, "li_si")
    for who in ("li_si", "zhang_wei", "li_na", "chen_lei", "wang_wu"):
        post(client, "scenario/vote", voter=who, target="li_si" if who == "wang_wu" else "wang_wu")
    client.app.state.studio.close()
    post(client, "go_back", to=20)
    take_seat(client, "li_na")
    assert get(client, "run")["seats"] == ["li_si", "li_na"]


def test_a_seat_cannot_borrow_other_eyes_or_another_run(client, table):
    other = post(client, "scenario/load", name="werewolf")["run"]
    for query in ({"as": "di"}, {"run": other}):
        for path in ("log", "passages", "stream"):
            assert client.get(f"/api/{path}", params=query, headers=table[0]).status_code == 403
    assert get(client, "seat", table[0])["me"] == "ann"


def test_people_answer_in_any_order_and_neither_sees_the_others_ballot(client, table):
    ann, bo = table
    assert post(client, "seat/act", bo, verb="vote", targets=["di"])["turn"] is None
    assert get(client, "seat", ann)["scene"]["ballots"] == {}
    post(client, "seat/act", ann, verb="vote", targets=["Ed"])
    vote = eventually(lambda: [mark for mark in get(client, "timeline") if mark["kind"] == "vote"])[0]
    assert (vote["ballots"]["ann"], vote["ballots"]["bo"]) == ("ed", "di")


def test_an_early_answer_and_the_seats_outlive_the_server(client, table):
    ann, bo = table
    post(client, "seat/act", bo, verb="vote", targets=["di"])
    client.app.state.studio.close()
    with TestClient(create_app(Studio()), "http://localhost") as again:
        turn_of(again, ann)
        assert get(again, "seat", bo)["turn"] is None
        post(again, "seat/act", ann, verb="vote", targets=["di"])
        vote = eventually(lambda: [mark for mark in get(again, "timeline") if mark["kind"] == "vote"])[0]
        assert vote["ballots"]["bo"] == "di"


def test_a_fork_asks_a_person_again(client, table):
    post(client, "seat/act", table[1], verb="vote", targets=["di"])
    post(client, "fork")
    assert play_until(client, "waiting")["waiting_for"] == ["ann", "bo"]


def test_an_act_that_is_not_offered_or_comes_twice_is_refused(client, table):
    ann, number = table[0], turn_of(client, table[0])["number"]
    assert client.post("/api/seat/act", json={"verb": "kill", "targets": ["bo"]}, headers=ann).status_code == 400
    move = {"verb": "vote", "targets": ["di"], "turn": number}
    assert [client.post("/api/seat/act", json=move, headers=ann).status_code for _ in range(2)] == [200, 409]


def test_a_seat_that_is_taken_back_loses_its_token_and_a_mind_plays_on(client, table):
    for who in ("ann", "bo"):
        assert client.delete(f"/api/seats/{who}").status_code == 200
    assert client.get("/api/seat", headers=table[0]).status_code == 401
    eventually(lambda: get(client, "run")["doing"] == "ended")


def test_a_new_link_ends_the_old_one(client, table):
    new = take_seat(client, "ann")
    assert [client.get("/api/seat", headers=seat).status_code for seat in (table[0], new)] == [401, 200]


@pytest.mark.parametrize(("reading", "asserts"), [(None, True), ("mere_talk", False)])
def test_typed_words_are_read_before_they_are_said(client, reading, asserts):
    post(client, "scenario/load", name="werewolf", seed=1)
    seat, words = take_seat(client, "li_si"), "Zhang Wei is a werewolf."
    play_until(client, "waiting")
    assert "Zhang Wei" in post(client, "seat/read", seat, words=words)["lines"][0]
    post(client, "seat/act", seat, words=words, gesture="points", reading=reading)
    line = eventually(lambda: [entry for entry in get(client, "log") if entry["data"].get("text") == words])[0]
    assert (line["actor"], line["data"]["gesture"], bool(line["data"].get("claims"))) == ("li_si", "points", asserts)
