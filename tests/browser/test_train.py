from playwright.sync_api import expect
from serving import Served

from rashomon import load, solve


def test_the_solvers_win_is_played_on_a_phone(page):
    solution = solve(load("train"))
    assert (solution.win, solution.win_in_first_loop, solution.dead_ends) == ("found", "impossible", [])
    assert {*solution.clues.values(), *solution.endings.values()} == {"found"}
    assert len(solution.clues) >= 15 and 4 <= len(solution.loops) <= 8

    page.set_viewport_size({"width": 390, "height": 844})
    with Served() as served:
        page.goto(served.url)
        page.get_by_role("button", name="Play Midnight on Blackwater Bridge", exact=True).click()
        onward = page.locator("[data-onward]")
        expect(onward).to_be_visible()
        for verb, *targets in (act for acts in solution.loops for act in acts):
            while onward.is_visible():
                onward.click()
            turn, suggestion = (
                page.locator("main").get_attribute("data-turn"),
                page.locator(f'[data-act="{" ".join([verb, *targets])}"]'),
            )
            if not suggestion.is_visible():
                page.locator(f'[data-sight="{targets[0]}"]').click()
            suggestion.click()
            expect(page.locator("main")).not_to_have_attribute("data-turn", turn)
        expect(page.locator("dialog[data-moment=won]")).to_contain_text("one minute past twelve")
        expect(page.locator("dialog[data-moment=won] [data-reset=soft]")).to_be_hidden()


def test_typed_acts_are_echoed_and_a_tap_that_ends_the_story_is_confirmed(page):
    with Served() as served:
        page.goto(served.url)
        page.get_by_role("button", name="Play Midnight on Blackwater Bridge", exact=True).click()
        page.locator("[data-onward]").click()
        page.get_by_role("textbox").fill("wait two minutes")
        page.keyboard.press("Enter")
        expect(page.locator("[data-kind=echo]")).to_have_text("wait until 23:47")
        page.locator("[data-act=sit_it_out]").click()
        for _ in range(2):
            page.locator("[data-onward]").click()
        for act in ("go platform", "unlatch gate", "jump"):
            page.locator(f'[data-act="{act}"]').click()
        expect(page.get_by_role("dialog")).to_contain_text("This ends the story")
        page.locator("[data-sure]").click()
        expect(page.locator("dialog[data-moment=lost]")).to_be_visible()
