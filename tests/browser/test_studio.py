import gzip
import json
import re

import pytest
from playwright.sync_api import expect
from serving import Served, eventually, get, play_until, post
from support import write

MARKUP = "</script><img src=x onerror=alert(1)>"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_start_the_island_inspect_whisper_scrub_and_fork(page):
    with Served() as served:
        scripts = []
        page.on("response", lambda response: response.url.endswith(".js") and scripts.append(response))
        page.goto(served.url)
        button(page, "Watch The Seventh Act").click()
        page.get_by_label("Speed").select_option("1000")
        assert 0 < sum(len(gzip.compress(script.body())) for script in scripts) < 300_000
        expect(page.get_by_role("button", name="Built-in minds")).to_contain_text("no model is playing")
        button(page, "Play").click()
        eventually(lambda: get(served.http, "agent/bai_yu/acts", waits=False)["acts"])
        button(page, "Pause").click()
        expect(button(page, "Play")).to_be_visible()

        panel = page.get_by_role("complementary")
        panel.get_by_role("button", name=re.compile("^Bai Yu")).click()
        panel.get_by_role("tab", name="Acts").click()
        with page.expect_response("**/api/agent/bai_yu/why*") as why:
            panel.get_by_role("button", name="Why?").first.click()
        grounds = [reason["text"] for reason in why.value.json() if reason["depth"] and reason["kind"] != "thought"]
        for text in grounds or ["No belief, feeling or plan lay behind it."]:
            expect(panel).to_contain_text(text)

        before = get(served.http, "run")["seq"]
        panel.get_by_role("tab", name="Creator's hand").click()
        panel.get_by_label("Words", exact=True).fill("Tang Man is the killer.")
        panel.locator("form").get_by_role("button", name="Whisper", exact=True).click()
        expect(panel).to_contain_text("Done")

        def expect_the_whisper_remembered(times):
            panel.get_by_role("tab", name="Cast").click()
            panel.get_by_role("tab", name="Memory").click()
            expect(panel.get_by_role("listitem").first).to_be_visible()
            expect(panel.get_by_role("listitem").filter(has_text="Tang Man is the killer.”")).to_have_count(times)

        expect_the_whisper_remembered(1)
        page.get_by_role("slider").fill(str(before))
        expect_the_whisper_remembered(0)

        original = get(served.http, "run")["run"]
        button(page, "Fork here").click()
        page.get_by_role("dialog").get_by_role("button", name="Fork", exact=True).click()
        expect(page).not_to_have_url(re.compile(original))
        fork = next(run for run in get(served.http, "runs") if run["parent"] == original)
        assert (fork["forked_at"], fork["id"] in page.url) == (before, True)
        post(served.http, "weather", kind="fog")
        page.get_by_role("link", name="Worldlines").click()
        expect(page.get_by_role("heading", name="They part on")).to_be_visible()
        expect(page.get_by_role("main")).to_contain_text("Fog rolls in")


def roles_in(data):
    """Whoever a response gives a role or a side, in a record or in a line of knowledge."""
    if isinstance(data, str):
        return set(re.findall(r"^(.+?) (?:\(you\) )?— .*(?:role|side): ", data))
    parts = list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []
    is_cast = isinstance(data, dict) and any(data.get(key) for key in ("role", "team", "faction"))
    named = {data.get("id"), data.get("who"), data.get("of")} - {None} if is_cast else set()
    return named.union(*map(roles_in, parts))


