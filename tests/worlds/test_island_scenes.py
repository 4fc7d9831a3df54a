"""Single scenes of the island, staged: the lure, the blow, the devices and the endings."""

import json
from dataclasses import replace
from functools import cache

import pytest
from fake_model import FakeModel
from support import Cued, cli, on_model, prompt_text, records, story

from rashomon import Minds, Run, load
from rashomon.minds.guarding import Guard
from rashomon.minds.interpreter import by_matching
from rashomon.minds.menu import Menu
from rashomon.minds.prompt import Prompt
from rashomon.rules.lexicon import wording_of

KILLER = "jiang_li"
PEOPLE = ("gu_changfeng", "jiang_li", "shao_mingxuan", "cheng_yishen", "tang_man", "bai_yu", "wen_yan")


@cache
def game():
    return load("island", parameters={"killer": KILLER})


class Scene:
    """After the opening, with everyone waiting in the hall unless placed, cued or set free."""

    def __init__(self, seed=1, **places):
        self.minds = Cued(idle=True)
        self.run = Run.start(game(), seed=seed, minds=Minds(self.minds))
        self.run.play(until="11m")
        self.do(*({"put": who, "in": place} for who, place in places.items()))

    def do(self, *effects):
        self.run.intervene([*effects, {"emit": "roused", "audience": "everyone", "salience": 0.4}])

    def play(self, minutes, free=(), **moves):
        self.minds.moves |= moves
        self.minds.free = set(free)
        self.do()
        return self.run.play(until=f"{self.run.state.time + 60_000 * minutes}ms")

    def offers(self, who, verb):
        return [offer.targets for offer in self.run.view(who).offers if offer.verb == verb]

    def fact(self, entity, fact):
        return self.run.state.world.get(entity, fact)


def learns(victim, place):
    return {"believe": f"drawn_to({victim}, {place})", "who": KILLER}


def test_only_the_killer_knows_kill_and_lure_or_feels_the_deadlines():
    scene = Scene(jiang_li="chapel", tang_man="chapel")
    scene.do(learns("tang_man", "study"), {"believe": "drawn_to(jiang_li, library)", "who": "tang_man"})
    scene.play(4 * 60)
    assert scene.offers(KILLER, "kill") == [("tang_man",)]
    assert "overdue" in prompt_text(scene.run.view(KILLER))
    assert not scene.offers("tang_man", "kill") + scene.offers("tang_man", "lure")
    assert "next act" not in prompt_text(scene.run.view("tang_man"))
    assert not records(scene.run, "died")  # the script only presses


def test_a_lure_needs_a_learnt_secret_and_a_place_that_can_be_reached():
    scene = Scene()
    known = {target for target, _ in scene.offers(KILLER, "lure")}
    assert len(known) == 3
    stranger = next(who for who in PEOPLE if who not in {*known, KILLER})
    scene.do(learns(stranger, "blue_room"), learns(stranger, "kitchen"))
    assert stranger not in dict(scene.offers(KILLER, "lure"))
    scene.do(learns(stranger, "attic"))
    assert (stranger, "attic") in scene.offers(KILLER, "lure")


def baited(*answers):
    scene = Scene(jiang_li="chapel", tang_man="chapel")
    scene.do(learns("tang_man", "study"))
    scene.play(1, jiang_li=["lure tang_man study"], tang_man=list(answers))
    return scene


def test_a_bait_that_is_taken_brings_both_to_the_place_and_the_victim_to_her_death():
    scene = baited("go_and_see")
    scene.play(15, free=[KILLER, "tang_man"])
    [death] = records(scene.run, "died")
    assert (death["place"], death["data"]["by"], death["audience"]) == ("study", KILLER, [KILLER, "tang_man"])


def test_a_lure_looks_to_its_target_exactly_like_a_friends_warning():
    def whispered(speaker, verb):
        scene = Scene(**{speaker: "chapel", "tang_man": "chapel"})
        scene.do({"believe": "drawn_to(tang_man, study)", "who": speaker})
        scene.play(1, **{speaker: [f"{verb} tang_man study: Look in the study."]})
        view = next(v for v in scene.minds.views if any(offer.verb == "go_and_see" for offer in v.offers))
        line = next(p for p in reversed(view.memories) if p.type == "said")
        return json.dumps([line.data, line.texts]).replace(speaker, "X"), records(scene.run, "said")[-1]["data"]

    (lure, logged), (warning, logged_too) = whispered(KILLER, "lure"), whispered("bai_yu", "tip_off")
    assert lure == warning
    assert ("lies" in logged, "lies" in logged_too) == (True, False)


