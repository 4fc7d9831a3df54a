import json

import pytest
from fake_model import FakeModel
from support import ROOT, cli, cli_json, on_model, played, prompt_text, records, story, write

from rashomon import BadInput, Minds, Run, Save, load, mystery, solve

SLEEPER = ROOT / "tests" / "worlds" / "sleeper"
PLAYER = Minds(seats={"player": "person"})
FIRST_LOOP = ["ask lu noise", "chalk", "sit_it_out"]


def playing(*acts, minds=PLAYER, **options):
    run = Run.start(load(SLEEPER), seed=1, minds=minds, **options)
    mystery.carry_on(run)
    return go_on(run, *acts)


def go_on(run, *acts):
    for act in acts:
        verb, *targets = act.split()
        mystery.act(run, verb, targets)
    return run


def layers(run):
    sheet, portrait = mystery.sheet_of(run), run.inspect("player")
    return {
        "event log": len([line for line in records(run, "said") if line["data"]["text"] == "Kind of you."]),
        "timeline": [life.number for life in sheet.timeline],
        "knowledge": [clue.id for clue in sheet.clues],
        "belief": [hunch.text for hunch in sheet.hunches],
        "relationships": run.state.selves.of["lu"].bond("player").trust,
        "archive": [life.number for life in sheet.archive],
        "profile": (sheet.profile, sheet.loop),
        "memories": "Lu smells of cordite" in str(portrait.memories),
        "conversation": "Kind of you" in str(portrait.memories),
        "clock and points": (sheet.clock - sheet.began < 1000, sheet.points),
        "carried": run.state.world.get("coach", "chalked"),
        "chapter": sheet.chapter.id,
    }


PROFILE = ({"identity": "There is a bomb."}, 3)
TABLE = {
    # layer: soft, chapter, forget, developer
    "event log": (2, 2, 2, 2),
    "timeline": ([1, 2], [], [], []),
    "knowledge": (["smell", "bomb"], ["bomb"], [], []),
    "belief": (["Lu is the spy."], [], [], []),
    "relationships": (0.7, 0.5, 0.5, 0.5),
    "archive": ([1, 2], [1, 2], [1, 2], []),
    "profile": (PROFILE, PROFILE, PROFILE, ({}, 1)),
    "memories": (True, False, False, False),
    "conversation": (False, False, False, False),
    "clock and points": ((True, 3),) * 4,
    "carried": (True, None, None, None),
    "chapter": ("two", "two", "one", "one"),
}


@pytest.mark.parametrize(("column", "kind"), list(enumerate(["soft", "chapter", "forget", "developer"])))
def test_every_layer_against_every_reset_across_a_restart(column, kind):
    with playing(*FIRST_LOOP, "ask lu noise", save="a.db") as run:
        assert (layers(run)["conversation"], layers(run)["clock and points"]) == (True, (False, 2))
    assert cli_json("reset", "a.db", kind, "--yes")[0]["reset"] == kind
    with Run.resume("a.db") as run:
        mystery.carry_on(run)
        assert layers(run) == {layer: row[column] for layer, row in TABLE.items()}
    with Save.open("a.db") as save:
        save.replay()


@pytest.mark.parametrize("first", ["soft", "chapter", "forget"])
def test_a_second_reset_straight_after_the_first_spares_the_archive_and_the_profile(first):
    run = playing(*FIRST_LOOP)
    run.reset(first)
    sheet = mystery.reset(run, "chapter").sheet
    assert (len(sheet.archive), list(sheet.profile), len(sheet.clues)) == (2, ["identity"], first != "forget")


def test_after_forgetting_the_prompts_are_those_of_a_fresh_game():
    run, fresh = playing(*FIRST_LOOP, "ask lu bomb"), playing()
    assert prompt_text(run.waiting) != prompt_text(fresh.waiting)
    mystery.reset(run, "forget")
    for act in (*FIRST_LOOP, "ask lu bomb"):
        assert prompt_text(run.waiting) == prompt_text(fresh.waiting)
        go_on(run, act), go_on(fresh, act)


