import shutil
from collections import Counter
from itertools import permutations

import pytest
from random_play import standard_errors, village_odds, village_wins
from support import FIVE_SEATS, HALL, Script, Witness, played, prompt_text, records, story, write

from rashomon import Minds, Run, ScenarioError, load

WOLVES = {"zhang_wei", "chen_lei"}
NIGHT_FIRST = "night, night_resolve, day_discuss, day_vote"


def table(players, wolves, phases=NIGHT_FIRST, more=""):
    seats = [f"  w{n}: {{role: werewolf, faction: werewolves, abilities: [kill, vote]}}" for n in range(wolves)]
    seats += [f"  v{n}: {{role: villager, faction: villagers, abilities: [vote]}}" for n in range(players - wolves)]
    lines = [
        "teams: [villagers, werewolves]",
        "win_condition: all_werewolves_dead OR villagers_count <= werewolves_count",
        f"phases: [{phases}]",
        "roles:",
        *seats,
        "custom_actions:",
        "  kill: {cooldown_hours: 24, target: agent_id}",
        more,
    ]
    return load(write("\n".join(lines)))


@pytest.fixture(scope="module")
def games():
    game = load(FIVE_SEATS)
    return [played(game, "random", seed) for seed in range(40)]


def test_five_seats_ends_with_the_winner_that_the_count_implies(games):
    for run in games:
        dead = {record["data"]["who"] for record in records(run, "died")}
        assert run.outcome().winner == ("villagers" if dead >= WOLVES else "werewolves")
    assert {run.outcome().winner for run in games} == {"villagers", "werewolves"}


def test_everyone_alive_votes_even_without_the_ability(games):
    first_day = records(games[0], "voted")[:5]
    assert {record["actor"] for record in first_day} == set(games[0].scenario.people)


def test_a_tie_goes_to_any_of_the_tied_by_lot(games):
    ties = [r["data"] for run in games for r in records(run, "vote_complete") if r["data"]["tied"]]
    assert all(tie["chosen"] in tie["tied"] for tie in ties)
    assert len({tie["tied"].index(tie["chosen"]) for tie in ties}) > 1


def test_the_game_ends_at_the_deciding_death_and_no_night_begins(games):
    for run in games:
        types = [record["type"] for record in records(run, "died", "phase_change", "ended")]
        assert types[-2:] == ["died", "ended"]


def a_game_with_an_inspection():
    game = load(FIVE_SEATS)
    runs = ((Run.start(game, seed=seed, lang="en", minds=Minds(mind := Witness())), mind) for seed in range(100))
    return next((run, mind) for run, mind in runs if run.play() and records(run, "inspected"))


def test_only_the_pack_knows_the_pack_and_only_the_seer_her_result():
    run, witness = a_game_with_an_inspection()
    seen = {record["data"]["target"] for record in records(run, "inspected")}
    assert seen
    assert {tuple(record["audience"]) for record in records(run, "inspected")} == {("wang_wu",)}
    known = {view.me: {who for who, facts in view.facts.items() if "team" in facts} for view in witness.views}
    assert known["li_si"] == {"li_si"}
    assert known["chen_lei"] == WOLVES
    assert known["wang_wu"] == {"wang_wu", *seen}


def test_the_pack_kills_once_every_night_and_never_its_own():
    game = table(12, 3)
    for seed in range(10):
        run = played(game, "random", seed)
        dawns = [r for r in records(run, "phase_change") if r["data"]["phase"] == "night_resolve"]
        victims = [r["data"]["who"] for r in records(run, "died") if r["data"]["cause"] == "killed"]
        assert len(victims) == len(dawns)
        assert all(victim.startswith("v") for victim in victims)


@pytest.mark.parametrize(("players", "wolves", "odds"), [(4, 1, 1 / 3), (6, 1, 7 / 15), (9, 2, 5 / 32)])
def test_random_play_wins_as_often_as_the_arithmetic_says(players, wolves, odds):
    assert village_odds(players - wolves, wolves) == pytest.approx(odds)
    assert abs(standard_errors(village_wins(players, wolves, 400, workers=1), odds, 400)) < 3.5


