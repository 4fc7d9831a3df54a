import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import FIVE_SEATS, ROOT, played, records, spawned, start, write

from rashomon import BadInput, Run, ScenarioError, load


def problems_in(text):
    with pytest.raises(ScenarioError) as caught:
        load(write(text))
    return [str(problem).removeprefix(str(Path("world/scenario.yaml"))) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("people: [a]\npremiss: x", ":2:1: 'premiss' is not a key here. Did you mean 'premise'?"),
        ("people: [a]\nphases: [day_vot]", ":2:10: There is no phase 'day_vot'. Did you mean 'day_vote'?"),
        ("people: [{id: a, place: hal}]\nplaces: [hall]", ":1:25: There is no place 'hal'. Did you mean 'hall'?"),
        ("people: [a]\nverbs:\n  nod: {if: me.aliv}", ":3:16: There is no fact 'aliv'. Did you mean 'alive'?"),
        ("people: [a]\nverbs:\n  nod: {takse: 1m}", ":3:9: 'takse' is not a key here. Did you mean 'takes'?"),
        ("people: [a]\nverbs:\n  nod: {takes: 20}", ":3:9: '20' is not a duration"),
        ("people: [a]\nverbs:\n  nod: {if: me = a}", ":3:16: '=' is not expected in 'me = a'. To compare, write '=='"),
        ("people: [a]\nverbs:\n  nod: {do: [{emit: x}]}", ":3:14: 'emit' needs 'audience'"),
        (
            "people: [a]\nverbs:\n  nod: {report: '{actr} nods'}",
            ":3:17: Nothing can fill {actr} here. Did you mean 'actor'?",
        ),
        ("people: [a]\nverbs:\n  nod: {do: [{set: me.alive, to: false}]}", "Only the engine sets 'alive'. Use 'kill'."),
        ("people: [a]\nhooks: {on_vote_complet: resolve}", ":2:9: There is no event 'vote_complet'"),
        ("people: [a]\nhooks: {on_died: resolv}", ":2:18: There is no routine 'resolv'. Did you mean 'resolve'?"),
        ("people: [a]\nfacts: {n: {default: 0}}", "'default' is not a key here"),
        ("people: [a, a]", ":1:13: The id 'a' is used twice"),
        ("people: [a]\nplaces: [a]", ":2:10: 'a' is already the id of a person"),
        ("people: [a]\nname: x\nname: y", ":3:1: 'name' appears twice"),
        ("people: [a]\nitems: [{id: box, facts: {open: no}}]", ":2:33: 'no' is read as a word"),
        ("people: [a]\ndefine: {loop: loop}", "'loop' is defined by way of itself"),
        ("name: x", "Nobody is in this scenario"),
        ("", ":1:1: Expected a scenario"),
        ("people: [a\nname: x", "This is not YAML"),
        ("people: !!python/object/apply:os.getcwd []", ":1:9: Scenarios take no YAML tags"),
        ("name：x\npeople: [a]", ":1:5: This is a full-width colon"),
        ("people: [a]\nname：x", ":2:5: This is a full-width colon"),
        ("people:\n  - id: a\n    name：甲\n    bio: x", ":3:9: This is a full-width colon"),
        ("people:\n  - id：a", "full-width colon"),
        ("roles:\n  a: {role：seer}", "full-width colon"),
        ("name:\u00a0x\npeople: [a]", ":1:6: This is a no-break or full-width space"),
        ("people: [a，b]", "full-width comma"),
        ("people:\n\t- id: a", ":2:1: This is a tab"),
        ("extends: scenario.yaml", "leads back to this file"),
        ("people: ../outside.yaml", "outside the scenario's folder"),
    ],
)
def test_a_mistake_gets_its_place_its_cause_and_a_suggestion(text, expected):
    found = problems_in(text)
    assert any(expected in problem for problem in found), found
    assert all(re.match(r":\d+:\d+: ", problem) for problem in found), found


def test_check_lists_every_mistake_at_once_with_no_traceback():
    write("""
        teams: [villagers, werewolves]
        roles:
          a: {role: villager, faction: vilagers}
          b: {role: werewolf, faction: werewolves, abilities: [kil], colour: red}
        win_condition: all_wolves_dead
        phases: [nite]
    """)
    result = spawned("check", "world")
    assert result.returncode == 2
    assert [line.split(":")[1] for line in result.stderr.splitlines()] == ["3", "4", "4", "5", "6"]


