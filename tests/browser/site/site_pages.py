"""Doing what a player does on the static site."""

from playwright.sync_api import expect

from tests.browser.app.pages import button
from tests.browser.driver import SETTLED

STORED = "() => navigator.serviceWorker.controller?.state === 'activated'"
SEARCHED_FOR_AN_UPDATE = ["ERR_CONNECTION_REFUSED", "An unknown error occurred when fetching the script"]


def notice(page):
    return page.locator(".site-notice")


def deal(page):
    button(page, "Play").click()
    page.wait_for_selector(SETTLED, state="attached")


def wait_until_stored(page):
    page.wait_for_function(STORED)


def wait_until_started(page):
    button(page, "Play").wait_for()
    expect(page.get_by_role("progressbar")).to_have_count(0)


def load_file(page, data):
    if not button(page, "Load a file").count():
        button(page, "Save, load or install").click()
    with page.expect_file_chooser() as chooser:
        button(page, "Load a file").click()
    chooser.value.set_files({"name": "saved.json", "mimeType": "application/json", "buffer": data})


def save_file(page):
    button(page, "Save, load or install").click()
    with page.expect_download() as saved:
        page.get_by_role("dialog").get_by_role("button", name="Save everything").click()
    page.keyboard.press("Escape")
    return saved.value.path().read_bytes()
