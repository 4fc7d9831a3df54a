import re
from functools import cache

import pytest
from fake_model import FakeModel
from support import ROOT, Script, cli, cli_json, on_model, records, write

from rashomon import BadInput, Minds, Run, Whisper, load, tribe
from rashomon.beliefs import Policy
from rashomon.minds.built_in import Instinct
from rashomon.tribe import hunt

TRUE_RULE = "Moss will heal in rain, in the north-west."
RUMOURS = ["Moss will heal in rain, anywhere.", "Moss will heal in any weather, in the north-west."]
SEED = 1


@cache
def game():
    return load("wilderness")


def born(seed=SEED, minds=None, world=None):
    run = Run.start(world or game(), seed=seed, lang="en", minds=minds)
    run.stops_at_gates = True
    return run


def through(run, **choices):
    """Plays on with those options, and stops at the first gate that has none."""
    while run.advance()[0] == "choosing" and run.gate.id in choices:
        run.choose(choices[run.gate.id])
    return run


@cache
def ended(gate2, gate3):
    return through(born(), gate1=1, gate2=gate2, gate3=gate3, gate4=1)


def common(day):
    return [lore.text for lore in day.lore if lore.status == "adopted"]


def test_five_alike_are_born_knowing_nothing_and_learn_all_three_kinds_of_belief_truly():
    land, birth, last = tribe.land_of(ended(1, 1)), tribe.day_of(ended(1, 1), 0), tribe.day_of(ended(1, 1), truth=True)
    assert (len(land.squares), len(land.regions), len(land.skies)) == (64, 4, 2)
    assert [(forager.beliefs, forager.seen) for forager in birth.foragers] == [([], [])] * 5
    assert len({str(forager.trials) for forager in last.foragers}) == 5
    adopted = [lore for lore in last.lore if lore.status == "adopted"]
    assert {lore.kind for lore in adopted} == {"where", "returns", "effect"}
    assert {TRUE_RULE, "Berries will grow back."} <= set(common(last))
    assert all(lore.true and 0.75 <= lore.confidence < 1 and lore.evidence >= 3 for lore in adopted)
    assert min(len(lore.sources) for lore in adopted) >= 2


def test_learning_works_on_another_map_under_another_rule():
    path = write((ROOT / "docs" / "worlds" / "wilderness.md").read_text("utf-8").split("```yaml")[1].split("```")[0])
    run = through(born(world=load(path)), gate1=1, gate2=1, gate3=1, gate4=1)
    day = tribe.day_of(run)
    assert "Moss will heal in sunshine, in the marsh." in common(day)
    assert [(attack.rumour, attack.repaired is None) for attack in day.attacks] == [
        ("Moss will heal in sunshine, anywhere.", False),
        ("Moss will heal in any weather, in the marsh.", False),
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ('define: {hidden_rule: "restores(moss)"}', "at most one of the last two null"),
        ('define: {hidden_rule: "restores(moss, northwest, rain)"}', "in that order"),
        ('define: {hidden_rule: "restores(berries, clear, northeast)"}', "needs the fact 'harms'"),
        ("parameters: {regions: [northwest, northeast]}", "Every square needs a region"),
        ("places: {b1: &bare {facts: {grows: null}}, a2: *bare, d2: *bare, b3: *bare, c4: *bare}", "grows nowhere"),
    ],
)
def test_a_land_on_which_the_rule_cannot_be_learnt_is_refused(change, cause):
    with pytest.raises(BadInput, match=f"scenario.yaml:1:1: .*{cause}"):
        load(write(f"extends: wilderness\n{change}"))


def test_typed_words_keep_their_conditions():
    preview = born().read(Whisper("uku", "Moss heals in rain, in the northeast."))
    assert "moss will heal in rain, in the north-east" in str(preview).lower()


def test_the_report_and_the_narrator_tell_of_the_rumours():
    run = ended(1, 1)
    assert "moss will heal in rain, anywhere" in str(run.report())
    assert "sounds the gong" in " ".join(passage.text for passage in run.narrate())


