import pytest
from serving import get, play_until, post, take_seat


def test_a_gate_holds_a_playing_run_until_it_is_answered(client):
    post(client, "scenario/load", name="wilderness", seed=1, parameters={"longest_childhood": 1, "lull": 1})
    assert play_until(client, "waiting")["gate"]["id"] == "gate1"
    waiting = post(client, "tribe/turn")
    assert post(client, "tribe/turn")["seq"] == waiting["seq"]
    assert client.post("/api/run/choose", json={"option": 9}).status_code == 400
    post(client, "run/choose", option=2)
    assert get(client, "tribe/day")["choices"][0]["chosen"]["name"] == "The hungriest"


def test_the_truth_is_sent_only_when_asked_for_and_never_to_a_seat(client):
    post(client, "scenario/load", name="wilderness", seed=1)
    assert [post(client, "tribe/turn")["turn"] for _ in range(3)] == [1, 2, 3]
    day = get(client, "tribe/day")
    assert (day["secrets"], {lore["true"] for lore in day["lore"]}) == (None, {None})
    assert get(client, "tribe/day", turn=1, truth=True)["secrets"]["rule"].startswith("Moss will heal in rain")
    assert client.get("/api/tribe/day", headers=take_seat(client, "uku")).status_code == 403


@pytest.mark.parametrize(
    ("world", "path", "cause"),
    [
        ("werewolf", "day", "has no tribe"),
        ("wilderness", "day?turn=5", "turns 0 to 0"),
        ("wilderness", "hunt", "once the first rumour"),
        ("wilderness", "card", "when the story has ended"),
    ],
)
def test_what_is_not_there_yet_is_refused_with_the_reason(client, world, path, cause):
    post(client, "scenario/load", name=world, lang="en")
    response = client.get(f"/api/tribe/{path}")
    assert (response.status_code, cause in response.json()["detail"]) == (400, True)