@pytest.mark.parametrize("answers", [["stay_put"], []])
def test_a_bait_is_offered_once_and_can_be_refused_or_ignored(answers):
    scene = baited(*answers)
    assert any(offer.verb == "go_and_see" for view in scene.minds.views for offer in view.offers)
    scene.play(25)
    assert scene.fact("tang_man", "place") == "chapel"
    assert not scene.offers("tang_man", "go_and_see")
    assert not scene.offers(KILLER, "lure")


def test_a_victim_who_leaves_while_the_killer_thinks_makes_the_attempt_fail_visibly():
    scene = Scene(jiang_li="chapel", tang_man="chapel")
    scene.play(3, jiang_li=["kill tang_man"], tang_man=["move hall"])
    assert not records(scene.run, "died")
    assert "Tang Man has already gone" in story(scene.run, KILLER)


def test_a_killing_in_the_dark_hides_who_did_it():
    scene = Scene(jiang_li="chapel", tang_man="chapel", bai_yu="chapel")
    scene.play(2, jiang_li=["kill tang_man"])
    [seen] = records(scene.run, "died", who="bai_yu")
    assert "by" not in seen["data"]
    assert not records(scene.run, "last_words", who="bai_yu")


def test_the_blue_room_opens_only_to_its_key():
    scene = Scene(bai_yu="landing")
    scene.play(3, bai_yu=["move blue_room"])
    assert scene.fact("bai_yu", "place") == "landing"
    scene.play(20, bai_yu=["move music_room", "go_through piano", "move blue_room"])
    assert (scene.fact("blue_key", "place"), scene.fact("bai_yu", "place")) == ("bai_yu", "blue_room")


def test_the_piano_is_heard_through_the_castle_and_draws_people():
    scene = Scene(bai_yu="music_room")
    scene.play(10, free=set(PEOPLE) - {"bai_yu"}, bai_yu=["play_piano piano"])
    assert records(scene.run, "piano_heard")[0]["audience"]
    assert [r for r in records(scene.run, "arrived") if r["place"] == "music_room" and r["actor"] != "bai_yu"]


def test_an_album_shows_that_it_was_leafed_through():
    scene = Scene(bai_yu="gallery")
    assert "album — at: the gallery\\n" in prompt_text(scene.run.view("bai_yu"))
    scene.play(10, bai_yu=["go_through album", "move hall"])
    scene.play(3, tang_man=["move gallery"])
    assert scene.run.view("tang_man").facts["album"]["trace"]


def test_a_shout_reaches_the_whole_island():
    scene = Scene(bai_yu="lighthouse", wen_yan="attic")
    scene.play(1, wen_yan=["shout: Help!"])
    assert "Help!" in story(scene.run, "bai_yu")


def test_in_a_blackout_the_rigger_goes_for_the_fuse_and_the_actor_for_company():
    scene = Scene(shao_mingxuan="library", cheng_yishen="study")
    scene.do({"run": "lose_power"})
    scene.play(1, free=["shao_mingxuan", "cheng_yishen"])
    aims = {r["actor"]: r["data"]["goal"]["predicate"] for r in records(scene.run, "decided") if "goal" in r["data"]}
    assert (aims["shao_mingxuan"], aims["cheng_yishen"]) == ("restore_the_power", "find_company")


def test_a_wanderer_in_the_small_hours_is_suspected_by_the_watch():
    scene = Scene()
    scene.play(3 * 60)
    scene.do({"set": "world.blackout", "to": None})
    scene.play(60)
    watch = scene.fact("world", "on_watch")
    walker = next(who for who in PEOPLE if who != watch)
    before = scene.run.view(watch).inner.bond(walker).suspicion
    scene.play(5, **{walker: ["move library", "move hall"]})
    assert scene.run.view(watch).inner.bond(walker).suspicion > before


def test_lighting_the_lighthouse_takes_oil_and_brings_the_ferry_at_five():
    scene = Scene(bai_yu="lighthouse")
    scene.play(10, bai_yu=["light_lamp great_lamp"])
    assert "The lamp is dry" in story(scene.run, "bai_yu")
    scene.do({"put": "red_can", "in": "bai_yu"})
    outcome = scene.play(9 * 60, bai_yu=["light_lamp great_lamp", "move dock"])
    assert (records(scene.run, "ferry_arrives")[0]["time"], outcome.ending) == (8.5 * 3600, "ferry")


