"""A game of each kind in WebKit, the engine of every browser on an iPhone. Its touches arrive as mouse events."""

import json
import os
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from harness.waiting import PATIENCE
from tests.browser.chromium import ONLY_DEJAVU
from tests.browser.driver import SETTLED, make_move, sensible
from tests.browser.site.hosting import SETTINGS
from tests.needs import need

# Selenium's own WebKitGTK class sets this off.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

HOW = "The WebKit games need Linux, and: apt install webkit2gtk-driver xvfb && uv run --group ci pytest"
NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (error) => errors.push(String(error));
localStorage["kingspalace.v1.opponents"] = 3;
localStorage["kingspalace.v1.preferences"] = '{"speed": "instant"}';"""


class WebKitPage:
    """As much of Playwright's page as the driver uses, over Selenium."""

    def __init__(self, selenium):
        self.selenium = selenium
        self.mouse = self.main_frame = self

    def evaluate(self, source, arg=None):
        script = f"const value = ({source}); return typeof value === 'function' ? value(arguments[0]) : value"
        return self.selenium.execute_script(script, arg)

    def wait_for_function(self, source, arg=None):
        from selenium.webdriver.support.wait import WebDriverWait

        # On the static site, the first wait includes Python's start.
        value = WebDriverWait(self.selenium, 3 * PATIENCE, 0.02).until(lambda _: self.evaluate(source, arg))
        return SimpleNamespace(json_value=lambda: value)

    def _act(self, *steps):
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}
        self.selenium.execute("actions", {"actions": [mouse]})

    def move(self, x, y):
        self._act({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0})

    def down(self):
        self._act({"type": "pointerDown", "button": 0})

    def up(self):
        self._act({"type": "pointerUp", "button": 0})

    def click(self, x, y):
        self.move(x, y)
        self.down()
        self.up()

    def press(self, selector):
        self.wait_for_function("selector => document.querySelector(selector) !== null", selector)
        self.selenium.find_element("css selector", selector).click()


@pytest.fixture(scope="module")
def webkit():
    need(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"), HOW)
    try:
        from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
    except ImportError:
        need(False, HOW)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            # With no graphics card, compositing costs more than it saves.
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            env = os.environ | ONLY_DEJAVU | display
            with WebKitGTK(WebKitGTKOptions(), WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)) as selenium:
                selenium.set_window_rect(0, 0, 450, 760)
                yield WebKitPage(selenium)
        finally:
            screen.terminate()


@pytest.mark.one_device
@pytest.mark.parametrize(("game", "by"), [(1, "drag"), (2, "tap")], ids=["kings-corner", "palace"])
def test_a_whole_game_from_the_first_screen(server, webkit, game, by, pytestconfig):
    webkit.selenium.get(server.url)
    if pytestconfig.getoption("site"):
        webkit.selenium.execute_script(SETTINGS)
        webkit.selenium.refresh()
    webkit.selenium.execute_script(NOTE_ERRORS)
    webkit.press(f".games label:nth-child({game}) input")
    webkit.press(".start .primary")
    next_up = f"""() => document.querySelector('.results') ? 'over'
      : document.querySelector("{SETTLED}")?.dataset.offers.replace(/^\\[\\]$/, '')"""
    made = 0
    while (offers := webkit.wait_for_function(next_up).json_value()) != "over":
        make_move(webkit, sensible(json.loads(offers)), by)
        made += 1
        assert made < 1000, "The moves are not being played."
    assert made > 0
    assert webkit.evaluate("document.querySelectorAll('.results tbody tr').length") == 4
    assert webkit.evaluate("errors") == []
