import csv
import json
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from lab.kept_runs import add_line, keep
from playwright.sync_api import expect, sync_playwright
from serving import Served, get
from support import cli, cli_json

from rashomon import BadInput, Minds, Results
from rashomon.lab.results import check_writable, estimates, formats


def run(seed, metrics=None, winner=None, status="ended", fallbacks=0, reason=None, **parameters):
    counts = {"events": 100, "actions": 18, "calls": 0, "fallbacks": fallbacks}
    head = {"status": status, "ending": winner and "won", "winner": winner, "seed": seed, "reason": reason}
    return {**head, **counts, "metrics": metrics or {}, "parameters": parameters, "meter": None, "save": None}


def failed(seed, reason, **parameters):
    return dict.fromkeys(run(seed)) | {"status": "failed", "seed": seed, "reason": reason, "parameters": parameters}


def ends(estimate):
    return pytest.approx((estimate.value, estimate.low, estimate.high), abs=1e-4)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def reported(results):
    results.write("report.html")
    return Page("report.html")


def test_intervals_agree_with_published_ones():
    assert ends(estimates.share(81 / 263, 263)) == (0.3080, 0.2553, 0.3662)  # Newcombe's example
    assert ends(estimates.share(0, 20)) == (0, 0, 0.1611)
    sleep = [1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4]  # Student's own
    assert ends(estimates.mean(sleep)) == (1.58, 0.7001, 2.4599)
    assert [estimates.t_975(n) for n in (1, 10, 30, 1000)] == pytest.approx([12.7062, 2.2281, 2.0423, 1.9623], abs=1e-4)
    assert estimates.mean([3]).low is None


def test_differences_are_paired_by_seed_and_skip_a_seed_that_either_side_lacks():
    first = [run(seed, {"x": 100 * seed}, k="a") for seed in (1, 2, 3, 4)]
    second = [run(seed, {"x": 100 * seed + gain}, k="b") for seed, gain in ((3, 3), (9, 0), (1, 1), (2, 2))]
    base, other = Results([*first, *second, failed(4, "lost", k="b")]).metric("x").points
    assert base.difference is None
    assert (other.difference.runs, other.estimate.runs, other.left_out) == (3, 4, 1)
    assert ends(other.difference) == (2, -0.4841, 4.4841)


def test_a_few_seeds_that_all_agree_do_not_claim_that_shares_are_equal():
    _, other = Results(run(seed, winner="ann", k=k) for k in "ab" for seed in range(4)).wins("ann").points
    assert other.difference.low < other.difference.value == 0 < other.difference.high


def test_failed_paused_and_missing_runs_are_shown_and_enter_no_figure():
    paused = run(3, {"x": 1000}, status="paused", fallbacks=9, reason="The budget is spent.")
    records = [run(1, {"x": 1}, fallbacks=4), run(2, {"x": 3}, status="limit"), paused, failed(4, "No memory.")]
    results = Results(records, plan={"seeds": [1, 2, 3, 4, 5]})
    [point] = results.metric("x").points
    assert (point.estimate.value, point.fallback_rate) == (2, 0.1)
    text = reported(results).text
    for words in (
        "2 of 5",
        "1 paused (seed 3). The budget is spent.",
        "1 failed (seed 4). No memory.",
        "1 with no res",
    ):
        assert words in text
    assert len(re.findall("n = 2 of 4 · fallbacks 10.0%", text)) == len(re.findall("n = ", text)) > 2


def test_a_folder_is_read_in_the_plans_order_with_later_lines_winning_and_a_torn_one_dropped():
    for record in (run(2, k=0.5), failed(1, "lost", k=".50"), run(1, k=2), run(1, k=0.5)):
        add_line("out", record)
    Path("out/batch.json").write_text(json.dumps({"seeds": [1, 2], "vary": {"k": ["2", ".50"]}}), "utf-8-sig")
    with Path("out/results.jsonl").open("ab") as file:
        file.write('{"status": "雪'.encode()[:-1])
    result = cli("results", "out", "--to", "all.jsonl")
    assert "1 of 4 runs have no result yet" in result.stderr
    lines = list(map(json.loads, Path("all.jsonl").read_text("utf-8").splitlines()))
    assert lines == [run(1, k=2), run(1, k=0.5), run(2, k=0.5)]


MISREAD = ["=1+1", "+1", "-x", "@me", "\t=1", "＝1", "007", "1e5", "3/4", "2024-01-02", "12:30 PM", "SEPT2", "1月2日"]
MISREAD += ["50%", "$5", "(5)", "TRUE", "#N/A", "'quoted", "１２"]
PLAIN = ["狼人阵营", "mark", "3rd try", "qwen3-4b", 'a "b", c\nd', "9f" * 32]


