from collections import Counter, defaultdict
from itertools import pairwise

import pytest
from support import HALL, Cued, played, records, start, story, write

from rashomon import Minds, Run, load

HOUSE = """
    places: [{id: hall, adjacent: [yard, study]}, yard, study]
    items: [{id: key, place: study, facts: {portable: true}}]
    predicates: {robbed: {object: person, says: "{subject} robbed {object}", importance: 0.9}}
    people:
      - {id: ann, mbti: ESFP, knows: "robbed(ed, di)"}
      - {id: bo, mbti: ISTJ}
      - {id: cy, mbti: ENTJ}
      - {id: di, mbti: INFP}
      - {id: ed, mbti: ENTP, place: yard}
"""


def scripted(until="5m", seed=1, free=(), world=HOUSE, **moves):
    mind = Cued(idle=True, **moves)
    mind.free = set(free)
    run = start(world, mind, seed)
    run.play(until=until)
    return run, mind


def lines(run, who=None):
    return [(r["actor"], r["data"].get("text")) for r in records(run, "said", who=who)]


@pytest.mark.parametrize("mind", ["instinct", "random"])
def test_every_conversation_keeps_to_its_rounds_and_nobody_is_in_two(mind):
    run, within, closed = played(load(write(HOUSE)), mind, max_actions=300), {}, Counter()
    spoken = defaultdict(list)
    for record in records(run, "said", "talk_closed", "left", "changed"):
        data = record["data"]
        if record["type"] == "said":
            assert within.setdefault(record["actor"], data["talk"]) == data["talk"]
            spoken[data["talk"]].append((data["round"], record["actor"]))
            assert set(data["to"]) <= set(record["audience"])
        elif record["type"] == "talk_closed":
            turns = spoken.pop(data["talk"])
            assert len(turns) == len(set(turns))
            assert data["rounds"] <= 6
            closed[data["outcome"]] += 1
            within = {who: talk for who, talk in within.items() if talk != data["talk"]}
        elif record["type"] == "left" or data["fact"] == "corner":
            within.pop(data.get("of") or record["actor"], None)
    assert closed.total() > 10


def test_two_who_would_talk_for_ever_are_stopped_after_the_set_rounds():
    world = "people: [ann, bo]\nconversation: {rounds: 3}"
    run, _ = scripted(world=world, ann=["address bo: Yes."] * 9, bo=["wait"] + ["address ann: No."] * 9)
    assert [r["data"]["round"] for r in records(run, "said")][:7] == [1, 1, 2, 2, 3, 3, 1]
    assert records(run, "talk_closed")[0]["data"]["outcome"] == "shelved"


def test_whoever_is_addressed_or_else_has_most_at_stake_speaks_next():
    def next_asked(move):
        run, _ = scripted(ann=[move])
        line = records(run, "said")[0]["seq"]
        return next(r["actor"] for r in records(run, "asked") if r["seq"] > line and r["data"].get("floor"))

    assert [next_asked(move) for move in ("address bo: Well?", "tell Ed robbed Di", "say: Well?")] == ["bo", "di", "cy"]


def test_in_turns_too_whoever_is_addressed_goes_next():
    said = records(played(HALL, "random", max_actions=70), "said")
    rounds = [said[first : first + 7] for first in range(0, 70, 7)]
    answered = [
        following["actor"] == line["data"]["to"][0]
        for round_ in rounds
        for at, (line, following) in enumerate(pairwise(round_))
        if line["data"]["to"] and line["data"]["to"][0] in [later["actor"] for later in round_[at + 1 :]]
    ]
    assert len(answered) > 5
    assert all(answered)


def test_every_bystander_can_react_within_ninety_seconds_however_long_two_others_talk():
    world = "seats: 12\nconversation: {rounds: 30}"
    run, _ = scripted(world=world, p1=["address p2: Yes."] * 20, p2=["wait"] + ["address p1: No."] * 20)
    first = records(run, "said")[0]["time"]
    chances = {r["actor"]: r["time"] for r in reversed(records(run, "decided")) if r["time"] > first}
    assert len(chances) == 12
    assert max(chances.values()) <= first + 90


def test_an_agreement_becomes_a_plan_and_those_who_said_yes_set_off():
    run, mind = scripted(
        "40s", ann=["propose study"], bo=["agree go to study"], cy=["agree go to study"], di=["decline go to study"]
    )
    mind.free = {"ann", "bo", "cy"}
    run.play(until="3m")
    closed = records(run, "talk_closed")[0]["data"]
    assert (closed["outcome"], sorted(closed["party"])) == ("agreed", ["ann", "bo", "cy"])
    assert {r["actor"] for r in records(run, "arrived") if r["place"] == "study"} == {"ann", "bo", "cy"}
    assert "I have agreed to go to study" in story(run, "bo")
    assert "I have agreed" not in story(run, "di")
    assert "It was agreed: Go to study." in " ".join(link.text for link in run.why("bo", "move study"))


def test_an_agreement_made_in_whispers_is_not_perceived_by_the_rest():
    world = HOUSE + "    verbs: {propose: {volume: whisper, to: bo}, agree: {volume: whisper, to: ann}}"
    run, _ = scripted(world=world, ann=["say: Hm.", "propose study"], bo=["agree go to study"], cy=["say: Well."])
    assert ["agree to go to study" in story(run, who) for who in ("bo", "cy")] == [True, False]
    assert "agreed" not in str(records(run, who="cy"))


