from typing import get_args

import pytest
from support import ROOT, Script, prompt_text, write

from rashomon import Minds, Run, load
from rashomon.rules.looks import COLOURS, Hair, Hat, Indoors, Look, Outdoors, Outfit, Prop
from rashomon.rules.problems import ScenarioError

WORLD = """
people:
  - id: ann
    look: {person}
  - id: bo
places:
  - id: porch
    look: {place}
"""


def world(person="", place=""):
    return write(WORLD.format(person=person, place=place))


def test_a_colour_is_held_as_hex_however_it_was_written():
    look = load(world('{colour: Teal, accent: "#AA00FF"}')).rules.scenario.people["ann"].look
    assert (look.colour, look.accent, look.hair) == (COLOURS["teal"], "#aa00ff", None)


@pytest.mark.parametrize(
    ("person", "place", "complaint"),
    [
        ("A tall woman in a red coat.", "", r":3:.*look: \{hair: bob.*'bio'"),
        ("{en: Tall., zh: 高个子。}", "", r":3:.*look: \{hair: bob.*'bio'"),
        ("{colour: purpel}", "", r":3:.*Did you mean 'purple'"),
        ('{colour: "url(#x)"}', "", r":3:.*not a named colour"),
        ("{color: red}", "", r":3:.*Did you mean 'colour'"),
        ("{prop: trombone}", "", r":3:.*'camera'"),
        ("", "A draughty porch.", r":7:.*'hall'"),
    ],
)
def test_a_wrong_look_is_refused_with_its_line_and_the_right_form(person, place, complaint):
    with pytest.raises(ScenarioError, match=complaint):
        load(world(person, place))


def test_a_look_changes_neither_prompts_nor_the_digest():
    def seen(path):
        mind = Script()
        run = Run.start(load(path), seed=1, minds=Minds(mind))
        run.play(until="10m")
        assert mind.views
        return [prompt_text(view) for view in mind.views], run.outcome().digest

    assert seen(world("{outfit: armour, prop: spear}", "cave")) == seen(world())


def test_a_cast_brings_its_own_looks_and_extras_have_none():
    cast = write("people: [{id: zed, look: {prop: bow}}]\nplaces: [{id: den, look: cave}]", "cast/scenario.yaml")
    rules = write("seats: 3\n" + WORLD.format(person="{prop: cup}", place="garden"))
    scenario = load(rules, cast=cast).rules.scenario
    assert {who: person.look for who, person in scenario.people.items()} == {
        "zed": Look(prop="bow"),
        "bo": Look(),
        "p3": Look(),
    }
    assert scenario.places["den"].look == "cave"


def test_each_of_the_islands_seven_has_a_prop_of_their_own():
    props = {who: person.look.prop for who, person in load("island").rules.scenario.people.items()}
    assert len(set(props.values()) - {None}) == 7
    assert (props["wen_yan"], props["bai_yu"], props["jiang_li"]) == ("camera", "medicine_bag", "notebook")


def test_the_page_on_looks_lists_every_word_and_its_example_loads():
    page = (ROOT / "docs" / "looks.md").read_text("utf-8")
    words = [word for kind in (Hair, Hat, Outfit, Prop, Indoors, Outdoors) for word in get_args(kind.__value__)]
    assert [word for word in (*words, *COLOURS, *Look.model_fields) if f"`{word}`" not in page] == []
    load(write(page.split("```yaml")[1].split("```")[0]))