@pytest.mark.parametrize(
    ("text", "link"), [("name: x", "world/personas.yaml"), ("extends: base", "world/base/scenario.yaml")]
)
def test_a_link_cannot_lead_out_of_the_folder(text, link):
    write("- id: spy", "secret.yaml")
    write(text)
    Path(link).parent.mkdir(exist_ok=True)
    Path(link).symlink_to(Path("secret.yaml").resolve())
    with pytest.raises(ScenarioError, match="outside the scenario's folder"):
        load("world")


def test_a_byte_order_mark_and_crlf_change_nothing():
    shutil.copytree(FIVE_SEATS, "saved")
    for path in Path("saved").iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert played(load("saved")).outcome().digest == played(load(FIVE_SEATS)).outcome().digest


def test_another_encoding_is_named():
    write("x").write_bytes("people: [甲]".encode("gbk"))
    with pytest.raises(ScenarioError, match="not UTF-8"):
        load("world")


def test_ids_that_yaml_would_turn_into_other_things_stay_ids():
    run = start("""
        teams: [no, on]
        roles:
          no_one: {role: yes, faction: no}
          007: {role: off, faction: on, abilities: [kill]}
          7: {role: yes, faction: no}
          y: {role: yes, faction: no}
        win_condition: all_on_dead OR no_count <= on_count
        phases: [day_vote, night]
    """)
    assert run.play().winner in ("no", "on")
    assert records(run, "began")[0]["audience"] == ["no_one", "007", "7", "y"]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("# " + "x" * 2_000_000, "size limit"),
        ("a: " + "[" * 5000 + "]" * 5000, "levels deep"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)), "Aliases expand"),
        ("a: &a [*a]", "No complete anchor"),
        ("seats: 1000000000", "'seats' cannot be that"),
        ("people: [a]\nmetrics: {m: '" + "-" * 500 + "1'}", "nested over"),
    ],
    ids=["size", "depth", "aliases", "circle", "seats", "expression"],
)
def test_a_file_past_a_limit_is_refused(text, limit):
    assert any(limit in problem for problem in problems_in(text))


PING_PONG = """
    people: [a]
    devices:
      - {{id: start, when: began, after: 1m, do: {{emit: ping, audience: nobody}}}}
      - {{id: ping, when: ping, {guard} do: [{{emit: pong, audience: nobody}}, {{emit: pong, audience: nobody}}]}}
      - {{id: pong, when: pong, do: {{emit: ping, audience: nobody}}}}
"""


@pytest.mark.parametrize("wait", ["", "after: 1s,"])
def test_devices_that_must_trigger_each_other_for_ever_are_refused_on_load(wait):
    assert "for ever: p" in problems_in(PING_PONG.format(guard=wait))[0]


@pytest.mark.parametrize("guard", ["if: a.alive,", "if: a.alive, after: 1ms,", "if: a.alive, after: 1s,"])
def test_devices_that_turn_out_to_do_so_are_stopped_and_the_last_whole_step_is_kept(guard):
    run = start(PING_PONG.format(guard=guard))
    with pytest.raises(ScenarioError, match=r"scenario.yaml:\d+:\d+: .*trigger each other"):
        run.play()
    assert run.replay().events == len(records(run))


SOURCES = [FIVE_SEATS / "scenario.yaml", ROOT / "src/rashomon/runtime/starter.yaml"]
JUNK = ["", "null", "[]", "{}", "7", "-1", "true", "[[a]]", "{a: b}", "[{a: b}]", "word", "$x", "''", "1.5", "[null]"]


@settings(max_examples=150)
@given(source=st.sampled_from(SOURCES), spot=st.integers(0, 10_000), junk=st.sampled_from(JUNK))
def test_any_wrong_value_is_refused_or_played_but_never_crashes(source, spot, junk):
    text = source.read_text(encoding="utf-8")
    values = list(re.finditer(r"(?<=\w: )(\[[^\]\n]*\]|\{[^{}\n]*\}|[^,{}\[\]\n#]+)", text))
    begin, end = values[spot % len(values)].span()
    try:
        outcome = Run.start(write(text[:begin] + junk + text[end:]), seed=1).play(max_actions=30, until="3d")
    except BadInput as error:
        assert re.match(r"\S+:\d+:\d+: ", str(error))
    else:
        assert outcome.events


def test_a_scenario_written_as_json_keeps_its_emoji():
    assert "😀" in Run.start(write(json.dumps({"people": [{"id": "a", "bio": "😀"}]}))).view("a").brief.persona
