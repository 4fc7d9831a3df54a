import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import pytest
from fake_model import FakeModel
from fastapi.testclient import TestClient
from support import Script, on_model, write

from rashomon import Minds, ModelOptions, Run, load
from rashomon.llm import Price
from rashomon.runtime.home import saves_folder
from rashomon.server.app import create_app
from rashomon.server.studio import Studio

HOUSE = """
    places: [{id: hall, adjacent: [yard]}, yard]
    people:
      - {id: ann_lee, name: {en: Ann Lee, zh: 李安}, knows: "killed(cy, bo)", secret: She burned the will.}
      - bo
      - {id: cy, place: yard}
    body: {thirst: {start: 0.1, per_hour: 0.6}}
    names: {thirst: {en: a dry throat, zh: 口渴}}
    verbs:
      drink: {during: daily_life, name: {en: have a drink, zh: 喝水}, appeal: -9, do: {feel: thirst, to: 0}}
      glare:
        during: daily_life
        appeal: -9
        report: "{actor} glares."
        do: {feel: fear, who: bo, toward: me, by: 0.4}
      fly: {during: daily_life, if: now > 10h, appeal: -9}
    devices: {bell: {when: glare, if: false, do: {reflect: living}}, musing: {every: 4m, do: {reflect: living}}}
"""
ANN = "/api/agent/ann_lee"
PRICE = Price(1, 1)
VOICED = {"question": "Who killed Bo?", "voice": "model"}


def begun(minds=None, lang="en", words="The kettle is on."):
    """Ann speaks, glares and drinks in the first half hour."""
    save = saves_folder() / "house.rashomon"
    run = Run.start(load(write(HOUSE)), seed=1, lang=lang, save=save, minds=minds or Minds(Script()))
    run.play(until="10m")
    run.act("ann_lee", "glare")
    run.play(until="30m")
    run.act("ann_lee", "drink")
    run.act("ann_lee", "say", words=words)
    run.play(until="40m")
    return run


def get(client, path, **query):
    response = client.get(path, params={"run": "house", **query})
    assert response.status_code == 200, response.text
    return response.json()


def act_of(client, verb):
    return next(act for act in get(client, f"{ANN}/acts", limit=999)["acts"] if act["verb"] == verb)


def holds_all_of(whole, part):
    if isinstance(part, dict):
        return all(holds_all_of(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds_all_of, whole, part, strict=False))
    return whole == part


def test_an_agent_has_all_that_inspect_gives_under_any_spelling_of_its_name(client):
    with begun() as run:
        for who, spellings in {"ann_lee": ("ann_lee", "annlee", "Ann Lee", "李安"), "bo": ("BO",)}.items():
            portrait = json.loads(json.dumps(asdict(run.inspect(who))))
            assert all(holds_all_of(get(client, f"/api/agent/{name}"), portrait) for name in spellings)
    ann = get(client, ANN)
    assert (ann["name"], ann["alive"], ann["place"], ann["secret"]) == ("Ann Lee", True, "hall", "She burned the will.")
    assert get(client, ANN, memories=2)["memories"] == ann["memories"][-2:]


def test_every_route_answers_404_for_nobody(client):
    begun().close()
    paths = [f"/api/agent/zed{part}" for part in ("", "/memories", "/body", "/acts", "/why", "/mind")]
    query = {"run": "house", "who": "zed", "name": "fly"}
    refusals = [client.get(path, params=query) for path in [*paths, "/api/why-not"]]
    refusals.append(client.post("/api/agent/zed/interview", params=query, json={"question": "Who?"}))
    assert {(refusal.status_code, "zed" in refusal.json()["detail"]) for refusal in refusals} == {(404, True)}


def test_a_belief_is_marked_against_the_truth_and_has_its_grounds(client):
    with begun() as run:
        run.intervene([{"believe": "dead(cy)", "who": "ann_lee"}])
    belief = next(belief for belief in get(client, ANN)["beliefs"] if belief["claim"]["predicate"] == "dead")
    assert (belief["true"], belief["standing"]) == (False, "adopted")
    assert [link["kind"] for link in get(client, f"{ANN}/why", held=belief["key"])][:2] == ["belief", "evidence"]


