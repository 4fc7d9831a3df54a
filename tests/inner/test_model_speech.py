import json
from dataclasses import asdict

import pytest
from fake_model import FakeModel
from support import HALL, Cued, cli, cli_json, on_model, records, start, story, write

from rashomon import Minds, ModelOptions, Run, load

HOUSE = """
    places: [{id: hall, adjacent: [yard, study]}, yard, study]
    people:
      - {id: ann, knows: "killed(cy, di)", secret: She burned the will.}
      - bo
      - {id: cy, place: yard}
      - {id: di, place: study}
    devices: [{every: 4m, do: {reflect: living}}]
"""


def ann_says(*replies, until="20s", world=HOUSE, **options):
    def respond(number, body, default):
        return json.dumps(replies[number - 1] if number <= len(replies) else {"action": "wait"})

    with FakeModel(respond=respond) as server:
        run = Run.start(
            load(write(world)), seed=1, minds=on_model(server, Cued(idle=True), {"ann": "model"}, **options)
        )
        run.play(until=until)
    return run, server


@pytest.mark.parametrize(
    ("lang", "line", "name"),
    [
        ("en", "I saw Marguerite by the door just now.", "Marguerite"),
        ("zh", "我刚才看见白薇站在门口。", "白薇"),
        ("en", "Let's wait for J.T. first.", "J.T."),
        ("zh", "我有点想蓉蓉了。", "蓉蓉"),
    ],
)
@pytest.mark.parametrize("world", ["hall", "house"])
def test_a_person_whom_the_model_invents_in_every_line_gets_nowhere(world, lang, line, name):
    def invent(number, body, default):
        reply = json.loads(default)
        reply |= {
            field: f"(waves at {name}) {line}" if field == "words" else line for field in ("words", "thought", "aim")
        }
        if "insight" in reply:
            reply["insight"]["words"] = line
        return json.dumps(reply)

    with FakeModel(respond=invent) as server:
        run = Run.start(HALL if world == "hall" else load(write(HOUSE)), seed=1, lang=lang, minds=on_model(server))
        run.play(max_actions=80)
    assert {record["data"]["screened"] for record in records(run, "said")} == {"replaced"}
    assert name not in json.dumps(
        [records(run), [asdict(run.inspect(who)) for who in run.scenario.people]], ensure_ascii=False
    )
    # It is quoted back only to its own inventor, in being asked again.
    assert name not in json.dumps([body["messages"][:2] for body in server.requests], ensure_ascii=False)


def test_a_flagged_line_is_asked_again_and_a_sound_second_try_is_spoken():
    run, server = ann_says({"action": "say", "words": "Ask Rupert."}, {"action": "say", "words": "Ask Bo."})
    assert [(r["data"]["text"], r["data"]["screened"]) for r in records(run, "said")] == [("Ask Bo.", "asked_again")]
    assert "Rupert" in server.requests[1]["messages"][-1]["content"]


def test_flagged_twice_it_is_replaced_by_the_plain_wording_of_its_claim():
    line = {"action": "tell Cy killed Di", "words": "Rupert and Cy did it together."}
    run, _ = ann_says(line, line)
    assert "Cy killed Di" in records(run, "said")[0]["data"]["text"]
    assert run.inspect("bo").beliefs[0]["teller"] == "ann"


@pytest.mark.parametrize(
    "words",
    ["Tell", "I pass on something that I believe.", "What do you do, and what do you say?", "Cy did not kill Di."],
)
def test_words_that_echo_the_prompt_or_say_the_opposite_of_their_claim_are_replaced_with_no_second_call(words):
    run, server = ann_says({"action": "tell Cy killed Di", "words": words})
    assert ("Cy killed Di" in records(run, "said")[0]["data"]["text"], len(server.requests)) == (True, 1)


def test_models_that_would_always_talk_do_something_else_when_the_conversation_ends():
    def respond(number, body, default):
        choices = body["response_format"]["json_schema"]["schema"]["properties"]["action"]["enum"]
        return json.dumps({"action": "say" if "say" in choices else choices[0], "words": "Well, well."})

    with FakeModel(respond=respond) as server:
        game = load(write("people: [ann, bo]\nplaces: [{id: hall, adjacent: yard}, yard]"))
        run = Run.start(game, seed=1, minds=on_model(server))
        run.play(until="4m")
    assert (len(records(run, "said")), len(records(run, "arrived"))) == (12, 2)


@pytest.mark.parametrize(("words", "believed"), [("Cy killed Di.", 1), ("Di killed Cy.", 0), ("What a night!", 0)])
def test_plain_words_assert_a_belief_that_they_state_and_nothing_else(words, believed):
    line = {"action": "say", "words": words}
    assert len(ann_says(line, line)[0].inspect("bo").beliefs) == believed


def test_a_secret_is_not_blurted_out():
    line = {"action": "say", "words": "I burned the will."}
    assert "burned" not in story(ann_says(line, line)[0], "bo")