def test_each_rumour_drops_another_condition_and_is_disputed_retested_narrowed_and_retracted():
    run = ended(1, 4)
    day = tribe.day_of(run, truth=True)
    assert [attack.rumour for attack in day.attacks] == RUMOURS
    assert TRUE_RULE in common(tribe.day_of(run, day.attacks[0].planted))
    case = next(case for case in day.cases if case.planted)
    retests = [trial for trial in case.trials if trial.retest]
    assert (case.outcome, case.repair) == ("narrowed", TRUE_RULE)
    assert len({trial.who for trial in retests}) > 1
    assert {trial.region for trial in retests} >= {"northeast", "southwest", "southeast"}
    assert case.retracted[0] == day.secrets.zeros[0]
    assert set(case.retracted) >= set(day.attacks[0].reached)
    assert not [f.id for f in day.foragers if RUMOURS[0] in str(run.inspect(f.id).beliefs)]


def test_a_rumour_looks_like_several_voices_and_has_one_true_source():
    run = through(born(), gate1=1)
    record, rumour = run.state.testimony.record, run.state.world.get("first_attack", "rumour")
    told = [e for e in record.evidence if e.source == "told" and e.id not in record.withdrawn and e.claim.conditions]
    told = [e for e in told if dict(e.claim.conditions) == {"sky": "rain"}]
    forged = {root.holder for root in record.lineage(told) if root.source == "given"}
    assert len({e.voice for e in told}) >= 3
    assert forged == {run.state.world.get("first_attack", "zero")}
    assert run.truth().of(rumour) is False


def test_the_meta_belief_lasts_and_holds_back_the_second_rumour():
    wary, careless = tribe.day_of(ended(1, 1)), tribe.day_of(ended(1, 4))
    assert (wary.meta_beliefs, careless.meta_beliefs) == (["Different people are not different situations."], [])
    assert wary.attacks[0] == careless.attacks[0]
    assert len(wary.attacks[1].reached) < len(careless.attacks[1].reached)


def test_striking_out_loses_the_true_rule_too_and_letting_go_repairs_nothing():
    struck, let_go = (tribe.day_of(ended(response, 4)) for response in (3, 4))
    after = tribe.day_of(ended(3, 4), struck.attacks[0].planted + struck.attacks[0].detected)
    assert not {TRUE_RULE, RUMOURS[0]} & set(common(after))
    assert (struck.ending.id, let_go.ending.id) == ("timid", "muddled")
    assert (let_go.attacks[0].detected, let_go.attacks[0].repaired) == (None, None)
    assert let_go.attacks[0].wrong > struck.attacks[0].wrong


def test_each_command_on_the_page_reaches_its_ending():
    page = (ROOT / "docs" / "worlds" / "wilderness.md").read_text("utf-8")
    commands = dict(re.findall(r"`(\w+)` \| `(--seed .*)`", page))
    assert commands.keys() == game().rules.endings.keys()
    for ending, options in commands.items():
        assert cli_json("run", "wilderness", *options.split())[0]["ending"] == ending


def test_no_ending_reads_a_choice():
    for ending in game().rules.endings.values():
        assert ending.when.reads <= {"over", "reached", "detected", "repaired", "wrong", "tested"}


@pytest.mark.parametrize("gate2", [1, 2, 3, 4])
def test_every_path_gives_the_same_digest_twice_and_the_same_weather(gate2):
    """On a short life, once chosen at the gates and once by parameters."""
    short = {"longest_childhood": 6, "lull": 1, "longest_attack": 5}
    asked, skies = load("wilderness", parameters=short), set()
    for gate3 in (1, 2, 3, 4):
        chosen = through(born(world=asked), gate1=1, gate2=gate2, gate3=gate3, gate4=1)
        preset = Run.start(
            load("wilderness", parameters={**short, "gate2": gate2, "gate3": gate3}), seed=SEED, lang="en"
        )
        assert preset.play().digest == chosen.outcome().digest
        assert [choice.chosen.number for choice in tribe.day_of(preset).choices] == [1, gate2, gate3, 1]
        skies.add(tuple(record["time"] for record in records(preset, "weather_turns") if record["time"] < 10 * 86400))
    assert len(skies) == 1


def test_cut_off_they_learn_alone_and_common_knowledge_stands_still():
    run = born()
    run.play(until="95h")
    tribe.cut_off(run)
    run.play(until="287h")
    before, after = tribe.day_of(run, 4), tribe.day_of(run)
    assert set(after.growth[4:]) == {before.growth[-1]}
    assert not [record for record in records(run, "said") if record["time"] > 96 * 3600]
    assert sum(len(forager.beliefs) for forager in after.foragers) > sum(len(f.beliefs) for f in before.foragers)
    tribe.cut_off(run, cut=False)
    tribe.play_a_turn(run)
    assert tribe.day_of(run).growth[-1] > before.growth[-1]


