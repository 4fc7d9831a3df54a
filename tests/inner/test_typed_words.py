import pytest
from support import cli, cli_json, records, write

from rashomon import Minds, Proposal, Run, load

HOUSE = """
    places:
      - {id: hall, name: {en: the hall, zh: 门厅}, adjacent: cellar}
      - {id: cellar, name: {en: the wine cellar, zh: 酒窖}}
    items: [{id: key, name: {en: the brass key, zh: 钥匙}, place: cellar}]
    people:
      - {id: ann, name: {en: Ann Lee, zh: 温言}}
      - {id: bo, name: {en: Bo Marsh, zh: 江离}, knows: "took(cy, key)"}
      - {id: cy, name: {en: Cyrus Lee, zh: 唐曼}, place: cellar}
      - {id: di, name: {en: Di, zh: 白聿}}
    predicates: {in_debt: {says: "{subject} is in debt", denies: "{subject} owes nothing", cues: owes}}
"""


def seated(lang="en"):
    run = Run.start(load(write(HOUSE)), seed=1, lang=lang, minds=Minds(seats={"ann": "person"}))
    run.advance()
    return run


@pytest.mark.parametrize(
    ("typed", "claims", "question"),
    [
        ("Cyrus took the key.", ["Cyrus Lee took the brass key"], None),
        ("cy stole the brass key and killed Di", ["Cyrus Lee took the brass key", "Cyrus Lee killed Di"], None),
        ("I didn’t take the key!", ["Ann Lee did not take the brass key"], None),
        ("Di was killed by Marsh.", ["Bo Marsh killed Di"], None),
        ("I saw Bo. He killed Di.", ["Bo Marsh killed Di"], None),
        ("Bo, you took the key.", ["Bo Marsh took the brass key"], None),
        ("The key is in the cellar, not that it matters.", ["the brass key is in the wine cellar"], None),
        ("I am in the hall", ["Ann Lee is in the hall"], None),
        ("The key isn't in the hall.", ["the brass key is not in the hall"], None),
        ("I saw Bo in the cellar.", [], None),
        ("Cyrus is alive", ["Cyrus Lee is alive"], None),
        ("Maybe Bo took the key.", [], None),
        ("If Bo killed Di, we are lost.", [], None),
        ("Somebody took the key.", [], None),
        ("Lee took the key.", [], None),
        ("The boat is a dead loss.", [], None),
        ("Bo and Di took the key.", ["Di took the brass key", "Bo Marsh took the brass key"], None),
        ("It was Bo who took the key.", ["Bo Marsh took the brass key"], None),
        ("Neither Bo nor Di took the key.", [], None),
        ("I didn't see Bo take the key.", [], None),
        ("I saw Bo take the key.", ["Bo Marsh took the brass key"], None),
        ("Bo says I took the key.", [], None),
        ("I'll take the key.", [], None),
        ("I'm going to kill Bo.", [], None),
        ("I am dead tired.", [], None),
        ("Di owes nothing.", ["Di owes nothing"], None),
        ("Di is in debt", ["Di is in debt"], None),
        ("Did Bo take the key", [], "Bo Marsh took the brass key"),
        ("Who took the key?", [], "the brass key"),
        ("Did Bo kill Di?", [], "Bo Marsh killed Di"),
        ("Bo, where is Cyrus?", [], "Cyrus Lee"),
        ("How are you?", [], None),
        ("唐曼把钥匙拿走了。", ["唐曼拿了钥匙"], None),
        ("我没拿钥匙", ["温言没拿钥匙"], None),
        ("白聿是被江离杀的！", ["江离杀了白聿"], None),
        ("钥匙在酒窖，不过我没去过。", ["钥匙在酒窖"], None),
        ("我觉得江离拿了钥匙", [], None),
        ("江离趁大家不注意拿了钥匙", ["江离拿了钥匙"], None),
        ("我没看见江离拿钥匙", [], None),
        ("我想拿钥匙", [], None),
        ("我现在想去酒窖", [], None),
        ("我累死了", [], None),
        ("江离说我是狼", [], None),
        ("江离有没有拿钥匙", [], "江离拿了钥匙"),
        ("钥匙在哪", [], "钥匙"),
        ("钥匙在哪？", [], "钥匙"),
        ("江离，是唐曼杀了白聿吗", [], "唐曼杀了白聿"),
    ],
)
def test_typed_words_become_claims_or_a_question(typed, claims, question):
    run = seated("en" if typed[0].isascii() else "zh")
    proposal = run.interpret(typed).proposal
    assert [run.wording.name(claim) for claim in proposal.claims] == claims
    assert (proposal.question and run.wording.name(proposal.question)) == question


