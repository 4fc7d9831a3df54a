import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import Script, played, records, start, story, write

from rashomon import BadInput, Minds, Run, ScenarioError, load, load_plugins
from rashomon.core.chance import Chance
from rashomon.rules.language.expressions import Context
from rashomon.rules.play.stage import truth_scope
from rashomon.rules.problems import Problems

MARKET = """
    people:
      - {id: 阿明, facts: {金币: 3}}
      - {id: bo, facts: {金币: 5}}
      - {id: "007", facts: {金币: 5}}
    places: [{id: gate, adjacent: [lane]}, {id: lane, adjacent: [well]}, well]
    parameters: {toll: 2}
    define:
      rich(p): p.金币 > toll * 2
"""


@pytest.fixture(scope="module")
def evaluate(tmp_path_factory):
    run = Run.start(write(MARKET, tmp_path_factory.mktemp("market") / "scenario.yaml"))

    def value_of(source):
        problems = Problems()
        expression = Context(run.rules.vocabulary, problems).compile(source)
        problems.raise_any()
        return expression(truth_scope(run.rules, run.state, 1, Chance(1), {}))

    return value_of


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("1 + 2 * 3 - -1", 8),
        ("false OR true AND NOT false", True),
        ("false or true and not true", False),
        ("阿明.金币 > 2 且 非 rich(阿明)", True),
        ("007.金币", 5),
        ("count(p in living)", 3),
        ("p in living where rich(p)", ["bo", "007"]),
        ("sum(p.金币 for p in living where p != bo)", 8),
        ("best(p.金币 for p in people)", ["bo", "007"]),
        ("most(people.金币)", [5]),
        ("living - bo", ["阿明", "007"]),
        ("bo not in [阿明, 007]", True),
        ("'cheap' if toll < 3 else 'dear'", "cheap"),
        ("1h30m + 20s", 5420),
        ("clock == 08:00", True),
        ("gate.金币 + 1", 1),
        ("1 / 0", None),
        ("[distance(gate, well), toward(gate, well)]", [2, "lane"]),
    ],
)
def test_expressions_mean_what_they_say(evaluate, source, value):
    assert evaluate(source) == value


WORDS = "p in living where for 金币 bo count best max pick roll null not or if else rich distance people_at"
PIECES = f"{WORDS} ( ) [ ] , . + - * / % < == 1 2.5 'x'".split()


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8))
def test_any_expression_gives_a_value_or_a_scenario_error(evaluate, pieces):
    try:
        value = evaluate(" ".join(pieces))
    except ScenarioError as error:
        assert error.problems
    else:
        assert value is None or isinstance(value, bool | int | float | str | list)


def test_an_expression_has_a_step_budget(evaluate):
    source = "1"
    for depth in range(14):
        source = f"sum({source} for p{depth} in people)"
    with pytest.raises(ScenarioError, match="steps, the limit"):
        evaluate(source)


BELL = """
    people: [ann, {id: bo, place: yard}]
    places: [{id: tower, adjacent: [yard]}, yard]
    items: [{id: bell, place: tower, facts: {cracked: $cracked}}]
    parameters: {cracked: false}
    facts: {cracked: {of: items, known: nobody}, rung: 0}
    verbs:
      ring:
        target: bell
        takes: 20s
        cooldown: 10m
        check: [{that: not target.cracked, else: {en: The bell is cracked., zh: 钟裂了。}}]
        do: [{emit: bell_rang, audience: everyone, salience: 0.8, report: A bell rings.}]
    devices:
      - {id: echo, when: bell_rang, if: world.rung < 1, after: 6m, do: [{add: 1, to: world.rung}]}
      - {id: noon, at: "12:00", once: true, do: [{emit: noon, audience: everyone}]}
    endings: [{id: dusk, after: 30h}]
    metrics: {peals: count(log("bell_rang"))}
"""


def ring_twice(**parameters):
    run = Run.start(load(write(BELL), parameters=parameters), seed=1, minds=Minds(Script(ann=["ring bell"] * 2)))
    run.play()
    return run


def test_a_verb_takes_its_time_and_then_cools_down():
    run = ring_twice()
    first, second = (record["time"] for record in records(run, "bell_rang"))
    assert first == records(run, "started")[0]["time"] + 20
    assert second - first >= 600
    assert run.outcome().metrics == {"peals": 2}


def test_an_audience_learns_no_actor_that_the_report_does_not_show():
    assert {record["actor"] for record in records(ring_twice(), "bell_rang", who="bo")} == {None}


def test_a_device_waits_and_heeds_its_condition_and_once():
    run = ring_twice()
    assert [r["time"] for r in records(run, "changed") if r["data"]["of"] == "world"] == [
        records(run, "bell_rang")[0]["time"] + 360
    ]
    assert [record["time"] for record in records(run, "noon")] == [4 * 3600]
    assert records(run, "ended")[0]["time"] == 30 * 3600


def test_a_verb_that_fails_for_a_hidden_reason_is_offered_tried_and_refused():
    run = ring_twice(cracked="true")
    assert not records(run, "bell_rang")
    assert "The bell is cracked." in story(run, "ann")
    assert "cracked" not in story(run, "bo")