def test_a_proposal_that_all_refuse_breaks_the_talk_off():
    run, _ = scripted(ann=["propose study"], bo=["decline go to study"])
    assert records(run, "talk_closed")[0]["data"]["outcome"] == "broken_off"
    assert [item for item in run.inspect("ann").plan if item["origin"] == "agreed"] == []


def test_each_takes_away_their_own_conclusion():
    world = HOUSE.replace("{id: bo, mbti: ISTJ}", "{id: bo, relationships: {ann: {trust: 0.1}}}")
    run, _ = scripted(world=world, ann=["tell Ed robbed Di"])
    assert "it seems that Ed robbed Di" in story(run, "cy")
    assert "I am not persuaded that Ed robbed Di" in story(run, "bo")


def test_someone_at_work_answers_and_goes_on_working():
    world = HOUSE + "    verbs: {knit: {takes: 10m, report: '{actor} casts off.'}}"
    run, mind = scripted("1m", world=world, bo=["knit"], ann=["wait"])
    assert lines(run) == []
    mind.moves |= {"ann": ["address bo: What is it?", "address bo: Nice."], "bo": ["address ann: A scarf.", "knit"]}
    run.play(until="11m")
    assert lines(run) == [("ann", "What is it?"), ("bo", "A scarf."), ("ann", "Nice.")]
    assert records(run, "knit")[0]["time"] == records(run, "started")[0]["time"] + 600
    assert (
        next(view for view in reversed(mind.views) if view.me == "ann" and view.clock < run.clock - 3e5).facts["bo"][
            "doing"
        ]
        == "knit"
    )


def test_a_line_for_someone_who_has_gone_is_not_spoken_and_the_speaker_follows():
    world = HOUSE.replace("- {id: ann", "- {id: al}\n      - {id: ann")
    run, mind = scripted("20s", world=world, al=["move yard"], ann=["address al: Wait."])
    assert lines(run) == []
    assert "Ann turns to speak to Al, and finds them gone." in story(run, "ann")
    mind.free = {"ann"}
    run.play(until="12m")
    to_al = [record for record in records(run, "said") if record["data"]["to"] == ["al"]]
    assert (to_al[0]["actor"], to_al[0]["place"]) == ("ann", "yard")


@pytest.mark.parametrize(
    ("move", "hearers"),
    [("whisper bo", "ann bo"), ("say", "ann bo"), ("announce", "ann bo cy di"), ("shout", "ann bo cy di ed")],
)
def test_volume_decides_who_hears_what_is_said_in_a_corner(move, hearers):
    run, _ = scripted(ann=["draw_aside bo", f"{move}: Swordfish."])
    assert [who for who in ("ann", "bo", "cy", "di", "ed") if "Swordfish" in story(run, who)] == hearers.split()
    assert lines(run, "cy")[0][0] == "ann"


def test_a_claim_made_in_a_corner_reaches_no_onlookers_beliefs():
    run, _ = scripted(ann=["draw_aside bo", "tell Ed robbed Di"])
    assert [bool(run.inspect(who).beliefs) for who in ("bo", "cy")] == [True, False]
    assert records(run, "said", who="cy")[0]["data"] == {"to": [], "text": ""}


def test_an_eavesdropper_hears_all_seven_times_in_ten_and_is_otherwise_caught():
    game, heard = load(write(HOUSE)), 0
    for seed in range(100):
        mind = Cued(idle=True, ann=["draw_aside bo"], cy=["eavesdrop ann"])
        run = Run.start(game, seed=seed, minds=Minds(mind))
        run.play(until="50s")
        mind.moves["ann"] = ["tell Ed robbed Di"]
        run.intervene([{"emit": "nudge", "audience": "ann", "salience": 0.1}])
        run.play(until="80s")
        sources = [stance.source for stance in run.view("cy").inner.stances.values()]
        assert sources == ([] if records(run, "caught_listening") else ["overheard"])
        assert (run.view("ann").inner.bond("cy").trust < 0.5) == (not sources)
        heard += bool(sources)
    assert 58 <= heard <= 82


def test_challenged_for_a_source_she_says_who_told_her_and_that_she_did_not_see_it():
    world = HOUSE.replace("{id: bo, mbti: ISTJ}", "{id: bo, mbti: ISFP}").replace("robbed(ed, di)", "robbed(cy, di)")
    run, mind = scripted("3m", world=world, ann=["tell Cy robbed Di"])
    run.intervene([{"put": "[ann, cy, di]", "in": "study"}, {"put": "ed", "in": "hall"}])
    mind.moves |= {"bo": ["tell Cy robbed Di", "cite"], "ed": ["challenge"]}
    run.play(until="10m")
    told, _, cited = records(run, "said", who="ed")
    assert ("origin" in told["data"], cited["data"]["origin"]) == (False, "ann")
    assert "Ann" in cited["data"]["text"]
    (belief,) = run.inspect("ed").beliefs
    assert (belief["teller"], belief["origin"], belief["confidence"]) == ("bo", "ann", 0.667)


def test_a_characters_own_lines_come_before_the_common_ones_when_their_condition_holds():
    world = """
        people:
          - id: ann
            lines:
              say:
                - {if: my.fear > 0.5, en: "Not again, {other}."}
                - Lovely evening.
          - bo
    """
    run, mind = scripted("1m", world=world, ann=["say"], bo=["say"])
    run.intervene([{"feel": "fear", "who": "ann", "to": 1}])
    mind.moves["ann"] = ["say"]
    run.play(until="7m")
    assert [text for who, text in lines(run) if who == "ann"] == ["Lovely evening.", "Not again, Bo."]
    assert "Lovely" not in dict(lines(run))["bo"]
