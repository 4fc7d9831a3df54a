import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
expect.set_options(timeout=30_000)


@pytest.fixture
def browser():
    # Not shared between tests: Playwright holds the thread's event loop for as long as it runs.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def page(browser):
    """It fails the test if a script throws, or anything is asked of another site."""
    page, faults = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce"), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    page.on(
        "request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "file:", "data:")) or faults.append(sent.url)
    )
    yield page
    assert faults == []
