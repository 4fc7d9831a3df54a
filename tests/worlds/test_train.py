import json
from functools import cache

import pytest
from fake_model import FakeModel
from support import on_model, played, prompt_text, write

from rashomon import Minds, Run, load, mystery, solve
from rashomon.core.wording import tokens_in
from rashomon.minds.prompt import PROMPT_TOKENS


@cache
def game():
    return load("train")


def test_the_built_in_mind_wins_from_what_it_learns_and_is_wrong_on_the_way():
    run = played(game())
    assert run.outcome().winner == "player"
    assert [(hunch.text, hunch.is_overturned) for hunch in mystery.sheet_of(run).hunches] == [
        ("The scarred man is the spy.", True)
    ]
    assert not [moment for moment in run.log() if moment.event.type == "caught_lying"]


def test_whoever_is_named_first_is_the_one_spoken_to():
    run = Run.start(game(), seed=1, lang="en", minds=Minds(seats={"player": "person"}))
    mystery.carry_on(run)
    for typed in ("ask the scarred man about Sprout", "跟疤脸汉子说话"):
        offers, _ = run.intended(typed)
        assert {offer.targets[0] for offer in offers} == {"scarred_man"}
    assert [offer.targets for offer in run.intended("ask Sprout about the scarred man")[0]] == [
        ("child", "scarred_man")
    ]


REFUSAL = "兴许知道。可我只跟主顾说话。茶叶蛋，两个铜板一个。"
CRY = "茶叶蛋，热乎的茶叶蛋！买了蛋，消息白送。"


@pytest.mark.parametrize(
    ("typed", "performed", "heard"),
    [
        (
            "豆芽，我是谁？",
            "兴许知道.可我只跟主顾说话吧!茶叶蛋,两个铜板一个",
            "兴许知道。可我只跟主顾说话吧！茶叶蛋，两个铜板一个",
        ),
        ("豆芽，我是谁？", "兴许知道。可我只跟主顾说话。茶叶蛋，两个铜板一个，门外。", REFUSAL),
        ("豆芽，我是谁？", "茶叶蛋，两个铜板一个。可我只跟主顾说话。兴许知道。", REFUSAL),
        ("豆芽，你冷不冷？", "热乎的茶叶蛋！买了蛋，消息白送哦。", "热乎的茶叶蛋！买了蛋，消息白送哦。"),
        ("豆芽，你冷不冷？", "你冷不冷？茶叶蛋，热乎的茶叶蛋！", CRY),
        ("豆芽，你冷不冷？", "茶叶蛋", CRY),
    ],
    ids=["trimmed", "added to", "jumbled", "small talk", "an echo", "a scrap"],
)
def test_a_performed_line_is_punctuated_or_else_gives_way_to_the_written_one(typed, performed, heard):
    with (
        FakeModel(respond=lambda *_: json.dumps({"words": performed})) as server,
        Run.start(game(), seed=1, lang="zh", minds=on_model(server, seats={"player": "person"})) as run,
    ):
        assert mystery.say(run, typed).news[1].text == heard


def test_the_solver_finds_a_clue_that_has_been_made_unreachable():
    edited = load(write("extends: train\nclues: {proof: {when: learnt(cut_felt) and learnt(proof)}}"))
    solution = solve(edited, bound=500)
    assert (solution.clues["proof"], solution.clues["cut_felt"]) == ("impossible", "not_found")


def test_the_prompt_of_loop_fifty_is_within_the_budget_of_loop_two():
    run = Run.start(game(), seed=1, lang="en", minds=Minds(seats={"player": "person"}))
    sizes = {}
    while (sheet := mystery.carry_on(run).sheet).loop <= 50:
        sizes[sheet.loop] = max(sizes.get(sheet.loop, 0), tokens_in(prompt_text(run.waiting)))
        best = max(run.waiting.offers, key=lambda offer: offer.appeal)
        if mystery.act(
            run, *((best.verb, best.targets) if sheet.loop < 6 or sheet.loop == 50 else ["sit_it_out"])
        ).sheet.ending:
            run.reset("soft")
    assert len(sheet.clues) > 20
    assert max(sizes[2], sizes[50]) < PROMPT_TOKENS["en"]