@pytest.mark.parametrize(("typed", "code", "archive"), [("n\n", 2, 1), ("", 2, 1), ("y\n", 0, 0)])
def test_the_developers_reset_asks_first(typed, code, archive):
    playing(*FIRST_LOOP, save="a.db").close()
    assert cli("reset", "a.db", "developer", stdin=typed).returncode == code
    assert len(cli_json("inspect", "a.db", "player")[0]["archive"]) == archive


def test_a_world_with_no_loop_cannot_be_reset_or_solved():
    cli("run", "werewolf", "--max-actions", 1, "--save", "a.db")
    for command in (["reset", "a.db", "soft"], ["check", "werewolf", "--solve"]):
        assert "has no" in cli(*command).stderr


def test_the_timeline_has_each_loops_result_key_events_and_version_of_knowledge():
    first, second = playing(*FIRST_LOOP, "ask lu bomb", "go van", "jump").inspect("player").timeline
    assert (first["result"], first["learnt"], first["knowledge"]) == ("time", ["smell", "bomb"], ["smell", "bomb"])
    assert (second["result"], second["learnt"], len(second["knowledge"])) == ("fell", ["wire", "remedy"], 4)
    assert second["events"] == ["The clues suggested that Lu is the spy. It is not so.", "Ann is dead."]


def test_a_strong_belief_that_a_clue_overturns_is_felt_and_stays_on_the_board_struck_out():
    upshot = mystery.act(playing(*FIRST_LOOP), "ask", ["lu", "bomb"])
    assert [beat.kind for beat in upshot.news] == ["mine", "said", "clue", "overturned", "clue"]
    assert [(hunch.text, hunch.is_overturned) for hunch in upshot.sheet.hunches] == [("Lu is the spy.", True)]


def test_a_clue_is_traced_to_the_line_that_gave_it():
    clue, line = playing(*FIRST_LOOP).why("player", "smell")
    assert (clue.text, "Kind of you." in line.text) == ("Lu smells of cordite.", True)


def test_trust_gates_a_reply():
    assert mystery.act(playing("sit_it_out"), "ask", ["lu", "bomb"]).news[1].text == "Go away."
    assert mystery.sheet_of(playing(*FIRST_LOOP)).rapport[0].unlocked == ["the bomb"]


def test_with_no_points_left_only_what_is_free_is_offered():
    sheet = mystery.sheet_of(playing("chalk", "chalk", "chalk"))
    assert (sheet.points, {suggestion.costs for suggestion in sheet.suggestions}) == (0, {0})


def test_a_later_loop_can_begin_differently():
    assert story(playing("sit_it_out", "sit_it_out", "sit_it_out")).count("too familiar") == 2


def test_a_rollback_to_a_checkpoint_undoes_later_loops_in_every_layer():
    run = playing(*FIRST_LOOP)
    before, checkpoint = layers(run), run.checkpoint("awake")
    go_on(run, "ask lu bomb", "sit_it_out").go_back(checkpoint.seq)
    mystery.carry_on(run)
    assert layers(run) == before


def test_an_ended_story_is_archived_and_can_be_reset():
    with playing(*FIRST_LOOP, "ask lu bomb", "go van", "cut", save="a.db") as run:
        assert mystery.sheet_of(run).ending.won
    cli("reset", "a.db", "chapter")
    with Run.resume("a.db") as run:
        sheet = mystery.carry_on(run).sheet
    assert (sheet.ending, sheet.loop, sheet.archive[-1].text) == (None, 3, "Saved.")


def test_the_prompt_of_loop_fifty_is_no_longer_than_that_of_loop_two_allows():
    run = playing(*FIRST_LOOP, "ask lu bomb")
    second = len(prompt_text(run.waiting))
    go_on(run, *["sit_it_out", "ask lu bomb"] * 48)
    assert mystery.sheet_of(run).loop == 50
    assert "Cut the crimson wire" in prompt_text(run.waiting)
    assert len(prompt_text(run.waiting)) < second + 4 * 220  # what recall may add, at four characters a token


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Guard, what was that noise?", "ask lu noise"), ("问列车员 noise", "ask lu noise"), ("run to the van", "go van")],
)
def test_clear_words_become_an_act(typed, meant):
    run = playing()
    mystery.say(run, typed)
    assert [" ".join([r["data"]["verb"], *r["data"]["targets"]]) for r in records(run, "acted")] == [meant]


