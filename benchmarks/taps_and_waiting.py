"""Taps and waiting in whole games against two medium bots: the real page and table, on one clock that is wound by hand.

    uv run --group benchmarks python -m benchmarks.taps_and_waiting --games 6

To measure another version, put its `src` and its root first on PYTHONPATH, and copy this file, the script beside it
and tests/browser/driver.py there. The seeds give both the same games.
"""

import argparse
import mimetypes
import statistics
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Page, Route, sync_playwright

import kingspalace
from harness.chromium import installed_chromium
from tests.browser.driver import make_move, sensible
from tests.tables.evening import Evening

WEB = Path(kingspalace.__file__).parent / "web"
ADDRESS = "http://127.0.0.1/"
# What the player takes over each move. It is not counted as waiting.
THINKING_SECONDS = 1.5
LONGEST_GAME_SECONDS = 3600


class Player:
    """One page. Its requests and its socket go to a table in this process."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._device: Any = None
        page.add_init_script(path=Path(__file__).with_name("hand_wound_page.js"))
        page.route("**/*", self._serve)

    def _serve(self, route: Route) -> None:
        path = urlsplit(route.request.url).path[1:] or "index.html"
        if path.startswith("api/v1/"):
            answer = self._device.http(route.request.method, path[7:], route.request.post_data_buffer or b"")
            route.fulfill(json=answer)
        else:
            route.fulfill(path=WEB / path, content_type=mimetypes.guess_type(path)[0])

    def play(self, game: str, seed: int) -> tuple[int, float]:
        """Taps, and seconds of waiting, from the deal until the results show."""
        with closing(Evening(seed)) as evening:
            self._device = evening.device()
            wanted = {"game": game, "name": "Ann", "bots": ["medium"] * 2, "deal": True}
            evening.code = self._device.http("POST", "tables", wanted)["code"]
            self._page.goto(f"{ADDRESS}#/t/{evening.code}")
            hello = self._page.evaluate("wound.sitDown()")
            self._device.connect(**{key: value for key, value in hello.items() if key not in ("type", "token")})
            moves = 0
            while not (state := self._run(evening, LONGEST_GAME_SECONDS, until_needed=True))["over"]:
                self._run(evening, evening.clock.time + THINKING_SECONDS, until_needed=False)
                make_move(self._page, sensible(state["offers"]))
                moves += 1
            return state["taps"], evening.clock.time - moves * THINKING_SECONDS

    def _run(self, evening: Any, until: float, *, until_needed: bool) -> Any:
        """Winds the page and the table on together, each as far as the other's next alarm."""
        while evening.clock.time < until:
            heard, self._device.heard = self._device.heard, []
            alarms = [at for at, _, alarm in evening.clock._sleepers if not alarm.done()]
            state = self._page.evaluate("it => wound.run(...it)", [heard, min([until, *alarms]), until_needed])
            evening.wait(max(0, state["seconds"] - evening.clock.time) + 1e-9)
            for text in state["sent"]:
                self._device.write(text.encode())
            if until_needed and (state["over"] or state["offers"]) and not state["sent"]:
                return state
        assert not until_needed, "The game is stuck."
        return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="of each kind")
    parser.add_argument("--only", choices=["kings-corner", "palace"])
    options = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium())
        player = Player(browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True))
        for game in [options.only] if options.only else ["kings-corner", "palace"]:
            # The first game downloads the page's parts, while the clock runs on.
            _, *games = [player.play(game, seed) for seed in range(options.games + 1)]
            taps, seconds = zip(*games, strict=True)
            print(
                f"{game}: {statistics.mean(taps):.1f} taps ({min(taps)} to {max(taps)}), "
                f"{statistics.mean(seconds):.1f} s of waiting ({min(seconds):.0f} to {max(seconds):.0f})",
                flush=True,
            )


if __name__ == "__main__":
    main()
