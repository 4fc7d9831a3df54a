"""Two worldlines, from where they part."""

import pytest
from support import FIVE_SEATS, Script, played, start

from rashomon import BadInput, Excerpt, Happening, Whisper

WORLD = """
    places: [hall]
    people: [ann, bo]
    predicates:
      in_debt: {says: "{subject} is in debt", cues: [debt]}
"""


def told(*script):
    """A run in which nobody does anything. Each entry is a time to play until, or words that happen."""
    run = start(WORLD, Script())
    for entry in script:
        if entry[0].isdigit():
            run.play(until=entry)
        else:
            run.intervene(Happening(entry, "hall"))
    return run


def rows(here, there, **excerpt):
    found = here.compare(there, Excerpt(minor=False, **excerpt)).rows
    return [
        tuple(line and (line.text.removeprefix("In hall: "), line.likeness) for line in (row.here, row.there))
        for row in found
    ]


def test_runs_that_have_not_parted_are_identical_or_one_is_ahead():
    short, long = told("A bell."), told("A bell.", "A drum.")
    assert short.compare(told("A bell.")).relation == "identical"
    assert (short.compare(long).relation, long.compare(short).relation) == ("behind", "ahead")
    assert long.compare(short).shared == short.state.seq


def test_runs_part_where_only_the_words_differ():
    comparison = told("A bell.", "A drum.").compare(told("A bell.", "A flute."))
    assert (comparison.relation, comparison.shared) == ("parted", told("A bell.").state.seq)
    assert "A bell." in comparison.before[-1].text


def test_lines_are_matched_by_story_time_and_marked_by_where_else_they_occur():
    here = told("1m", "A drum.", "A bell.", "A gong.", "4h", "A harp.")
    there = told("1m", "A flute.", "A bell.", "2h", "A gong.")
    assert rows(here, there) == [
        (("A drum.", "only"), ("A flute.", "only")),
        (("A bell.", "same"), ("A bell.", "same")),
        (("A gong.", "moved"), None),
        (None, ("A gong.", "moved")),
        (("A harp.", "beyond"), None),
    ]
    assert rows(here, there, same=False, start=1, most=1) == [(("A gong.", "moved"), None)]


def test_what_a_rollback_undid_is_no_part_of_the_story():
    here = told("A bell.")
    before = here.state.seq
    here.intervene(Happening("A drum.", "hall"))
    here.go_back(before)
    here.intervene(Happening("A flute.", "hall"))
    assert rows(here, told("A bell.", "A flute.")) == [(("A flute.", "same"), ("A flute.", "same"))]


def test_the_summary_names_the_dead_and_the_beliefs_that_differ():
    here, there = told(), told()
    here.intervene(Whisper("ann", "Bo is in debt."))
    there.intervene([{"kill": "bo", "cause": "cold"}])
    comparison = here.compare(there)
    assert (comparison.here.dead, comparison.there.dead) == ([], ["bo"])
    assert [(gap.text, gap.here, gap.there) for gap in comparison.beliefs] == [("Bo is in debt.", ["ann"], [])]


def test_a_finished_run_gives_its_ending_and_winner_and_is_compared_only_within_its_world():
    run = played(FIVE_SEATS)
    end = run.compare(run).here
    assert (end.over, list(end.winners), bool(end.ending)) == (True, [run.outcome().winner], True)
    with pytest.raises(BadInput, match="one world"):
        run.compare(told())


def test_a_fork_parts_from_its_parent_at_a_whisper_over_http(client):
    parent = client.post("/api/scenario/load", json={"name": "werewolf", "seed": 1, "lang": "en"}).json()["run"]
    fork = client.post("/api/fork").json()

    def compared(other=parent):
        return client.get("/api/compare", params={"run": fork["run"], "other": other})

    assert compared().json()["relation"] == "identical"
    who = compared().json()["here"]["alive"][0]
    for run, words in ((parent, "Stay calm."), (fork["run"], "Trust nobody.")):
        client.post("/api/whisper", params={"run": run}, json={"who": who, "words": words, "words_only": True})
    comparison = compared().json()
    assert (comparison["relation"], comparison["shared"]) == ("parted", fork["seq"])
    assert "Trust nobody." in comparison["rows"][0]["here"]["text"]
    assert "Stay calm." in comparison["rows"][0]["there"]["text"]
    assert compared("nowhere").status_code == 404
