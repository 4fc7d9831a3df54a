import csv
import runpy
from pathlib import Path
from xml.etree import ElementTree

from support import ROOT


def test_the_notebook_goes_from_its_question_to_a_plot_of_what_was_played(capsys):
    made = runpy.run_path(str(ROOT / "examples" / "experiment.py"))
    with Path("experiment/results.csv").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["parameters.run.seat.werewolves"] == "random"]
    share = sum(row["winner"] == "werewolves" for row in rows) / len(made["SEEDS"])
    assert f"{share:.0%} at random" in capsys.readouterr().out
    assert f"{share:.1%}" in ElementTree.parse("experiment/wins.svg").getroot().itertext()
    assert "the werewolves: random" in made["results"]._repr_html_()
