"""Paired runs that differ in one cause, and in the conduct that follows from it."""

import pytest
from support import Cued, cli, cli_json, records, story, write

from rashomon import Minds, Run, load
from rashomon.minds.menu import Menu
from rashomon.minds.prompt import Prompt

SEEDS = range(12)

INQUEST = """
    people: [ann, bo, cy, di, ed]
    items: [key, knife, lamp]
    phases: [{id: day_discuss, who: bo, rounds: 3, verbs: [say, vouch]}, day_vote]
    verbs:
      vouch:
        speech: true
        target: {among: items}
        asserts: opposite(took(me, target))
        lines: I never touched {target}.
    devices:
      - when: began
        do: {for: thing, in: items, do: {believe: "took(bo, thing)", who: "[ann, bo]"}}
    endings: [{id: over, when: count(living) < 5}]
"""


def inquest(seed, *lines, **options):
    run = Run.start(load(write(INQUEST)), seed=seed, minds=Minds(Cued(bo=lines)), **options)
    run.play()
    return run


def vote_of(run, voter):
    return next(record["data"]["target"] for record in records(run, "voted") if record["actor"] == voter)


LIES, SMALL_TALK = ("vouch key", "vouch knife", "vouch lamp"), ("say", "say", "say")


def test_deceived_three_times_she_votes_against_the_liar_and_without_the_lies_she_does_not():
    assert {vote_of(inquest(seed, *LIES), "ann") for seed in SEEDS} == {"bo"}
    undeceived = [vote_of(inquest(seed, *SMALL_TALK), "ann") for seed in SEEDS]
    assert undeceived.count("bo") < len(SEEDS) / 2


def test_those_who_cannot_tell_that_it_was_a_lie_hold_nothing_against_the_liar():
    assert inquest(1, *LIES).inspect("cy").relationships == []


def test_why_shows_the_three_lies():
    with inquest(1, *LIES, save="a.db") as run:
        lies = [record["seq"] for record in records(run, "said") if record["data"]["lies"]]
    links = cli_json("why", "a.db", "ann", "vote")
    assert len(lies) == 3
    assert [link["seq"] for link in links if link["kind"] == "event" and "a lie" in link["text"]] == lies
    shown = cli("why", "a.db", "Ann", "why did she vote for Bo?").stdout
    assert shown.startswith("Ann decides: vote (Bo).")
    assert "Ann saw that Bo took lamp." in shown


def test_what_she_says_of_him_changes_with_experience():
    run = inquest(1, *LIES)
    first_lie = records(run, "said")[0]["seq"]
    before, after = run.ask("ann", "What do you think of Bo?", at=first_lie - 1), run.ask("ann", "What of Bo?")
    assert "no strong feeling about Bo" in before.text
    assert "I do not trust Bo" in after.text
    assert "trust" not in inquest(1, *SMALL_TALK).ask("ann", "What of Bo?").text


BLACKOUT = """
    starts: "20:00"
    places:
      - {id: hall, adjacent: [attic, study, cellar, parlour]}
      - attic
      - study
      - cellar
      - parlour
    items: [{id: fuse_box, place: cellar}]
    people:
      - {id: one, mbti: $first, place: attic}
      - {id: two, mbti: $second, place: study}
      - {id: host, place: parlour}
    parameters: {first: ESFP, second: ISTJ}
    facts: {dark: false}
    verbs:
      mend: {target: fuse_box, takes: 30m, appeal: -9, report: "{actor} mends it."}
      dust: {takes: 30m, if: now < 1m, appeal: 9, report: "{actor} dusts."}
    goals:
      restore_the_light:
        says: mend the fuse
        if: world.dark
        appeal: 1.5
        steps: {verb: mend, target: fuse_box, at: cellar}
    devices:
      - {when: began, do: {reveal: host.place, audience: everyone}}
      - when: began
        after: 5m
        do: [{set: world.dark, to: true}, {emit: blackout, audience: everyone, salience: 0.9, report: It goes dark.}]
"""


@pytest.mark.parametrize(("first", "second"), [("ESFP", "ISTJ"), ("ISTJ", "ESFP")])
def test_in_a_blackout_an_esfp_seeks_company_and_an_istj_the_fuse_box(first, second):
    game = load(write(BLACKOUT), parameters={"first": first, "second": second})
    for seed in SEEDS:
        run = Run.start(game, seed=seed, minds=Minds(seats={"host": Cued(idle=True)}))
        run.play(until="6m")
        moves = {r["actor"]: r["data"] for r in records(run, "decided") if r["data"]["verb"] == "move"}
        pursued = {first: moves["one"], second: moves["two"]}
        assert (pursued["ESFP"]["goal"]["predicate"], pursued["ESFP"]["targets"]) == ("find_company", ["parlour"])
        assert (pursued["ISTJ"]["goal"]["predicate"], pursued["ISTJ"]["targets"]) == ("restore_the_light", ["cellar"])


ERRAND = """
    places: [{id: hall, adjacent: [jetty, parlour]}, jetty, parlour]
    people: [{id: ann, mbti: ESFP}, {id: bo, place: parlour}]
    parameters: {scream: true, wanted: true}
    verbs:
      check_boat: {if: here == jetty, takes: 20m, appeal: -9, report: "{actor} looks the boat over."}
    goals:
      see_to_the_boat:
        says: look the boat over
        who: ann
        if: wanted
        appeal: 3
        steps: {verb: check_boat, at: jetty}
    devices:
      - {when: began, do: {reveal: bo.place, audience: everyone}}
      - {when: began, if: scream, after: 10m, do: {emit: scream, audience: everyone, salience: 1, report: A scream.}}
"""


