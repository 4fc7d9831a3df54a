"""The final report: the truth beside each belief, lies and their travels, alliances, and aims."""

import json
from pathlib import Path

import pytest
from rich.cells import cell_len
from support import Script, records, start

from rashomon import Run, load
from rashomon.cli import reporting
from rashomon.cli.screen import Screen
from rashomon.core.wording import phrases
from rashomon.runtime.report import report

MANOR = """
    places: [{id: hall, adjacent: [yard, attic]}, yard, attic]
    items: [{id: key, name: the key, place: attic, facts: {portable: true}}]
    people:
      - {id: ann, place: hall}
      - {id: bo, place: hall}
      - {id: cy, place: yard}
      - {id: di, place: attic, relationships: {ed: {trust: 0.9}}}
      - {id: ed, place: attic, relationships: {di: {trust: 0.9}}}
    facts:
      culprit: {known: everyone}
    predicates:
      ill: {says: "{subject} is ill", importance: 0.6}
    verbs:
      slander: {ability: false, speech: true, asserts: "killed(cy, ed)", cites: me, lines: [Mark my words.]}
    goals:
      fetch: {says: fetch the key, who: di, secret: true, steps: {verb: take, target: key}}
      fly: {says: fly, who: bo, steps: {at: attic}, check: {that: false, else: No wings.}}
      stroll: {says: stroll, who: ann, again: 1h, steps: {at: hall}}
    questions:
      killer:
        asks: "Who killed [bold]{about}?"
        about: p in people where not p.alive
        truth: first(p in people where believes(killed(p, about), p))
        belief: world.culprit or first(p in people where believes(killed(p, about)))
    wording:
      tragedy: "{who} was innocent."
    devices:
      remorse: {when: died.hanged, do: [{emit: tragedy, with: {who: event.who}, audience: nobody}]}
"""
MURDER = {"kill": "ed", "cause": "stabbed", "by": "di", "audience": "di"}


def manor(**options):
    mind = Script()
    run = start(MANOR, mind, **options)
    run.play(until="1m")
    return run, mind


def act(run, mind, who, move):
    mind.moves[who] = [move]
    run.play(until=f"{run.state.now // 60_000 + 15}m")
    assert not mind.moves[who]


def slandered(**options):
    """Di kills Ed unseen. Ann tells Bo twice that Cy did it, and Bo passes that on to Cy."""
    run, mind = manor(**options)
    run.intervene([MURDER])
    act(run, mind, "ann", "slander")
    act(run, mind, "ann", "slander")
    run.intervene([{"put": "bo", "in": "yard"}])
    act(run, mind, "bo", "slander")
    return run


def trust(who, toward, by):
    return {"feel": "trust", "who": who, "toward": toward, "by": by, "because": "a_present"}


def replies(question):
    return {who: (reply.value, reply.verdict) for reply in question.replies.rows for who in reply.people.ids}


def test_deaths_come_in_order_with_what_nobody_saw_and_a_wrong_execution_is_a_tragedy():
    run, _ = manor()
    run.intervene([MURDER])
    run.intervene([{"kill": "cy", "cause": "hanged"}])
    made = report(run)
    assert [(d.who, d.cause, d.by, d.at.place) for d in made.deaths.rows] == [
        ("ed", "stabbed", "di", "attic"),
        ("cy", "hanged", None, "yard"),
    ]
    assert made.deaths.rows[0].text == "Ed is dead. Cause: stabbed. By the hand of Di."
    assert [tragedy.text for tragedy in made.tragedies.rows] == ["Cy was innocent."]
    assert (made.ending.id, made.ending.survivors.ids) == (None, ("ann", "bo", "di"))


def test_a_question_sets_the_truth_beside_each_answer():
    (question,) = report(slandered()).questions.rows
    assert (question.about, question.truth) == ("ed", "di")
    assert [replies(question)[who] for who in ("di", "bo", "ann")] == [
        ("di", "right"),
        ("cy", "wrong"),
        (None, "no_idea"),
    ]


def test_the_dead_answer_with_what_they_knew_when_they_died():
    run, _ = manor()
    start_of_it = run.state.seq
    run.intervene([{"kill": "bo", "cause": "undone"}])
    run.go_back(start_of_it)
    run.intervene([MURDER])
    run.intervene([{"set": "world.culprit", "to": "di"}])
    answers = replies(report(run).questions.rows[0])
    assert (answers["bo"], answers["ed"]) == (("di", "right"), (None, "no_idea"))


def test_claims_are_true_false_or_unknown_and_never_guessed():
    run = slandered()
    run.intervene([{"believe": "ill(ann)", "who": "bo", "source": "told", "from": "cy"}])
    claims = {matter.text: matter for matter in report(run).claims.rows}
    assert [claims[text].true for text in ("Di killed Ed.", "Cy killed Ed.", "Ann is ill.")] == [True, False, None]
    slander = claims["Cy killed Ed."]
    assert (slander.believed.ids, slander.disbelieved.ids) == (("bo",), ("cy",))
    assert "di" in slander.never_heard.ids


def test_nobody_disbelieves_what_they_never_heard():
    run, mind = manor()
    act(run, mind, "ann", "slander")
    (slander,) = report(run).claims.rows
    assert (slander.disbelieved.ids, "cy" in slander.never_heard.ids) == ((), True)


