from serving import get, post
from support import FIVE_SEATS

from rashomon import Run
from rashomon.runtime.home import saves_folder


def saved(name, game=FIVE_SEATS, **options):
    return Run.start(game, seed=1, save=saves_folder() / f"{name}.rashomon", **options)


def test_the_report_has_the_outcome_the_winners_the_votes_and_the_metrics(client):
    with saved("over", "werewolf9", lang="en") as run:
        outcome, report, scene = run.play(), run.report(), run.scene()
    dossier = get(client, "report", run="over")
    assert dossier["report"]["ending"]["text"] == report.ending.text
    assert [death["who"] for death in dossier["report"]["deaths"]["rows"]] == [d.who for d in report.deaths.rows]
    assert (dossier["outcome"]["digest"], dossier["outcome"]["metrics"]) == (outcome.digest, outcome.metrics)
    assert {"name": "days", "text": str(outcome.metrics["days"])} in dossier["metrics"]
    won = [figure.id for figure in scene.figures if figure.team.id == outcome.winner]
    assert won and [who["id"] for who in dossier["cast"]["rows"] if who["has_won"]] == won
    assert dossier["votes"]["rows"][0]["ballots"]
    assert dossier["phrases"]["zh"]["report_deaths"] == "死者"


def test_an_unfinished_run_has_a_report_so_far(client):
    post(client, "scenario/load", name="werewolf9", lang="en")
    dossier = get(client, "report")
    assert (dossier["report"]["ending"]["id"], dossier["outcome"]["status"]) == (None, "unfinished")
    assert not dossier["winners"] and not any(who["has_won"] for who in dossier["cast"]["rows"])


def test_a_vote_that_was_undone_is_left_out(client):
    with saved("undone") as run:
        run.play()
        assert get(client, "report", run="undone")["votes"]["rows"]
        run.go_back(1)
    assert get(client, "report", run="undone")["votes"]["rows"] == []