def test_play_werewolf_from_a_seat_to_the_end_with_no_hidden_role_in_any_response(page):
    with Served() as served:
        post(served.http, "scenario/load", name="werewolf", seed=1)
        link = post(served.http, "seats", who="li_si")["link"]
        play_until(served.http, "waiting")
        responses, streamed, network = [], [], page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.eventSourceMessageReceived", lambda message: streamed.append(json.loads(message["data"])))
        page.on("response", lambda sent: re.search("/api/(?!stream)", sent.url) and responses.append(sent))
        page.goto(link)
        button(page, "Enter the story").click()

        def next_stop():
            status = get(served.http, "run")
            return status["doing"] if status["waiting_for"] or status["doing"] == "ended" else None

        turn = page.get_by_role("region", name="Your turn")
        while eventually(next_stop) != "ended":
            with page.expect_response("**/api/seat/act"):
                if get(served.http, "scenario/state")["phase"] == "day_discuss":
                    turn.get_by_label("Your words").fill("Good morning, all.")
                    button(turn, "Say").click()
                else:
                    turn.get_by_role("button", name=re.compile("Zhang Wei|Chen Lei")).first.click()
                    button(turn, "Confirm").click()
            expect(page.get_by_label("Your words").and_(page.locator("[value*=morning]"))).to_have_count(0)
        winner = get(served.http, "scene")["scene"]["winners"][0]["name"]
        expect(page.get_by_role("heading", name=f"Victory to {winner}")).to_be_visible()

        received = [*streamed, *(response.json() for response in responses)]
        after_the_end = [data for data in received if data.get("scene", {}).get("ending")]
        assert roles_in([data for data in received if data not in after_the_end]) == {"li_si", "Li Si"}
        assert roles_in(after_the_end) >= {"zhang_wei", "Zhang Wei"}
        spoken = [entry["data"] for entry in get(served.http, "log") if entry["actor"] == "li_si"]
        assert "Good morning, all." in [data.get("text") for data in spoken]


def test_kill_the_server_and_carry_on(page):
    with Served("werewolf") as served:
        page.goto(served.link)
        button(page, "Every line").click()
        button(page, "Raise the curtain").click()
        lines = page.get_by_role("region", name="The story").get_by_role("listitem")
        expect(lines.filter(has_text="“").first).to_be_visible()
        served.kill()
        expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
        seen = lines.all_inner_texts()
        served.start()
        expect(page.get_by_role("alert")).to_have_count(0)
        page.get_by_label("Speed").select_option("1000000")
        button(page, "Play").click()
        expect(page.get_by_role("heading", name="Victory to")).to_be_visible()
        log = get(served.http, "log")
        expect(lines).to_have_count(sum(not line["inner"] for entry in log for line in entry["lines"]))
        assert lines.all_inner_texts()[: len(seen)] == seen

        button(page, "As told").click()
        post(served.http, "go_back", to=30)
        post(served.http, "weather", kind="fog")
        expect(page.get_by_role("region", name="The story")).to_contain_text("Fog rolls in")
        expect(page.locator("[data-undone=true]").last).to_contain_text("Victory goes to")


@pytest.mark.parametrize(
    ("exiled", "verdict"), [(["wang_wu"], "狼人阵营获胜"), (["zhang_wei", "chen_lei"], "好人阵营获胜")]
)
def test_the_page_names_the_winner_of_a_game_played_through_the_routes(page, exiled, verdict):
    with Served("werewolf", "--lang", "zh") as served:
        page.set_viewport_size({"width": 390, "height": 780})
        page.goto(served.link)
        button(page, "中文").press("Enter")
        for target in exiled:
            for agent in get(served.http, "scenario/state")["agents"]:
                if agent["alive"]:
                    post(
                        served.http,
                        "scenario/vote",
                        voter=agent["id"],
                        target="li_si" if agent["id"] == target else target,
                    )
            if get(served.http, "scenario/state")["phase"] == "night":
                post(served.http, "scenario/kill", actor="chen_lei", target="li_na")
                post(served.http, "scenario/inspect", actor="wang_wu", target="chen_lei")
        expect(page.get_by_role("heading", name=verdict)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_ones_own_scenario_shows_its_fault_reloads_keeps_markup_as_text_and_replays_from_one_file(page, tmp_path):
    write("people: [ann, bo]\nphases: [day_vot]", "mine/scenario.yaml")
    with Served() as served:
        page.goto(served.url)
        expect(page.get_by_text("scenario.yaml:2")).to_be_visible()
        write(f"title: {MARKUP}\npeople: [{{id: ann, name: {MARKUP}}}, bo]", "mine/scenario.yaml")
        button(page, f"Watch {MARKUP}").click()
        expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
        post(served.http, "scenario/say", who="ann", words=MARKUP)
        expect(page.get_by_role("region", name="The story")).to_contain_text(f"“{MARKUP}”")
        assert page.locator("img[src=x]").count() == 0
        with page.expect_download() as download:
            page.get_by_label("Export a replay").click()
        download.value.save_as(tmp_path / "replay.html")
    page.goto((tmp_path / "replay.html").as_uri())
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("region", name="The story")).to_contain_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0
