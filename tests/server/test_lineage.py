"""A claim's lineage: who told whom, whom they named, and what was seen."""

import pytest
from support import Script, start

from rashomon import Proposal
from rashomon.runtime.home import SUFFIX, saves_folder
from rashomon.runtime.lineage.graph import MOST_NODES
from rashomon.runtime.lineage.steps import MOST_STEPS

WORLD = """
    places: [hall]
    items: [{id: ledger, name: the ledger, place: hall}]
    people: [ann, bo, cy, di]
    predicates:
      in_debt: {says: "{subject} is in debt", denies: "{subject} owes nothing"}
      stays_with: {object: person, single: true, says: "{subject} stays with {object}"}
      snores: {says: "{subject} snores", importance: 0.1}
"""
DEBT = '@["in_debt","di"]'


def give(run, who, claim="in_debt(di)", source="witnessed", basis=None):
    run.intervene([{"believe": claim, "who": who, "source": source, **({"from": basis} if basis else {})}])
    return run.state.seq


def lines(lineage, kind):
    return {(line.source, line.target): line for line in lineage.lines if line.kind == kind}


class Speeches(Script):
    """Each line is (speaker, claim, the source named), and waits for the one before it."""

    def __init__(self, *speeches):
        super().__init__()
        self.speeches = list(speeches)

    def decide(self, view):
        offer = next((offer for offer in view.offers if offer.verb == "address"), None)
        if not (offer and self.speeches and self.speeches[0][0] == view.me):
            return self.otherwise(view)
        _, claim, origin = self.speeches.pop(0)
        return Proposal(offer.verb, offer.targets, "Mark my words.", claims=(claim,), origin=origin)


def spoken(*speeches):
    run = start(WORLD, Speeches(*speeches))
    give(run, "ann")
    run.play(until="2h")
    return run.lineage(DEBT)


def test_who_told_whom_the_source_they_named_and_what_was_seen_stay_apart():
    lineage = spoken(("ann", DEBT, "ann"), ("bo", DEBT, "ann"), ("bo", DEBT, "ann"))
    assert [target for _, target in lines(lineage, "witnessed")] == ["ann"]
    assert (lines(lineage, "told")["bo", "cy"].count, lines(lineage, "told")["ann", "cy"].count) == (2, 1)
    assert {pair: line.attribution for pair, line in lines(lineage, "cited").items()} == {
        ("ann", "ann"): "origin",
        ("ann", "bo"): "origin",
    }
    assert [(step.teller, step.words) for step in lineage.steps][1] == ("ann", "Mark my words.")


@pytest.mark.parametrize(("named", "attribution"), [("bo", "relay"), ("di", "false"), ("cy", "false")])
def test_a_named_source_that_did_not_begin_it_is_marked(named, attribution):
    lineage = spoken(("ann", DEBT, None), ("bo", DEBT, None), ("cy", DEBT, named))
    assert lines(lineage, "cited")[named, "cy"].attribution == lineage.steps[-1].attribution == attribution


def test_a_lie_and_a_denial_are_marked_and_never_merged_with_the_assertion():
    lineage = spoken(("ann", DEBT, None), ("ann", '@!["in_debt","di"]', None))
    told = [(line.supports, line.lies) for line in lineage.lines if (line.source, line.target) == ("ann", "bo")]
    assert told == [(True, 0), (False, 1)]
    assert (lineage.steps[-1].lie, lineage.steps[-1].asserted) == (True, "Di owes nothing.")


def test_reading_inference_and_a_rival_claim_each_have_their_place():
    run = start(WORLD)
    give(run, "ann", source="read", basis="ledger")
    give(run, "bo", "snores(di)")
    give(run, "bo", source="inferred", basis="snores(di)")
    give(run, "cy", source="given")
    sources = {node.kind: node for node in run.lineage(DEBT).nodes}
    assert (sources["thing"].text, sources["given"].reached) == ("the ledger", "cy")
    assert (sources["inferred"].text, sources["inferred"].premise) == ("Di snores.", '@["snores","di"]')
    give(run, "ann", "stays_with(di, bo)")
    give(run, "ann", "stays_with(di, cy)")
    assert [line.supports for line in run.lineage('@["stays_with","di","bo"]').lines] == [True, False]


