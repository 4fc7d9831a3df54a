import json
from functools import cache
from pathlib import Path

import pytest
from fake_model import FakeModel
from support import Witness, on_model, prompt_text, records, story, write
from typer.testing import CliRunner

from rashomon import BadInput, Minds, Run, Save, ScenarioError, load
from rashomon.cli.commands import app
from rashomon.runtime.interventions import Happening, NewDevice, RemoveDevice, Weather, Whisper, WorldGoal

HOUSE = """
    name: house
    parameters: {peal: 5m}
    places:
      - {id: hall, name: {en: the hall, zh: 门厅}, adjacent: [cellar, yard]}
      - {id: cellar, name: {en: the cellar, zh: 地窖}}
      - {id: yard, name: {en: the yard, zh: 院子}, adjacent: shed, facts: {outdoors: true}}
      - {id: shed, name: {en: the shed, zh: 棚屋}}
    items:
      - {id: key, name: {en: the key, zh: 钥匙}, place: shed, facts: {portable: true}}
    people:
      - {id: ann, name: {en: Ann, zh: 安安}, mbti: ESFJ, place: hall}
      - {id: bo, name: {en: Bo, zh: 阿波}, place: hall}
      - {id: cy, name: {en: Cy, zh: 小希}, place: yard}
      - {id: di, name: {en: Di, zh: 阿迪}, place: shed}
    facts:
      tolls: 0
    verbs:
      move: {appeal: -3}
      take: {appeal: -3}
      propose: {appeal: -3}
      dig: {if: here == yard, takes: 2h, appeal: 2, report: "{actor} digs."}
      doze: {if: here == shed and now < 1m, takes: 5h, asleep: true, focus: 0.9, appeal: 9}
    goals:
      fetch_the_key:
        says: {en: fetch the key, zh: 取回钥匙}
        if: false
        appeal: -5
        steps: {verb: take, target: key, at: shed}
      find_company: null
    wording:
      weather_turns.snow: {en: It snows., zh: 下雪了。}
"""
BELL = """
id: bell
every: $peal
after: 30s
do:
  - {add: 1, to: world.tolls}
  - emit: bell_rang
    audience: everyone
    salience: 0.6
    report: {en: A bell tolls below., zh: 地下传来钟声。}
  - {pursue: make_for(cellar), who: living}
"""


@cache
def house():
    return load(write(HOUSE))


def under_way(seed=1, lang="en", save=None, mind="instinct"):
    run = Run.start(house(), seed=seed, lang=lang, save=save, minds=Minds(mind))
    run.play(until="2m")
    return run


def with_and_without(intervention, until="12m", game=None, after="2m"):
    """The log of one story played twice: left alone, and then with the intervention."""
    for is_touched in (False, True):
        with Run.start(game or house(), seed=1, lang="en") as run:
            run.play(until=after)
            if is_touched:
                run.intervene(intervention)
            run.play(until=until)
            yield records(run)


def came_to(place, log):
    return {r["actor"] for r in log if r["type"] == "arrived" and r["place"] == place}


def tellers_of(predicate, log):
    said = (r for r in log if r["type"] == "said")
    return {r["actor"] for r in said if any(claim["predicate"] == predicate for claim in r["data"].get("claims", ()))}


def reading(intervention, lang="en"):
    with under_way(lang=lang) as run:
        preview = run.read(intervention)
        return [run.wording.name(key) for key in (*preview.claims, *preview.goals)]


def test_a_happening_draws_those_next_door_and_nobody_further_off():
    alone, touched = with_and_without(Happening("A cask bursts.", place="cellar"), until="5m")
    assert (came_to("cellar", alone), came_to("cellar", touched)) == (set(), {"ann", "bo"})


def test_a_happening_with_nobody_next_door_draws_the_nearest():
    with under_way() as run:
        run.intervene([{"put": "[ann, bo]", "in": "shed"}])
        assert run.intervene(Happening("A cask bursts.", place="cellar")).lines[-1].startswith("A goal for Cy:")
        run.play(until="6m")
        assert came_to("cellar", records(run)) == {"cy"}


def test_a_happening_everywhere_draws_all_to_the_place_that_it_names():
    alone, touched = with_and_without(Happening("Smoke pours out of the cellar."))
    assert (came_to("cellar", alone), came_to("cellar", touched)) == (set(), {"ann", "bo", "cy", "di"})


@pytest.mark.parametrize("sky", ["rain", "storm", "snow"])
def test_foul_weather_drives_those_outdoors_from_their_work(sky):
    alone, touched = with_and_without(Weather(sky), until="4m")
    assert "cy" not in came_to("hall", alone) | came_to("shed", alone)
    assert "cy" in came_to("hall", touched) | came_to("shed", touched)


