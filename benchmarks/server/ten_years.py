"""A family plays at one table every day for years. How long does it take to open? python -m benchmarks.server.ten_years

It runs in one process, on a SQLite file, with a clock that moves on a day after each game.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from kingspalace import make_bot
from kingspalace.server.store import open_store
from kingspalace.tables.actions.access import Join
from kingspalace.tables.actions.dealing import Deal
from kingspalace.tables.actions.keeping import Keep
from kingspalace.tables.actions.playing import Move
from kingspalace.tables.hall import Hall
from kingspalace.tables.outgoing.viewer import Viewer
from kingspalace.tables.presence import Visit
from kingspalace.tables.runtime import DAY, Clock, Runtime, TableSettings
from kingspalace.words import ENGLISH

FAMILY = ["Ann", "Ben", "Cat", "Dan"]
DAYS_TIMED = 30


class Calendar(Clock):
    day = 0

    def date(self):
        return super().date() + self.day * DAY


class DeafLine:
    language = ENGLISH

    def send(self, text):
        pass


async def do(table, device, action):
    await table.act(action.carry_out, device)


async def play_a_game(table, bot):
    await do(table, FAMILY[0], Deal())
    while (seat := (play := table.state.play).game.to_move) is not None:
        await do(table, FAMILY[seat], Move(play.at, str(bot.choose(play.game.view(seat)))))


async def open_afresh(hall, code):
    """The table, and the CPU seconds from nothing in memory until a member has been sent it."""
    hall.live.clear()
    began, viewer = time.process_time(), Viewer(Visit(FAMILY[0]), DeafLine(), link="")
    table = await hall.find(code)
    await table.enter(viewer)
    spent = time.process_time() - began
    table.exit(viewer)
    return table, spent


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, default=10)
    parser.add_argument("--not-kept", action="store_true", help="an ordinary table, to compare with")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store, clock, bot = await open_store(Path(folder) / "tables.db"), Calendar(), make_bot("easy", seed=1)
        settings = TableSettings(seed=1, keep_tables_days=0, idle_seconds=1e6)
        hall = Hall(Runtime(store, None, None, None, clock, settings, keeps_tables=True))
        code = await hall.open(FAMILY[0], "kings-corner", Join(FAMILY[0]).carry_out)
        table = await hall.find(code)
        for name in FAMILY[1:]:
            await do(table, name, Join(name))
        if not options.not_kept:
            await do(table, FAMILY[0], Keep("Ours"))

        print("| after | entries written | entries read | opens in, median | slowest |")
        for days in sorted({2 * DAYS_TIMED, 365, 365 * options.years}):
            openings = []
            while clock.day < days:
                await play_a_game(table, bot)
                clock.day += 1
                if clock.day > days - DAYS_TIMED:
                    table, spent = await open_afresh(hall, code)
                    openings.append(1000 * spent)
            print(
                f"| {days:,} days | {table.state.entries:,} | {len(await store.read(code)):,}"
                f" | {statistics.median(openings):.1f} ms | {max(openings):.1f} ms |",
                flush=True,
            )
        await hall.close()
        await store.close()


if __name__ == "__main__":
    asyncio.run(main())
