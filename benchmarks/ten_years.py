"""How soon each screen shows on the first day, and after ten years of daily play.

    uv run static_site/build.py build/site
    uv run python -m benchmarks.ten_years build/site

Each day has both deals, three games against bots and two mistakes kept, and every puzzle has been solved.
Times are the page's own, from a change of address until the screen is in the page; on the site, Python has started
by then. "Reloading" is from the start of navigation.
"""

import argparse
import json
import re
import sqlite3
import statistics
import tempfile
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import msgspec
from playwright.sync_api import sync_playwright

from harness.chromium import installed_chromium
from harness.file_server import FileServer
from harness.server_process import ServerProcess
from harness.site_rows import commit, game_rows
from kingspalace.api.saved.file import write_file
from kingspalace.coach.puzzles.collection import puzzles_of
from kingspalace.engine.registry import GAMES
from kingspalace.tables.earned.levels import LADDER
from kingspalace.tables.earned.puzzles import MistakeScheduled, PuzzleSolved, PuzzleTried
from kingspalace.tables.earned.results import BotGame, DealBegun, DealPar, DealPlayed, Score
from kingspalace.tables.identity import fingerprint

DAYS = 3653
DAY_MS = 86_400_000
TOKEN = "the-one-device-that-this-browser-is"
RECORD = '[Kingspalace "1"]'.ljust(1500, "x")
SCREENS = {"today's deal": ("#/daily", ".deal"), "progress": ("#/progress", ".meters"), "first screen": ("#/", ".home")}
PREPARE = """localStorage["kingspalace.v1.token"] = JSON.stringify("%s");
window.drawn = (selector) => new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(selector)) return;
  observer.disconnect();
  resolve(performance.now());
}).observe(document, { childList: true, subtree: true }));
window.loaded = drawn(".home");"""
VISIT = """async ([address, selector]) => {
  const [began, done] = [performance.now(), drawn(selector)];
  location.hash = address;
  return (await done) - began;
}"""
REQUEST = """const { request } = await import(new URL(document.getElementById("build") ? "../api.js" : "api.js",
    document.querySelector("script[type=module]").src));
  const began = performance.now();"""
LOAD = f"""async (text) => {{ {REQUEST}
  const loaded = await (await request("POST", "progress/file", new Blob([text]))).json();
  return [loaded, performance.now() - began];
}}"""
SAVE = f"""async () => {{ {REQUEST}
  const file = await (await request("GET", "progress/file")).text();
  return [file, performance.now() - began];
}}"""


def facts():
    games, score = list(GAMES), Score(2, 3, 7)
    for number in range(DAYS):
        day, at = (date.today() - timedelta(number)).isoformat(), (DAYS - number) * DAY_MS
        for game in games:
            yield from (DealBegun(day, game, "BBBBBB"), DealPlayed(day, game, score), DealPar(day, game, score))
        for i in range(3):
            outcome = "lost" if i else "won"
            yield BotGame(games[i % 2], LADDER[number % len(LADDER)], outcome, at + i, f"{at + i:020x}", 3, 1)
        yield from (MistakeScheduled(f"{at + i:020x}") for i in range(2))
    for game in games:
        for at, puzzle in enumerate(puzzles_of(game)):
            yield from (PuzzleTried(game, at, puzzle, True), PuzzleSolved(game, puzzle))


def finished_games():
    result = {"winners": [0], "places": [1, 2, 3], "points": [0, 2, 4], "reason": "out"}
    summary = {"game": "palace", "names": ["Ann", "Pip", "Rook"], "result": result, "practice": False, "seats": [0]}
    for number in range(5 * DAYS):
        id = f"{number * 2654435761 % 2**32:020x}"
        yield id, number * DAY_MS / 5000, json.dumps(summary | {"id": id})


def fill_server(server):
    with closing(sqlite3.connect(server.database)) as db, db:
        for id, at, summary in finished_games():
            db.execute("INSERT INTO games VALUES (?, ?, ?)", (id, at, RECORD.encode()))
            db.execute("INSERT INTO game_listings VALUES (?, ?, ?, ?)", (id, fingerprint(TOKEN), summary.encode(), at))


def fill_site(page, host):
    rows = {}
    for id, at, summary in finished_games():
        rows |= game_rows(id, at, {fingerprint(TOKEN): summary}, RECORD)
    app = re.search(r"app-\w+/", (host.folder / "index.html").read_text(encoding="utf-8"))[0]
    page.goto(f"{host.url}licences.txt")
    commit(page, f"{host.url}{app}page/storage.js", rows)


def measure(browser, label, url, fill, rounds):
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        context.set_default_timeout(300_000)
        context.add_init_script(PREPARE % TOKEN)
        page = context.new_page()
        if fill:
            fill(page)
        page.goto(url)
        page.evaluate("loaded")
        if fill:
            load(page, label, write_file(facts=map(msgspec.json.encode, facts())).decode())
        # The site has by then downloaded all of itself.
        page.wait_for_function("() => !document.getElementById('build') || navigator.serviceWorker.controller")
        # The first round loads the modules.
        visits = [{name: page.evaluate(VISIT, it) for name, it in SCREENS.items()} for _ in range(1 + rounds)][1:]
        for visit in visits:
            page.reload()
            visit["reloading"] = page.evaluate("loaded")
        times = (f"{name} {statistics.median(it[name] for it in visits):.0f} ms" for name in visits[0])
        print(f"{label}: {', '.join(times)}")
        file, taken = page.evaluate(SAVE)
        print(f"{label}: everything is saved in {taken / 1000:.1f} s")
    if fill:
        with browser.new_context() as context:
            context.add_init_script(PREPARE % TOKEN.upper())
            page = context.new_page()
            page.goto(url)
            page.evaluate("loaded")
            page.evaluate(SAVE)
            load(page, f"{label}, on a new device", file)
            print(f"{label}, on a new device: progress {page.evaluate(VISIT, SCREENS['progress']):.0f} ms, ", end="")
            print(f"first screen {page.evaluate(VISIT, SCREENS['first screen']):.0f} ms")


def load(page, label, file):
    loaded, taken = page.evaluate(LOAD, file)
    counts = f"{loaded['added']:,} facts, {loaded.get('games', 0):,} games and {len(file) / 1e6:.1f} MB"
    print(f"{label}: a file of {counts} loads in {taken / 1000:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("site", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=installed_chromium())
        with ServerProcess(Path(folder)) as server:
            measure(browser, "server, first day", server.url, None, asked.rounds)
            measure(browser, "server, ten years", server.url, lambda _: fill_server(server), asked.rounds)
        with FileServer(asked.site) as host:
            measure(browser, "site, first day", host.url, None, asked.rounds)
            measure(browser, "site, ten years", host.url, lambda page: fill_site(page, host), asked.rounds)


if __name__ == "__main__":
    main()
