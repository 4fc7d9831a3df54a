import pytest
from support import Cued, cli, cli_json, records, start, story, write

from rashomon import BadInput, Minds, Proposal, Run, Save, load

VILLAGE = """
    places: [well, inn]
    items: [{id: key, facts: {portable: true}, place: well}]
    people: [ann, bo, cy, di, {id: zed, place: inn}, {id: thief, place: inn}]
    predicates:
      ill: {says: "{subject} is ill", denies: "{subject} is well", cues: [ill, sick], importance: 0.8}
    verbs:
      gossip: {speech: true, asserts: ill(thief), cites: nobody, if: "confidence(ill(thief)) > 0.5", appeal: -9}
      report: {like: gossip, cites: origin_of(ill(thief))}
      swear: {speech: true, asserts: ill(thief), appeal: -9}
      recant: {speech: true, asserts: opposite(ill(thief)), appeal: -9}
    devices:
      - {when: began, do: {believe: ill(thief), who: ann}}
"""


def spread(verb, world=VILLAGE, **options):
    """Ann tells three, who each tell Zed."""
    mind = Cued(idle=True, ann=["gossip"])
    run = start(world, mind, **options)
    run.play(until="3m")
    run.intervene([{"put": "[ann, thief]", "in": "inn"}, {"put": "zed", "in": "well"}])
    mind.moves |= {who: [verb] for who in ("bo", "cy", "di")}
    run.play(until="10m")
    return run, mind


def belief(run, who):
    return next(iter(run.inspect(who).beliefs), None)


def test_many_repeating_one_witness_are_one_source_if_the_listener_is_told_so():
    assert belief(spread("report")[0], "zed")["confidence"] == 0.667
    assert belief(spread("gossip")[0], "zed")["confidence"] == 0.8


def test_a_scenario_names_the_policy_by_which_claims_are_adopted():
    worlds = [f"{VILLAGE}    policy: {policy}" for policy in ("everyday", "consensus", "{adopt: {confidence: 0.7}}")]
    assert [belief(spread("report", world)[0], "bo")["standing"] for world in worlds] == [
        "adopted",
        "unproven",
        "unproven",
    ]


def test_why_walks_from_a_belief_through_its_tellers_to_the_first_witness():
    run, _ = spread("report")
    links = [(link.depth, link.text) for link in run.why("zed", "ill") if link.kind == "evidence"]
    assert links[:3] == [
        (1, "Bo told Zed that Thief is ill."),
        (2, "Ann told Bo that Thief is ill."),
        (3, "Ann saw that Thief is ill."),
    ]


def test_a_retraction_runs_along_the_lineage():
    run, _ = spread("gossip")
    run.intervene([{"retract": "ill(thief)", "who": "ann"}])
    assert {belief(run, who)["standing"] for who in ("ann", "bo", "zed")} == {"unproven"}
    assert belief(run, "zed")["confidence"] == 0.5


def test_whoever_sees_otherwise_overturns_the_belief_and_takes_back_what_they_said():
    run, mind = spread("report")
    run.intervene([{"believe": "opposite(ill(thief))", "who": "bo"}] * 2)
    assert "Bo no longer believes that Thief is ill." in story(run, "bo")
    mind.free = {"bo"}
    run.play(until="17m")
    assert any("Thief is well" in r["data"]["text"] and r["actor"] == "bo" for r in records(run, "said", who="zed"))
    assert belief(run, "zed")["standing"] != "adopted"


def test_trust_in_the_teller_weighs_on_all_that_they_said():
    run, _ = spread("report")
    run.intervene([{"feel": "trust", "who": "cy", "toward": "ann", "to": 0.1}])
    assert (belief(run, "cy")["standing"], belief(run, "di")["standing"]) == ("unproven", "adopted")


def test_words_alone_make_no_belief_and_a_lie_is_known_to_the_log_and_the_liar_alone():
    run = start(VILLAGE, Cued(idle=True, bo=["say: The thief is ill."], cy=["recant"]))
    run.play(until="1m")
    assert [b["claim"]["predicate"] for b in run.inspect("di").beliefs] == ["ill"]
    assert belief(run, "di")["teller"] == "cy"
    assert ["lies" in records(run, "said", who=who)[1]["data"] for who in (None, "cy", "di")] == [True, True, False]


