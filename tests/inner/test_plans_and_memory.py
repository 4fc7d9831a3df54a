import json

import pytest
from fake_model import FakeModel
from support import HALL, Cued, on_model, played, prompt_text, records, start, story, write

from rashomon import Minds, Run, Save, load
from rashomon.core.wording import tokens_in
from rashomon.minds.describing import knowledge

CASTLE = """
    places: [{id: hall, adjacent: {cellar: {door: hatch}, study: 1m}}, cellar, study]
    items:
      - {id: hatch, facts: {locked: $locked}}
      - {id: reel, place: cellar, facts: {portable: true}}
    parameters: {locked: false}
    facts: {burnt: false, alarm: false}
    people:
      - {id: ann, secret: She stole the reel.}
      - {id: bo, place: study}
    verbs:
      burn: {target: {among: items_at(me)}, takes: 5m, appeal: -9, do: {set: world.burnt, to: true}}
    goals:
      burn_the_reel:
        says: burn the reel
        who: ann
        secret: true
        appeal: 2
        steps:
          - {verb: take, target: reel, at: cellar}
          - {verb: burn, target: reel, at: study}
      shelter: {says: take shelter, if: world.alarm, appeal: 9, steps: {at: hall}}
"""


def plan(run, who="ann", at=None):
    return [item["text"] for item in run.inspect(who, at).plan]


def test_a_secret_goal_stays_on_top_and_each_decision_logs_a_thought_and_its_progress():
    run = start(CASTLE)
    run.play(until="20m")
    decisions = [r for r in records(run, "decided") if r["actor"] == "ann"]
    steps = [(r["data"]["verb"], r["data"]["progress"]) for r in decisions if "progress" in r["data"]]
    assert steps == [("move", [0, 2]), ("take", [0, 2]), ("move", [1, 2]), ("burn", [1, 2])]
    assert all(record["data"]["thought"] for record in records(run, "decided"))
    assert "burn the reel" in decisions[0]["data"]["thought"]
    assert plan(run, at=decisions[2]["seq"])[0].startswith("Burn the reel. Done: 1 of 2.")
    assert "Ann has done it: burn the reel." in story(run, "ann")


def test_news_revises_the_plan_beneath_the_secret():
    run = start(CASTLE)
    run.play(until="70s")
    run.intervene([{"set": "world.alarm", "to": True}])
    run.play(until="80s")
    assert [text.split(".")[0] for text in plan(run)[:3]] == ["Burn the reel", "Keep my secret", "Take shelter"]


def test_an_errand_that_came_to_nothing_is_tried_less_and_less_often():
    sent_back = "    devices: [{every: 5m, do: {put: ann, in: hall}}]"
    run = start(CASTLE.replace("{id: reel, place: cellar,", "{id: reel,") + sent_back)
    run.play(until="3h")
    journeys = [r for r in records(run, "decided") if r["data"].get("goal", {}).get("predicate") == "burn_the_reel"]
    assert 3 <= len(journeys) <= 5
    assert "no way to take the next step" in run.inspect("ann").plan[0]["blocked"]


def test_a_blocked_item_says_why():
    run = Run.start(load(write(CASTLE), parameters={"locked": "true"}), seed=1)
    run.play(until="10m")
    assert run.inspect("ann").plan[0]["blocked"] == "Ann finds no way through."


@pytest.mark.parametrize("world", ["werewolf9", "royale", "legion"])
def test_the_living_have_two_to_five_plan_items_and_three_to_five_insights_that_cite_real_memories(world):
    run = played(world)
    for who in [who for who in run.scenario.people if run.state.world.get(who, "alive")]:
        portrait = run.inspect(who)
        remembered = range(1, run.view(who).perceived + 1)
        assert 2 <= len(portrait.plan) <= 5
        assert 3 <= len(portrait.insights) <= 5
        assert all(i["cites"] and set(i["cites"]) <= set(remembered) for i in portrait.insights)


@pytest.mark.parametrize(
    "cause",
    [{"emit": "crash", "audience": "ann", "salience": 0.9}, {"kill": "bo", "cause": "fall"}],
)
def test_a_shock_or_a_death_brings_reflection_at_once(cause):
    run = start(CASTLE)
    run.play(until="2m")
    assert not run.inspect("ann").insights
    run.intervene([cause])
    assert run.inspect("ann").insights


