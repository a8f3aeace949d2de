"""Plays the start of a game night in Chromium, and writes its pictures into docs/images/.

uv run --group tests python -m benchmarks.pictures
"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from harness.chromium import installed_chromium
from harness.server_process import ServerProcess
from tests.browser.app.pages import button, give_name, link
from tests.browser.driver import MY_MOVE, offered, play_a_move
from tests.browser.screens import screen

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LAPTOP, PHONE = screen(1000, 680, touch=False), screen(360, 680, touch=True)
# The lobby only shows this address, as it would on a home network. The pages all use loopback.
SHOWN_ADDRESS = "http://192.168.1.20:8052/"


def photograph(page: Page) -> str:
    """The page as it is now, as an HTML image."""
    expect(page.locator(".toast")).to_have_count(0, timeout=30_000)
    png = base64.b64encode(page.screenshot(animations="disabled")).decode()
    return f'<img src="data:image/png;base64,{png}" style="height: 680px; border-radius: 16px">'


def save_side_by_side(browser: Browser, name: str, *photographs: str) -> None:
    page = browser.new_page(viewport={"width": 100, "height": 680})
    page.set_content(f'<body style="margin: 0; display: flex; gap: 20px; width: max-content">{"".join(photographs)}')
    page.set_viewport_size({"width": page.evaluate("document.body.offsetWidth"), "height": 680})
    # Playwright writes only PNG and JPEG, but Chromium itself can write WebP.
    chromium = page.context.new_cdp_session(page)
    chromium.send("Emulation.setDefaultBackgroundColorOverride", {"color": {"r": 0, "g": 0, "b": 0, "a": 0}})
    webp = chromium.send("Page.captureScreenshot", {"format": "webp", "quality": 80})["data"]
    (IMAGES / f"{name}.webp").write_bytes(base64.b64decode(webp))


def visit(browser: Browser, device: dict[str, object], url: str) -> Page:
    page = browser.new_page(**device, device_scale_factor=2, reduced_motion="reduce")
    page.goto(url)
    return page


def game_night(browser: Browser, url: str) -> None:
    host = visit(browser, LAPTOP, url)
    button(host, "Play with family").click()
    give_name(host, "Ann")
    host.get_by_role("img", name="QR code").wait_for()

    phones = {name: visit(browser, PHONE, host.url) for name in ("Ben", "Nan")}
    give_name(phones["Ben"], "Ben")
    host.locator("ol.people bdi", has_text="Ben").wait_for()
    phones["Nan"].get_by_role("textbox", name="Your name").fill("Nan")
    joining = photograph(phones["Nan"])
    give_name(phones["Nan"], "Nan")
    button(host, "Deal for 3").wait_for()
    save_side_by_side(browser, "lobby", photograph(host), joining)

    television = visit(browser, LAPTOP, host.url)
    link(television, "Be the big screen").click()
    button(host, "Deal for 3").click()
    host.wait_for_selector(MY_MOVE, state="attached")
    while offered(host):
        play_a_move(host)
    phones["Ben"].wait_for_selector(MY_MOVE, state="attached")
    offered(television)
    save_side_by_side(browser, "playing", photograph(phones["Ben"]), photograph(television))


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), public_url=SHOWN_ADDRESS) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=installed_chromium()) as browser,
    ):
        game_night(browser, server.url)


if __name__ == "__main__":
    main()