def test_an_event_shows_a_claim_only_to_those_who_perceive_the_fields_that_it_reads():
    run = start(VILLAGE, Cued(idle=True))
    run.intervene([{"kill": "cy", "cause": "stabbed", "by": "bo", "audience": ["di", {"who": "well", "hide": "by"}]}])
    held = {who: {b["claim"]["predicate"] for b in run.inspect(who).beliefs} for who in ("di", "ann", "zed")}
    assert held == {"di": {"dead", "killed"}, "ann": {"dead", "ill"}, "zed": set()}
    assert run.inspect("di").relationships[0]["fear"] == 0.6


@pytest.mark.parametrize(("order", "caught"), [(1, []), (-1, ["ann"])])
def test_a_denial_is_no_lie_if_the_deed_came_later(order, caught):
    world = "people: [ann, bo]\nitems: [{id: key, place: room, facts: {portable: true}}]\n"
    world += "verbs: {swear: {speech: true, asserts: 'opposite(took(me, key))'}}"
    run = start(world, Cued(idle=True, ann=["swear", "take key"][::order]))
    run.play(until="4h")
    assert [record["data"]["liar"] for record in records(run, "caught_lying")] == caught


def test_an_eyewitness_who_is_talked_round_is_still_no_liar():
    run = start(VILLAGE, Cued(idle=True, ann=["swear"]))
    run.intervene(
        [
            {"believe": "opposite(ill(thief))", "who": "ann", "source": "told", "from": who}
            for who in ("bo", "cy", "di", "zed", "thief", "key")
        ]
    )
    assert belief(run, "ann")["confidence"] < 0.5
    run.play(until="1m")
    assert "lies" not in records(run, "said")[0]["data"]


def test_a_killer_knows_its_deed_whoever_is_told_of_it_and_a_murder_outlasts_small_news():
    run = start(
        VILLAGE.replace("[ann, bo, cy,", "[ann, bo, cy, " + ", ".join(f"p{n}" for n in range(20)) + ","),
        Cued(idle=True),
    )
    run.intervene([{"kill": "cy", "cause": "poison", "by": "zed", "audience": "di"}])
    run.intervene([{"for": "p", "in": "living", "do": {"believe": "took(p, key)", "who": "di"}}])
    run.play(until="1s")
    assert run.ask("zed", "What is your secret?").text == "This I keep to myself: I killed Cy."
    assert run.ask("di", "Did Zed kill anyone?").text.startswith("Zed killed Cy.")
    assert '@["killed","zed","cy"]' in [claim for offer in run.view("di").offers for claim in offer.claims]


def test_knowledge_is_not_talked_away_and_is_listed_apart():
    run = start(VILLAGE, Cued(idle=True))
    run.intervene([{"believe": "dead(bo)", "who": "ann", "source": "told", "from": who} for who in ("cy", "di", "zed")])
    portrait = run.inspect("ann")
    assert [b["standing"] for b in portrait.beliefs if b["claim"]["predicate"] == "dead"] == ["rejected"]
    assert {row["subject"]: row["facts"] for row in portrait.knowledge}["bo"]["alive"]


def test_a_mind_cannot_slip_in_a_claim_that_the_world_has_no_words_for():
    run = Run.start(load(write(VILLAGE)), seed=1, minds=Minds("random", {"bo": "person"}))
    run.advance()
    forged = ('@["ill","nobody"]', '@["rich","ann"]', "@[", '@["ill","ann","x"]', '@["ill", "ann"]', "ann", "@[[],[]]")
    run.answer(Proposal("say", words="Hello.", claims=forged, question="the Duke"))
    assert {"claims", "question"} & records(run, "said")[-1]["data"].keys() == set()


