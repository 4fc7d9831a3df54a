import json
from contextlib import contextmanager

from fake_model import Answer, FakeModel
from playwright.sync_api import expect
from serving import Served

MARKUP = '<img src=x onerror="window.hacked=1"><b>hi</b>'
CARD = {
    "name": "Wren",
    "first_mes": f"*Wren waves.* {MARKUP}",
    "character_book": {"entries": [{"name": "The lamp", "keys": ["lighthouse"], "content": "It burns whale oil."}]},
}
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
    getVoices: () => [
        { voiceURI: "cloud", name: "Cloud", lang: "en-US", localService: false, default: true },
        { voiceURI: "local", name: "Local", lang: "en-GB", localService: true, default: false },
    ],
    speak: ({ text, voice }) => window.spoken.push([text.trim(), voice.voiceURI]),
    cancel() {},
}) });
"""


def answer(reply="", tool=None, **arguments):
    return json.dumps({"call": tool and {"tool": tool, "arguments": arguments}, "reply": reply, "remember": ""})


@contextmanager
def studio(page, *answers):
    """At the list of chats, with a model that gives these answers in turn."""
    with (
        FakeModel(respond=lambda number, *_: answers[number - 1]) as model,
        Served("--model", "fake", "--base-url", model.url) as served,
    ):
        page.goto(f"{served.url}/#/chat")
        yield model


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def turn_on(page, name):
    page.get_by_role("switch", name=name, exact=True).click()
    expect(page.get_by_role("switch", name=name, exact=True)).to_be_checked()


def say(page, words):
    expect(button(page, "Send")).to_be_visible()
    page.get_by_label("Write to").fill(words)
    page.get_by_label("Write to").press("Enter")


def test_an_imported_card_shows_why_its_lore_fired_and_remembers_what_is_confirmed(page, tmp_path):
    (tmp_path / "torn.json").write_text('{"name": ')
    (tmp_path / "wren.json").write_text(json.dumps({"spec": "chara_card_v2", "data": CARD}))
    with studio(page, answer(f"**Yes.** {MARKUP}"), answer("Tea, then."), answer("Not those.")):
        page.locator("[type=file]").set_input_files(tmp_path / "torn.json")
        expect(page.get_by_role("alert")).to_contain_text("torn.json")
        page.locator("[type=file]").set_input_files(tmp_path / "wren.json")
        talk = page.get_by_role("log")
        expect(talk.locator("em")).to_have_text("Wren waves.")

        say(page, "Take me up the lighthouse.")
        button(page, "Lorebook: 1").click()
        expect(talk.get_by_role("listitem")).to_contain_text("The talk had the key “lighthouse”.")
        expect(talk.locator("strong")).to_have_text("Yes.")
        expect(talk.get_by_text(MARKUP)).to_have_count(2)
        assert talk.locator("p img, p b").count() == 0 and page.evaluate("window.hacked") is None

        say(page, "I am allergic to peanuts.")
        button(page, "Confirm").click()
        expect(button(page, "Confirm")).to_be_hidden()
        say(page, "Are there peanuts in this?")
        button(page, "Memories: 1").click()
        expect(talk.get_by_role("listitem").last).to_contain_text("allergic to peanuts")

        button(page, "Memory").click()
        button(page, "Delete").click()
        expect(page.get_by_role("dialog")).to_contain_text("Earlier copies are untouched")
        button(page, "Erase").click()
        expect(talk).to_contain_text("Erased")
        expect(page.locator("body")).not_to_contain_text("allergic")


def test_only_the_approved_call_reaches_the_disk_and_a_citation_opens(page, tmp_path):
    (notes := tmp_path / "notes").mkdir()
    answers = (
        *(answer(tool="write_note", path="yes.md", text="milk"), answer("There.")),
        *(answer(tool="write_note", path="no.md", text="eg\u202egs"), answer("As you like.")),
        answer("The money ran out, and the enemy never came [1]."),
    )
    with studio(page, *answers):
        button(page, "Talk to Ida Sundry").click()
        turn_on(page, "Tools")
        turn_on(page, "Lore")
        button(page, "Settings").click()
        page.get_by_role("tab", name="Tools").click()
        page.get_by_label("Folder for files").fill(str(notes))
        page.keyboard.press("Enter")
        expect(page.get_by_text("needs a folder")).to_have_count(0)

        talk, asking = page.get_by_role("log"), page.get_by_role("group", name="Needs your approval")
        say(page, "Note down milk.")
        expect(asking).to_contain_text("yes.md")
        assert not any(notes.iterdir())
        button(asking, "Approve").click()
        expect(talk).to_contain_text("succeeded")
        say(page, "Note down eggs.")
        expect(asking).to_contain_text("egU+202Egs")
        button(asking, "Refuse").click()
        expect(talk).to_contain_text("not run: you refused")
        assert {note.name: note.read_text().strip() for note in notes.iterdir()} == {"yes.md": "milk"}

        say(page, "Why does the gate have no wall?")
        button(page, "Citation 1").click()
        for shown in ("blue river slate", "places.md:", "official", "checksum"):
            expect(page.get_by_role("dialog")).to_contain_text(shown)


def test_a_reply_streams_through_a_reload_and_is_read_by_a_local_voice(page):
    page.add_init_script(VOICES)
    page.set_viewport_size({"width": 390, "height": 844})
    whole = answer("*She nods.* It is raining. Take the chair.")
    held = Answer(whole, hold_after=whole.index("the chair"))
    with studio(page, held, held) as model:
        button(page, "Talk to Ida Sundry").click()
        button(page, "Settings").click()
        page.get_by_role("tab", name="Voice").click()
        expect(page.get_by_role("option")).to_have_text(["Local", "Cloud (remote)"])
        turn_on(page, "Read replies aloud")
        button(page, "Close the panel").click()

        talk, box = page.get_by_role("log"), page.get_by_label("Write to")
        box.fill(too_long := "word " * 3000)
        box.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("Shorten it")
        expect(box).to_have_value(too_long)
        box.fill("ni hao")
        box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
        expect(box).to_have_value("ni hao")

        say(page, "Hello.")
        expect(talk).to_contain_text("It is raining.")
        expect(talk).not_to_contain_text("Take the chair")
        model.release.set()
        expect(button(page, "Regenerate")).to_be_visible()
        sentences = ("She nods.", "It is raining.", "Take the chair.")
        assert page.evaluate("window.spoken") == [[sentence, "local"] for sentence in sentences]

        model.release.clear()
        button(page, "Regenerate").click()
        expect(talk).not_to_contain_text("Take the chair")
        page.reload()
        expect(talk).to_contain_text("It is raining.")
        button(page, "Stop").click()
        expect(talk).to_contain_text("cut short")
        button(page, "Previous reply").click()
        expect(talk).to_contain_text("Take the chair.")