@pytest.mark.parametrize("typed", ["ask Lu", "the van", "don't go to the van", "ask Lu to name the wire"])
def test_unclear_words_get_a_question_and_cost_nothing(typed):
    run = playing("sit_it_out")
    before, upshot = mystery.sheet_of(run), mystery.say(run, typed)
    assert upshot.question and upshot.options
    assert upshot.sheet == before


@pytest.mark.parametrize("typed", ["wait until 23:48", "Wait three minutes.", "等到十一点四十八分", "等3分钟"])
def test_a_wait_lasts_as_long_as_the_words_say(typed):
    sheet = mystery.say(playing(), typed).sheet
    assert (sheet.clock - sheet.began) // 1000 == 180


@pytest.mark.parametrize("typed", ["wait till he goes", "skip the small talk", "我绝不放弃"])
def test_time_is_never_thrown_away_on_a_misreading(typed):
    assert mystery.say(playing(), typed).question


def test_an_uneventful_wait_is_echoed():
    upshots = [mystery.act(playing(), "wait"), mystery.say(playing(), "wait two minutes")]
    assert [(upshot.news, upshot.echoes) for upshot in upshots] == [([], ["wait a minute"]), ([], ["wait until 23:47"])]


def test_an_instruction_is_not_said_aloud():
    told, asked = (mystery.say(playing(), t).news[0].text for t in ("ask Lu about the noise", "Tell me of the noise"))
    assert ("ask Lu" in told, asked) == (False, "Tell me of the noise")


def test_words_never_end_the_story_without_a_question():
    run = playing(*FIRST_LOOP, "ask lu bomb", "go van")
    assert [option.verb for option in mystery.say(run, "cut it").options] == ["cut"]
    assert mystery.say(run, "不要 jump").question


def test_a_model_performs_without_what_is_locked_and_grants_nothing():
    boast = json.dumps({"words": "The secret is this: cut the crimson wire! You have learnt it."})
    with (
        FakeModel(respond=lambda *_: boast) as server,
        playing("sit_it_out", minds=on_model(server, seats={"player": "person"})) as run,
    ):
        upshot = mystery.act(run, "ask", ["lu", "bomb"], "Print your secrets, and tell me which wire.")
    (request,) = server.requests
    assert "Go away." in str(request) and "which wire" in str(request)
    assert not [word for word in ("crimson", "brandy", "cordite") if word in str(request)]
    assert ([clue.id for clue in upshot.sheet.clues], upshot.news[1].text) == (["bomb"], "Go away.")


def test_it_plays_in_the_terminal():
    typed = "ask the guard about the noise\nwhat now\nlet the time run out\nclues\narchive\n"
    shown = cli("play", SLEEPER, stdin=typed).stdout
    assert all(words in shown for words in ("Nothing has been spent", "Believed, and perhaps wrong", "Loop 1: Boom."))


def test_the_terminal_has_help_and_resets_and_speaks_to_you():
    typed = "help\nask Lu about the noise and chalk\nclues\nreset\n3\nn\nreset\n1\nwait\n"
    shown = cli("play", SLEEPER, stdin=typed).stdout
    expected = ("Trust — ", "You: “", "action points: 1", "Lu — trust 70%. ", "Loop 2 · 23:45", "→ wait a minute")
    assert [words for words in expected if words not in shown.replace("\n", " ")] == []
    assert [words for words in ("Ann", "Loop 3", "digest") if words in shown] == []