@pytest.mark.parametrize("line", ["I think Bo is nervous.", "Where has Cy gone?", "What a night!", "Cy killed Di."])
def test_opinions_questions_small_talk_and_what_she_knows_pass(line):
    run, server = ann_says({"action": "say", "words": line})
    assert (records(run, "said")[0]["data"]["text"], len(server.requests)) == (line, 1)


def test_a_judge_model_can_flag_what_the_screen_passed_and_is_asked_only_if_named():
    verdicts = [{"verdict": "happening", "words": "nervous"}, {"verdict": "fine", "words": ""}]
    first, second = ({"action": "say", "words": words} for words in ("I think Bo is nervous.", "What a night!"))
    run, server = ann_says(first, verdicts[0], second, verdicts[1], purposes={"judge": "strict"})
    assert [body["model"] for body in server.requests] == ["fake", "strict", "fake", "strict"]
    assert records(run, "said")[0]["data"]["text"] == "What a night!"


def reflected(insight):
    world = HOUSE + "    verbs: {fib: {speech: true, asserts: dead(ann)}}"

    def respond(number, body, default):
        asks = "insight" in body["response_format"]["json_schema"]["schema"]["properties"]
        extra = {"insight": insight, "tool_result": "The safe is open.", "claims": ['@["dead","bo"]']}
        return json.dumps({"action": "say", "words": "Well.", **extra} if asks else {"action": "wait"})

    with FakeModel(respond=respond) as server:
        run = Run.start(
            load(write(world)), seed=1, minds=on_model(server, Cued(idle=True, bo=["fib"]), {"ann": "model"})
        )
        run.play(until="1m")
    assert [record["actor"] for record in records(run, "said")] == ["bo", "ann"]
    return run


def test_a_model_may_draw_an_insight_of_its_own_from_memories_that_it_cites():
    lie = next(m["number"] for m in reflected({}).inspect("ann").memories if "lied" in m["text"])
    run = reflected({"about": "Bo", "kind": "against_me", "cites": [lie, 999], "words": "He wants me gone."})
    assert run.inspect("ann").insights[0]["text"] == "Bo is set against me. He wants me gone."
    assert run.inspect("ann").insights[0]["cites"] == [lie]


@pytest.mark.parametrize("cites", [[999], [1], [], "3", [True, -1]])
def test_a_made_up_tool_result_and_an_insight_that_cites_no_real_memory_are_dropped(cites):
    run = reflected({"about": "Bo", "kind": "against_me", "cites": cites, "words": "He wants me gone."})
    everything = json.dumps([records(run), asdict(run.inspect("ann"))])
    assert [made_up for made_up in ("against_me", "wants me gone", "safe is open") if made_up in everything] == []
    assert "claims" not in records(run, "said")[1]["data"]


def test_an_interview_is_in_the_models_voice_unless_it_invents():
    run = start(HOUSE)
    answers = ["Cy killed Di, and I know it.", "Rupert did it.", "It was Rupert."]
    with FakeModel(respond=lambda number, *_: json.dumps({"answer": answers[number - 1]})) as server:
        model = ModelOptions(model="fake", base_url=server.url)
        said = [run.ask("ann", "Who killed Di?", model=model).text for _ in range(2)]
    assert said == [answers[0], run.ask("ann", "Who killed Di?").text]
    assert run.outcome().calls == 0


def test_where_there_is_a_model_it_reads_a_persons_words_and_can_name_only_what_they_do():
    replies = [{"asserts": "Cy killed Di"}, {"asserts": "Rupert is dead"}]

    def respond(number, body, default):
        return json.dumps(replies.pop(0) if "asserts" in str(body["response_format"]) else {"action": "wait"})

    with FakeModel(respond=respond) as server:
        minds = Minds("model", {"bo": "person"}, ModelOptions(model="fake", base_url=server.url))
        with Run.start(load(write(HOUSE)), seed=1, minds=minds) as run:
            run.advance()
            assert run.interpret("Cy did away with Di.").lies == ('@["killed","cy","di"]',)
            assert run.interpret("Cy is dead.").lies == ('@["dead","cy"]',)
            assert replies  # it is not asked about what matching has read
            assert run.interpret("Cy has passed away.").lies == ()
            assert not replies


def test_a_models_reading_of_typed_words_is_sent_only_on_a_yes():
    def respond(number, body, default):
        return json.dumps(
            {"asserts": "Cy is dead"} if "asserts" in str(body["response_format"]) else {"action": "wait"}
        )

    with FakeModel(respond=respond) as server:
        model = ("--model", "fake", "--base-url", server.url)
        typed = "Cy has a fine hat.\n\nCy has passed away.\ny\nquit\n"
        cli("play", write(HOUSE), "--as", "bo", "--seed", 1, "--save", "a.db", *model, stdin=typed)
    assert ["claims" in r["data"] for r in cli_json("log", "a.db") if r["type"] == "said"] == [False, True]
