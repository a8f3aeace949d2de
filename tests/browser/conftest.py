"""Chromium, and pages that fail their test on any console error."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screens import SCREENS
from tests.needs import need

PATIENCE_MS = 30_000
CHROMIUMS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
UNWANTED_FEATURES = [
    # Each new window loads pages for an address bar that nobody sees, which takes a second of CPU.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # Our list replaces Playwright's own, of which these matter here.
    "AimEnabled",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    # Names for loopback that browsers don't count as secure origins.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
]


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright is open, no other test can run an event loop."""
    with sync_playwright() as playwright:
        found = [*filter(None, map(shutil.which, CHROMIUMS)), playwright.chromium.executable_path]
        need(
            Path(found[0]).exists(),
            "Browser tests need Chromium: apt install chromium, or: uv run playwright install chromium",
        )
        expect.set_options(timeout=PATIENCE_MS)
        chromium = playwright.chromium.launch(executable_path=found[0], args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Opens a blank page as a device of its own: `open_page("desktop", reduced_motion="reduce")`.

    `expected` lists parts of console errors that the test provokes, such as a socket's failing to connect.
    """
    contexts, errors = [], []

    def open_page(size="phone", *, expected=(), **options):
        def note(text):
            if not any(part in text for part in expected):
                errors.append(text)

        context = browser.new_context(**SCREENS[size] | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda message: message.type == "error" and note(f"{message.text} {message.location}"))
        context.on("weberror", lambda failure: note(failure.error.stack or failure.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "The console showed errors:\n" + "\n".join(errors)
