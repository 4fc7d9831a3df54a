import json
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from fake_model import FakeModel
from support import Script, write
from typer.testing import CliRunner

from rashomon import LiveNarrator, Minds, ModelOptions, Narrator, Price, Run, Save, ScenarioError, load
from rashomon.cli.commands import app
from rashomon.runtime.narrator.note import listed

HOUSE = """
name: house
starts: "23:50"
people:
  ann: {name: {en: Ann, zh: 阿安}, place: library}
  bo: {name: {en: Bo, zh: 阿波}, place: library}
  cy: {name: {en: Cy, zh: 阿慈}, place: kitchen}
  di: {name: {en: Di, zh: 阿迪}, place: kitchen}
  ed: {name: {en: Ed, zh: 阿德}, place: kitchen}
places:
  kitchen: {name: {en: the kitchen, zh: 厨房}, adjacent: {library: 10m}}
  library: {name: {en: the library, zh: 图书室}}
verbs:
  stab: {target: person, takes: 1m, do: {kill: target, cause: murder, by: me, audience: here}}
  dine: {takes: 1m, audience: here, report: {en: "{actor} finishes a meal.", zh: "{actor}吃完了饭。"}}
  read: {takes: 1m, audience: here, report: {en: "{actor} reads and takes notes.", zh: "{actor}读了一会儿书。"}}
  nudge: {target: person, takes: 1m, audience: here, report: "{actor} nudges {target}."}
  doze: {takes: 30m, do: {set: world.dozed, to: true}}
facts:
  dozed: {known: nobody}
endings:
  - {id: dawn, after: 3h, report: {en: Day breaks., zh: 天亮了。}}
"""
MURDER = {"ann": ["stab Bo"]}


@cache
def game(text):
    return load(write(text))


def start(text, mind, **options):
    return Run.start(game(text), seed=1, minds=Minds(mind), **options)


def house(more="", lang="en", until=None, **moves):
    run = start(HOUSE + more, Script(**moves), lang=lang)
    run.play(until=until)
    return run


def told(run, who=None):
    return "\n".join(passage.text for passage in run.narrate(who))


def fits(passage):
    return len(passage.text.split()) <= 250 and len(re.findall("[^\x00-\u2fff]", passage.text)) <= 400


@pytest.mark.parametrize(
    ("world", "parameters", "lang"),
    [("royale", {}, "zh"), ("werewolf", {}, "en"), ("town", {"population": "8", "days": "1"}, "en")],
)
def test_a_live_run_and_its_log_give_the_same_passages(world, parameters, lang):
    run = Run.start(load(world, parameters=parameters), seed=1, lang=lang)
    seen = {who: [] for who in (None, next(iter(run.scenario.people)))}
    narrators = [LiveNarrator(run, passages.append, who) for who, passages in seen.items()]
    run.play(until="7h" if world == "town" else None)
    for narrator, (who, passages) in zip(narrators, seen.items(), strict=True):
        narrator.flush()
        assert narrator.past + passages == list(run.narrate(who))
        assert len(passages) > 2
        assert all(fits(p) and not re.search("meaning that|[{}\0]", p.text) for p in passages)
        for one, two in pairwise(passages):
            for word in (word for key in ("soon", "meanwhile") for word in listed(lang, key)):
                lead = re.compile(rf"(?:^|[.。”] ?){word}[,，]", re.IGNORECASE | re.MULTILINE)
                assert not (lead.search(one.text) and lead.search(two.text))
    deaths = {moment.event.seq for moment in run.log() if moment.event.type == "died"}
    assert deaths <= {seq for passage in seen[None] if passage.major for seq in passage.events}


def test_a_major_passage_is_out_as_soon_as_the_step_of_a_murder_ends():
    run, shown = start(HOUSE, Script(**MURDER)), []
    LiveNarrator(run, lambda passage: shown.append((run.state.step, passage)))
    run.play(until="5m")
    death = next(moment.event for moment in run.log() if moment.event.type == "died")
    step, passage = shown[0]
    assert (step, passage.major, passage.events) == (death.step, True, (death.seq,))
    assert passage.text == "In the library, towards midnight, Ann kills Bo."


def test_a_major_passage_holds_only_the_run_up_to_its_event():
    earlier, murder, _ = house(ann=["read", "doze", "nudge Bo", "stab Bo"]).narrate()
    assert "reads" in earlier.text
    assert murder.text.endswith("Ann nudges Bo. Ann kills Bo.")


def test_a_killing_unseen_is_not_told_and_finding_the_body_is_major():
    run = house(until="1h", **MURDER, cy=["doze", "move library"])
    found = next(passage for passage in run.narrate("cy") if passage.major)
    assert "Cy finds Bo dead." in found.text
    assert "Ann" not in told(run, "cy")
    assert "Bo" not in told(run, "di")
    assert [moment.event.type for moment in run.log("cy") if moment.event.seq in found.events] == ["arrived"]


