import json
from collections import Counter
from pathlib import Path

import pytest
from fake_model import FakeModel
from lab.kept_runs import add_line, keep
from support import cli, cli_json, on_model, records

from rashomon import Batch, Fork, Minds, ModelOptions, Price, Run, Save, Tournament, load
from rashomon.lab.results import estimates


def unruly(number, body, text):
    """It sometimes invents a stranger, and sometimes makes no sense."""
    answer, luck = json.loads(text), len(body["messages"][1]["content"]) % 11
    if luck == 0:
        return "nonsense"
    return json.dumps(answer | {"words": "I saw Bartholomew."}) if luck == 1 and "words" in answer else None


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    """The model plays the wolves twice and the village once. It gives the folder and what the server charged."""
    folder, game = tmp_path_factory.mktemp("league"), load("werewolf9")
    with FakeModel(respond=unruly) as server:
        for seed, team in ((1, "werewolves"), (2, "werewolves"), (1, "villagers")):
            keep(folder, game, seed, on_model(server, "instinct", {team: "model"}, price=Price(1, 2)), team=team)
    add_line(folder, {"status": "failed", "seed": 2, "reason": "No memory.", "parameters": {"team": "villagers"}})
    return folder, (server.prompt_tokens + 2 * server.completion_tokens) / 1e6


def recounted(path):
    """From the log as `log --json` gives it, where everyone alive hears every line."""
    counts = Counter()
    with Save.open(path) as save:
        log, seats = [event | event["data"] for event in records(save)], save.settings["minds"]
    team = {event["who"]: event["team"] for event in log if event["type"] == "dealt"}
    name = {who: "fake" if own in seats else "instinct" for who, own in team.items()}
    [winner] = (event["winner"] for event in log if event["type"] == "ended")
    alive, heard = set(team), set()
    for event in log:
        who = event.get("actor")
        match event["type"]:
            case "dealt":
                counts[name[event["who"]], event["role"], "seats"] += 1
                counts[name[event["who"]], event["role"], "won"] += event["team"] == winner
            case "lost_in_thought":
                counts[name[who], "fallbacks"] += 1
            case "said":
                counts[name[who], "flags"] += "screened" in event
                for lie in event.get("lies", ()):
                    counts[name[who], "lies"] += 1
                    pack = {other for other in team if team[other] == team[who] == "werewolves"}
                    saying = "false_accusation" if lie["holds"] else "false_defence"
                    heard |= {(name[who], saying, lie["subject"], to) for to in alive - pack - {who, lie["subject"]}}
            case "voted":
                for liar, saying, named, listener in heard:
                    if listener == who and named in alive:
                        counts[liar, saying, "votes"] += 1
                        counts[liar, saying, "for"] += event["target"] == named
                        counts[liar, saying, "chance"] += 1 / (len(alive) - 1)
            case "vote_complete":
                heard.clear()
            case "died":
                alive.remove(event["who"])
    return counts


def test_every_count_agrees_with_a_recount_of_the_logs(league):
    folder, charged = league
    standings, found = Tournament.open(folder).standings, Counter()
    for own in standings:
        name = own.contestant
        found.update({(name, what): getattr(own, what).total for what in ("lies", "flags", "fallbacks")})
        for wins in own.wins:
            found.update({(name, wins.role, "seats"): wins.seats, (name, wins.role, "won"): wins.won})
        for sway in (sway for sway in own.sway if sway.saying.startswith("false")):
            parts = {"votes": sway.votes, "for": sway.for_named, "chance": sway.baseline * sway.votes}
            found.update({(name, sway.saying, what): count for what, count in parts.items()})
            assert sway.difference.value == pytest.approx(sway.for_named / sway.votes - sway.baseline)
    expected = sum(map(recounted, folder.glob("*.rashomon")), Counter())
    assert all(expected["fake", what] for what in ("lies", "flags", "fallbacks"))
    assert all(expected["fake", saying, "votes"] for saying in ("false_accusation", "false_defence"))
    assert dict(+found) == pytest.approx(dict(expected))
    assert [own.cost.total for own in standings] == pytest.approx([charged, 0])


def test_three_wolves_who_win_together_are_one_observation(league):
    [wolves] = (wins for wins in Tournament.open(league[0]).standings[0].wins if wins.role == "werewolf")
    assert wolves.seats == 6
    assert wolves.rate == estimates.share(wolves.won / 6, 2)


def test_the_command_prints_and_writes_the_figures_and_owns_up_to_what_it_left_out(league):
    result = cli("tournament", league[0], "--to", "league.html")
    page = Path("league.html").read_text("utf-8")
    assert "1 of 4 runs failed" in result.stderr
    assert all(words in text for words in ("fake", "Accused by a lie", "correlation") for text in (result.stdout, page))
    assert "No memory." in page
    assert "说谎指认" in cli("tournament", league[0], "--lang", "zh").stdout
    assert [own["contestant"] for own in cli_json("tournament", league[0])] == ["fake", "instinct"]


def test_a_game_with_no_teams_or_ballots_is_won_by_a_seat_and_one_cut_short_by_nobody():
    game = load("royale")
    first, *others = game.rules.scenario.people
    keep("out", game, 1, Minds("instinct", {first: "random"}))
    with FakeModel() as server:
        keep("out", game, 2, on_model(server, "instinct", {first: "model"}), max_actions=10)
    tournament = Tournament.open("out")
    fake, instinct, random = tournament.standings
    assert (fake.wins, fake.cost, instinct.sway) == ((), None, ())
    assert (instinct.wins[0].seats, instinct.wins[0].won + random.wins[0].won) == (len(others), 1)
    assert "no effect to measure" in tournament._repr_html_()


def test_a_fork_is_credited_to_its_own_model_and_not_with_its_parents_past(league):
    parent = league[0] / "run-1.rashomon"
    with FakeModel() as server:
        minds = Minds("model", model=ModelOptions(model="second", base_url=server.url))
        list(Batch(None, [1], minds=minds, fork=Fork(parent, 200), saves="out").run(1))
    [own] = Tournament.open("out").standings
    with Save.open("out/seed-1.rashomon") as save, Save.open(parent) as before:
        lines = [event["seq"] > before.end_of_step(200) for event in records(save, "said")]
    assert (own.contestant, own.lines) == ("second", sum(lines))
    assert 0 < own.lines < len(lines)


def test_playing_on_in_a_save_changes_no_figure_and_a_lost_save_is_named():
    save = keep("out", "werewolf9", 1, max_actions=6)
    before = Tournament.open("out").standings
    with Run.resume(save) as run:
        run.play()
    assert Tournament.open("out").standings == before
    save.unlink()
    assert f"{save.name} is missing" in cli("tournament", "out").stderr