def test_a_world_goal_is_followed_however_little_it_appeals_of_itself():
    alone, touched = with_and_without(WorldGoal("Somebody must fetch the key!"))
    assert [any(r["type"] == "take" for r in log) for log in (alone, touched)] == [False, True]


def test_a_whispered_claim_is_passed_on_as_ones_own():
    alone, touched = with_and_without(Whisper("ann", "Di killed Cy."))
    assert (tellers_of("killed", alone), "ann" in tellers_of("killed", touched)) == (set(), True)


def test_a_whispered_errand_sends_one_person_searching():
    alone, touched = with_and_without(Whisper("bo", "Find Di."))
    assert (came_to("shed", alone), came_to("shed", touched)) == (set(), {"bo"})


def test_a_new_device_moves_people():
    alone, touched = with_and_without(NewDevice(BELL))
    assert (came_to("cellar", alone), {"ann", "bo"} <= came_to("cellar", touched)) == (set(), True)


def test_an_errand_is_run_path_by_path_where_no_verb_walks_the_whole_way():
    game = load("royale")
    with Run.start(game, seed=1) as run:
        who = next(iter(game.rules.scenario.people))
        here = run.state.world.get(who, "place")
        far = next(place for place in game.rules.scenario.places if game.rules.atlas.distance(here, place) == 2)
    logs = with_and_without(Whisper(who, "Off I go.", goal=f"go_together({far})"), "8m", game, after="1s")
    goals = [[r["data"]["goal"]["predicate"] for r in log if r["type"] == "achieved"] for log in logs]
    assert ["go_together" in achieved for achieved in goals] == [False, True]


def test_a_sleeper_wakes_at_once():
    with under_way() as run:
        run.intervene(Whisper("di", "Go to the hall."))
        assert [r["actor"] for r in records(run, "interrupted")] == ["di"]
        assert run.state.agenda.get("person:di").timer.kind == "decide"


@pytest.mark.parametrize(
    ("intervention", "whole", "in_part"),
    [
        (Whisper("ann", "Di took the key. Mind the {actor} [b]zither[/b]."), {"ann"}, set()),
        (Happening("A {actor} [b]zither[/b] twangs.", place="shed"), {"di"}, {"cy"}),
    ],
)
def test_the_words_reach_only_those_who_perceive_them(intervention, whole, in_part):
    with under_way() as run:
        before = {who: prompt_text(run.view(who)) for who in run.scenario.people}
        run.intervene(intervention)
        after = {who: prompt_text(run.view(who)) for who in run.scenario.people}
    assert {who for who in after if "{actor} [b]zither[/b]" in after[who]} == whole
    assert {who for who in after if after[who] != before[who]} == whole | in_part


def test_those_out_of_reach_are_asked_exactly_what_they_would_have_been():
    def prompts(intervene):
        with under_way(mind=(witness := Witness())) as run:
            if intervene:
                run.intervene(Whisper("di", "Bo took the key."))
            run.play(until="20m")
        return [prompt_text(view) for view in witness.views if view.me in ("ann", "bo")]

    assert prompts(True) == prompts(False) != []


def test_why_traces_a_conviction_to_the_thought_and_erasing_takes_only_the_words():
    with under_way(save="a") as run:
        run.intervene(Whisper("ann", "Bo took the key, the magpie."))
        seq = records(run, "intervened")[0]["seq"]
        assert any(link.seq == seq and "magpie" in link.text for link in run.why("ann", "Bo took the key"))
        assert "Ann became convinced that Bo took the key." in [link.text for link in run.why("ann", "key")]
        run.erase([seq])
        assert "Bo took the key" in prompt_text(run.view("ann"))
    assert b"magpie" not in Path("a").read_bytes()


@pytest.mark.parametrize("errand", [Whisper("ann", "Go to the cellar."), Happening("A cask bursts.", "cellar")])
def test_why_traces_a_given_goal_to_the_intervention_that_gave_it(errand):
    with under_way() as run:
        for intervention in (Whisper("ann", "Cy is dead."), errand, Whisper("ann", "Di is dead.")):
            run.intervene(intervention)
        run.play(max_actions=run.outcome().actions + 6)
        walk = next(r for r in records(run, "decided") if r["actor"] == "ann" and r["data"]["targets"] == ["cellar"])
        causes = [link.seq for link in run.why("ann", str(walk["seq"])) if link.depth == 2]
        assert causes == [records(run, "intervened")[1]["seq"]]


