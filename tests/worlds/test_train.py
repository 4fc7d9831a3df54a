from functools import cache

from support import played, prompt_text, write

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
