"""The creator's hand, over HTTP."""

import pytest

BELL = "id: bell\nwhen: revised\nonce: true\ndo:\n  - {emit: bell_rang, audience: everyone, report: A bell tolls.}\n"


@pytest.fixture
def town(client):
    client.post("/api/scenario/load", json={"name": "town", "seed": 1, "lang": "en"})
    return client


def seq(client):
    return client.get("/api/run").json()["seq"]


def heard(client, who):
    return " ".join(
        line["text"] for entry in client.get("/api/log", params={"as": who}).json() for line in entry["lines"]
    )


def test_a_whisper_reaches_one_head_at_once_and_its_preview_reaches_none(town):
    whisper, before = {"agent_id": "Ivy", "thought": "Go to the market."}, seq(town)
    read = town.post("/api/whisper?preview=true", json=whisper).json()
    assert (read["reached"], read["goals"], read["logged"]) == (["ivy"], ["go to the market"], False)
    assert seq(town) == before
    assert town.post("/api/whisper", json=whisper).json() == {**read, "logged": True}
    assert "Go to the market." in heard(town, "ivy")
    assert "Go to the market." not in heard(town, "hugh")


def test_words_that_convey_nothing_are_flagged_and_sent_only_when_asked(town):
    musing = {"who": "ivy", "words": "What a year."}
    assert not town.post("/api/whisper?preview=true", json=musing).json()["understood"]
    refused = town.post("/api/whisper", json=musing)
    assert refused.status_code == 400
    assert "words_only" in refused.json()["detail"]
    assert town.post("/api/whisper", json={**musing, "words_only": True}).json()["logged"]
    assert "Nobody here is called" in town.post("/api/whisper", json={**musing, "who": "zed"}).json()["detail"]


def test_events_weather_and_goals_take_the_obvious_keys(town):
    assert town.post("/api/event", json={"description": "A kettle bursts.", "location": "The Market"}).json()["logged"]
    town.post("/api/weather", json={"weather": "storm"})
    for body in ({"text": "Go to the market."}, {"goal": "Go to the market."}, {"goal": "make_for(market)"}):
        assert town.post("/api/goal", json=body).json()["goals"] == ["go to the market"]
    done = [entry["data"] for entry in town.get("/api/log").json() if entry["type"] == "intervened"]
    assert [data["kind"] for data in done] == ["happening", "weather", "goal", "goal", "goal"]
    assert town.post("/api/goal", json={"goal": "Find Wren.", "agent": "ivy"}).json()["reached"] == ["ivy"]


def test_a_device_comes_as_yaml_or_json_fires_and_can_be_removed(town):
    rule = {"id": "bell", "every": "1h", "do": [{"emit": "bell_rang", "audience": "everyone"}]}
    for body in ({"json": rule}, {"json": {"rule": rule}}, {"content": BELL, "headers": {"content-type": "text/yaml"}}):
        assert town.post("/api/device?preview=true", **body).json()["devices"] == ["bell"]
    assert "device:2:1" in town.post("/api/device", json={"rule": BELL.replace("when", "wehn")}).json()["detail"]
    town.post("/api/device", json={"rule": BELL})
    assert "A bell tolls." in heard(town, "ivy")
    assert town.delete("/api/device/bell").json()["devices"] == ["bell"]
    assert "bell" not in [device["id"] for device in town.get("/api/hand").json()["devices"]]


def test_effects_change_the_truth_and_going_back_undoes_them(town):
    def dead():
        return [agent["id"] for agent in town.get("/api/scenario/state").json()["agents"] if not agent["alive"]]

    before = seq(town)
    town.post("/api/effects", json=[{"kill": "ivy", "cause": "fate"}])
    town.post("/api/go_back?preview=true", json={"to": before})
    assert dead() == ["ivy"]
    town.post("/api/go_back", json={"to": before})
    assert dead() == []
    assert town.post("/api/go_back", json={"to": 10**6}).status_code == 400


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_example_on_offer_is_understood_and_means_its_expression(client, lang):
    client.post("/api/scenario/load", json={"name": "town", "seed": 1, "lang": lang})
    offered = client.get("/api/hand", params={"who": "ivy"}).json()

    def read(route, **body):
        return client.post(f"/api/{route}?preview=true", json=body).json()

    for kind, key in (("claims", "claims"), ("goals", "goal")):
        assert offered[kind]
        for example in offered[kind]:
            meant = read("whisper", who="ivy", words="Hm.", **{key: example["expression"]})[kind]
            assert read("whisper", who="ivy", words=example["words"])[kind] == meant != []
    assert read("event", words=offered["events"][0])["understood"]
    assert all(read("device", rule=rule)["devices"] for rule in offered["rules"])


def test_a_listed_act_can_be_ordered_with_the_listed_keys(town):
    acts = town.get("/api/hand/acts", params={"who": "ivy"}).json()
    act = next(choice for choice in acts["choices"] if choice["targets"])
    body = {"actor": "ivy", **dict(zip(acts["keys"][act["verb"]], act["targets"], strict=True))}
    assert town.post(f"/api/scenario/{act['verb']}", json=body).status_code == 200