def test_why_not_names_the_failed_condition():
    run = ring_twice(cracked="true")
    reasons = {finding.who: finding.reason for finding in run.why_not("ring", at=records(run, "failed")[0]["seq"])}
    assert "'not target.cracked' is false: target.cracked = yes" in reasons["ann"]
    assert "no target" in reasons["bo"]
    assert "Nothing has triggered it" in run.why_not("echo")[0].reason
    assert "'world.rung < 1' is false: world.rung = 1" in ring_twice().why_not("echo")[0].reason
    with pytest.raises(BadInput, match="Did you mean 'ring'"):
        run.why_not("rign")


def test_extends_merges_mappings_removes_nulls_and_adds_devices():
    write(BELL, "world/bell.yaml")
    rules = load(
        write("""
        extends: bell.yaml
        verbs: {ring: {takes: 1m}}
        endings: {dusk: null}
        devices: [{id: more, when: noon, do: {add: 1, to: world.rung}}]
    """)
    ).rules
    assert (rules.verbs["ring"].spec.takes, rules.verbs["ring"].spec.cooldown) == (60_000, 600_000)
    assert not rules.endings
    assert {"echo", "more"} <= rules.devices.keys()


@pytest.mark.parametrize(
    ("given", "complaint"),
    [({"craked": "1"}, "Did you mean 'cracked'"), ({"cracked": "maybe"}, "true or false")],
)
def test_a_wrong_parameter_is_named(given, complaint):
    with pytest.raises(BadInput, match=complaint):
        load(write(BELL), parameters=given)


def test_roles_are_dealt_by_seed():
    game = load("werewolf9")

    def seer(seed):
        return next(
            r["data"]["who"] for r in records(Run.start(game, seed=seed), "dealt") if r["data"]["role"] == "seer"
        )

    assert seer(4) == seer(4)
    assert len({seer(seed) for seed in range(30)}) > 5


HOUSE = """
    people: [ann, bo, {id: cy, place: vault}]
    places:
      - {id: hall, adjacent: [{id: vault, door: gate}, {id: yard, takes: 5m}]}
      - {id: yard, adjacent: {vault: 5m}}
      - vault
    items:
      - {id: gate, facts: {locked: true, key: brass}}
      - {id: brass, place: hall, facts: {portable: true}}
"""


def test_a_locked_door_is_found_by_trying_it_and_then_walked_round():
    run = start(HOUSE, Script(ann=["move vault"]))
    outcome = run.play(until="1h")
    walk = [(r["type"], r["place"]) for r in records(run, "blocked", "arrived")]
    assert walk == [("blocked", "hall"), ("arrived", "yard"), ("arrived", "vault")]
    assert outcome.actions == 1


def test_a_key_opens_its_door():
    run = start(HOUSE, Script(ann=["take brass", "move vault"]))
    run.play(until="1h")
    assert [record["place"] for record in records(run, "blocked", "arrived")] == ["vault"]
    assert run.view("bo").facts["brass"]["place"] == "ann"
    assert "place" not in run.view("cy").facts["brass"]


def test_knowledge_goes_stale_until_the_character_looks_again():
    script = Script(ann=["move yard"])
    run = start(HOUSE, script)
    run.play(until="10m")
    run.intervene([{"put": "brass", "in": "vault"}])
    assert run.view("ann").facts["brass"]["place"] == "hall"
    script.moves["ann"] = ["move hall"]
    run.play(until="30m")
    assert "place" not in run.view("ann").facts["brass"]


def test_a_whisper_is_seen_but_not_heard():
    run = start("people: [ann, bo, cy]", Script(ann=["whisper bo: swordfish"]))
    run.play(until="1m")
    assert "swordfish" in story(run, "bo")
    assert "Ann whispers something to Bo." in story(run, "cy")
    assert "swordfish" not in str(records(run, who="cy"))


def test_a_plugin_adds_functions_effects_folds_verbs_and_minds():
    write("verbs: {cheer: {during: [daily_life], appeal: 9, do: [{applaud: twice(cheers() + 1)}]}}", "cheer.yaml")
    plugin = write(
        """
        from pathlib import Path
        from rashomon import Audience, Fold

        class Cheers(Fold):
            count = 0
            def apply(self, event, hearings, story_time): self.count += event.type == "applause"
            def dump(self): return self.count
            def load(self, dumped): self.count = dumped

        class Eager:
            def decide(self, view): return max(view.offers, key=lambda offer: offer.appeal).accept()

        def register(registry):
            registry.folds["cheers"] = Cheers
            registry.functions["cheers"] = lambda scope: scope.state.folds["cheers"].count
            registry.functions["twice"] = lambda scope, number: 2 * number
            registry.effects["applaud"] = lambda stage, volume: stage.emit("applause", [], data={"volume": volume})
            registry.libraries.append(Path("cheer.yaml"))
            registry.minds["eager"] = Eager
    """,
        "plugin.py",
    )
    run = played(load(write("people: [ann]"), registry=load_plugins([plugin])), "eager", max_actions=3)
    assert [record["data"]["volume"] for record in records(run, "applause")] == [2, 4, 6]


def test_an_installed_plugin_is_found_by_its_entry_point(monkeypatch):
    write("Name: dice\nVersion: 1.0", "site/dice-1.0.dist-info/METADATA")
    write("[rashomon.plugins]\ndice = dice:register", "site/dice-1.0.dist-info/entry_points.txt")
    module = write("def register(registry): registry.functions['seven'] = lambda scope: 7", "site/dice.py")
    monkeypatch.syspath_prepend(module.parent.resolve())
    assert start("seats: 2\nmetrics: {roll: seven()}").outcome().metrics == {"roll": 7}