def test_a_feeling_has_its_cause_and_is_not_there_before_it(client):
    begun().close()
    [change] = get(client, "/api/agent/bo")["relationships"][0]["history"]
    assert (change["feeling"], change["value"], change["cause"]["text"]) == ("fear", 0.4, "Ann Lee glares.")
    assert get(client, "/api/agent/bo", at=1)["relationships"] == []


@pytest.mark.parametrize(("lang", "words", "sought"), [("en", "The kettle is on.", "KETT"), ("zh", "水壶开了。", "壶")])
def test_a_search_finds_exact_words_and_the_event_behind_them(client, lang, words, sought):
    with begun(lang=lang, words=words) as run:
        said = next(moment.event.seq for moment in run.log() if moment.event.texts.get("text") == words)
    page = get(client, "/api/agent/bo/memories", q=sought)
    found = page["memories"][0]
    assert (page["exact"], found["seq"], found["source"], found["teller"]) == (1, said, "heard", "ann_lee")
    assert get(client, "/api/agent/bo/memories", q=sought, at=1)["memories"] == []


def test_a_search_also_finds_what_its_words_call_to_mind(client):
    begun().close()
    page = get(client, "/api/agent/bo/memories", q="Who has kettles?")
    assert page["exact"] == 0
    assert any("kettle" in memory["text"] for memory in page["memories"])


@pytest.mark.parametrize("listed", ["memories", "acts"])
def test_pages_run_from_the_newest_and_leave_nothing_out(client, listed):
    begun().close()
    whole, first = get(client, f"{ANN}/{listed}", limit=999), get(client, f"{ANN}/{listed}", limit=2)
    rest = get(client, f"{ANN}/{listed}", offset=2, limit=999)
    assert (first[listed] + rest[listed], first["more"], rest["more"]) == (whole[listed], True, False)
    assert whole[listed] == sorted(whole[listed], key=lambda row: -row["seq"])


def test_a_body_curve_drifts_drops_and_follows_the_story_back(client):
    with begun() as run:
        body = get(client, f"{ANN}/body")
        [thirst] = [need for need in body["needs"] if need["id"] == "thirst"]
        peak = thirst["levels"].index(max(thirst["levels"]))
        assert (thirst["name"], thirst["levels"][0], thirst["levels"][peak + 1]) == ("a dry throat", 0.1, 0)
        assert thirst["levels"][peak] == pytest.approx(0.1 + 0.6 * body["times"][peak] / 3_600_000, abs=0.001)
        run.go_back(act_of(client, "glare")["seq"])
    for at in ({"at": act_of(client, "drink")["seq"]}, {}):
        ends = {need["id"]: need["levels"][-1] for need in get(client, f"{ANN}/body", **at)["needs"]}
        assert ends == get(client, ANN, **at)["body"]


def test_why_explains_that_very_decision_and_no_other_event(client):
    begun().close()
    drink = act_of(client, "drink")
    act, thought = get(client, f"{ANN}/why", act=drink["seq"])[:2]
    assert (act["seq"], act["text"]) == (drink["seq"], "Ann Lee decides: have a drink.")
    assert drink["thought"] in thought["text"]
    for query in ({"act": drink["seq"] + 1}, {"act": drink["seq"], "at": 1}, {"act": -1}, {"held": "zed"}, {}):
        assert client.get(f"{ANN}/why", params={"run": "house", **query}).status_code == 400


def test_why_not_answers_for_everything_that_it_lists(client):
    begun().close()
    rules = {(rule["kind"], rule["id"]): rule["name"] for rule in get(client, "/api/why-not/names")}
    assert rules["verb", "drink"] == "have a drink"
    for kind, name in [("verb", "fly"), ("device", "bell"), ("phase", "daily_life")]:
        [finding] = get(client, "/api/why-not", name=name, who="Ann Lee")
        assert ((kind, name) in rules, finding["kind"], finding["possible"]) == (True, kind, name == "daily_life")
    assert "now > 10h" in get(client, "/api/why-not", name="fly", who="bo")[0]["reason"]