def reply_to(run, typed):
    run.answer(run.interpret(typed).proposal)
    asked = records(run, "said")[-1]["time"]
    while not (replies := [r for r in records(run, "said") if r["time"] > asked and r["data"]["to"] == ["ann"]]):
        run.advance()
        assert run.clock / 1000 - 8 * 3600 < asked + 60
        run.answer(Proposal("wait"))
    run.advance()
    return replies[0]


def test_a_typed_question_is_answered_by_the_one_who_is_asked():
    answer = reply_to(seated(), "Bo, who took the key?")
    assert (answer["actor"], "Cyrus Lee took the brass key" in answer["data"]["text"]) == ("bo", True)
    assert reply_to(seated(), "Di, who took the key?")["data"]["act"] == "dont_know"


@pytest.mark.parametrize(
    ("typed", "claim"),
    [
        ("Di, did you take the key?", "Di did not take the brass key"),
        ("Di, is Bo dead?", "Bo Marsh is alive"),
    ],
)
def test_a_character_answers_from_what_it_plainly_knows(typed, claim):
    run = seated()
    asked = reply_to(run, typed)["seq"]
    (line,) = [moment.event for moment in run.log() if moment.event.seq == asked]
    assert run.wording.name(line.data["claims"]) == claim


@pytest.mark.parametrize(
    ("typed", "origin", "is_caught"),
    [
        ("Bo took the key.", "ann", True),
        ("Di told me that Bo took the key.", "di", False),
        ("听说Bo拿了key", None, False),
    ],
)
def test_only_what_is_given_as_ones_own_word_can_be_found_out_as_a_lie(typed, origin, is_caught):
    run = seated()
    run.answer(run.interpret(typed).proposal)
    assert records(run, "said")[0]["data"].get("origin") == origin
    assert bool(records(run, "caught_lying")) == is_caught
    assert run.view("bo").inner.confidence('@["took","bo","key"]') < 0.1


@pytest.mark.parametrize("world", ["werewolf", "werewolf9"])
def test_an_innocent_who_says_so_is_not_lying(world):
    roles = {r["data"]["role"]: r["data"]["who"] for r in records(Run.start(world, seed=1), "dealt")}
    for role, lies in (("villager", 0), ("werewolf", 1)):
        run = Run.start(world, seed=1, minds=Minds(seats={roles[role]: "person"}))
        while run.advance() and not run.waiting.may_speak:
            run.answer(run.waiting.offers[0].accept())
        assert len(run.interpret("I am not a werewolf.").lies) == lies


def test_a_typed_proposal_is_one():
    reading = seated().interpret("Bo, let's go to the cellar.")
    assert (reading.proposal[:2], reading.mere_talk[:2]) == (("propose", ("cellar",)), ("address", ("bo",)))


def test_a_typed_challenge_gets_the_source():
    run = seated()
    reply_to(run, "Bo, who took the key?")
    assert reply_to(run, "Bo, how do you know?")["data"]["act"] == "cite"


def test_the_reading_is_shown_before_sending_and_can_be_taken_back_or_sent_as_mere_talk():
    typed = "Bo killed Di.\nn\nCyrus killed Di.\nt\nDi took the key.\n\nquit\n"
    shown = cli("play", write(HOUSE), "--seed", 1, "--save", "a.db", stdin=typed).stdout
    assert "You assert that Bo Marsh killed Di. You have no reason to think so: it is a lie." in shown
    said = [r["data"] for r in cli_json("log", "a.db") if r["type"] == "said" and r["actor"] == "ann"]
    assert [(line["text"], len(line.get("lies", ()))) for line in said] == [
        ("Cyrus killed Di.", 0),
        ("Di took the key.", 1),
    ]


@pytest.mark.parametrize("typed", ["There is a film on Saturday!", "周六来看电影吧！", "星期六我在老船屋放电影"])
def test_a_distinct_cue_passes_on_the_one_such_thing_that_the_speaker_believes(typed):
    for who, claims in (("nell", 1), ("wren", 0)):
        game = load("town", parameters={"population": "4"})
        run = Run.start(game, seed=1, lang="zh", minds=Minds(seats={who: "person"}))
        run.advance()
        reading = run.interpret(typed)
        assert [claim.split('"')[1] for claim in reading.proposal.claims] == ["screening"] * claims
        assert not reading.lies