def test_reflection_also_comes_with_time_and_at_dawn():
    run = start('starts: "01:00"\npeople: [ann]', Cued(idle=True))
    run.play(until="6h")
    assert [round(record["time"] / 3600) for record in records(run, "reflected")] == [3, 5]


def test_a_threshold_unlocks_an_action():
    world = "people: [{id: ann, hides: dead(cy), relationships: {bo: {trust: 0.7, impression: A rock.}}}, bo, cy]"
    run = start(world, Cued(idle=True))
    run.play(until="1m")
    assert "trust 0.75" in run.why_not("confide", "ann")[0].reason
    run.intervene([{"feel": "trust", "who": "ann", "toward": "bo", "by": 0.1, "because": "a_present"}])
    assert [offer.targets[0] for offer in run.view("ann").offers if offer.verb == "confide"] == ["bo"]
    (tie,) = run.inspect("ann").relationships
    assert (tie["impression"], tie["unlocked"]) == ("A rock.", ["confide"])
    assert tie["history"][0]["text"].endswith("Ann trusts Bo more, over a gift.")
    assert "none with 'ann'" in load(write(world)).notes[0]


def test_needs_grow_and_are_met_and_only_where_something_can_meet_them():
    run = start("people: [ann]")
    run.play(until="30h")
    assert {"eat", "sleep"} <= {record["data"]["verb"] for record in records(run, "acted")}
    assert played("legion").inspect("corm").body["hunger"] == 0.1


def test_others_see_a_characters_face_and_whom_it_avoids_but_not_its_feelings():
    run = start("people: [ann, bo, cy]", Cued(idle=True))
    run.intervene([{"feel": "fear", "who": "ann", "to": 1}, {"feel": "fear", "who": "ann", "toward": "bo", "to": 0.9}])
    run.intervene([{"feel": "trust", "who": "ann", "toward": "cy", "to": 0.9}])
    run.play(until="6m")
    (seen,) = [line for line in knowledge(run.view("cy")) if line.startswith("Ann")]
    assert seen == "Ann — keeps away from: Bo; looks: frightened; stays close to: Cy"
    assert "You are frightened." in prompt_text(run.view("ann"))
    assert "afraid" not in prompt_text(run.view("cy"))


@pytest.mark.parametrize("mover", ["ann", "bo"])
def test_what_someone_was_seen_doing_is_forgotten_when_they_part(mover):
    world = "people: [ann, bo]\nplaces: [{id: hall, adjacent: yard}, yard]\nverbs: {knit: {takes: 1h}}"
    run = start(world, Cued(idle=True, ann=["knit"]))
    run.play(until="1m")
    assert run.view("bo").facts["ann"]["doing"] == "knit"
    run.intervene([{"put": mover, "in": "yard"}])
    assert "doing" not in run.view("bo").facts["ann"]


def test_temperament_words_the_prompt_and_a_number_wins_over_a_letter():
    run = start("people: [{id: ann, mbti: ESFP}, {id: bo, mbti: ESFP, temperament: {extraversion: 0.1}}]")
    assert ["You seek out company" in prompt_text(run.view(who)) for who in ("ann", "bo")] == [True, False]
    assert run.inspect("bo").temperament == {"extraversion": 0.1, "intuition": 0.15, "feeling": 0.85, "judging": 0.15}


def test_while_everyone_sleeps_no_model_is_called():
    with FakeModel(respond=lambda *_: '{"action": "sleep"}') as server:
        run = Run.start(load(write('starts: "22:25"\nseats: 6')), seed=1, minds=on_model(server))
        outcome = run.play(until="8h")
    assert (outcome.calls, len(records(run, "started")), len(records(run, "reflected"))) == (6, 6, 6)


def test_a_model_is_asked_once_for_a_plan_that_the_engine_then_carries_out():
    def respond(number, body, default):
        plan = {"action": "move study", "plan": ["move cellar", "move nowhere"], "aim": "Have a look round"}
        return json.dumps(plan if number == 1 else {"action": "wait"})

    with FakeModel(respond=respond) as server:
        run = Run.start(
            load(write(CASTLE)), seed=1, minds=on_model(server, "random", {"bo": Cued(idle=True), "ann": "model"})
        )
        run.play(until="1m")
        assert "Have a look round." in plan(run)[2]
        run.play(until="210s")
    assert [record["place"] for record in records(run, "arrived")] == ["study", "hall", "cellar"]
    assert len(server.requests) == 1


