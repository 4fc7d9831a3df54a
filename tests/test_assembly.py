"""The library's assembly, and the practices that it is built from."""

import pytest
from support import Cued, Script, records, start, story, write

from rashomon import Minds, Run, ScenarioError, load

MINUTE = 60
MOOT = """
    uses: assembly
    starts: "10:00"
    places: [{id: hall, adjacent: {yard: 1m, moor: 2h}}, yard, moor]
    people:
      ann: {knows: "took(di, cup)"}
      bo: {place: yard}
      cy: {place: yard}
      di: {place: $di_starts}
    items: {cup: {place: di}}
    parameters: {di_starts: yard}
    define:
      deserves_it(p): p == di
      statements: beliefs
"""


def moot(di_starts="yard", **moves):
    minds = Cued(idle=True, **moves)
    run = Run.start(load(write(MOOT), parameters={"di_starts": di_starts}), seed=1, minds=Minds(minds))
    run.play(until="1h")
    return run


def come_and(*moves):
    return ["wait", "move hall", *moves]


def times(run, *types):
    return [record["time"] for record in records(run, *types)]


def voting(**ballots):
    moves = {who: [f"vote {target}" if target else "abstain"] for who, target in ballots.items()}
    return moot(**{who: ["call_assembly hall", *m] if who == "ann" else come_and(*m) for who, m in moves.items()})


def test_it_gathers_for_fifteen_minutes_hears_each_in_turn_and_votes_for_twelve():
    run = voting(ann="di", bo="di", cy="di", di="ann")
    [called], [opened] = times(run, "said")[:1], times(run, "assembly_opens")
    [vote], [counted] = times(run, "vote_opens"), times(run, "vote_complete")
    assert (opened - called, counted - vote) == (15 * MINUTE, 12 * MINUTE)
    turns = records(run, "kept_silent")
    assert sorted(turn["actor"] for turn in turns) == ["ann", "bo", "cy", "di"]
    assert len({turn["time"] for turn in turns}) == 4


def test_a_majority_executes_and_everyone_is_told():
    run = voting(ann="di", bo="di", cy="di", di="ann")
    [death] = records(run, "died")
    assert (death["data"]["who"], death["data"]["cause"]) == ("di", "executed")
    assert set(records(run, "vote_complete")[0]["audience"]) == {"ann", "bo", "cy", "di"}
    assert not records(run, "tragedy")


def test_half_the_votes_are_not_a_majority():
    run = voting(ann="di", bo="di", cy=None, di="ann")
    assert not records(run, "died")
    assert "no name has a majority" in story(run)


def test_a_wrong_execution_is_a_recorded_tragedy_and_life_goes_on():
    run = voting(ann="bo", bo="di", cy="bo", di="bo")
    assert [record["data"]["who"] for record in records(run, "tragedy")] == ["bo"]
    assert any(offer.verb == "move" for offer in run.view("ann").offers)
    assert not run.over


def test_two_are_no_quorum():
    run = moot(ann=["call_assembly hall"], bo=come_and())
    assert records(run, "no_quorum")
    assert not records(run, "assembly_opens")
    assert any(offer.verb == "move" for offer in run.view("bo").offers)


def test_a_statement_can_be_challenged_for_its_source():
    run = start(MOOT.replace('ann: {knows: "took(di, cup)"}', "ann: {}"), Cued(idle=True))
    run.intervene([{"believe": "took(di, cup)", "who": "ann", "source": "told", "from": "cy"}])
    run.minds.default.moves |= {
        "ann": ["call_assembly hall", "testify Di took cup", "cite"],
        "bo": come_and("challenge"),
        "cy": come_and(),
    }
    run.play(until="1h")
    lines = [line["data"] for line in records(run, "said")][1:]
    assert [line["act"] for line in lines] == ["testify", "challenge", "cite"]
    assert (lines[0].get("origin"), lines[2]["origin"]) == (None, "cy")


def test_whoever_stays_away_is_not_held_up_and_hears_only_the_result():
    run = moot("moor", ann=["call_assembly hall", "vote bo"], bo=come_and(), cy=come_and(), di=["eat"] * 9)
    [opened], [counted] = times(run, "assembly_opens"), times(run, "vote_complete")
    assert any(opened < r["time"] < counted for r in records(run, "decided") if r["actor"] == "di")
    heard = {record["type"] for record in records(run, who="di")}
    assert "vote_complete" in heard
    assert not heard & {"assembly_opens", "vote_opens", "voted"}


def test_it_goes_on_when_whoever_has_the_floor_drops_dead():
    run = Run.start(load(write(MOOT)), seed=1, minds=Minds(Cued(ann=["call_assembly hall"])))
    run.play(until="15m16s")
    run.intervene([{"kill": "hall.speaker", "cause": "exiled"}])
    run.play(until="1h")
    assert len(records(run, "died", "vote_complete")) >= 2
    assert records(run, "died")[0]["data"]["who"] not in [r["actor"] for r in records(run, "kept_silent")]


def test_built_in_minds_come_when_called():
    minds = Cued(ann=["call_assembly hall"])
    run = Run.start(load(write(MOOT)), seed=1, minds=Minds(minds))
    run.play(until="20m")
    assert records(run, "assembly_opens")[0]["data"]["present"] == ["ann", "bo", "cy", "di"]


CHAPEL = """
    places: [{id: porch, adjacent: nave}, nave]
    people: [ann]
    verbs: {pray: {report: "{actor} prays."}, leave: {do: {walk: porch}}}
    practices:
      service: {if: here == nave, about: Hush., cue: "What do you ask for?", verbs: [pray, leave]}
"""


def test_a_practice_narrows_the_verbs_and_words_the_prompt_only_while_it_holds():
    run = start(CHAPEL, Script(ann=["move nave"]))
    run.play(until="1s")
    outside = run.view("ann")
    assert "pray" not in {offer.verb for offer in outside.offers}
    assert "service" in run.why_not("pray", "ann")[0].reason
    run.play(until="3m")
    inside = run.view("ann")
    assert {offer.verb for offer in inside.offers} == {"pray", "leave", "wait"}
    assert "leaves no room" in run.why_not("move", "ann")[0].reason
    assert ("Hush." in inside.brief.phase, "Hush." in outside.brief.phase) == (True, False)
    assert inside.brief.cue == "What do you ask for?"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("uses: asembly\npeople: [ann]", "Did you mean 'assembly'"),
        ("people: [ann]\npractices: {service: {if: true, verbs: [prey]}}", "There is no verb 'prey'"),
        ("people: [ann]\nroles: {spy: {count: 1, to: anne}}", "There is no person 'anne'"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(ScenarioError, match=message):
        load(write(text))
