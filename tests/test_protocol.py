"""A policy as a protocol: in a memory shared outside the engine, and in other worlds."""

import json
import runpy
from importlib.resources import files
from itertools import product

import jsonschema
import pytest
from support import ROOT, cli, cli_json, played, write

from rashomon import load
from rashomon.beliefs import Claim, Policy, SharedMemory

SCHEMA = json.loads((files("rashomon.beliefs") / "protocol.schema.json").read_text("utf-8"))
CONDITIONS = {"heals": {"sky": ["rain", "sun"], "region": ["north", "south", "east"]}}
IN_RAIN = Claim("moss", "heals").when(sky="rain")
TRUE_RULE, SOUTH, EAST = (IN_RAIN.when(region=region) for region in ("north", "south", "east"))


def protocol(**changes):
    return Policy.named("consensus").amended({"trust": {"own_eyes": True}, **changes})


def agreed(**changes):
    """Three members have each tried one situation, and both the narrow rule and the broad one are proposed."""
    memory = SharedMemory(protocol(**changes), CONDITIONS)
    for member in "abc":
        memory.observe(member, TRUE_RULE)
    memory.propose(TRUE_RULE)
    memory.propose(IN_RAIN)
    return memory


def test_the_published_schema_is_that_of_the_policy():
    assert {key: part for key, part in SCHEMA.items() if key != "$schema"} == Policy.model_json_schema()
    jsonschema.validate(json.loads(protocol().protocol()), SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"dispute": {"response": "shrug"}}, SCHEMA)


def test_a_protocol_comes_back_whole_from_its_json():
    policy = protocol(meta={"situations": 2}, weights={"told": 1})
    assert Policy.read(policy.protocol()) == policy


@pytest.mark.parametrize(("witnesses", "footing"), [("ab", "proposed"), ("aaa", "proposed"), ("aab", "adopted")])
def test_common_knowledge_takes_three_pieces_from_two_sources(witnesses, footing):
    memory = SharedMemory(protocol(), CONDITIONS)
    memory.propose(TRUE_RULE)
    for member in witnesses:
        memory.observe(member, TRUE_RULE)
    assert memory.footing(TRUE_RULE) == footing


def test_hearsay_never_adds_up_to_common_knowledge():
    memory = SharedMemory(protocol(), CONDITIONS)
    memory.observe("a", TRUE_RULE)
    memory.propose(TRUE_RULE)
    for teller, listener in ("ab", "bc", "cd", "da"):
        memory.tell(teller, listener, TRUE_RULE)
    assert memory.knowledge == []


def test_several_people_in_one_situation_overgeneralise_unless_a_meta_rule_sends_them_elsewhere():
    assert agreed().knowledge == [TRUE_RULE, IN_RAIN]
    wary = agreed(meta={"situations": 2})
    assert (wary.knowledge, wary.tasks) == ([TRUE_RULE], [SOUTH, EAST])


def test_a_dispute_takes_retests_by_several_before_the_rule_is_narrowed_and_taken_back():
    memory = agreed()
    memory.tell("a", "d", IN_RAIN)
    memory.observe("a", SOUTH, supports=False)
    assert (memory.footing(IN_RAIN), memory.tasks) == ("disputed", [SOUTH, EAST])
    for case in (SOUTH, EAST):
        memory.observe("a", case, supports=False)
    with pytest.raises(ValueError, match="retests"):
        memory.narrow(IN_RAIN, TRUE_RULE)
    memory.observe("b", SOUTH, supports=False)
    assert memory.repairs(IN_RAIN) == [TRUE_RULE]
    memory.narrow(IN_RAIN, TRUE_RULE)
    assert (memory.knowledge, memory.tasks, memory.record.beliefs("d")) == ([TRUE_RULE], [], [])


def test_after_a_failure_that_nobody_can_repeat_a_rule_must_qualify_again():
    memory = agreed()
    memory.observe("a", SOUTH, supports=False)
    memory.observe("b", SOUTH)
    memory.observe("c", EAST)
    assert (memory.footing(IN_RAIN), memory.tasks) == ("disputed", [SOUTH])
    memory.observe("a", SOUTH)
    assert memory.footing(IN_RAIN) == "adopted"


def test_going_on_where_a_rule_is_known_to_work_is_no_retest():
    memory = agreed()
    for case in (SOUTH, SOUTH, EAST):
        memory.observe("a", case, supports=False)
    memory.observe("b", TRUE_RULE)
    assert memory.tasks == [SOUTH, EAST]