def test_a_scenarios_own_telling_of_a_body_is_major_for_all_who_hear_and_is_not_echoed():
    device = """
devices:
  - id: scream
    when: arrived
    if: dead_at(here)
    do:
      - {emit: screamed, audience: everyone, with: {body: bo}, report: "{actor} screams over {body}."}
      - {reveal: bo.alive, audience: everyone}
"""
    run = house(device, until="1h", **MURDER, cy=["doze", "move library"])
    for who in ("cy", "di"):
        found = next(passage for passage in run.narrate(who) if passage.major)
        assert "Cy screams over Bo." in found.text
        assert "dead" not in found.text


def test_what_a_character_never_perceived_changes_neither_its_passages_nor_when_they_come():
    def lived(**unseen):
        run, shown = start(HOUSE, Script(cy=["dine", "doze", "doze", "doze", "nudge Di", "read"], **unseen)), []
        LiveNarrator(run, lambda passage: shown.append((run.clock, passage)), "cy")
        run.play()
        return shown, told(run)

    (quiet, one), (bloody, other) = lived(), lived(ann=["doze", "doze", *["nudge Bo", "read"] * 12, "stab Bo"])
    assert one != other
    assert len(quiet) > 1
    assert quiet == bloody


def test_news_from_afar_is_not_set_where_its_hearer_stands():
    run = start(HOUSE.replace("by: me, audience: here", "audience: everyone"), Script(**MURDER))
    run.play(until="5m")
    assert next(run.narrate("cy")).text == "Towards midnight, Bo is dead."


def test_threads_are_told_scene_by_scene_and_repeats_as_one():
    moves = {"ann": ["nudge Bo", "read"], "bo": ["read"], "cy": ["dine", "nudge Di"], "di": ["dine"], "ed": ["dine"]}
    text = told(house(until="10m", **moves))
    assert text.count("library") == text.count("kitchen") == 1
    assert "Cy, Di and Ed finish a meal. Cy nudges Di." in text
    assert not re.search("Ann and Bo|Bo and Ann", text)  # "read and takes notes" would be bad English
    assert "厨房里，阿慈、阿迪和阿德吃完了饭。" in told(
        house(lang="zh", until="5m", **{who: ["dine"] for who in ("cy", "di", "ed")})
    )


def test_a_latecomer_is_not_made_to_hear_what_was_said_before():
    run = house(until="30m", cy=["move library", "nudge Ann"], di=["read", "read", "read", "move library", "nudge Bo"])
    assert told(run).index("Cy nudges Ann") < told(run).index("Di reaches")


def test_a_lull_is_one_short_passage():
    lull, _ = house(cy=["move library", "doze", "move kitchen", "doze", "move library"]).narrate()
    assert lull.text.endswith("For a while, little happens.")
    assert len(lull.text.split()) < 40
    assert lull.end - lull.start > 3_600_000


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("line", ["ab " * 660, "长" * 2000, "x" * 2000], ids=["words", "chinese", "unbroken"])
def test_the_limits_hold_for_any_speech(lang, line):
    moves = {who: [f"say: {n}{who}{line}" for n in range(3)] for who in ("ann", "bo", "cy", "di", "ed")}
    passages = list(house("narration: {events: {said: {weight: 3}}}", lang, "10m", **moves).narrate())
    assert sum(len(passage.events) for passage in passages) == 15
    assert all(fits(passage) and (lang == "en" or len(passage.text) <= 400) for passage in passages)


def test_a_crowded_step_makes_more_passages_and_loses_only_what_is_light():
    run = start(
        """
        name: plague
        seats: 120
        devices:
          - id: plague
            at: "08:01"
            do:
              - for: p
                in: living
                do:
                  - {emit: coughed, actor: p, audience: nobody, report: "{actor} coughs into his sleeve."}
                  - {kill: p, cause: plague, audience: nobody}
        wording:
          died.plague: "{who} sinks down, and his eyes close."
        """,
        Script(),
    )
    run.play(until="2m")
    passages = list(run.narrate())
    events = {seq for passage in passages for seq in passage.events}
    assert len(passages) > 3
    assert all(fits(passage) and passage.major for passage in passages)
    assert [m.event.seq in events for m in run.log() if m.event.type == "died"] == [True] * 120
    assert not all(m.event.seq in events for m in run.log() if m.event.type == "coughed")