def test_first_hand_accounts_that_conflict_settle_nothing():
    run, _ = manor()
    run.intervene([{"believe": "ill(ann)", "who": "bo"}])
    assert report(run).claims.rows[0].true is True
    run.intervene([{"believe": "opposite(ill(ann))", "who": "cy"}])
    assert report(run).claims.rows[0].true is None


def test_a_killing_is_true_though_the_killer_died_first():
    run, _ = manor()
    run.intervene([{"kill": "di", "cause": "fell"}])
    run.intervene([MURDER, {"believe": "killed(di, ed)", "who": "bo", "source": "told", "from": "cy"}])
    assert {matter.text: matter.true for matter in report(run).claims.rows}["Di killed Ed."] is True


def test_a_lie_is_one_entry_that_follows_it_through_honest_mouths():
    (lie,) = report(slandered()).lies.rows
    (first,) = lie.tellings.rows
    (second,) = first.onward
    assert (lie.liar, lie.times, lie.at.place, lie.true) == ("ann", 2, "hall", False)
    assert [(t.teller, t.hearers.ids, t.at.place) for t in (first, second)] == [
        ("ann", ("bo",), "hall"),
        ("bo", ("cy",), "yard"),
    ]
    assert (lie.reached.ids, lie.believed.ids, lie.found_out.rows) == (("bo", "cy"), ("bo",), ())


def test_a_lie_found_out_names_the_finder_and_opens_a_rift():
    run, mind = manor()
    run.intervene([MURDER, {"put": "cy", "in": "hall"}])
    act(run, mind, "ann", "slander")
    made = report(run)
    (found,) = made.lies.rows[0].found_out.rows
    assert (found.people.ids, found.at.seq) == (("cy",), records(run, "caught_lying")[0]["seq"])
    assert [(rift.people.ids, rift.deeds.rows[0].because) for rift in made.rifts.rows] == [(("cy", "ann"), "a_lie")]


def test_an_alliance_needs_trust_that_rose_on_both_sides():
    run, _ = manor()
    run.intervene([trust("ann", "bo", 0.3), trust("bo", "ann", 0.05)])
    assert not report(run).alliances.rows
    run.intervene([trust("bo", "ann", 0.1), trust("bo", "cy", 0.2), trust("cy", "bo", 0.2)])
    assert [tie.people.ids for tie in report(run).alliances.rows] == [("ann", "bo"), ("bo", "cy")]
    run.intervene([trust("ann", "cy", 0.2), trust("cy", "ann", 0.2)])
    (group,) = report(run).alliances.rows
    assert (group.people.ids, group.deeds.rows[0].because) == (("ann", "bo", "cy"), "a_present")


def test_aims_show_what_was_done_and_what_blocked_the_rest_but_no_routine():
    run, mind = manor()
    act(run, mind, "di", "take key")
    assert [(aim.who, aim.secret, aim.outcome, aim.obstacle) for aim in report(run).aims.rows] == [
        ("bo", False, "blocked", "No wings."),
        ("di", True, "achieved", None),
    ]


def test_what_was_undone_is_left_out_until_the_story_returns_to_it():
    run = slandered()
    run.intervene([trust("[ann, bo]", "[ann, bo]", 0.2)])
    whole, end = report(run), run.state.seq
    run.go_back(1)
    undone = report(run)
    assert not any(part.rows for part in (undone.deaths, undone.lies, undone.claims, undone.alliances))
    run.go_back(end)
    again = report(run)
    assert (again.deaths, again.lies, again.alliances) == (whole.deaths, whole.lies, whole.alliances)


def test_a_deed_that_a_loop_undid_is_not_true_for_being_remembered():
    run, _ = manor()
    run.intervene([MURDER])
    run.intervene([{"go_back": "start", "remember": "di"}])
    run.intervene([{"believe": "killed(di, ed)", "who": "bo", "source": "told", "from": "di"}])
    assert [(matter.text, matter.true) for matter in report(run).claims.rows] == [("Di killed Ed.", False)]


def test_a_large_cast_is_capped_and_the_rest_are_counted():
    run = start("seats: 60\nplaces: [hall]", Script())
    run.intervene([{"kill": "up_to(30, people)", "cause": "plague"}])
    made = report(run)
    assert (len(made.deaths.rows), made.deaths.left_out) == (20, 10)
    assert made.ending.survivors.text.endswith("and 18 more")


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_page_fits_80_columns_shows_no_empty_section_and_reads_no_markup(lang, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    run = slandered(lang=lang)
    run.intervene([{"kill": "ann", "cause": "雾" * 60}])
    reporting.show_report(Screen(run), run)
    page = capsys.readouterr().out
    assert max(map(cell_len, page.splitlines())) <= 80
    assert page.count("雾") == 60
    assert "Who killed [bold]Ed?" in page
    assert phrases(lang)["report_lies"] in page
    assert phrases(lang)["report_alliances"] not in page


def test_the_command_gives_one_json_line_with_the_truth_of_hidden_roles_and_changes_nothing(capsys):
    run = Run.start(load("werewolf9"), seed=4, save=Path("night.rashomon"))
    run.play()
    before = run.state.dump()
    report(run)
    assert run.state.dump() == before
    reporting.report(run.path, json=True)
    (line,) = capsys.readouterr().out.splitlines()
    made = json.loads(line)
    guilt = {m["claim"]["subject"]: m["true"] for m in made["claims"]["rows"] if m["claim"]["predicate"] == "guilty"}
    assert guilt
    assert guilt == {who: run.state.world.get(who, "team") == "werewolves" for who in guilt}
    assert made["ending"]["winner"] == run.outcome().winner