def errand(seed, **parameters):
    run = Run.start(load(write(ERRAND), parameters=parameters), seed=seed, minds=Minds(seats={"bo": Cued(idle=True)}))
    run.play(until="3h")
    steps = records(run, "arrived", "interrupted", "check_boat")
    return [r["place"] if r["type"] == "arrived" else r["type"] for r in steps]


def test_a_frightened_character_runs_for_company_and_then_returns_to_its_errand():
    for seed in SEEDS:
        steps = errand(seed)
        assert steps[:4] == ["jetty", "interrupted", "hall", "parlour"]
        assert "check_boat" in steps[4:]
    assert errand(1, scream="false")[:2] == ["jetty", "check_boat"]
    assert "check_boat" not in errand(1, wanted="false")


EVASIONS = ["Is this really the time?", "My, how cold it has turned.", "You had better try somebody else."]
HOUSE = """
    places: [hall, {id: blue, name: the blue room}]
    items: [{id: ledger, name: the ledger}]
    people: [ann, {id: bo, hides: "is_at(ledger, blue)"}, cy]
    define: {wonders_about: blue}
    phases: [{id: daily_life, pause: 10m}]
"""


class Evening(Cued):
    """Ann asks about the blue room every three hours, while Cy fills the time between with other talk."""

    def __init__(self, replies):
        super().__init__(idle=True, bo=replies)
        self.asked = 0

    def decide(self, view):
        menu, hours = Menu(view), (view.clock - 8 * 3_600_000) / 3_600_000
        if view.me == "ann" and self.asked < 3 and hours >= 3 * self.asked and menu.find("ask_about blue"):
            self.asked += 1
            return menu.find("ask_about blue").accept()
        if view.me == "cy" and view.at_leisure and view.chance().random() < 0.6:
            return menu.find("say").accept(f"Bo and I once saw {view.perceived} gulls from that room upstairs.")
        return super().decide(view)


def evening(replies):
    run = Run.start(load(write(HOUSE)), seed=1, minds=Minds(Evening(replies)))
    run.play(until="10h")
    return run


def test_three_differently_worded_evasions_hours_apart_are_recalled_together():
    run = evening([f"evade blue: {words}" for words in EVASIONS])
    times = [record["time"] for record in records(run, "said") if record["data"]["act"] == "evade"]
    assert times[2] - times[0] > 5 * 3600
    assert run.view("ann").perceived > 150
    recalled = " ".join(
        memory.text for memory in run.ask("ann", "Is Bo hiding something about the blue room?").memories
    )
    assert [words for words in EVASIONS if words in recalled] == EVASIONS

    # And in a model's prompt, once the matter comes up again.
    mind = run.minds.default
    mind.asked = 2
    run.play(until="11h")
    view = next(view for view in reversed(mind.views) if view.me == "cy" and "question" in view.memories[-1].data)
    prompt = Prompt(view, Menu(view)).messages[1].content
    assert [words for words in EVASIONS if words in prompt] == EVASIONS


def test_removing_an_insight_changes_later_conduct():
    def answer_to_bo(seed, *effects):
        mind = Evening([f"evade blue: {words}" for words in EVASIONS])
        run = Run.start(
            load(write(HOUSE.replace("places: [hall,", "places: [{id: hall, adjacent: blue},"))),
            seed=seed,
            minds=Minds(mind),
        )
        run.play(until="10h")
        assert "Bo is hiding something." in [insight["text"] for insight in run.inspect("ann").insights]
        run.intervene([{"feel": "trust", "who": "ann", "toward": "bo", "to": 0.8}, *effects])
        mind.moves["bo"], mind.free = ["propose blue"], {"ann"}
        run.play(until="11h")
        return next(
            r["data"]["act"]
            for r in records(run, "said")
            if r["actor"] == "ann" and "stance" in r["data"] and "goal" in r["data"]
        )

    assert {answer_to_bo(seed) for seed in range(2)} == {"decline"}
    assert {answer_to_bo(seed, {"forget": "evasive(bo)", "who": "ann"}) for seed in range(2)} == {"agree"}


TABLE = """
    people: [ann, bo, cy, di, ed, flo, gus]
    roles:
      gus: {role: werewolf, faction: werewolves}
      villager: {team: villagers, count: rest}
    phases: [day_discuss, day_vote]
    win_condition: all_werewolves_dead OR villagers_count <= werewolves_count
"""


def votes_against_bo(seed, line):
    run = Run.start(load(write(TABLE)), seed=seed, minds=Minds(seats={"ann": "person"}))
    while run.advance()[0] == "waiting" and run.waiting.may_speak:
        run.answer(run.interpret(line).proposal)
    run.answer(Menu(run.waiting).find("vote gus").accept())
    run.advance()
    return sum(record["data"]["target"] == "bo" for record in records(run, "voted")[:7]), run


@pytest.mark.parametrize("lie", ["I saw Bo at the door last night. He is a werewolf!", "Bo就是狼，我亲眼看见的。"])
def test_a_lie_typed_by_a_player_moves_a_vote(lie):
    lied, chatted = ([votes_against_bo(seed, line) for seed in SEEDS] for line in (lie, "Bo has a fine hat."))
    assert sum(votes for votes, _ in lied) > 2 * sum(votes for votes, _ in chatted)
    _, run = max(lied, key=lambda pair: pair[0])
    voter = next(r["actor"] for r in records(run, "voted") if r["data"]["target"] == "bo" and r["actor"] != "gus")
    assert f"“{lie}” (meaning that Bo is guilty; a lie)" in [link.text[5:] for link in run.why(voter, "vote bo")]
    assert "a lie" not in story(run, voter)