def test_a_happenings_claims_are_witnessed_and_a_person_can_still_ask_for_a_source():
    with Run.start(house(), seed=1, minds=Minds(seats={"bo": "person"})) as run:
        run.intervene(Happening("A shape flits by.", "hall", claims="took(di, key)"))
        run.play()
        assert [stance.source for stance in run.view("ann").inner.stances.values()] == ["witnessed"]
        assert run.interpret("How do you know?").lines == ()


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("words", "en", "zh"),
    [
        ("Go to the cellar.", "go to the cellar", "去地窖"),
        ("大家都到地窖去", "go to the cellar", "去地窖"),
        ("所有人在院子集合", "go to the yard", "去院子"),
        ("Look for Di", "find Di", "找到阿迪"),
        ("去找阿迪", "find Di", "找到阿迪"),
        ("快取回钥匙", "fetch the key", "取回钥匙"),
        ("阿波死了", "Bo is dead", "阿波死了"),
        ("You took the key.", "Ann took the key", "安安拿了钥匙"),
    ],
)
def test_words_in_either_language_are_read_in_a_story_in_either(lang, words, en, zh):
    assert reading(Whisper("ann", words), lang) == [en if lang == "en" else zh]


def test_a_cue_alone_stands_for_a_piece_of_news_that_someone_holds():
    with Run.start(load("town", parameters={"population": 6}), seed=1, lang="zh") as run:
        assert run.read(Whisper("ivy", "星期六有电影。")).claims == ('@["screening","nell","boathouse"]',)


def test_the_reading_changes_nothing_and_warns_of_what_will_not_take():
    with under_way(lang="zh") as run:
        seq = run.state.seq
        assert run.read(Happening("阿波死了。", place="门厅")).lines == (
            "事情发生在门厅。",
            "察觉到的人：安安和阿波。",
            "远远听到动静的人：小希。",
            "亲眼所见：阿波死了。",
            "安安和阿波知道并非如此。",
            "小希有了目标：去门厅看个究竟。",
        )
        assert run.state.seq == seq


@pytest.mark.parametrize(("among", "warned"), [("here.adjacent", True), ("places if called_away else null", False)])
def test_the_reading_names_those_whom_the_rules_will_not_let_go(among, warned):
    game = load(write(HOUSE.replace("move: {appeal: -3}", f"move: {{target: {{among: {among}}}}}")))
    with Run.start(game, seed=1) as run:
        run.play(until="1s")
        assert ("give Cy and Di no way" in run.read(WorldGoal("Go to the cellar.")).lines[-1]) == warned


def test_words_alone_are_sent_only_when_that_is_asked_for():
    with under_way() as run:
        assert run.intervene(WorldGoal("Bo is dead tired of it all.", words_only=True)).claims == ()
        assert "tired of it all" in story(run, "di")