def test_a_prompt_stays_within_a_4k_context_and_keeps_the_persona_for_500_turns():
    words = "我觉得我们还是先坐下来，好好想一想再说，别急着下结论，也别互相埋怨，大家都不容易。" * 2

    with FakeModel(respond=lambda *_: json.dumps({"action": "say", "words": words})) as server:
        Run.start(HALL, seed=1, lang="zh", minds=on_model(server)).play(max_actions=500)
    prompts = ["".join(message["content"] for message in body["messages"]) for body in server.requests]
    assert len(prompts) >= 500
    assert max(map(tokens_in, prompts)) < 4096 - 400
    assert all(body["messages"][0]["content"].count("你是") == 1 for body in server.requests)


def test_an_inner_life_resumed_from_a_snapshot_goes_on_as_if_it_had_never_stopped(monkeypatch):
    monkeypatch.setattr("rashomon.runtime.stepping.SNAPSHOT_EVERY", 300)
    game = load(
        write(
            CASTLE.replace(
                "- {id: bo, place: study}", "- {id: bo, hides: dead(ann)}\n      - {id: cy, knows: dead(bo)}"
            )
        )
    )
    whole = Run.start(game, seed=3, minds=Minds("random")).play(max_actions=200)
    Run.start(game, seed=3, minds=Minds("random"), save="a.db").close()
    for stop in range(25, 201, 25):
        with Run.resume("a.db") as run:
            assert run.play(max_actions=stop).digest == run.replay().digest
    with Save.open("a.db") as save:
        assert save.outcome().digest == whole.digest


def told_once(lang="en", words="The spare key is under the mat.", **minds):
    mind = Cued(idle=True, ann=[f"say: {words}"], cy=["wait"] + [f"say: Day {n} of this rain." for n in range(40)])
    run = Run.start(load(write("people: [ann, bo, cy]")), seed=1, lang=lang, minds=Minds(mind, **minds))
    run.play(until="2h")
    return run


def test_a_fact_stated_once_and_recalled_twenty_times_is_one_memory_with_its_source():
    run = told_once()
    for _ in range(20):
        found = [m for m in run.view("bo").memory.recall("Where is the spare key?", 300) if "mat" in m.text]
        assert [(memory.source, memory.teller, memory.layer) for memory in found] == [("heard", "ann", "episodic")]
    assert sum("mat" in memory["text"] for memory in run.inspect("bo").memories) == 1


def test_asked_in_chinese_where_the_key_is_it_recalls_where_she_hid_it():
    run = told_once("zh", "她把钥匙藏在灯塔")
    assert "她把钥匙藏在灯塔" in run.view("bo").memory.recall("钥匙在哪", 15)[0].text


def test_recall_fills_its_budget_and_no_more_and_runs_share_no_memories():
    memory = told_once().view("bo").memory
    assert [sum(tokens_in(m.text) for m in memory.recall("rain", budget)) // 20 for budget in (59, 199)] == [2, 9]
    assert not told_once(words="Good evening.").view("bo").memory.recall("spare key", 300, only_relevant=True)


def test_of_memories_that_fit_alike_a_conclusion_and_then_the_more_recent_comes_first():
    run = start("people: [ann, bo]", Cued(idle=True, bo=["say: Bo here.", "wait", "wait", "wait", "say: Bo again."]))
    run.play(until="1h")
    assert "again" in run.view("ann").memory.recall("Bo", 8)[0].text
    run.intervene([{"believe": "dead(ann)", "who": "ann", "source": "told", "from": "bo"}])
    assert run.view("ann").memory.recall("Bo", 22)[0].source == "inferred"


def test_a_view_recalls_only_what_had_happened_by_then():
    run = start("people: [ann, bo]", mind := Cued(idle=True, bo=["wait", "say: Swordfish."]))
    run.play(until="10m")
    views = [view for view in mind.views if view.me == "ann"]
    assert [bool(view.memory.recall("swordfish", 99)) for view in (views[-1], views[0])] == [True, False]


def test_mem0_can_search_long_term_memory(monkeypatch):
    monkeypatch.setenv("MEM0_DIR", "mem0")

    def recalled(memory):
        run = Run.start(load(write("people: [ann, bartholomew]")), seed=1, minds=Minds(Cued(idle=True), memory=memory))
        run.intervene([{"kill": "bartholomew", "cause": "fall"}])
        return [m.text for m in run.view("ann").memory.recall("Bartolomew", 99, only_relevant=True)]

    assert "Bartholomew is dead." in recalled("mem0")
    assert recalled("built-in") == []