def test_those_who_remember_a_loop_keep_their_beliefs_and_feelings_and_the_rest_do_not():
    run, _ = spread("report")
    run.intervene([{"feel": "trust", "who": "[zed, bo]", "toward": "ann", "to": 0.9}])
    run.intervene([{"go_back": "start", "remember": "zed"}])
    assert (belief(run, "bo"), run.inspect("bo").relationships) == (None, [])
    assert (belief(run, "zed")["standing"], run.inspect("zed").relationships[0]["trust"]) == ("adopted", 0.9)
    assert "Ann saw that Thief is ill." in [link.text for link in run.why("zed", "ill")]
    assert run.replay().digest == run.outcome().digest


def test_a_fork_takes_up_edited_beliefs_and_the_feelings_that_the_story_has_not_moved():
    tie = "{id: ann, relationships: {bo: {trust: 0.3}, cy: {trust: 0.3}}}"
    with start(f"people: [{tie}, bo, cy]", Cued(idle=True)) as run:
        run.intervene([{"feel": "trust", "who": "ann", "toward": "cy", "to": 0.1}])
        edited = write(f"people: [{tie.replace('0.3', '0.9')}, {{id: bo, knows: dead(cy)}}, cy]", "edited.yaml")
        run.fork(run.state.seq, "b.db", load(edited))
    with Save.open("b.db") as fork:
        assert [tie["trust"] for tie in fork.inspect("ann").relationships] == [0.9, 0.1]
        assert len(fork.inspect("bo").beliefs) == 1


def test_another_worlds_people_can_be_cast_with_their_ties_and_without_their_conditions():
    run = Run.start(load("werewolf9", cast="town"), seed=1)
    assert run.play().winner
    assert run.inspect("nell").relationships


def test_an_interview_gives_the_fact_that_is_asked_for():
    run = Run.start("town", seed=1)
    assert "the bakery" in run.ask("dora", "Where do you work?").text
    assert "house" in run.ask("dora", "Where are you?").text


def test_the_commands_answer_from_a_save_and_change_nothing():
    run, _ = spread("report", save="a.db")
    digest = run.outcome().digest
    run.close()
    (portrait,) = cli_json("inspect", "a.db", "Zed")
    assert {"knowledge", "beliefs", "memories", "insights", "relationships", "plan", "archive"} <= portrait.keys()
    assert {(m["source"], m["teller"]) for m in portrait["memories"]} >= {
        ("heard", "bo"),
        ("seen", None),
        ("inferred", None),
    }
    assert "Bo told me on the word of Ann, and I did not see it" in cli("ask", "a.db", "zed", "Is anyone sick?").stdout
    assert cli("ask", "a.db", "thief", "Who has the crown jewels?").stdout == "I don't know.\n"
    assert "Beliefs\n  Thief is ill." in cli("inspect", "a.db", "zed").stdout
    refused = cli("why", "a.db", "zed", "banana")
    assert (refused.returncode, "fits 'banana'" in refused.stderr) == (2, True)
    with Save.open("a.db") as save:
        assert save.outcome().digest == digest


@pytest.mark.parametrize(
    ("part", "complaint"),
    [
        ("policy: lax", "There is no policy 'lax'"),
        ("predicates: {ill: {says: '{who} is ill'}}", "Nothing can fill {who}"),
        ("predicates: {ill: {says: ill, subject: persn}}", "Did you mean 'person'"),
        ("predicates: {count: {says: ill}}", "'count' already means something"),
        ("goals: {nap: {says: nap, steps: {verb: sleeep}}}", "Did you mean 'sleep'"),
        ("goals: {nap: {says: nap, who: anne}}", "Did you mean 'ann'"),
        ("verbs: {wave: {appeal: me.fear}}", "write 'my.fear'"),
        ("verbs: {wave: {asserts: dead(bo)}}", "Add 'speech: true'"),
        ("verbs: {wave: {do: {feel: trust, by: 1}}}", "Say 'toward' whom"),
        ("verbs: {wave: {do: {believe: dead(bo), source: told}}}", "needs 'from'"),
        ("verbs: {wave: {do: {believe: bo}}}", "Name one of the predicates"),
        ("verbs: {wave: {appeal: 'trust_in(ann, bo) + 9'}}", "only its own mind"),
    ],
)
def test_a_mistake_about_inner_life_is_named(part, complaint):
    with pytest.raises(BadInput, match=complaint):
        start(f"people: [ann, bo]\n{part}", "random").play(max_actions=60)
