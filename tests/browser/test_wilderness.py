import json
import re
from importlib.resources import files

import jsonschema
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from serving import Served, get, post

from rashomon import load
from rashomon.beliefs import Policy


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, option):
    page.get_by_role("dialog").get_by_role("button", name=re.compile(option)).click(timeout=90_000)


def test_play_from_birth_to_card_and_take_the_protocol_home(page):
    with Served() as served:
        run = post(served.http, "scenario/load", name="wilderness", seed=1)["run"]
        page.goto(f"{served.url}/#/run/{run}")
        page.get_by_label("Speed").select_option(label="Flat out")
        button(page, "Begin").click()
        choose(page, "The hungriest")
        choose(page, "Try again")

        page.get_by_role("dialog").get_by_role("button", name="Find patient zero").click(timeout=90_000)
        button(page, "Start").click()
        day = get(served.http, "tribe/day", truth=True)
        innocent, zero = (
            next(f["name"] for f in day["foragers"] if (f["id"] in day["secrets"]["zeros"]) == is_zero)
            for is_zero in (False, True)
        )
        button(page, f"Accuse {innocent}").click()
        expect(page.get_by_text(f"Not {innocent}. That cost 30 seconds.")).to_be_visible()
        button(page, f"Accuse {zero}").click()
        expect(page.get_by_text(f"It was {zero}, who says")).to_be_visible()
        button(page, "Back to the tribe").click()

        choose(page, "Try elsewhere")
        choose(page, "Leave it")
        with page.expect_download(timeout=90_000) as download:
            button(page, "Download PNG").click(timeout=90_000)
        (code,) = zxingcpp.read_barcodes(Image.open(download.value.path()))
        schema = json.loads((files("rashomon.beliefs") / "protocol.schema.json").read_text("utf-8"))
        jsonschema.validate(json.loads(code.text), schema)
        policy = load("town", protocol=Policy.read(code.text)).rules.scenario.policy
        assert (policy.dispute.counterexamples, policy.meta.situations, policy.adopt.evidence) == (2, 2, 3)

        page.keyboard.press("Escape")
        page.get_by_role("link", name="Board").click()
        expect(page.get_by_role("main")).to_contain_text("Different people are not different situations.")
        page.get_by_role("slider").fill("1")
        expect(page.get_by_role("main")).not_to_contain_text("Moss will heal in rain")
        page.get_by_role("switch").click()
        expect(page.get_by_role("main")).to_contain_text("Moss will heal in rain, in the north-west.")
        page.get_by_role("link", name="Miniature").click()
        expect(page.locator("canvas")).to_be_visible()