def test_a_misspelt_condition_is_refused_and_passes_for_no_new_situation():
    with pytest.raises(ValueError, match="has no region 'North'"):
        agreed().observe("a", IN_RAIN.when(region="North"))


@pytest.mark.parametrize(
    ("dispute", "knowledge", "tasks"),
    [
        ({"counterexamples": 2}, [TRUE_RULE, IN_RAIN], [SOUTH]),
        ({"response": "discard"}, [], []),
        ({"response": "ignore"}, [TRUE_RULE, IN_RAIN], []),
    ],
)
def test_each_response_to_a_counterexample(dispute, knowledge, tasks):
    memory = agreed(dispute=dispute)
    memory.observe("a", SOUTH, supports=False)
    assert (memory.knowledge, memory.tasks) == (knowledge, tasks)


def test_try_it_yourself_wants_a_trial_made_after_hearing():
    memory = agreed(meta={"first_hand": 1})
    for teller in "bc":
        memory.tell(teller, "a", IN_RAIN)
    assert memory.record.standing("a", IN_RAIN) == "unproven"
    memory.observe("a", TRUE_RULE)
    assert memory.record.standing("a", IN_RAIN) == "adopted"


def test_knowledge_must_qualify_again_when_a_witness_retracts():
    memory = agreed()
    memory.retract("c", TRUE_RULE)
    assert memory.knowledge == []


def test_a_message_that_the_protocol_lacks_is_refused():
    with pytest.raises(ValueError, match="has no 'retract'"):
        agreed(messages=["observe", "propose"]).retract("a", TRUE_RULE)


def test_the_example_runs_on_every_card_and_is_guarded_where_the_tribe_tried_elsewhere(capsys):
    example, scenario = runpy.run_path(str(ROOT / "examples" / "guarded_memory.py")), load("wilderness").rules.scenario
    for options in product(*(enumerate(scenario.gates[f"gate{number}"].options, 1) for number in (2, 3, 4))):
        policy, (response, rule, bar) = scenario.policy, (number for number, _ in options)
        for effect in (effect for _, option in options for effect in option.do):
            policy = policy.amended(effect.get("amend", {}))
        jsonschema.validate(json.loads(policy.protocol()), SCHEMA)
        example["main"](policy.protocol())
        held = capsys.readouterr().out.splitlines()[-1]
        assert held.endswith("the build']") == (rule != 1)
        assert "runner=linux" in held or not (rule == 1 and response <= 2 and bar == 1)


def taken_on_hearsay(world, policy, **limits):
    run = played(load(world, protocol=policy, parameters={"population": "8"} if world == "town" else {}), **limits)
    stances = [stance for inner in run.state.selves.of.values() for stance in inner.stances.values()]
    assert any(stance.teller for stance in stances)
    assert any(stance.standing == "adopted" and not stance.teller for stance in stances)
    return sum(stance.standing == "adopted" and stance.teller is not None for stance in stances)


@pytest.mark.parametrize(("world", "actions"), [("town", 150), ("island", 250)])
def test_other_worlds_take_a_protocol_and_believe_less_hearsay_under_it(world, actions):
    strict = protocol(meta={"first_hand": 1})
    assert (
        taken_on_hearsay(world, strict, max_actions=actions) == 0 < taken_on_hearsay(world, None, max_actions=actions)
    )


def test_the_command_line_takes_a_protocol_as_notepad_saves_it():
    path = write("\ufeff" + protocol().model_dump_json(indent=2).replace("\n", "\r\n"), "protocol.json")
    arguments = ["town", "--set", "population=8", "--max-actions", "150"]
    (usual,), (guarded,) = (cli_json("run", *arguments, "--seed", 1, *more) for more in ([], ["--protocol", path]))
    (in_a_batch,) = cli_json("batch", *arguments, "--seeds", 1, "--protocol", path)
    assert in_a_batch["digest"] == guarded["digest"] != usual["digest"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"adopt": {"sorces": 2}}', "adopt.sorces"), ('{"version": 2}', "version"), ("{", "Invalid JSON")],
)
def test_a_bad_protocol_is_refused_with_the_cause(text, cause):
    result = cli("run", "werewolf", "--protocol", write(text, "protocol.json"))
    assert (result.returncode, cause in result.stderr) == (2, True)