def test_a_built_in_mind_shows_the_offers_that_it_chose_from(client):
    begun(Minds()).close()
    mind = get(client, "/api/agent/cy/mind")
    appeals = [offer["appeal"] for offer in mind["offers"]]
    assert (mind["mind"], mind["exchange"], appeals) == ("instinct", None, sorted(appeals, reverse=True))
    assert [offer["text"] for offer in mind["offers"] if offer["chosen"]] == [mind["decided"]["text"]]


def waits_or_answers(number, body, default):
    is_an_interview = '"answer"' in json.dumps(body["response_format"])
    return json.dumps({"answer": "I would rather not say."} if is_an_interview else {"action": "wait"})


def test_the_last_prompt_is_that_of_the_moment_and_erasing_shows(client):
    with FakeModel(respond=waits_or_answers) as server, begun(on_model(server, Script(), {"bo": "model"})) as run:
        exchange = get(client, "/api/agent/bo/mind")["exchange"]
        assert (exchange["prompt"], exchange["reply"]) == (server.requests[-1]["messages"], '{"action": "wait"}')
        earlier = get(client, "/api/agent/bo/mind", at=act_of(client, "glare")["seq"])["exchange"]
        assert ["kettle" in json.dumps(asked["prompt"]) for asked in (earlier, exchange)] == [False, True]
        assert get(client, f"{ANN}/mind")["exchange"] is None
        run.erase(moment.event.seq for moment in run.log() if moment.event.type == "said")
    erased = get(client, "/api/agent/bo/mind")["exchange"]
    assert (erased["prompt"], erased["reply"], erased["reply_is_erased"]) == (None, None, True)


def test_an_interview_needs_no_model_and_says_so(client):
    with begun(Minds()) as run:
        expected = run.ask("ann_lee", "Who killed Bo?").text
    answer = client.post(f"{ANN}/interview?run=house", json={"question": "Who killed Bo?"}).json()
    assert (answer["text"], answer["voice"], get(client, "/api/interview/model")) == (
        expected,
        "built-in",
        {"name": None},
    )
    assert "No model" in client.post(f"{ANN}/interview?run=house", json=VOICED).json()["detail"]
    assert client.post(f"{ANN}/interview?run=house", json={"question": " "}).status_code == 422


def studio_on(server, mind, **options):
    """Its run is paused before anyone has been asked."""
    model = ModelOptions(model="fake", base_url=server.url, price=PRICE, **options)
    Run.start(load(write(HOUSE)), save=saves_folder() / "house.rashomon", minds=Minds(mind, model=model)).close()
    return TestClient(create_app(Studio(model=model)), "http://localhost")


@pytest.mark.parametrize("mind", ["instinct", "model"])
def test_a_model_interview_is_metered_changes_nothing_and_stops_at_the_budget(mind):
    with FakeModel(respond=waits_or_answers) as server, studio_on(server, mind, budget=0.002) as client:
        before = get(client, "/api/run")["seq"]
        asked = [client.post(f"{ANN}/interview?run=house", json=VOICED | {"question": f"Why {n}?"}) for n in range(15)]
        status = get(client, "/api/run")
    assert (asked[0].json()["text"], asked[0].json()["voice"]) == ("I would rather not say.", "model")
    assert (asked[-1].status_code, "budget" in asked[-1].json()["detail"]) == (409, True)
    [(purpose, usage)] = status["gauge"]["meter"]["by_purpose"].items()
    assert (purpose, usage["calls"], status["seq"]) == ("interview", len(server.requests), before)
    assert 0 < usage["cost"] <= 0.002


def test_the_run_and_its_viewers_go_on_while_a_model_is_interviewed():
    arrived, released = threading.Event(), threading.Event()

    def slowly(*request):
        arrived.set()
        released.wait(30)
        return waits_or_answers(*request)

    with FakeModel(respond=slowly) as server, studio_on(server, "instinct") as client, ThreadPoolExecutor() as pool:
        answer = pool.submit(client.post, f"{ANN}/interview?run=house", json=VOICED)
        assert arrived.wait(30)
        assert client.post("/api/run/speed?run=house", json={"speed": 5}).json()["speed"] == 5
        assert get(client, ANN)["alive"]
        assert not answer.done()
        released.set()
        assert answer.result().json()["voice"] == "model"