@pytest.mark.parametrize("phases", [*map(", ".join, permutations(NIGHT_FIRST.split(", "))), "night, day_vote"])
def test_phases_play_in_any_order(phases):
    run = played(table(9, 2, phases), seed=2)
    assert run.outcome().winner in ("villagers", "werewolves")
    assert {record["data"]["cause"] for record in records(run, "died")} == {"killed", "exiled"}


def test_a_longer_cooldown_skips_nights():
    game = load(
        write(
            f"extends: {write_five_seats()}\nphases: [night, night_resolve]\nverbs: {{kill: {{cooldown: 48h}}}}\n"
            "win_condition: villagers_count == 0"
        )
    )
    days = [record["time"] // 86_400 for record in records(played(game), "died")]
    assert days == [0, 2, 4]


def write_five_seats():
    shutil.copytree(FIVE_SEATS, "world/base")
    return "base"


def test_a_scenario_file_alone_gets_plain_people_and_one_room():
    alone = shutil.copy(FIVE_SEATS / "scenario.yaml", "alone.yaml")
    run = played(load(alone))
    assert run.outcome().status == "ended"
    assert "Zhang Wei" in story(run)
    assert len(run.scenario.places) == 1


def test_teams_and_roles_can_have_any_names():
    game = load(
        write("""
        custom_actions:
          kill:
        roles:
          甲: {role: 杀手, faction: 坏人, abilities: [kill]}
          乙: {role: 杀手, faction: 坏人, abilities: [kill]}
          丙: {role: 平民, faction: 好人}
          丁: {role: 平民, faction: 好人}
          戊: {role: 平民, faction: 好人}
          己: {role: 警察, faction: 好人, abilities: [inspect]}
        win_condition: all_坏人_dead or 坏人_count >= 好人_count
        phases: [night, day_discuss, day_vote]
    """)
    )
    runs = [played(game, seed=seed) for seed in range(20)]
    assert {run.outcome().winner for run in runs} == {"好人", "坏人"}
    assert records(runs[0], "team_met")[0]["audience"] == ["甲", "乙"]
    assert runs[0].lang == "zh"


def test_a_declared_action_with_no_effects_is_logged_and_published():
    game = table(5, 1, "day_discuss, day_vote", "  toast: {target: agent_id}")
    run = Run.start(game, seed=1, minds=Minds(Script(v0=["toast v1"])))
    run.play()
    toast = next(record for record in records(run, "toast") if record["actor"] == "v0")
    assert (toast["actor"], toast["data"], len(toast["audience"])) == ("v0", {"target": "v1"}, 5)
    assert "V0 uses toast on V1." in story(run, "v3")


def test_a_hook_can_publish_a_private_event():
    run = played(
        load(write(f"extends: {write_five_seats()}\nphases: [night, day_vote]\nhooks: {{on_inspected: publish_event}}"))
    )
    assert "王五查验了" in story(run, "li_si")


def test_hall_talks_until_the_limit():
    outcome = played(load(HALL), max_actions=30).outcome()
    assert (outcome.actions, outcome.ending) == (30, None)


def test_a_world_with_no_ending_stops_by_itself():
    assert Run.start(HALL).play().status == "endless"


def test_a_game_that_nobody_can_win_is_a_stalemate():
    assert played(table(4, 1, "day_discuss", "max_rounds: 3")).outcome().ending == "stalemate"


def test_cast_lays_the_game_over_other_people_and_places():
    write("- {id: deck, name: the deck}", "ship/locations.yaml")
    write("[" + ", ".join(f"{{id: sailor{n}}}" for n in range(6)) + ", {id: wang_wu}]", "ship/personas.yaml")
    run = played(load(FIVE_SEATS, cast="ship"))
    roles = {record["data"]["who"]: record["data"]["role"] for record in records(run, "dealt")}
    assert Counter(roles.values()) == {"villager": 4, "werewolf": 2, "seer": 1}
    assert roles["wang_wu"] == "seer"
    assert {record["place"] for record in records(run, "said")} == {"deck"}


def test_another_scenario_can_be_the_cast():
    assert "ada" in load("werewolf9", cast=HALL).rules.scenario.people


def test_life_may_go_on_after_a_win():
    run = played(table(5, 1, more="life_goes_on: true"), until="10d", max_actions=120)
    (ended,) = records(run, "ended")
    assert run.outcome().winner == ended["data"]["winner"]
    assert [record for record in records(run, "said") if record["seq"] > ended["seq"]]
    assert not [record for record in records(run, "died") if record["seq"] > ended["seq"]]


def test_a_prompt_holds_phase_role_side_abilities_goal_and_the_last_public_events():
    _, witness = a_game_with_an_inspection()
    text = prompt_text(next(view for view in witness.views if view.offers[0].verb == "kill"))
    for part in (
        "Phase: Night",
        "role: werewolf",
        "side: the werewolves",
        "abilities: kill and vote",
        "You win when",
        "is exiled",
    ):
        assert part in text


def test_the_instinct_seer_names_the_wolf_she_found_and_wolves_spare_each_other():
    game = load(
        write(
            f"extends: {write_five_seats()}\nseats: 9\nphases: [{NIGHT_FIRST}]\n"
            "roles: {villager: {team: villagers, count: rest}}"
        )
    )
    finds = 0
    for seed in range(30):
        run = played(game, seed=seed)
        found, first_dead = records(run, "inspected")[0]["data"]["target"], records(run, "died")[0]["data"]["who"]
        said = records(run, "said")
        if found in WOLVES and first_dead != "wang_wu":
            finds += 1
            assert ("wang_wu", "claim_guilty", found) in [
                (r["actor"], r["data"]["act"], r["data"].get("target")) for r in said
            ]
        assert not [
            r
            for r in said
            if r["actor"] in WOLVES and r["data"]["act"] == "claim_guilty" and r["data"]["target"] in WOLVES
        ]
    assert finds


@pytest.mark.parametrize(
    ("clause", "winner"),
    [
        ("villagers_count <= 2", "werewolves"),
        ("villagers_count <= werewolves_count AND round > 1", "werewolves"),
        ("werewolves_count * 2 >= count(living)", "werewolves"),
        ("werewolves_count == villagers_count", "werewolves"),
        ("not (villagers_count > werewolves_count)", "werewolves"),
        ("werewolves_count < 2", "villagers"),
        ("count(members(werewolves)) == 0", "villagers"),
    ],
)
def test_a_clause_is_won_by_the_team_that_it_favours(clause, winner):
    assert list(load(write(f"extends: werewolf\nwin_condition: {clause}")).rules.endings) == [f"{winner}_win"]


def test_a_clause_that_favours_nobody_gets_a_note():
    assert "favours no team" in load(write("extends: werewolf\nwin_condition: round > 2")).notes[0]


def test_extra_seats_join_the_village():
    roles = Counter(r["data"]["role"] for r in records(Run.start(write("extends: werewolf\nseats: 8")), "dealt"))
    assert roles == {"villager": 5, "werewolf": 2, "seer": 1}


def test_a_lone_killer_spares_its_helpers_and_a_seer_by_any_name_reports():
    game = load(
        write("""
            seats: 9
            roles:
              boss: {team: mob, count: 1, abilities: [kill]}
              helper: {team: mob, count: 2}
              cop: {team: town, count: 1, abilities: [inspect]}
              citizen: {team: town, count: rest}
            win_condition: all_mob_dead or town_count <= mob_count
        """)
    )
    runs = [played(game, seed=seed) for seed in range(10)]
    assert {run.state.world.get(r["data"]["target"], "team") for run in runs for r in records(run, "kill")} == {"town"}
    assert "claim_guilty" in {record["data"]["act"] for run in runs for record in records(run, "said")}


def test_an_ending_that_never_comes_does_not_play_for_ever():
    assert Run.start(write("seats: 5\nendings: [{id: never, when: false}]")).play().status == "endless"


def test_a_cast_that_lacks_a_place_the_rules_need_is_refused():
    with pytest.raises(ScenarioError, match="need the place"):
        load("legion", cast=FIVE_SEATS)