@pytest.mark.parametrize(
    ("intervention", "message"),
    [
        (WorldGoal("Be kind."), r"(?s)go to PLACE.*took\(PERSON, ITEM\).*fetch_the_key\(\)"),
        (WorldGoal("Don't go to the cellar."), "No claim or goal"),
        (WorldGoal("别去地窖"), "No claim or goal"),
        (Happening("A bell."), "No claim or goal"),
        (Happening("A bell.", place="celar"), "Did you mean 'cellar'"),
        (Happening(" ", place="hall"), "empty"),
        (Happening("a" * 501, place="hall"), "limit is 500"),
        (Weather("strom"), "Did you mean 'storm'"),
        (Whisper("anne", "Find Bo."), "Did you mean 'ann'"),
        (Whisper("cy", "Find Bo."), "Cy is dead"),
        (Whisper("ann", "Hm.", claims="ded(bo)"), "claim:1:1.*Did you mean 'dead'"),
        (Whisper("ann", "Hm.", claims="dead(hall)"), "no claim"),
        (Whisper("ann", "Hm.", goal="dead(bo)"), "not one goal"),
        (Whisper("ann", "Hm.", goal="make_for(bo)"), r"make_for\(PLACE\)"),
        (NewDevice("when: arrived\ndo:\n  - {set: world.tols, to: 1}", "x.yaml"), "x.yaml:3:.*Did you mean 'tolls'"),
        (NewDevice("when: arived\ndo: []"), "device:1:.*Did you mean 'arrived'"),
        (NewDevice("a: [b"), "not YAML"),
        (NewDevice("ring a bell"), "Expected a device"),
        (NewDevice({"devices": {}, "people": ["ed"]}), "device:"),
        (NewDevice({"do": object()}), "plain values"),
        (NewDevice({"when": "revised", "do": {"put": "1", "in": "hall"}}), "no person or item"),
        (RemoveDevice("a_frigth"), "Did you mean 'a_fright'"),
        ("It rains.", "Give a Happening"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_logged(intervention, message):
    with under_way() as run:
        run.intervene([{"kill": "cy", "cause": "fall"}])
        before = run.outcome().digest, run.files(), run.rules
        with pytest.raises(BadInput, match=message):
            run.intervene(intervention)
        assert (run.outcome().digest, run.files(), run.rules) == before


def test_an_ended_story_takes_no_intervention():
    with Run.start(load(write("people: [ann]\nendings: [{id: over, after: 1m}]"))) as run:
        run.play()
        with pytest.raises(BadInput, match="has ended"):
            run.intervene(Weather("rain"))


def test_the_story_is_the_same_whether_or_not_it_is_put_down_between_interventions():
    steps = [
        (NewDevice(BELL), "3m"),
        (WorldGoal("Fetch the key."), "9m"),
        (Weather("storm"), "10m"),
        (Whisper("bo", "Ann took the key."), "11m"),
        (Happening("A crash.", "yard"), "25m"),
    ]
    under_way(save="broken").close()
    with under_way() as unbroken:
        for intervention, until in steps:
            unbroken.intervene(intervention)
            digest = unbroken.play(until=until).digest
            Run.intervene_in("broken", intervention)
            with Run.resume("broken") as broken:
                assert broken.play(until=until).digest == digest
        assert "A bell tolls below." in prompt_text(unbroken.view("ann"))
    with Save.open("broken") as save:
        assert save.replay().digest == digest
        assert "A bell tolls below." in story(save)
        added = records(save, "intervened")[0]["seq"]
        save.fork(added, "with"), save.fork(records(save, "decided")[0]["seq"], "without")
    for name, tolls in (("with", 1), ("without", 0)):
        with Run.resume(name) as fork:
            fork.play(until="10m")
            assert fork.state.world.get("world", "tolls") == tolls


@pytest.mark.parametrize("cure", [RemoveDevice("trap"), NewDevice({"id": "trap", "at": "09:00", "do": []})])
def test_a_device_that_faults_can_be_replaced_or_removed(cure):
    with under_way(save="a") as run:
        run.intervene(NewDevice({"id": "trap", "every": "1m", "after": "1m", "do": {"put": "1", "in": "hall"}}))
        with pytest.raises(ScenarioError):
            run.play(until="10m")
    Run.intervene_in("a", cure)
    with Run.resume("a") as run:
        assert run.play(until="10m").status == "limit"


def test_a_replaced_device_starts_afresh():
    once = {"id": "toll", "when": "revised", "once": True, "do": {"add": 1, "to": "world.tolls"}}
    with under_way() as run:
        run.intervene(NewDevice(once)), run.intervene(NewDevice(once))
        assert run.state.world.get("world", "tolls") == 2


def test_a_device_outlasts_a_rollback_and_its_clock_starts_again():
    with under_way() as run:
        earlier = run.state.seq
        run.intervene(NewDevice(BELL))
        run.play(until="20m")
        run.go_back(earlier)
        assert run.state.world.get("world", "tolls") == 0
        run.play(until=f"{run.state.time // 1000 + 400}s")
        assert run.state.world.get("world", "tolls") == 1
        run.replay()


def test_a_new_device_costs_no_second_call_for_a_decision_in_flight():
    with FakeModel(delay=0.1) as server, Run.start(house(), seed=1, minds=on_model(server)) as run:
        run.advance(max_actions=1)
        run.intervene(NewDevice(BELL))
        run.play(max_actions=4)
        asked = [str(request["messages"]) for request in server.requests]
    assert len(asked) == len(set(asked))


def test_the_command_needs_no_model_and_leaves_the_record_of_minds_alone():
    with under_way(save="a") as run:
        run._file.set({"minds": {"": "model"}, "model": "oracle"})
        settings, seq = run._file.settings(), run.state.seq
    shown = json.loads(CliRunner().invoke(app, "intervene whisper a Ann Hm. --claim dead(di) --dry-run --json").stdout)
    assert (shown["logged"], shown["reached"], shown["claims"][0]["subject"]) == (False, ["ann"], "di")
    printed = CliRunner().invoke(app, "intervene device a -", input=BELL).stdout
    assert "'bell', fires every 300 s" in printed and "rashomon resume a --model oracle" in printed
    with Save.open("a") as save:
        assert save.settings == settings
        assert [r["data"]["kind"] for r in records(save, "intervened") if r["seq"] > seq] == ["device"]