@pytest.mark.parametrize(("accusers", "ending"), [(PEOPLE[2:6], "ferry"), (PEOPLE[2:4], "undetected")])
def test_a_killer_sails_undetected_unless_most_aboard_name_her(accusers, ending):
    scene = Scene(**dict.fromkeys(PEOPLE, "dock"))
    scene.do({"kill": "wen_yan", "cause": "exiled"}, {"add": "[wen_yan]", "to": f"{KILLER}.victims"})
    scene.do({"set": "world.beacon", "to": True})
    assert scene.play(9 * 60, **{who: [f"denounce {KILLER}"] for who in accusers}).ending == ending


def test_the_crew_does_not_win_by_a_ferry_that_nobody_boards():
    scene = Scene()
    scene.do({"set": "world.beacon", "to": True})
    outcome = scene.play(9 * 60)
    assert (outcome.ending, outcome.winner) == ("nobody_left", None)


def test_an_assembly_is_called_off_by_the_horn():
    scene = Scene()
    scene.play(8 * 60 + 2)
    scene.play(1, bai_yu=["call_assembly hall"])
    scene.do({"set": "world.beacon", "to": True})
    scene.play(60)
    assert records(scene.run, "assembly_opens")
    assert records(scene.run, "adjourned")[0]["time"] == 8.5 * 3600
    assert not records(scene.run, "vote_complete")


def test_someone_who_is_absent_does_not_resent_a_vote_that_they_never_heard():
    scene = Scene(tang_man="attic")
    scene.play(45, bai_yu=["call_assembly hall", "vote tang_man"], wen_yan=["vote gu_changfeng"])
    resentful = {r["actor"] for r in records(scene.run, "felt") if r["data"].get("because") == "a_vote"}
    assert resentful == {"gu_changfeng"}


@pytest.mark.parametrize(
    ("typed", "claim"),
    [
        ("I was on the landing at 20:35.", "Wen Yan was on the landing at 20:35"),
        ("我20:35在门厅", "Wen Yan was in the hall at 20:35"),
        ("我在门厅", "Wen Yan is in the hall"),
        ("Jiang Li is the murderer!", "Jiang Li is the killer"),
    ],
)
def test_typed_alibis_keep_their_time_and_accusations_are_understood(typed, claim):
    view = Scene().run.view("wen_yan")
    if not typed.isascii():
        view = replace(view, wording=wording_of(game().rules.scenario, "zh"))
    assert [wording_of(game().rules.scenario, "en").name(c) for c in by_matching(view, typed).claims] == [claim]


def test_with_everyone_else_dead_the_killer_plays_the_last_act():
    scene = Scene()
    scene.do({"kill": f"living - {KILLER}", "cause": "exiled"}, {"add": "[wen_yan]", "to": f"{KILLER}.victims"})
    assert scene.play(30, free=[KILLER]).ending == "nobody_left"


def test_a_model_that_takes_its_chances_gets_to_kill_however_slowly_it_answers():
    def eager(number, body, usual):
        actions = body["response_format"]["json_schema"]["schema"]["properties"]["action"]["enum"]
        kills = [action for action in actions if action.startswith("kill ")]
        return json.dumps({"action": kills[0], "words": "", "thought": ""}) if kills else None

    with (
        FakeModel(respond=eager, delay=0.01) as server,
        Run.start(game(), seed=1, minds=on_model(server, "instinct", {KILLER: "model"})) as run,
    ):
        assert run.play(until="5h").metrics["murders"]


def test_a_model_is_kept_from_reading_out_its_secret_plan():
    view = Scene().run.view(KILLER)
    flags = Guard(Prompt(view, Menu(view))).spoken("I will play out the script, act by act.")
    assert "private" in {flag.kind for flag in flags}


@pytest.mark.parametrize(("seat", "is_told"), [("江离", True), ("Wen Yan", False)])
def test_a_person_can_take_a_seat_as_the_killer_or_as_a_guest(seat, is_told):
    result = cli("play", "island", "--as", seat, "--set", f"killer={KILLER}", "--seed", 1, stdin="wait\n" * 3)
    assert result.returncode == 0, result.stderr
    assert "Your turn" in result.stdout
    assert ("last letter" in result.stdout) == is_told