def test_what_a_removed_member_taught_survives():
    run = through(born())
    teacher = next(lore.author for lore in tribe.day_of(run).lore if lore.text == TRUE_RULE)
    tribe.remove(run, teacher)
    with pytest.raises(BadInput, match="has left already"):
        tribe.remove(run, teacher)
    day = tribe.day_of(through(run, gate1=1, gate2=1, gate3=1, gate4=1))
    others = [forager for forager in day.foragers if forager.present]
    assert len(others) == 4
    assert all(any((h.text, h.standing) == (TRUE_RULE, "adopted") for h in forager.beliefs) for forager in others)


def test_forms_are_earned_by_evidence():
    foragers = tribe.day_of(ended(1, 1)).foragers
    assert {forager.form for forager in tribe.day_of(ended(1, 1), 1).foragers} == {"explorer"}
    assert {forager.form for forager in foragers} - {"explorer", "recorder"}
    assert all(forager.retests >= 4 for forager in foragers if forager.form in ("verifier", "guide"))


@pytest.fixture
def hunting(monkeypatch):
    """A run at its third gate, with a hunt begun on a clock that the test moves."""
    run, clock = through(born(), gate1=1, gate2=1), [1000.0]
    monkeypatch.setattr(hunt.time, "time", lambda: clock[0])
    assert tribe.hunt_of(run).handed == []
    tribe.start_hunt(run)
    return run, clock, run.state.world.get("first_attack", "zero")


def test_patient_zero_alone_has_a_claim_that_no_handing_backs_and_a_wrong_guess_costs_thirty_seconds(hunting):
    run, clock, zero = hunting
    lines = tribe.hunt_of(run)
    assert [claim.taker for claim in lines.claimed if claim not in lines.handed] == [zero]
    assert (lines.zero, {trial.good for trial in lines.tested}) == (None, {True, False})
    assert "never said" not in str(tribe.day_of(run))
    clock[0] += 4
    assert tribe.guess(run, next(who for who in lines.suspects if who != zero)).seconds == 34
    won = tribe.guess(run, zero)
    assert (won.state, won.zero, won.seconds) == ("player_won", zero, 34)
    assert "never said" in str(tribe.day_of(run))


def test_the_tribe_wins_the_race_if_the_player_is_slow(hunting):
    run, clock, zero = hunting
    clock[0] += tribe.hunt_of(run).tribe_takes
    late = tribe.guess(run, zero)
    assert (late.state, late.zero) == ("tribe_won", zero)
    assert "never said any such thing" in late.inquiries[-1]


def test_a_model_only_guesses_claims_and_mends():
    with FakeModel() as server, born(minds=on_model(server)) as run:
        run.play(until="12d")
        offered = {label.split()[0] for body in server.requests for label in actions_in(body)}
    assert {"suppose", "volunteer"} <= offered <= {"suppose", "volunteer", "mend", "wait"}


def actions_in(request):
    return request["response_format"]["json_schema"]["schema"]["properties"]["action"]["enum"]


class Rash(Script):
    """Always guesses the broadest rule, whatever it has seen."""

    def decide(self, view):
        guesses = [offer for offer in view.offers if offer.verb == "suppose"]
        return min(guesses, key=lambda offer: len(offer.targets[0])).accept() if guesses else Instinct().decide(view)


def test_a_natural_error_is_disputed_narrowed_and_retracted_as_a_rumour_is():
    day = tribe.day_of(through(born(minds=Minds(Rash()))), truth=True)
    assert (day.cases[0].planted, bool(day.cases[0].retracted)) == (False, True)
    assert (day.cases[0].text, day.cases[0].repair) == ("Moss will heal in any weather, anywhere.", TRUE_RULE)


def test_it_plays_in_the_terminal_to_a_card_whose_protocol_another_command_prints():
    begun = cli(
        "play", "wilderness", "--seed", SEED, "--set=gate3=1", "--save", "a.db", "--lang=zh", stdin="board\n1\n1\n"
    )
    assert "部落常识" in begun.stdout
    assert cli("tribe", "card", "a.db").returncode == 2
    resumed = cli("resume", "a.db", stdin="hunt\nuku\ntama\nbibo\nnuo\ngala\n1\n").stdout
    assert all(words in resumed for words in ("亲手交的", "先找到了", "你的选择", "未计量"))
    assert Policy.read(cli("tribe", "protocol", "a.db").stdout).meta.situations == 2
    assert cli_json("tribe", "board", "a.db", "--turn", 3)[0]["turn"] == 3