def test_it_holds_no_more_as_a_lull_goes_on():
    run = house(until="20m", cy=["move library"])
    walk = replace(next(m for m in run.log() if m.event.type == "arrived"), ends_step=True)
    narrator = Narrator(run.scenario)
    assert not any(narrator.feed(walk) for _ in range(1000))
    assert len(narrator._notes) <= 201


GUIDE = """
narration:
  events:
    died.murder:
      prose: ["{by} strikes, and {who} falls.", "{who} never hears {by} coming.", "{who} lies still."]
    dine: {weight: 0}
    nudge: {major: true}
  places:
    library: {setting: The lamp burns low.}
"""


def test_a_scenario_guides_its_narrator():
    run = house(GUIDE, **MURDER, cy=["dine", "nudge Di", "stab Di", "stab Ed"])
    first, nudge, second, third, _ = run.narrate()
    assert first.text == "In the library, towards midnight, the lamp burns low. Ann strikes, and Bo falls."
    assert nudge.major
    assert second.text.endswith("Di never hears Cy coming.")
    assert third.text.endswith("Cy strikes, and Ed falls.")
    assert "meal" not in told(run)


@pytest.mark.parametrize(
    ("at", "lang", "lead", "claim"),
    [
        ("{en: 'at {place}'}", "en", "At the library, ", "Bo is at the library"),
        ("{en: up in the library}", "en", "Up in the library, ", "Bo is in the library"),
        ("{en: at the library}", "zh", "图书室里，", "阿波在图书室里"),
        ("{zh: 图书室内}", "zh", "图书室内，", "阿波在图书室内"),
    ],
)
def test_a_place_says_once_how_to_be_there_for_passages_and_claims(at, lang, lead, claim):
    says = "{en: '{subject} is in {object}', zh: '{subject}在{object}里'}"
    more = f"predicates: {{sits: {{subject: person, object: place, says: {says}}}}}"
    run = start(HOUSE.replace("图书室}}", f"图书室}}, at: {at}}}") + more, Script(**MURDER), lang=lang)
    run.play(until="5m")
    assert lead in told(run)
    assert run.wording.name('@["sits","bo","library"]') == claim


def test_prose_with_fewer_blanks_is_for_those_who_perceived_less():
    run = start(
        HOUSE.replace("by: me, audience: here", "by: me, audience: {who: here, hide: [by]}") + GUIDE,
        Script(cy=["stab Di"]),
    )
    run.play(until="5m")
    assert next(run.narrate("ed")).text.endswith("Di lies still.")


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("dine: {weight", "dinne: {weight", "There is no event 'dinne'. Did you mean 'dine'?"),
        ("died.murder", "died.muder", "There is no event 'died.muder'."),
        ("{who} lies", "{victim} lies", "Nothing can fill {victim} here."),
        ("library: {set", "libary: {set", "There is no place 'libary'."),
        ("The lamp", "The {actor}", "Nothing can fill {actor} here."),
        ("{major: true}", "{major: true, weight: 0}", "never told"),
    ],
)
def test_a_mistake_in_the_guide_is_reported_with_its_line(right, wrong, complaint):
    guide = GUIDE.replace(right, wrong).replace("setting: The {actor} burns low.", 'setting: "The {actor}"')
    path = write(HOUSE + guide)
    with pytest.raises(ScenarioError) as raised:
        load(path)
    [problem] = raised.value.problems
    assert complaint in problem.message
    assert wrong in path.read_text("utf-8").splitlines()[problem.where.line - 1]


def test_the_same_passages_come_live_when_a_step_goes_back_in_time():
    run, shown = start(HOUSE, Script(**MURDER, cy=["dine"])), []
    narrator = LiveNarrator(run, shown.append)
    run.play(until="30m")
    run.go_back(1)
    run.play(until="1h")
    narrator.flush()
    assert shown == list(run.narrate())
    assert "Time turns back." in told(run)


def writes(text):
    return FakeModel(respond=lambda *_: json.dumps({"passage": text}) if isinstance(text, str) else text)


FAITHFUL = "In the library, Ann kills Bo."


@cache
def murder():
    return house(until="5m", **MURDER)


def test_a_model_retells_a_passage_only_when_asked():
    run = murder()
    with writes(FAITHFUL) as server:
        [passage] = run.narrate(model=ModelOptions("fake", server.url))
    assert passage == replace(next(run.narrate()), text=FAITHFUL, by="model")


@pytest.mark.parametrize(
    "reply",
    [
        "In the library, Ann kills Bo while Hollis looks on.",
        "In the library, Ann kills Bo while Cy looks on.",
        "In the library, Ann kills Bo. Blood runs from a deep wound in Bo's throat.",
        "In the library, Ann kills Bo. “Why?”",
        "Ann is in the library.",
        f"{FAITHFUL} " * 50,
        "",
        404,
    ],
    ids=["stranger", "absentee", "wound", "speech", "no-murder", "too-long", "empty", "failing"],
)
def test_the_template_stands_when_a_model_invents_or_fails(reply):
    run, warnings = murder(), []
    with writes(reply) as server:
        assert list(run.narrate(None, ModelOptions("fake", server.url), warnings.append)) == list(run.narrate())
        assert len(server.requests) == 1
    assert len(warnings) == (reply == 404)