def test_an_earlier_moment_has_the_same_nodes_but_only_its_own_lines_and_standings():
    run = start(WORLD)
    seen = give(run, "ann")
    give(run, "bo", source="told", basis="ann")
    then, now = run.lineage(DEBT, seen), run.lineage(DEBT)
    assert [(node.id, node.parent) for node in then.nodes] == [(node.id, node.parent) for node in now.nodes]
    assert [(it.nodes[-1].present, it.nodes[-1].standing) for it in (then, now)] == [(False, None), (True, "adopted")]
    assert (len(then.lines), [step.fate for step in then.steps]) == (1, ["held", "ahead"])


def test_what_is_retracted_stays_drawn_as_withdrawn():
    run = start(WORLD)
    give(run, "ann")
    told = give(run, "bo", source="told", basis="ann")
    run.intervene([{"retract": "in_debt(di)", "who": "ann"}])
    assert {line.withdrawn for line in run.lineage(DEBT).lines} == {True}
    assert {line.withdrawn for line in run.lineage(DEBT, told).lines} == {False}
    assert [step.source for step in run.lineage(DEBT).steps] == ["witnessed", "told", "retracted"]


def test_what_going_back_undid_leaves_the_graph_though_its_id_is_used_again():
    run = start(WORLD)
    seen = give(run, "ann")
    told = give(run, "bo", source="told", basis="ann")
    run.go_back(seen)
    give(run, "cy", source="told", basis="ann")
    assert list(lines(run.lineage(DEBT), "told")) == [("ann", "cy")]
    assert [step.fate for step in run.lineage(DEBT).steps] == ["held", "undone", "held"]
    assert list(lines(run.lineage(DEBT, told), "told")) == [("ann", "bo")]


def test_a_crowd_is_capped_keeping_those_who_passed_it_on():
    crowd = [f"p{n}" for n in range(MOST_NODES + 10)]
    run = start(WORLD.replace("ann, bo, cy", ", ".join(crowd)))
    give(run, f"[{', '.join(crowd)}]")
    first = run.state.seq
    for _ in range(MOST_STEPS):
        give(run, "p0", source="told", basis=crowd[-1])
    lineage = run.lineage(DEBT)
    assert (len(lineage.nodes), lineage.people, lineage.left_out) == (MOST_NODES, len(crowd), 11)
    assert lines(lineage, "told")[crowd[-1], "p0"].count == MOST_STEPS
    assert lineage.standings == {"adopted": len(crowd)}
    assert [(it.earlier, it.later) for it in (lineage, run.lineage(DEBT, first))] == [(1, 0), (0, 1)]


def test_claims_are_listed_searched_and_followed_over_http(client):
    saves_folder().mkdir(parents=True, exist_ok=True)
    with start(WORLD, save=saves_folder() / f"debts{SUFFIX}") as run:
        give(run, "ann", "snores(bo)")
        give(run, "ann", "in_debt(cy)")
        give(run, "ann")
        give(run, "bo", source="told", basis="ann")

    def get(route, **query):
        return client.get(f"/api/{route}", params={"run": "debts", **query})

    claims = get("claims").json()["claims"]
    assert [claim["text"] for claim in claims] == ["Di is in debt.", "Cy is in debt.", "Bo snores."]
    assert claims[0] == {"claim": DEBT, "text": "Di is in debt.", "true": True, "holders": 2, "tellings": 1}
    assert get("claims", search="DEBT cy").json()["total"] == 1
    assert get("lineage", claim='@!["in_debt","di"]').json()["claim"] == DEBT
    assert get("lineage", claim='@["in_debt","ann"]').json()["nodes"] == []
    for nonsense in ("", "debt", "@[", '@["flies","di"]'):
        assert "is not a claim" in get("lineage", claim=nonsense).json()["detail"]
    assert get("lineage", claim=DEBT, at=10**6).status_code == 400