def test_in_csv_text_stays_text_and_numbers_stay_numbers():
    records = [run(-seed, {"said": text, "x": -1.5}) for seed, text in enumerate(MISREAD + PLAIN)]
    Results(records).write("a.csv")
    assert Path("a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, quoting=csv.QUOTE_STRINGS))[::-1]
    assert [row["metrics.said"] for row in rows] == [f"'{text}" for text in MISREAD] + PLAIN
    assert (rows[1]["seed"], rows[1]["metrics.x"], rows[1]["winner"]) == (-1, -1.5, None)


def test_parquet_columns_keep_their_types_beside_a_failed_run():
    one = {"whole": 1, "part": 1, "flag": True, "text": "007", "names": ["雪"], "mixed": 1}
    other = one | {"part": 0.5, "names": [], "mixed": {"a": 1}}
    Results([run(1, one, k=2), run(2, other, ["b", "a"], k=2), failed(3, "lost", k=2)]).write("a.parquet")
    table = pq.read_table("a.parquet")
    types = [pa.int64(), pa.float64(), pa.bool_(), pa.string(), pa.list_(pa.string()), pa.string()]
    assert [table.schema.field(f"metrics.{name}").type for name in one] == types
    assert table["actions"].to_pylist() == [18, 18, None]
    assert table["winner"].to_pylist() == [None, "a + b", None]
    assert table["metrics.mixed"].to_pylist() == ["1", '{"a": 1}', None]


def test_what_cannot_be_written_is_refused_beforehand(monkeypatch):
    Path("taken.csv").write_text("mine")
    monkeypatch.setattr(formats, "find_spec", lambda _: None)
    causes = {"a.xlsx": ".csv", "taken.csv": "exists", "taken.csv/a.csv": "not a folder", "a.parquet": "parquet]"}
    for name, cause in causes.items():
        with pytest.raises(BadInput, match=re.escape(cause)):
            check_writable(name)


def test_a_folder_that_is_no_batch_or_is_damaged_is_named():
    assert "holds no results.jsonl" in cli("results", ".", "--to", "a.csv").stderr
    for record in ({"seed": "x"}, run(1)):
        add_line("out", record)
    assert "Line 1 of" in cli("results", "out", "--to", "a.csv").stderr


def test_everything_that_a_scenario_or_a_model_wrote_stays_text():
    markup = '</svg><script>x()</script><img src="x">\x07'
    records = [run(1, {markup: markup, "x": 1}, markup, **{markup: markup}), failed(2, markup, **{markup: markup})]
    results = Results(records, plan={"scenario": markup, "minds": {markup: markup}})
    page = reported(results)
    assert page.tags.isdisjoint({"script", "img", "link"})
    assert page.links == []
    assert markup[:-1] in page.text
    assert markup[:-1] in "".join(ElementTree.fromstring(results.metric("x")._repr_svg_()).itertext())


@pytest.mark.parametrize("values", [[], [0, 0], [-5, -5], [1e-30, 1e30], [float("nan"), 2, None], [True, 2, "x"]])
def test_odd_values_still_make_a_report(values):
    assert "Runs" in reported(Results(run(seed, {"x": value}) for seed, value in enumerate(values))).text


def test_the_report_is_in_the_language_of_the_runs_and_says_who_played():
    keep("out", "werewolf", 1, Minds("instinct", {"werewolves": "random"}), lang="zh")
    assert cli_json("results", "out", "--to", "zh.html") == [{"file": "zh.html", "runs": 1}]
    cli("results", "out", "--to", "en.html", "--lang", "en", "--studio", "http://127.0.0.1:9/#/enter/token")
    assert "instinct；狼人阵营：random" in Page("zh.html").text
    assert "instinct; the werewolves: random" in Page("en.html").text
    assert Page("en.html").links == ["http://127.0.0.1:9/#/run/out--run-1"]


def test_without_saves_the_plan_and_the_condition_say_who_played():
    condition = {"run.model": "small", "run.seat.seer": "model"}
    results = Results([run(1, **condition)], plan={"minds": {"": "instinct"}, "model": "large"})
    assert "instinct; seer: model small" in reported(results).text


def test_a_row_opens_its_own_run_in_the_studio_and_the_page_fits_a_phone():
    keep("other", "werewolf", 5, max_actions=2)
    keep("雪 #1", "werewolf9", 7, max_actions=2, long="long" * 40)
    with Served("other", "雪 #1") as served, sync_playwright() as playwright:
        assert sorted(saved["summary"]["seed"] for saved in get(served.http, "runs")) == [5, 7]
        Results.open("雪 #1").write("report.html", served.url)
        quiet = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport={"width": 360, "height": 700}, reduced_motion="reduce")
        page.goto(Path("report.html").resolve().as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        with page.expect_popup() as opened:
            page.get_by_role("link", name="7").click()
        expect(opened.value.get_by_role("heading", name="Werewolf for Nine")).to_be_visible(timeout=30_000)
