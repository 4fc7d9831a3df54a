import pytest
from hypothesis import given
from hypothesis import strategies as st

from rashomon.beliefs import Claim, Policy, Record

THEFT = Claim("bo", "took", "key")
HEALS = Claim("moss", "heals")
GOSSIPS = [f"gossip{number}" for number in range(10)]


def rumour(origin):
    record = Record(Policy.named("consensus"))
    record.observe("ann", THEFT)
    for gossip in GOSSIPS:
        record.tell("ann", gossip, THEFT)
        record.tell(gossip, "cy", THEFT, origin=origin)
    return record


def test_ten_people_who_name_one_witness_are_one_source():
    record = rumour(origin="ann")
    assert record.belief("cy", THEFT).sources == {"ann"}
    assert record.belief("cy", THEFT).confidence == record.belief(GOSSIPS[0], THEFT).confidence
    assert record.standing("cy", THEFT) == "unproven"


def test_ten_who_name_nobody_make_an_echo_chamber_that_only_the_record_sees():
    record = rumour(origin=None)
    belief = record.belief("cy", THEFT)
    assert (len(belief.sources), record.true_sources(belief)) == (10, {"ann"})
    assert record.standing("cy", THEFT) == "adopted"


def test_a_belief_does_not_depend_on_whether_the_teller_had_grounds():
    honest, lying = Record(), Record()
    honest.observe("ann", THEFT)
    assert honest.tell("ann", "cy", THEFT).grounds
    assert not lying.tell("ann", "cy", THEFT).grounds
    assert honest.belief("cy", THEFT).confidence == lying.belief("cy", THEFT).confidence


def test_saying_it_again_and_hearing_it_back_add_nothing():
    record = Record()
    record.tell("ann", "cy", THEFT)
    once = record.belief("cy", THEFT).confidence
    for _ in range(20):
        record.tell("ann", "cy", THEFT)
        record.tell("di", "cy", THEFT, origin="cy")
    assert record.belief("cy", THEFT).confidence == once


def test_a_report_weighs_by_trust_in_the_least_trusted_mouth():
    trust = {"friend": 1, "rogue": 0.1, "liar": 0}
    record = Record(trust=lambda holder, teller: trust[teller])
    for teller in trust:
        record.tell(teller, f"hears {teller}", THEFT)
    record.tell("friend", "second hand", THEFT, origin="rogue")
    friend, rogue, liar, relayed = (
        record.belief(who, THEFT).confidence for who in ("hears friend", "hears rogue", "hears liar", "second hand")
    )
    assert friend > rogue == relayed > liar == 0.5


def test_rival_claims_contradict_only_where_one_thing_can_be_true():
    record = Record(single_valued={"at"})
    for predicate in ("at", "likes"):
        record.tell("bo", "cy", Claim("bo", predicate, "hall").when(hour=9))
        record.observe("cy", Claim("bo", predicate, "yard").when(hour=9))
    assert record.standing("cy", Claim("bo", "at", "hall").when(hour=9)) == "rejected"
    assert not record.belief("cy", Claim("bo", "likes", "hall").when(hour=9)).counter
    assert not record.belief("cy", Claim("bo", "at", "hall").when(hour=10)).counter


def test_whoever_changes_their_story_takes_back_the_old_one():
    record = Record()
    record.tell("ann", "cy", THEFT)
    record.tell("ann", "cy", THEFT, supports=False)
    assert not record.belief("cy", THEFT).support


def tried_in_one_situation(policy):
    record = Record(Policy.named(policy))
    for forager in ("a", "b", "c"):
        record.observe(forager, HEALS.when(weather="rain", region="north"))
    return record


def test_consensus_can_overgeneralise_and_a_rigorous_policy_says_what_is_lacking():
    broad, tribe = HEALS.when(weather="rain"), "abc"
    assert tried_in_one_situation("consensus").standing(list(tribe), broad) == "adopted"
    rigorous = tried_in_one_situation("rigorous")
    assert rigorous.policy.lacking(rigorous.belief(list(tribe), broad)) == {"situations": (1, 2)}


def test_a_counterexample_disputes_the_broad_claim_and_spares_the_narrow_one():
    record, tribe = tried_in_one_situation("consensus"), ["a", "b", "c"]
    record.observe("a", HEALS.when(weather="rain", region="south"), supports=False)
    assert record.standing(tribe, HEALS.when(weather="rain")) == "disputed"
    assert record.standing(tribe, HEALS.when(region="north", weather="rain")) == "adopted"


def test_in_a_group_passing_a_claim_on_does_not_verify_it():
    record = rumour(origin="ann")
    assert len(record.belief(["ann", "cy", *GOSSIPS], THEFT).support) == 1


def test_a_retraction_follows_the_chain_and_stops_at_whoever_saw_for_themselves():
    record, guilty = Record(), Claim("bo", "guilty")
    record.tell("liar", "ann", THEFT)
    record.observe("witness", THEFT)
    for teller, listener in [("ann", "cy"), ("cy", "di"), ("ann", "witness"), ("witness", "ed")]:
        record.tell(teller, listener, THEFT)
    record.infer("di", guilty, record.belief("di", THEFT).support)
    assert [e.holder for e in record.lineage(record.belief("di", guilty).support)] == ["ann", "cy", "di", "di"]

    assert {evidence.holder for evidence in record.retract("liar", THEFT)} == {"ann", "cy", "di", "witness"}
    assert [who for who in ("ann", "cy", "di", "witness", "ed") if record.beliefs(who)] == ["witness", "ed"]


def test_knowledge_is_kept_apart_from_belief():
    record = Record()
    record.confirm("cy", THEFT, event=7)
    record.tell("bo", "cy", THEFT, supports=False)
    assert record.knowledge("cy") == {THEFT: 7}
    assert record.belief("cy", THEFT).confidence < 0.5
    assert record.knowledge("bo") == {}


def test_nobody_infers_from_what_someone_else_holds():
    record = Record()
    with pytest.raises(ValueError, match="must hold"):
        record.infer("cy", THEFT, [record.observe("ann", THEFT)])


def test_a_policy_is_data_and_a_wrong_one_is_named():
    policy = Policy.model_validate({"adopt": {"sources": 3}, "weights": {"told": 9}})
    assert Policy.model_validate_json(policy.model_dump_json()) == policy
    assert (policy.weights["told"], policy.weights["witnessed"]) == (9, 4)
    with pytest.raises(ValueError, match="sorces"):
        Policy.model_validate({"adopt": {"sorces": 3}})
    with pytest.raises(ValueError, match="Choose from: everyday"):
        Policy.named("lenient")


PEOPLE = st.sampled_from("abcd")


@given(st.lists(st.tuples(PEOPLE, PEOPLE, st.booleans()), max_size=40), st.integers(0, 400))
def test_confidence_is_never_certain_and_retracting_everything_leaves_no_support(moves, sightings):
    record = Record()
    for _ in range(sightings):
        record.observe("a", THEFT)
    for teller, listener, supports in moves:
        record.tell(teller, listener, THEFT, supports=supports)
    assert all(1 <= round(100 * record.belief(who, THEFT).confidence) <= 99 for who in "abcd")
    for who in "abcd":
        record.retract(who, THEFT)
    assert not record.belief(list("abcd"), THEFT).support
