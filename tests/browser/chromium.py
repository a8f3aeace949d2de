"""One Chromium for a run of browser tests, and pages that are lent to one test after another.

Loading the page's modules costs more than most tests do, so a page that a test has only used is kept for the next.
"""

import os
import sys
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from harness.chromium import installed_chromium
from tests.browser.screens import SCREENS
from tests.needs import need

PATIENCE_MS = 30_000
ONLY_DEJAVU = {"FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))}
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
    "--disable-audio-output",
    "--disable-gpu",
    "--disable-quic",
    # Names for loopback that browsers don't count as secure origins.
    "--host-resolver-rules=MAP *.test 127.0.0.1",
]
# With no memory for tiles, Chromium lays a page out but paints little of it, which saves a fifth of the tests' CPU.
NO_PAINTING = ["--force-gpu-mem-available-mb=1"]
# A test that touches one of these may have changed the page for good. `driver.read` looks without touching.
ALTERING = frozenset(
    """add_init_script add_script_tag add_style_tag clock close context emulate_media evaluate evaluate_handle
    expose_binding expose_function on once route route_web_socket set_content set_default_timeout
    set_extra_http_headers set_viewport_size""".split()  # noqa: SIM905
)


class WatchedPage(Page):
    """Notes whether it can be lent again."""

    altered = False

    def __getattribute__(self, name):
        if name in ALTERING:
            self.altered = True
        return super().__getattribute__(name)

    def set_motion(self, reduced_motion):
        super().emulate_media(reduced_motion=reduced_motion)


class Chromium:
    def __init__(self, paints=False):
        with ExitStack() as opened:
            playwright = opened.enter_context(sync_playwright())
            found = installed_chromium() or playwright.chromium.executable_path
            need(
                Path(found).exists(),
                "Chromium is needed: apt install chromium, or: uv run --group tests playwright install chromium",
            )
            need(
                sys.platform != "linux" or any(Path("/usr/share/fonts").rglob("DejaVuSans.ttf")),
                "Browser tests need the DejaVu fonts: apt install fonts-dejavu-core",
            )
            expect.set_options(timeout=PATIENCE_MS)
            flags = FLAGS if paints else FLAGS + NO_PAINTING
            self.browser = playwright.chromium.launch(executable_path=found, args=flags, env=os.environ | ONLY_DEJAVU)
            opened.enter_context(self.browser)
            self.close = opened.pop_all().close
        self.spare = {}

    def new_page(self, size, **options):
        context = self.browser.new_context(**SCREENS[size] | options)
        context.set_default_timeout(PATIENCE_MS)
        errors = []
        context.on("console", lambda said: said.type == "error" and errors.append(f"{said.text} {said.location}"))
        context.on("weberror", lambda failure: errors.append(failure.error.stack or failure.error.message))
        page = context.new_page()
        page.__class__, page.errors = WatchedPage, errors
        return page

    def lend(self, kind, size):
        """A spare page of this kind, or else a new one that the kind has prepared."""
        if spare := self.spare.get((kind, size)):
            return spare.pop()
        page = self.new_page(size)
        kind.prepare(page)
        page.altered = False
        return page

    def take_back(self, page, kind, size):
        if kind and not page.altered and kind.reset(page):
            self.spare.setdefault((kind, size), []).append(page)
        else:
            page.context.close()