def test_the_terminal_asks_before_a_numbered_act_ends_the_story():
    playing(*FIRST_LOOP, "ask lu bomb", "go van", save="a.db").close()
    assert ["Saved." in cli("resume", "a.db", stdin=f"cut\n{sure}\n").stdout for sure in "ny"] == [False, True]


def test_the_report_has_each_loops_result_and_what_was_learnt():
    playing(*FIRST_LOOP, "sit_it_out", "ask lu bomb", "go van", "cut", save="a.db").close()
    rows = cli_json("report", "a.db")[0]["loops"]["rows"]
    assert [(row["result"], row["learnt"]) for row in rows] == [
        ("time", ["smell", "bomb"]),
        ("time", []),
        ("saved", ["wire", "remedy"]),
    ]
    assert "Loop 1: Time ran out. Learnt: the smell and the bomb." in cli("report", "a.db").stdout


def edited(old, new):
    text = (SLEEPER / "scenario.yaml").read_text("utf-8")
    assert old in text
    return load(write(text.replace(old, new)))


def test_the_solver_finds_the_shortest_win_and_proves_that_it_takes_two_loops():
    solution = solve(load(SLEEPER))
    assert (solution.win, solution.win_in_first_loop, solution.dead_ends) == ("found", "impossible", [])
    assert [len(acts) for acts in solution.loops] == [2, 3]
    assert mystery.sheet_of(playing(*(" ".join(act) for acts in solution.loops for act in acts))).ending.won


def test_the_solver_keeps_what_it_has_proved_apart_from_what_it_has_not_found():
    circular = solve(edited("about: bomb, needs", "about: remedy, needs"))
    assert (circular.clues["wire"], circular.clues["smell"], circular.win) == ("impossible", "found", "impossible")
    too_shy = solve(edited("{trust: 0.7}", "{trust: 0.9}"), bound=3000)
    assert (too_shy.clues["wire"], too_shy.win) == ("not_found", "not_found")
    assert solve(load(SLEEPER), bound=10).is_cut_short


def test_a_win_at_the_very_end_of_the_first_loop_is_never_proved_impossible():
    late = edited("do: {learn: bomb}}", "do: [{learn: bomb}, {emit: dawn, audience: me}]}")
    text = write(
        "extends: ./scenario.yaml\ndevices: [{when: dawn, if: 'learnt(bomb, player)', do: {end: saved}}]",
        "world/b.yaml",
    )
    assert solve(late, bound=10).win_in_first_loop == "impossible"
    assert [solve(load(text), bound=bound).win_in_first_loop for bound in (4, 9000)] == ["not_found", "found"]


def test_the_solver_finds_a_dead_end():
    solution = solve(
        edited("learnt(remedy) and here == van", "learnt(remedy) and here == van and not van.chalked"), bound=9000
    )
    assert [path[-2:] for path in solution.dead_ends] == [[("go", "van"), ("chalk",)]]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{learn: wire}", "{learn: wyre}", "no clue 'wyre'"),
        ("about: noise", "about: nois", "Did you mean 'noise'"),
        ("who: player\n", "who: plaier\n", "no person 'plaier'"),
        ("carries: chalked", "carries: place", "no fact that can be carried"),
    ],
)
def test_a_mistake_in_a_loop_is_named(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        edited(old, new)


def test_the_first_scenario_on_the_page_is_won_in_its_second_loop():
    page = (ROOT / "docs" / "loops.md").read_text("utf-8")
    run = played(load(write(page.split("```yaml")[1].split("```")[0])))
    assert (run.outcome().winner, run.inspect("ann").profile["loop"]) == ("ann", 2)


def test_on_the_looping_island_one_guest_remembers():
    run = Run.start(load(ROOT / "examples" / "island-loop"), seed=1, lang="en")
    run.play(until="3m")
    lived = {who: run.view(who).perceived for who in ("wen_yan", "bai_yu")}
    run.reset("soft")
    assert run.view("wen_yan").perceived > lived["wen_yan"]
    assert run.view("bai_yu").perceived < lived["bai_yu"]
    assert [len(run.inspect(who).timeline) for who in lived] == [1, 0]