def test_a_model_may_not_add_a_wound_in_chinese_either():
    run = house(lang="zh", until="5m", **MURDER)
    for reply, by in (
        ("图书室里，阿安杀了阿波。", "model"),
        ("阿安杀了阿波，血从伤口流下来。", "templates"),
    ):
        with writes(reply) as server:
            assert [passage.by for passage in run.narrate(model=ModelOptions("fake", server.url))] == [by]


def narrated(server, budget=None, **moves):
    options = ModelOptions(None, server.url, {"narration": "teller"}, Price(1, 1), budget)
    minds, shown = Minds(Script(**moves or MURDER), model=options), []
    run = Run.start(game(HOUSE), seed=1, save="house.rashomon", minds=minds)
    with LiveNarrator(run, shown.append):
        run.play(until="5m")
    return run, options, shown


def test_live_narration_is_metered_and_not_paid_for_twice():
    with writes(FAITHFUL) as server:
        run, options, shown = narrated(server)
        assert run.meter().by_purpose["narration"].calls == 1
        run.close()
        with Save.open("house.rashomon") as save:
            assert list(save.narrate(model=options)) == shown
        assert [request["model"] for request in server.requests] == ["teller"]
    assert shown[0].by == "model"


def test_erasing_a_line_takes_the_narrators_rewording_of_it_from_the_file():
    with writes("Ann tells Bo of a magpie.") as server:
        run, _, _ = narrated(server, ann=["say: I keep a black and white bird.", "stab Bo"])
    with run:
        assert b"magpie" in stored()
        run.erase(moment.event.seq for moment in run.log() if moment.event.type == "said")
        assert b"magpie" not in stored()


def stored():
    return b"".join(path.read_bytes() for path in Path().glob("house.rashomon*"))


def test_live_narration_keeps_to_the_budget():
    with writes(FAITHFUL) as server:
        run, _, shown = narrated(server, budget=0.0001)
        run.close()
    assert (server.requests, shown[0].by) == ([], "templates")


def test_the_narrator_and_the_minds_share_one_budget():
    with FakeModel() as server:
        options = ModelOptions("fake", server.url, {"narration": "teller"}, Price(1, 1), budget=0.012)
        run = Run.start(
            load(write(HOUSE + "narration: {events: {decided: {major: true, prose: Hm.}}}")),
            seed=1,
            minds=Minds("model", model=options),
        )
        with run, LiveNarrator(run, lambda _: None):
            assert run.play().status == "paused"
            assert run.meter().by_purpose["narration"].calls
            assert run.meter().total.cost <= 0.012


def test_the_commands_show_passages_in_place_of_events():
    with writes("") as server:
        model = f"--model-for narration=teller --base-url {server.url}"
        run = CliRunner().invoke(app, f"run werewolf --seed 1 --lang en --save w.rashomon --narrate {model}")
        assert {request["model"] for request in server.requests} == {"teller"}
    passages = [json.loads(line) for line in CliRunner().invoke(app, "narrate w.rashomon --json").stdout.splitlines()]
    assert passages[0].keys() == {"start", "end", "text", "major", "events", "by"}
    assert all(passage["text"] in run.stdout for passage in passages)
    assert not re.search(r"^\d\d:\d\d ", run.stdout, re.MULTILINE)


def test_a_seat_reads_its_own_passages_and_whatever_they_leave_out():
    scenario = """
starts: "23:50"
people: {ann: {place: attic}, cy: {place: cellar}}
places: {attic: {}, cellar: {}}
name: omens
devices:
  - id: omens
    at: "23:51"
    do:
      - {emit: coughed, audience: everyone, report: Someone coughs.}
      - {emit: knocked, audience: everyone, report: Someone knocks.}
      - {emit: hinted, audience: everyone, report: The key is under the mat.}
      - {emit: plotted, audience: ann, report: A plot is hatched.}
narration: {events: {hinted: {weight: 0}, knocked: {major: true}}}
"""
    command = f"play {write(scenario).as_posix()} --seed 1 --as cy --narrate --speed 1000000"
    shown = CliRunner().invoke(app, command, input="wait\nquit\n").stdout
    assert shown.index("coughs. Someone knocks.") < shown.index("The key is under the mat.") < shown.rindex("  1. ")
    assert shown.lower().count("someone knocks") == 1
    assert "plot" not in shown
