import json
from pathlib import Path

import pytest
from card_files import card, png, text_chunk
from chats import bytes_of, call, says
from support import cli, cli_json, write

from rashomon import Run


def chat(*arguments, typed=()):
    return cli("chat", *arguments, stdin="".join(f"{line}\n" for line in typed))


def test_with_no_model_it_runs_offline_and_the_next_chat_remembers():
    first = chat(typed=["I live in Leeds.", "/confirm", "/nonsense"])
    assert (first.returncode, "Offline" in first.stdout, "/tools on" in first.stdout) == (0, True, True)
    assert "no command /nonsense" in first.stderr
    assert "You told me: “I live in Leeds.”" in chat(typed=["Where do I live?"]).stdout
    assert "Leeds" not in chat("--new", typed=["Where do I live?"]).stdout


def test_a_memory_is_erased_after_asking_and_the_save_still_replays():
    chat("--save", "chat", typed=["/remember The code is 90210x", "What is the code?"])
    [number] = [line["seq"] for line in cli_json("log", "chat") if line["data"].get("kind") == "proposed"]
    assert "Earlier copies are untouched" in chat("--save", "chat", typed=[f"/delete {number}", "no"]).stdout
    assert b"90210x" in bytes_of(Path("chat").resolve())
    chat("--save", "chat", typed=[f"/delete {number}", "yes"])
    assert b"90210x" not in bytes_of(Path("chat").resolve())
    assert cli("replay", "chat").returncode == 0


def test_a_call_is_shown_whole_and_waits_for_a_yes_across_a_restart(model):
    options = ("--save", "chat", "--tools", "--folder", ".", "--model", "fake", "--base-url", model.url)
    model.will(call("write_note", path="a.md", text="milk\u200b\x1b[2K"))
    assert '"milk\\u200b\\u001b[2K"' in chat(*options, typed=["Note it."]).stdout
    assert not Path("a.md").exists()
    assert "Quite so." in chat(*options, typed=["yes"]).stdout
    assert "milk" in Path("a.md").read_text()


def test_a_model_that_cannot_be_used_is_exit_status_3_with_the_cause(model):
    model.will(401)
    result = chat("--model", "fake", "--base-url", model.url, typed=["Hello."])
    assert (result.returncode, "/regenerate" in result.stderr) == (3, True)


def test_a_card_gives_one_json_line_an_exchange_in_its_own_language():
    Path("card.png").write_bytes(png(text_chunk(card(name="阿青", description="她在渡口补网。", first_mes="来啦。"))))
    greeting, exchange = map(json.loads, chat("card.png", "--json", typed=["我住在苏州。"]).stdout.splitlines())
    assert (greeting["reply"]["text"], exchange["candidates"][0]["text"]) == ("来啦。", "我住在苏州。")
    assert "离线" in exchange["reply"]["text"]


def test_someone_out_of_a_saved_run_answers_from_that_night():
    with Run.start("werewolf9", seed=1, lang="en", save="run") as run:
        run.play()
    assert "I remember: “" in chat("run", "--as", "su_he", typed=["Who died?"]).stdout


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_shipped_cases_pass_offline_or_are_skipped(lang):
    write("", "none.jsonl")
    *verdicts, totals = cli_json("evaluate", "--lang", lang, "--questions", "none.jsonl")
    assert sum(verdict["kind"] == "core" for verdict in verdicts) >= 20
    assert (totals["failed"], totals["passed"] > 15) == (0, True)


def test_an_evaluation_fails_on_a_bad_reply_and_on_a_saved_bad_case_that_recurs(model):
    options = ("--model", "fake", "--base-url", model.url)
    write("- {id: polite, steps: [Hello.], expect: {lacks: [go away]}}", "cases.yaml")
    model.will(says("Go away."))
    chat(*options, typed=["Good morning.", "/bad Rude -away"])
    model.will(says("Go away!"), says("Away with you."))
    failed = cli("evaluate", "--cases", "cases.yaml", *options)
    assert (failed.returncode, "0 passed, 2 failed" in failed.stdout) == (1, True)
    assert "2 passed" in cli("evaluate", "--cases", "cases.yaml", *options).stdout


def test_lore_questions_are_scored_for_recall_citations_and_abstention():
    write("## The Heron\n\nThe Heron is the ferry of Saltmere. Orla Finch built it.", "lore/town.md")
    asked = {"Who built the Heron?": "Orla", "Who sank it, and why?": "a storm", "Who burnt down Saltmere?": None}
    write("\n".join(json.dumps({"question": q, "answer": a}) for q, a in asked.items()), "questions.jsonl")
    write("[]", "cases.yaml")
    [totals] = cli_json("evaluate", "--cases", "cases.yaml", "--lore", "lore", "--questions", "questions.jsonl")
    scores = [totals["lore"][name] for name in ("recall_at_5", "answered", "abstained", "citations", "valid_citations")]
    assert scores == [0.5, 0.5, 1, 1, 1]
